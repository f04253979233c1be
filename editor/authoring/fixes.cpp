#include "authoring/fixes.h"

#include "base/text.h"

#include <algorithm>

namespace assay {
namespace {

/// The last value whose text, with its key, starts at or before `offset`.
NodeIndex nodeStartingBy(const Document& document, ByteOffset offset)
{
    const std::vector<Node>& nodes = document.reading().nodes;
    const auto after = std::ranges::upper_bound(nodes, offset, {}, [](const Node& node) { return node.start; });
    return static_cast<NodeIndex>(after - nodes.begin() - 1);
}

std::span<const LibertyTaken> libertiesFrom(const Document& document, ByteOffset offset)
{
    const std::vector<LibertyTaken>& liberties = document.reading().liberties;
    return {std::ranges::lower_bound(liberties, offset, {}, &LibertyTaken::offset), liberties.end()};
}

std::optional<Splice> withEscapedTabs(const Document& document, ByteOffset offset)
{
    const JsonValue value = document.valueAt(nodeStartingBy(document, offset));
    const ByteRange range = value.keyRange().contains(offset) ? value.keyRange() : value.range();
    Splice splice{range, {}};
    for (const char letter : std::string_view(document.text()).substr(range.begin, range.size())) {
        // A raw line break may as well be a forgotten quote.
        if (letter != '\t' && static_cast<unsigned char>(letter) < ' ')
            return std::nullopt;
        splice.replacement += letter == '\t' ? "\\t" : std::string{letter};
    }
    return splice;
}

Splice withDigitsAroundPoint(const Document& document, ByteOffset offset)
{
    const JsonValue number = document.valueAt(nodeStartingBy(document, offset));
    std::string text(number.source());
    const std::size_t point = text.find('.');
    const bool hasWholePart = point > 0 && text[point - 1] != '-';
    text.insert(hasWholePart ? point + 1 : point, "0");
    return {number.range(), text};
}

/// A comment would be lost, and 010 is eight to some readers and perhaps an id to its writer.
std::optional<Splice> withoutLiberty(const Document& document, LibertyTaken taken)
{
    switch (taken.liberty) {
    case Liberty::TrailingComma: return Splice{{taken.offset, taken.offset + 1}, ""};
    case Liberty::MissingComma: return Splice{{taken.offset, taken.offset}, ","};
    case Liberty::BareDecimalPoint: return withDigitsAroundPoint(document, taken.offset);
    case Liberty::ControlCharacter: return withEscapedTabs(document, taken.offset);
    default: return std::nullopt;
    }
}

std::string summaryOfFix(Liberty liberty, std::size_t count)
{
    switch (liberty) {
    case Liberty::TrailingComma: return "Remove " + counted(count, "trailing comma");
    case Liberty::MissingComma: return "Add " + counted(count, "comma");
    case Liberty::BareDecimalPoint: return "Add the 0 to " + counted(count, "number");
    default: return "Escape the tabs in " + counted(count, "string");
    }
}

/// One problem stands for all the liberties of its kind in a file.
std::optional<Fix> libertyFix(const Document& document, const Diagnostic& problem)
{
    const Location& where = problem.where;
    const auto isReported = [&](const LibertyTaken& taken) {
        // Two can start at one byte, as in "01." or a comment straight after a value that lacks its comma.
        return taken.offset == where.byteOffset && problem.message.starts_with(describe(taken.liberty));
    };
    const auto rest = libertiesFrom(document, static_cast<ByteOffset>(where.byteOffset));
    const auto reported = std::ranges::find_if(rest, isReported);
    if (reported == rest.end())
        return std::nullopt;
    Splices splices;
    for (const LibertyTaken& taken : rest) {
        if (auto splice = taken.liberty == reported->liberty ? withoutLiberty(document, taken) : std::nullopt)
            splices.push_back(std::move(*splice));
    }
    if (splices.empty())
        return std::nullopt;
    return Fix{summaryOfFix(reported->liberty, splices.size()), {where.file, splices}};
}

/// Only where both say the same, as otherwise either may be the one that was meant.
std::optional<Fix> repeatFix(const Document& document, const Location& where, ByteOffset earlierKey)
{
    const NodeIndex index = nodeStartingBy(document, static_cast<ByteOffset>(where.byteOffset));
    const JsonValue later = document.valueAt(index);
    if (later.source() != document.valueAt(nodeStartingBy(document, earlierKey)).source())
        return std::nullopt;
    // With no comment or missing comma since the value before, only white space surrounds the comma.
    if (const auto liberties = libertiesFrom(document, document.valueAt(index - 1).range().begin);
        !liberties.empty() && liberties.front().offset < later.range().end)
        return std::nullopt;
    const auto comma = static_cast<ByteOffset>(document.text().rfind(',', where.byteOffset));
    return Fix{"Remove the repeat", {where.file, {{{comma, later.range().end}, ""}}}};
}

} // namespace

std::optional<Fix> SafeFixes::of(const Diagnostic& problem)
{
    const bool mayHaveFix = problem.code == Code::Syntax || problem.code == Code::DuplicateKey;
    const auto index = mayHaveFix ? m_written.findFile(problem.where.file) : std::nullopt;
    const Document* document = index ? m_written.file(*index).document.get() : nullptr;
    if (!document || document->hasSyntaxErrors())
        return std::nullopt;
    if (problem.code == Code::Syntax)
        return libertyFix(*document, problem);

    auto& repeats = m_repeats[*index];
    if (repeats.empty()) {
        for (const DuplicateKey& duplicate : document->reading().duplicates)
            repeats[duplicate.later.begin] = duplicate.earlier.begin;
    }
    const auto repeat = repeats.find(problem.where.byteOffset);
    return repeat == repeats.end() ? std::nullopt : repeatFix(*document, problem.where, repeat->second);
}

Change SafeFixes::ofAll(std::span<const Diagnostic> problems)
{
    std::map<std::string, Splices> splicesByFile;
    for (const Diagnostic& problem : problems) {
        if (auto fix = of(problem))
            std::ranges::move(fix->change.splices, std::back_inserter(splicesByFile[fix->change.path]));
    }
    Change change;
    for (auto& [path, splices] : splicesByFile) {
        std::ranges::sort(splices, {}, [](const Splice& one) { return std::pair(one.range.begin, one.range.end); });
        Splices& kept = change.emplace_back(FileChange{path}).splices;
        for (Splice& splice : splices) {
            // A repeat inside a repeat goes with it.
            if (kept.empty() || kept.back().range.end <= splice.range.begin)
                kept.push_back(std::move(splice));
        }
    }
    return change;
}

} // namespace assay
