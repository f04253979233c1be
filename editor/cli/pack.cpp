#include "authoring/pack.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "cli/report.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct PackArguments : ProjectArguments {
    std::string out;
    bool isStrict = false;
    bool isDryRun = false;
};

ExitStatus runPack(const PackArguments& arguments, const Workspace& workspace)
{
    const ProjectState& state = workspace.state();
    printTextReport(state.snapshot(), state.diagnostics(), stderr);
    if (const auto reason = whyUnpackable(state))
        return fail(state.gameData() ? ExitStatus::Problems : ExitStatus::CouldNotRun,
                    "nothing was packed; " + *reason);
    if (arguments.isStrict && !state.diagnostics().empty())
        return fail(ExitStatus::Problems, "nothing was packed; --strict allows no warnings");
    const Result<Pack> pack = planPack(workspace, arguments.out);
    if (const Result<> done = !pack ? pack.failure() : arguments.isDryRun ? Result<>() : writePack(*pack); !done)
        return fail(ExitStatus::CouldNotRun, done.error());

    const std::size_t files = pack->texts.size() + pack->programs.size();
    if (arguments.wantsJson())
        print(fmt::format("{{\"written\": {}, \"path\": {}, \"files\": {}, \"content_hash\": \"{}\"}}\n",
                          !arguments.isDryRun, jsonString(pack->path.string()), files, pack->contentHash));
    else
        print(fmt::format("{} {} into {}, with content hash {}.\n", arguments.isDryRun ? "Would pack" : "Packed",
                          counted(files, "file"), printableLine(arguments.out), pack->contentHash));
    return ExitStatus::Clean;
}

} // namespace

void addPack(const Command& program)
{
    const auto arguments = std::make_shared<PackArguments>();
    const Command command = program.subcommand("pack", "Write a copy of the game that testers run without the editor");
    command.required("DIR", arguments->folder, "The project's folder");
    command.required("OUT", arguments->out, "A new folder, or an archive ending in .tar.gz or .tgz");
    arguments->addOptionsTo(command);
    command.flag("--strict", arguments->isStrict, "Refuse data with warnings too");
    command.flag("--dry-run", arguments->isDryRun, "Check, and write nothing");
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) { return runPack(*arguments, workspace); });
    });
}

} // namespace assay::cli
