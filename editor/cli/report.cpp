#include "cli/report.h"

#include "base/parallel.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/output.h"

#include <fmt/color.h>

namespace assay::cli {
namespace {

/// The line that holds a place, in three parts. A long line, such as all of a minified file, is cut on both sides.
struct Excerpt {
    std::string before;
    std::string marked;
    std::string after;
};

Excerpt excerptAt(std::string_view text, const Location& where)
{
    constexpr std::size_t context = 60;
    const std::size_t offset = std::max(where.byteOffset, byteOrderMarkSize(text));
    std::size_t begin = std::max(offset - std::min(offset, context), byteOrderMarkSize(text));
    while (begin < offset && isContinuationByte(text[begin]))
        ++begin;
    std::string_view before = text.substr(begin, offset - begin);
    const std::size_t lineBreak = before.rfind('\n');
    const bool isCut = lineBreak == std::string_view::npos && begin > byteOrderMarkSize(text);
    before.remove_prefix(lineBreak + 1);

    std::string_view rest = text.substr(offset, 2 * context);
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    const std::string shown = shorten(rest, context + context / 2);
    std::size_t markedSize = std::min(where.byteCount, shown.size());
    while (markedSize < shown.size() && isContinuationByte(shown[markedSize]))
        ++markedSize;
    return {(isCut ? "..." : "") + printable(before), printable(shown.substr(0, markedSize)),
            printable(shown.substr(markedSize))};
}

/// Blanks as wide as `text`. Tabs stay tabs, so that the mark lines up however wide the terminal draws them.
std::string blanksLike(std::string_view text)
{
    std::string blanks;
    for (const char letter : text) {
        if (!isContinuationByte(letter))
            blanks += letter == '\t' ? '\t' : ' ';
    }
    return blanks;
}

/// The texts that diagnostics point into: those of the snapshot, and scripts, which it does not hold.
class Sources {
public:
    explicit Sources(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    std::string_view textOf(const std::string& path)
    {
        if (const auto file = m_snapshot.findFile(path)) {
            const DocumentPtr& document = m_snapshot.file(*file).asWritten().document;
            return document ? document->text() : std::string_view();
        }
        const auto [entry, isNew] = m_others.try_emplace(path);
        if (auto text = isNew ? m_snapshot.layout().read(path) : Failure())
            entry->second = std::move(*text);
        return entry->second;
    }

private:
    const Snapshot& m_snapshot;
    std::map<std::string, std::string> m_others;
};

std::string textReport(const Snapshot& snapshot, std::span<const Diagnostic> diagnostics, bool withColour)
{
    Sources sources(snapshot);
    fmt::memory_buffer report;
    const fmt::appender out(report);
    for (const Diagnostic& diagnostic : diagnostics) {
        const Location& where = diagnostic.where;
        const auto colour =
            diagnostic.severity == Severity::Error ? fmt::terminal_color::red : fmt::terminal_color::yellow;
        const fmt::text_style accent = withColour ? fmt::fg(colour) | fmt::emphasis::bold : fmt::text_style();
        fmt::format_to(out, "{}:{}:{}: {}: {} [{}]\n", printableLine(where.file), where.line, where.column,
                       fmt::styled(severityName(diagnostic.severity), accent), printableLine(diagnostic.message),
                       codeName(diagnostic.code));

        const std::string_view source = sources.textOf(where.file);
        if (source.empty() || where.byteOffset > source.size() || (where.byteOffset == 0 && where.byteCount == 0))
            continue;
        const Excerpt excerpt = excerptAt(source, where);
        const std::string mark = '^' + std::string(std::max<std::size_t>(characterCount(excerpt.marked), 1) - 1, '~');
        fmt::format_to(out, "{:5} | {}{}{}\n      | {}{}{}{}\n", where.line, excerpt.before, excerpt.marked,
                       excerpt.after, blanksLike(excerpt.before), fmt::styled(mark, accent),
                       diagnostic.address.empty() ? "" : " ", printableLine(diagnostic.address));
    }
    return fmt::to_string(report);
}

} // namespace

void printTextReport(const Snapshot& snapshot, std::span<const Diagnostic> diagnostics, std::FILE* stream)
{
    // A long report is made on all cores and printed as it goes, so that it never stands in memory whole.
    constexpr std::size_t perPage = 512;
    const bool withColour = wantsColour(stream);
    std::array<std::string, 16> pages;
    const auto dropFront = [](std::span<const Diagnostic> some, std::size_t count) {
        return some.subspan(std::min(count, some.size()));
    };
    for (; !diagnostics.empty(); diagnostics = dropFront(diagnostics, pages.size() * perPage)) {
        const std::size_t pageCount = std::min(pages.size(), (diagnostics.size() + perPage - 1) / perPage);
        parallelFor(pageCount, [&](std::size_t page) {
            const auto rest = dropFront(diagnostics, page * perPage);
            pages.at(page) = textReport(snapshot, rest.first(std::min(perPage, rest.size())), withColour);
        });
        for (const std::string& page : std::span(pages).first(pageCount))
            printStyled(page, stream);
    }
}

std::string jsonReport(std::span<const Diagnostic> diagnostics)
{
    std::string report = "[";
    for (const Diagnostic& diagnostic : diagnostics) {
        fmt::format_to(
            std::back_inserter(report),
            R"({}    {{"code": "{}", "severity": "{}", "file": {}, "line": {}, "column": {}, "address": {}, "message": {}}})",
            &diagnostic == diagnostics.data() ? "\n" : ",\n", codeName(diagnostic.code),
            severityName(diagnostic.severity), jsonString(diagnostic.where.file), diagnostic.where.line,
            diagnostic.where.column, jsonString(diagnostic.address), jsonString(diagnostic.message));
    }
    return report + (diagnostics.empty() ? "]" : "\n  ]");
}

} // namespace assay::cli
