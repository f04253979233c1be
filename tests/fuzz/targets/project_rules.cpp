#include "fuzz/targets/project_rules.h"

#include "fuzz/targets/targets.h"
#include "support/checked.h"

namespace assay::fuzz {
namespace {

FileTexts textsOf(const Snapshot& snapshot)
{
    FileTexts texts;
    for (const ProjectFile& file : snapshot.files()) {
        if (file.document && !file.isBuiltIn)
            texts[file.path] = file.document->text();
    }
    return texts;
}

/// With the files that no table has taken yet, which a change to the project file may bring in.
FileTexts folderAfter(const Snapshot& snapshot)
{
    FileTexts texts = textsOf(snapshot);
    const Folder& folder = *snapshot.layout().folder;
    for (const std::string& path : folder.list("", 9)) {
        if (!snapshot.findFile(path))
            texts[path] = *folder.read(path);
    }
    return texts;
}

void requireSameDiagnostics(const CheckedProject& actual, const CheckedProject& expected, std::string_view rule)
{
    if (actual.diagnostics() == expected.diagnostics())
        return;
    requireSame(test::lines(actual.diagnostics()), test::lines(expected.diagnostics()), rule);
    require(false, std::string(rule) + ", in addresses and lengths too");
}

} // namespace

void requireLocatedDiagnostics(const Snapshot& snapshot, std::span<const Diagnostic> diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        const Location& where = diagnostic.where;
        require(!diagnostic.message.empty() && where.line >= 1 && where.column >= 1, "a problem says what and where");
        const std::optional<FileIndex> file = snapshot.findFile(where.file);
        if (file && snapshot.file(*file).document) {
            require(where.byteOffset + where.byteCount <= snapshot.file(*file).document->text().size(),
                    "a problem lies inside its file");
        }
    }
}

CheckedProject soundlyChanged(const CheckedProject& before, const Change& change)
{
    CheckedProject after(before.snapshot().withChange(change), &before);
    requireLocatedDiagnostics(after.snapshot(), after.diagnostics());
    requireSameDiagnostics(after, test::checked(folderAfter(after.snapshot()), *before.snapshot().layout().options),
                           "checking in part equals checking afresh");

    const CheckedProject undone(after.snapshot().withChange(before.snapshot().inverseOf(change)), &after);
    require(folderAfter(undone.snapshot()) == folderAfter(before.snapshot()), "undo brings back the same bytes");
    requireSameDiagnostics(undone, before, "undo brings back the same problems");
    return after;
}

void requireStillReadable(const Snapshot& before, const Snapshot& after)
{
    for (const ProjectFile& file : after.files()) {
        if (!file.document || !file.document->hasSyntaxErrors())
            continue;
        const std::optional<FileIndex> old = before.findFile(file.path);
        require(old && before.file(*old).document && before.file(*old).document->hasSyntaxErrors(),
                "an edit leaves a file readable:\n" + file.document->text());
    }
}

} // namespace assay::fuzz
