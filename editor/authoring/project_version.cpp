#include "authoring/project_version.h"

#include "authoring/git_folder.h"
#include "authoring/load_options.h"
#include "base/text.h"

namespace assay {
namespace {

constexpr std::string_view revisionPrefix = "git:";

} // namespace

bool isRevision(std::string_view name)
{
    return name.starts_with(revisionPrefix);
}

Result<ProjectState> openVersion(const std::string& name, const OpenOptions& options)
{
    if (!isRevision(name)) {
        const auto workspace = Workspace::open(name, options);
        return workspace ? Result(workspace->state()) : workspace.failure();
    }
    const std::size_t colon = name.find(':', revisionPrefix.size());
    if (colon == std::string::npos || colon + 1 == name.size())
        return Failure{quote(name) + " names no folder; write git:REV:DIR, such as git:HEAD:data"};
    const std::filesystem::path directory = name.substr(colon + 1);
    const auto folder = GitFolder::open(name.substr(revisionPrefix.size(), colon - revisionPrefix.size()), directory);
    if (!folder)
        return folder.failure();

    LoadOptions load = loadOptionsFor(directory, options);
    load.defaultDialect = defaultDialectFor(directory);
    const Snapshot snapshot = Snapshot::load(*folder, load);
    return snapshot.tableCount() == 0 ? Failure{name + " has no tables"} : Result(ProjectState(snapshot.withMods()));
}

} // namespace assay
