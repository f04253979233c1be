#include "authoring/file_merge.h"

#include "authoring/git.h"
#include "base/parallel.h"
#include "base/text.h"

#include <QTemporaryFile>

#include <algorithm>

namespace assay {
namespace {

Result<FileMerge> mergeLines(const std::string& base, const std::string& ours, const std::string& theirs)
{
    // With diff3, git would not narrow a conflict down to the lines that differ.
    QStringList arguments{
        "-c", "merge.conflictStyle=merge", "merge-file", "--stdout", "-L", "ours", "-L", "base", "-L", "theirs"};
    std::array<QTemporaryFile, 3> files;
    for (std::size_t index = 0; const std::string* text : {&ours, &base, &theirs}) {
        QTemporaryFile& file = files.at(index++);
        if (!file.open() || file.write(text->data(), std::ssize(*text)) != std::ssize(*text) || !file.flush())
            return Failure{"cannot write a temporary file: " + file.errorString().toStdString()};
        arguments << file.fileName();
    }
    constexpr int mostConflictsCounted = 127;
    const auto merged = runGit(".", {.arguments = arguments, .highestGoodStatus = mostConflictsCounted});
    if (!merged)
        return Failure{"the lines cannot be merged; " + merged.error()};
    return FileMerge{merged->output.toStdString(), merged->status == 0};
}

/// Git ends its markers with CRLF only if the base has that too.
Result<FileMerge> markDifferences(const std::string& ours, const std::string& theirs)
{
    return mergeLines("a line that no JSON file has\r\n", ours, theirs);
}

std::set<std::string_view> commentsIn(const Document& document)
{
    std::set<std::string_view> comments;
    for (const auto [offset, liberty] : document.reading().liberties) {
        const std::string_view rest = std::string_view(document.text()).substr(offset);
        if (liberty == Liberty::Comment)
            comments.insert(rest.substr(0, rest.starts_with("//") ? rest.find_first_of("\r\n") : rest.find("*/", 2)));
    }
    return comments;
}

bool keepsNewComments(const Document& base, const Document& side, const Document& merged)
{
    const std::set<std::string_view> old = commentsIn(base);
    const std::set<std::string_view> kept = commentsIn(merged);
    return std::ranges::all_of(commentsIn(side),
                               [&](std::string_view one) { return old.contains(one) || kept.contains(one); });
}

/// A clean merge of lines can still be wrong, as when both sides add one key in different places.
bool isSoundAlternative(const Document& lines, const MergeResult& cells)
{
    if (lines.hasSyntaxErrors() || lines.reading().duplicates.size() > cells.document->reading().duplicates.size())
        return false;
    // In a list whose elements have no names, lines tell them apart where positions cannot.
    const auto isOfWholeLists = [](const MergeConflict& one) {
        return one.ours.starts_with('[') && one.theirs.starts_with('[');
    };
    return cells.conflicts.empty() ? sameValue(lines.root(), cells.document->root())
                                   : std::ranges::all_of(cells.conflicts, isOfWholeLists);
}

Result<FileMerge> withReason(Result<FileMerge> merge, std::string reason)
{
    if (merge)
        merge->whyByLine = std::move(reason);
    return merge;
}

} // namespace

DocumentPtr emptyBaseFor(const Document& version)
{
    return Document::read(version.root().isArray() ? "[]" : "{}");
}

TwoWayMerge mergeBothWays(const Document& base, const Document& side, const DocumentPtr& onto,
                          std::span<const TableSpec* const> tables)
{
    TwoWayMerge merge{mergeDocuments(base, side, onto, tables)};
    const std::set<JsonPath> conflicts = pathsOf(merge.kept.conflicts);
    merge.taken =
        conflicts.empty() ? merge.kept.document : mergeDocuments(base, side, onto, tables, conflicts).document;
    merge.keepsComments =
        keepsNewComments(base, side, *merge.taken) && keepsNewComments(base, *onto, *merge.kept.document);
    return merge;
}

Result<FileMerge> mergeFile(const std::string& base, const std::string& ours, const std::string& theirs,
                            std::span<const TableSpec* const> tables)
{
    const std::array texts{&ours, &theirs, &base};
    std::array<DocumentPtr, 3> versions;
    parallelFor(texts.size(), [&](std::size_t index) { versions.at(index) = Document::read(*texts.at(index)); });
    const DocumentPtr our = versions[0];
    const DocumentPtr their = versions[1];
    const DocumentPtr old = trimmed(base).empty() ? emptyBaseFor(*our) : versions[2];
    for (const auto& [name, document] : {std::pair("our version", our), {"their version", their}, {"the base", old}}) {
        if (document->hasSyntaxErrors() || !document->root())
            return withReason(mergeLines(base, ours, theirs), std::string(name) + " is not valid JSON");
    }

    // The result keeps our layout, so their changes are the ones that come in.
    auto [cells, theirWay, keepsComments] = mergeBothWays(*old, *their, our, tables);
    if (cells.conflicts.empty() && keepsComments)
        return FileMerge{cells.document->text()};
    auto lines = mergeLines(base, ours, theirs);
    if (!lines || (lines->isClean && isSoundAlternative(*Document::read(lines->text), cells)))
        return lines;

    // A comment that found no place must not vanish, so then their side shows our changes made in their text.
    auto marked =
        markDifferences(cells.document->text(),
                        (keepsComments ? theirWay : mergeDocuments(*old, *our, their, tables).document)->text());
    for (MergeConflict& conflict : cells.conflicts)
        std::swap(conflict.ours, conflict.theirs);
    if (marked)
        marked->conflicts = std::move(cells.conflicts);
    return withReason(std::move(marked), keepsComments ? "" : "a new comment belongs to no value");
}

} // namespace assay
