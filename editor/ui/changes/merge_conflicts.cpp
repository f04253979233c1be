#include "ui/changes/merge_conflicts.h"

#include "authoring/conflict_markers.h"
#include "ui/dialogs/conflict_dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/text.h"

namespace assay::ui {
namespace {

std::optional<ConflictSides> sidesOf(const ProjectFile& file)
{
    return file.document && file.document->hasSyntaxErrors() ? splitAtConflictMarkers(file.document->text())
                                                             : std::nullopt;
}

} // namespace

bool hasMergeConflicts(const Workspace& workspace)
{
    return std::ranges::any_of(workspace.written().files(),
                               [](const ProjectFile& file) { return sidesOf(file).has_value(); });
}

void resolveMergeConflicts(Session& session, QWidget& parent)
{
    const Snapshot written = session.workspace()->written();
    std::vector<FileVersions> files;
    const auto merged = [&](const FileVersions& file, const std::set<JsonPath>& keepOurs) {
        return mergeWithoutBase(*file.ours, file.theirs, written.tablesIn(*written.findFile(file.path)), keepOurs);
    };
    FileConflicts conflicts;
    for (const ProjectFile& file : written.files()) {
        const auto sides = sidesOf(file);
        if (!sides)
            continue;
        const FileVersions versions{file.path, file.document, Document::read(sides->ours),
                                    Document::read(sides->theirs)};
        if (versions.ours->hasSyntaxErrors() || versions.theirs->hasSyntaxErrors() || !versions.ours->root() ||
            !versions.theirs->root()) {
            explain(parent,
                    Session::tr("One side of %1 is not valid JSON, so its cells cannot be compared. Finish that "
                                "merge in the source view.")
                        .arg(qt(file.path)));
            Q_EMIT session.locationRequested(file.locate(file.document->reading().errors.front().range));
            continue;
        }
        conflicts[file.path] = merged(files.emplace_back(versions), {}).conflicts;
    }
    const ConflictWording wording{Session::tr("Resolve the merge"),
                                  Session::tr("The two branches disagree about these values. Tick the one to keep, "
                                              "then save, and finish the merge in git."),
                                  Session::tr("Ours"), Session::tr("Theirs")};
    auto chosen = files.empty() ? std::nullopt : askWhichToKeep(parent, conflicts, wording);
    if (!chosen)
        return;
    Change change;
    for (const FileVersions& file : files)
        change.push_back(
            {file.path, {differenceBetween(file.base->text(), merged(file, (*chosen)[file.path]).document->text())}});
    session.change(Session::tr("Merge conflicts resolved"), {}, change);
}

} // namespace assay::ui
