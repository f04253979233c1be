#include "json/document.h"

#include "json/reader.h"
#include "json/reread.h"

#include <atomic>

namespace assay {
namespace {

std::uint64_t newRevision()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

DocumentPtr Document::read(std::string text)
{
    Reading reading = readJson(text);
    return std::make_shared<Document>(std::move(text), std::move(reading));
}

Document::Document(std::string text, Reading reading)
    : m_text(std::move(text)), m_reading(std::move(reading)), m_revision(newRevision())
{
}

DocumentPtr Document::spliced(std::span<const Splice> splices) const
{
    std::string text = applySplices(m_text, splices);
    auto partial =
        splices.empty() ? std::nullopt : reread(*this, {splices.front().range.begin, splices.back().range.end}, text);
    if (!partial)
        return read(std::move(text));

    auto document = std::make_shared<Document>(std::move(text), std::move(partial->reading));
    document->m_parentRevision = m_revision;
    document->m_touched = partial->touched;
    return document;
}

std::optional<TouchedPart> Document::touchedSince(const Document& older) const
{
    return m_parentRevision == older.m_revision ? std::optional(m_touched) : std::nullopt;
}

TextPosition Document::positionOf(ByteOffset offset) const
{
    std::call_once(m_linesCounted, [this] { m_lines.emplace(m_text); });
    return m_lines->positionOf(offset);
}

Location Document::locate(std::string file, ByteRange range) const
{
    const TextPosition position = positionOf(range.begin);
    return {std::move(file), position.line, position.column, range.begin, range.size()};
}

} // namespace assay
