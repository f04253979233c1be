#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "project/overlay.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::cli {
namespace {

struct GetArguments : ProjectArguments {
    std::string address;
};

/// Why the text at an address may not be what its writer meant, if a syntax error puts that in doubt.
std::optional<std::string> syntaxDoubt(const Snapshot& snapshot, const Address& address)
{
    const Table& table = snapshot.table(address.table);
    for (const TablePart& part : table.parts()) {
        const ProjectFile& file = snapshot.file(part.file);
        if (address.row && &table.partOf(*address.row) != &part)
            continue;
        if (file.overlay && file.overlay->lacksAPatch)
            return "a mod's patch of " + file.path + " cannot be read; assay validate says why";
        if (file.isRemoved)
            continue;
        if (!file.document)
            return file.path + ": " + file.readError;
        for (const SyntaxError& error : file.document->reading().errors) {
            if (!address.row || table.row(*address.row).memberRange().contains(error.range.begin))
                return toLine({.code = error.code, .where = file.locate(error.range), .message = error.message});
        }
    }
    return std::nullopt;
}

std::string tableAsJson(const Table& table)
{
    std::vector<std::string> rows;
    for (RowIndex row = 0; row < table.rowCount(); ++row)
        rows.push_back(fmt::format("\n  {}: {}", jsonString(table.id(row)), strictText(table.row(row))));
    return fmt::format("{{{}{}}}", fmt::join(rows, ","), rows.empty() ? "" : "\n");
}

Result<std::string> jsonAt(const CheckedProject& project, const std::string& addressText)
{
    const Snapshot& snapshot = project.snapshot();
    const auto address = parseAddress(snapshot, addressText);
    if (!address)
        return address.failure();
    if (auto doubt = syntaxDoubt(snapshot, *address))
        return Failure{std::move(*doubt)};
    if (!address->rowId)
        return tableAsJson(snapshot.table(address->table));

    const auto value = valueAt(snapshot, *address);
    if (value)
        return strictText(*value);
    if (address->row) {
        const SchemaView schema = project.rowSchema({address->table, *address->row}).descend(address->field);
        if (const JsonValue fallback = schema.annotation("default"))
            return Failure{fmt::format("{} is not set; its default is {}", addressText, strictText(fallback))};
    }
    return value.failure();
}

} // namespace

void addGet(const Command& program)
{
    const auto arguments = std::make_shared<GetArguments>();
    const Command command = program.subcommand("get", "Print a table, row or field as JSON");
    command.required("DIR", arguments->folder, "The project's folder");
    command.required("ADDRESS", arguments->address, "TABLE/ROW/FIELD/..., such as materials/iron_ore/terrain_hp");
    arguments->addOptionsTo(command);
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) {
            const auto json = jsonAt(workspace.state().checked(), arguments->address);
            if (!json)
                return fail(ExitStatus::Problems, json.error());
            print(*json + '\n');
            return ExitStatus::Clean;
        });
    });
}

} // namespace assay::cli
