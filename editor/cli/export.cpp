#include "authoring/csv_export.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"

namespace assay::cli {
namespace {

struct ExportArguments : ProjectArguments {
    std::string table;
    bool hasSemicolons = false;
};

ExitStatus exportTable(const ExportArguments& arguments, const CheckedProject& project)
{
    if (arguments.wantsJson())
        return fail(ExitStatus::CouldNotRun, "export writes CSV; assay get prints a table as JSON");
    const auto table = parseTableName(project.snapshot(), arguments.table);
    const CsvStyle style = arguments.hasSemicolons ? CsvStyle::Semicolons : CsvStyle::Commas;
    const auto csv = table ? exportCsv(project, *table, style) : table.failure();
    if (!csv)
        return fail(ExitStatus::Problems, csv.error());
    print(*csv);
    return ExitStatus::Clean;
}

} // namespace

void addExport(const Command& program)
{
    const auto arguments = std::make_shared<ExportArguments>();
    const Command command = program.subcommand("export", "Print a table as CSV");
    command.required("DIR", arguments->folder, "The project's folder");
    command.required("TABLE", arguments->table, "The table's name");
    command.flag("--semicolons", arguments->hasSemicolons, "Write semicolons and decimal commas");
    arguments->addOptionsTo(command);
    command.onRun([arguments] {
        return arguments->withWorkspace(
            [&](Workspace& workspace) { return exportTable(*arguments, workspace.edited()); });
    });
}

} // namespace assay::cli
