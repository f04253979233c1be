#include "authoring/row_edits.h"
#include "cli/commands.h"
#include "cli/edit_command.h"

namespace assay::cli {
namespace {

struct SetArguments : EditArguments {
    std::string json;
};

} // namespace

void addSet(const Command& program)
{
    const auto arguments = std::make_shared<SetArguments>();
    const Command command = program.subcommand("set", "Set or add a field or row, changing only those bytes");
    arguments->addTo(command);
    command.required("JSON", arguments->json, R"(The new value. Text needs quotes that the shell keeps: '"Iron ore"')");
    command.onRun([arguments] {
        return arguments->run(
            [&](const Snapshot& snapshot) { return editToSet(snapshot, arguments->address, arguments->json); });
    });
}

} // namespace assay::cli
