#include "authoring/usages.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::cli {
namespace {

struct UsagesArguments : ProjectArguments {
    std::string address;
};

ExitStatus listUsages(const UsagesArguments& arguments, const Snapshot& snapshot)
{
    const auto row = parseRowRef(snapshot, arguments.address);
    if (!row)
        return fail(ExitStatus::Problems, row.error());
    for (const ReferenceRule& rule : snapshot.spec().references) {
        if (std::ranges::count(rule.to, snapshot.table(row->table).name()) > 0 &&
            !snapshot.table(*snapshot.findTable(rule.table)).isComplete())
            return fail(ExitStatus::Problems,
                        rule.table + " cannot be read in full, so the list could lack some; assay validate says why");
    }
    std::vector<std::string> entries;
    for (const Usage& usage : usagesOf(snapshot, *row)) {
        const Location where = locate(snapshot, usage);
        const std::string address = snapshot.addressOf(usage.row, usage.field);
        entries.push_back(
            arguments.wantsJson()
                ? fmt::format(R"(  {{"file": {}, "line": {}, "column": {}, "address": {}}})", jsonString(where.file),
                              where.line, where.column, jsonString(address))
                : printableLine(fmt::format("{}:{}:{}: {}", where.file, where.line, where.column, address)) + '\n');
    }
    print(arguments.wantsJson() ? fmt::format("{{\"usages\": [\n{}\n]}}\n", fmt::join(entries, ",\n"))
                                : fmt::format("{}", fmt::join(entries, "")));
    return ExitStatus::Clean;
}

} // namespace

void addUsages(const Command& program)
{
    const auto arguments = std::make_shared<UsagesArguments>();
    const Command command = program.subcommand("usages", "List the references to a row");
    command.required("DIR", arguments->folder, "The project's folder");
    command.required("ROW", arguments->address, "TABLE/ROW, such as materials/iron_ore");
    arguments->addOptionsTo(command);
    command.onRun([arguments] {
        return arguments->withWorkspace(
            [&](Workspace& workspace) { return listUsages(*arguments, workspace.snapshot()); });
    });
}

} // namespace assay::cli
