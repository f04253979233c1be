#include "authoring/csv_import.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/edit_command.h"
#include "cli/output.h"

namespace assay::cli {
namespace {

struct ImportArguments : EditArguments {
    std::string file;
    bool removesMissing = false;
};

Result<Change> changeToImport(ImportArguments& arguments, const Workspace& workspace, std::string_view csv)
{
    const auto table = parseTableName(workspace.snapshot(), arguments.address);
    if (!table)
        return table.failure();
    const auto plan = planImport(workspace.edited(), *table, csv, arguments.removesMissing);
    if (!plan)
        return Failure{arguments.file + ": " + plan.error()};
    const auto shown = [](const std::string& json) { return json.empty() ? "(none)" : shorten(json, 100); };
    for (const auto& [address, before, after] : plan->preview)
        arguments.ownReport += printableLine(address + ": " + shown(before) + " -> " + shown(after)) + '\n';
    return workspace.plan(plan->edits);
}

} // namespace

void addImport(const Command& program)
{
    const auto arguments = std::make_shared<ImportArguments>();
    const Command command = program.subcommand("import", "Bring a table in line with a CSV file");
    arguments->addTo(command, "TABLE", "The table's name");
    command.required("FILE", arguments->file, "The CSV file, with a column of ids");
    command.flag("--remove-missing", arguments->removesMissing, "Remove the rows that the file does not have");
    command.onRun([arguments] {
        const auto csv = readFile(arguments->file);
        if (!csv)
            return fail(ExitStatus::CouldNotRun, arguments->file + ": " + csv.error());
        return arguments->runChange(
            [&](const Workspace& workspace) { return changeToImport(*arguments, workspace, *csv); });
    });
}

} // namespace assay::cli
