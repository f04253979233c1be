#include "authoring/rename.h"
#include "cli/commands.h"
#include "cli/edit_command.h"
#include "cli/output.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct RenameArguments : EditArguments {
    std::string newId;
};

Result<Change> changeToRename(const RenameArguments& arguments, const Workspace& workspace)
{
    auto plan = planRename(workspace, arguments.address, arguments.newId);
    if (!plan)
        return plan.failure();
    for (const auto& [where, address] : plan->leftAlone) {
        print(printableLine(fmt::format("{}:{}:{}: note: the old id is here too, and is left as it is", where.file,
                                        where.line, where.column)) +
                  '\n',
              stderr);
    }
    return std::move(plan->change);
}

} // namespace

void addRename(const Command& program)
{
    const auto arguments = std::make_shared<RenameArguments>();
    const Command command = program.subcommand("rename", "Rename a row, with every reference to it");
    arguments->addTo(command, "ROW", "TABLE/ROW, such as materials/iron_ore");
    command.required("NEW_ID", arguments->newId, "Its new id");
    command.onRun([arguments] {
        // A rename has its own check, which knows that a problem naming the old id is the one naming the new.
        arguments->hasOwnCheck = true;
        return arguments->runChange([&](const Workspace& workspace) { return changeToRename(*arguments, workspace); });
    });
}

} // namespace assay::cli
