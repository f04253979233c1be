#include "authoring/file_merge.h"

#include "base/text.h"

#include <QProcess>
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
    QProcess git;
    git.start("git", arguments);
    constexpr int mostConflictsCounted = 127;
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit || git.exitCode() > mostConflictsCounted)
        return Failure{"git cannot merge the lines: " + (git.error() == QProcess::FailedToStart
                                                             ? git.errorString().toStdString()
                                                             : git.readAllStandardError().trimmed().toStdString())};
    return FileMerge{git.readAllStandardOutput().toStdString(), git.exitCode() == 0};
}

std::set<std::string_view> commentsIn(const Document& document)
{
    std::set<std::string_view> comments;
    const std::string_view text = document.text();
    for (std::size_t at = text.find_first_of("\"/"); at < text.size(); at = text.find_first_of("\"/", at)) {
        const std::size_t start = at;
        if (text[at] == '"') {
            for (++at; text[at] != '"'; at += text[at] == '\\' ? 2 : 1) {
            }
            ++at;
        } else {
            at = text[at + 1] == '/' ? std::min(text.find_first_of("\r\n", at), text.size())
                                     : text.find("*/", at + 2) + 2;
            comments.insert(text.substr(start, at - start));
        }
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

Result<FileMerge> mergeFile(const std::string& base, const std::string& ours, const std::string& theirs,
                            std::span<const TableSpec* const> tables)
{
    const DocumentPtr our = Document::read(ours);
    const DocumentPtr their = Document::read(theirs);
    // A file that both sides have added has an empty base.
    const DocumentPtr old = Document::read(!trimmed(base).empty() ? base : our->root().isArray() ? "[]" : "{}");
    for (const auto& [name, document] : {std::pair("our version", our), {"their version", their}, {"the base", old}}) {
        if (document->hasSyntaxErrors() || !document->root())
            return withReason(mergeLines(base, ours, theirs), std::string(name) + " is not valid JSON");
    }

    // Their changes are made in our text, so here "ours" are the values that come in.
    MergeResult cells = mergeDocuments(*old, *their, our, tables);
    const bool keepsComments =
        keepsNewComments(*old, *their, *cells.document) && keepsNewComments(*old, *our, *cells.document);
    if (cells.conflicts.empty() && keepsComments)
        return FileMerge{cells.document->text()};
    auto lines = mergeLines(base, ours, theirs);
    if (!lines || (lines->isClean && isSoundAlternative(*Document::read(lines->text), cells)))
        return lines;

    std::set<JsonPath> all;
    for (MergeConflict& conflict : cells.conflicts) {
        all.insert(conflict.path);
        std::swap(conflict.ours, conflict.theirs);
    }
    // A comment that found no place must not vanish, so then their side shows our changes made in their text.
    const DocumentPtr theirWay = keepsComments ? mergeDocuments(*old, *their, our, tables, all).document
                                               : mergeDocuments(*old, *our, their, tables).document;
    auto marked = mergeLines("", cells.document->text(), theirWay->text());
    if (marked)
        marked->conflicts = std::move(cells.conflicts);
    return marked;
}

} // namespace assay
