#include "authoring/row_edits.h"
#include "cli/commands.h"
#include "cli/edit_command.h"

namespace assay::cli {

void addRemove(const Command& program)
{
    const auto arguments = std::make_shared<EditArguments>();
    const Command command = program.subcommand("remove", "Remove a field or row");
    arguments->addTo(command);
    command.onRun([arguments] {
        return arguments->run([&](const Snapshot& snapshot) { return editToRemove(snapshot, arguments->address); });
    });
}

} // namespace assay::cli
