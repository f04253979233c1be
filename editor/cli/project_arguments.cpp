#include "cli/project_arguments.h"

#include "cli/output.h"

namespace assay::cli {

void ProjectArguments::addOptionsTo(const Command& command)
{
    std::vector<std::string> dialects;
    dialects.reserve(allDialects.size());
    for (const Dialect one : allDialects)
        dialects.emplace_back(dialectName(one));
    command.choice("--format", format, formats, "The form of the results");
    command.option("--mod", mods, "A folder to lay over the data; repeat it for more, and later ones win");
    command.choice("--dialect", dialect, dialects, "Which JSON the files may be, in place of the project file's");
}

ExitStatus ProjectArguments::withWorkspace(const std::function<ExitStatus(Workspace&)>& work) const
{
    // Kept until the next one, or until the process ends, which is far quicker than freeing it piece by piece.
    static auto& workspace = *new Result<Workspace>(Failure());
    workspace = Workspace::open(
        folder, {.dialect = dialectNamed(dialect), .mods = {mods.begin(), mods.end()}, .isForSetup = isForSetup});
    return workspace ? work(*workspace) : fail(ExitStatus::CouldNotRun, workspace.error());
}

} // namespace assay::cli
