#include "authoring/saved_version.h"

#include "authoring/file_versions.h"

namespace assay {

Change changeToSaved(const Workspace& workspace)
{
    Change change;
    for (const std::string& path : workspace.unsavedFiles())
        change.push_back(changeBetween(path, workspace.currentDocument(path), workspace.savedDocument(path)));
    return change;
}

} // namespace assay
