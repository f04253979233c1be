#include "authoring/row_copies.h"

namespace assay {
namespace {

/// The line break and indent that start a row's line, from which its copy learns the layout.
std::string linePrefixOf(std::string_view text, ByteOffset offset)
{
    // A minified file has no line break to find.
    constexpr ByteOffset longestLookBack = 400;
    const ByteOffset start = offset - std::min(offset, longestLookBack);
    const std::string_view before = text.substr(start, offset - start);
    const std::size_t lineBreak = before.rfind('\n');
    if (lineBreak == std::string_view::npos)
        return {};
    const std::size_t begin = lineBreak - (lineBreak > 0 && before[lineBreak - 1] == '\r' ? 1 : 0);
    return std::string(before.substr(begin, before.find_first_not_of(" \t", lineBreak + 1) - begin));
}

} // namespace

DocumentPtr* RowCopies::copyOf(RowRef row)
{
    const Table& table = m_snapshot.table(row.table);
    const TablePart& part = table.partOf(row.row);
    const JsonValue value = table.row(row.row);
    std::map<ByteOffset, Copy>& copies = m_copies[part.file];
    const auto next = copies.lower_bound(value.range().begin);
    if (next != copies.end() && next->second.range == value.range())
        return &next->second.document;
    if ((next != copies.end() && next->second.range.overlaps(value.range())) ||
        (next != copies.begin() && std::prev(next)->second.range.overlaps(value.range())))
        return nullptr;
    const std::string text = linePrefixOf(part.document->text(), value.range().begin).append(value.source());
    return &copies.emplace_hint(next, value.range().begin, Copy{value.range(), Document::read(text)})->second.document;
}

Change RowCopies::change() const
{
    Change change;
    for (const auto& [index, copies] : m_copies) {
        const ProjectFile& file = m_snapshot.file(index);
        Splices splices;
        for (const auto& [begin, copy] : copies) {
            const std::string_view before = std::string_view(file.document->text()).substr(begin, copy.range.size());
            if (Splice splice = differenceBetween(before, copy.document->root().source());
                splice.range.size() + splice.replacement.size() > 0)
                splices.push_back(
                    {{begin + splice.range.begin, begin + splice.range.end}, std::move(splice.replacement)});
        }
        if (!splices.empty())
            change.push_back({file.path, std::move(splices)});
    }
    return change;
}

} // namespace assay
