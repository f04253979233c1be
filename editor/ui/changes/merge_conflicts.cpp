#include "ui/changes/merge_conflicts.h"

#include "authoring/git_conflicts.h"
#include "ui/dialogs/conflict_dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/text.h"

namespace assay::ui {

bool hasMergeConflicts(const Workspace& workspace)
{
    return std::ranges::any_of(workspace.written().files(), hasConflictMarkers);
}

void resolveMergeConflicts(Session& session, QWidget& parent)
{
    const Workspace workspace = *session.workspace();
    std::vector<FileVersions> files;
    for (const ProjectFile& file : workspace.written().files()) {
        if (!hasConflictMarkers(file))
            continue;
        if (const auto versions = versionsInConflict(workspace, file)) {
            files.push_back(*versions);
        } else {
            explain(parent, Session::tr("Finish this merge in the source view, because %1.").arg(qt(versions.error())));
            Q_EMIT session.locationRequested(file.locate(file.document->reading().errors.front().range));
        }
    }
    const ConflictWording wording{
        Session::tr("Resolve the merge"),
        Session::tr("The two sides disagree about these values. Click the one to keep, then save, and finish the "
                    "merge in git.\nAfter a rebase or a stash pop, your own work is \"theirs\"."),
        Session::tr("Ours"), Session::tr("Theirs")};
    const FileConflicts conflicts = reconcile(workspace, files, {}).conflicts;
    const auto chosen = conflicts.empty() ? ChosenConflicts() : askWhichToKeep(parent, conflicts, wording);
    // The files may have been read again while the question stood.
    const auto isAsItWas = [&](const FileVersions& file) {
        return session.workspace()->currentDocument(file.path) == workspace.currentDocument(file.path);
    };
    if (chosen && !files.empty() && std::ranges::all_of(files, isAsItWas))
        session.change(Session::tr("Merge conflicts resolved"), {}, reconcile(workspace, files, *chosen).change);
}

} // namespace assay::ui
