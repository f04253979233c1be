#include "authoring/reconcile.h"

#include "authoring/disk_scan.h"
#include "authoring/file_versions.h"
#include "base/text.h"

#include <algorithm>

namespace assay {
namespace {

Result<DocumentPtr> mergedVersion(const Snapshot& written, const FileVersions& file, const ChosenConflicts& keepOurs,
                                  FileConflicts& conflicts)
{
    if (isSameVersion(file.base, file.theirs) || isSameVersion(file.ours, file.theirs))
        return file.ours;
    if (isSameVersion(file.base, file.ours))
        return file.theirs;
    if (!std::ranges::all_of(std::array{file.base, file.ours, file.theirs}, isWellFormed))
        return Failure();
    const auto chosen = keepOurs.find(file.path);
    const auto index = written.findFile(file.path);
    MergeResult merge = mergeDocuments(*file.base, *file.ours, file.theirs,
                                       index ? written.tablesIn(*index) : std::vector<const TableSpec*>(),
                                       chosen == keepOurs.end() ? std::set<JsonPath>() : chosen->second);
    if (!merge.conflicts.empty())
        conflicts[file.path] = std::move(merge.conflicts);
    return merge.document;
}

} // namespace

std::vector<FileVersions> changedOnDisk(const Workspace& workspace, std::span<const std::string> paths)
{
    std::vector<FileVersions> changed;
    for (const std::string& path : paths) {
        const DocumentPtr saved = workspace.savedDocument(path);
        auto bytes = workspace.written().layout().read(path);
        // Neither a file that comes with the game nor one that is there but unreadable has gone.
        const auto file = workspace.written().findFile(path);
        if (std::error_code error;
            !bytes && ((file && workspace.written().file(*file).isBuiltIn) || exists(workspace.folder() / path, error)))
            continue;
        if (bytes ? !saved || *bytes != saved->text() : saved != nullptr)
            changed.push_back(
                {path, saved, workspace.currentDocument(path), bytes ? Document::read(std::move(*bytes)) : nullptr});
    }
    return changed;
}

Reconciliation reconcile(const Workspace& workspace, std::span<const FileVersions> files,
                         const ChosenConflicts& keepOurs)
{
    const Snapshot& written = workspace.written();
    Reconciliation result;
    for (const FileVersions& file : files) {
        const DocumentPtr unread = file.base && !written.findFile(file.path) ? file.theirs : nullptr;
        const DocumentPtr current = unread ? unread : workspace.currentDocument(file.path);
        // A recovered edit may have made a table or a schema that only the recovered project file names.
        const bool belongsHere = belongsToProject(written, file.path) ||
                                 (containedPath(file.path) && asciiLower(file.path).ends_with(".json"));
        const auto merged = belongsHere ? mergedVersion(written, file, keepOurs, result.conflicts) : Failure();
        if (!merged)
            result.unmerged.push_back(file.path);
        else if (!isSameVersion(current, *merged))
            result.change.emplace_back(changeBetween(file.path, current, *merged)).unreadBase = unread;
    }
    return result;
}

} // namespace assay
