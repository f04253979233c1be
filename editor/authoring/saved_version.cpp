#include "authoring/saved_version.h"

namespace assay {

Change changeToSaved(const Workspace& workspace)
{
    const auto textOf = [](const DocumentPtr& document) {
        return document ? std::string_view(document->text()) : std::string_view();
    };
    Change change;
    for (const std::string& path : workspace.unsavedFiles()) {
        const DocumentPtr saved = workspace.savedDocument(path);
        change.push_back(
            {path, {differenceBetween(textOf(workspace.currentDocument(path)), textOf(saved))}, saved != nullptr});
    }
    return change;
}

} // namespace assay
