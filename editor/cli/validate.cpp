#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "cli/report.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct ValidateArguments : ProjectArguments {
    bool isStrict = false;
};

std::string rowCountsAsJson(const Snapshot& snapshot)
{
    std::vector<std::string> counts;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index)
        counts.push_back(
            fmt::format("{}: {}", jsonString(snapshot.table(index).name()), snapshot.table(index).rowCount()));
    return fmt::format("{{{}}}", fmt::join(counts, ", "));
}

std::string summaryOf(const ProjectState& state)
{
    const Snapshot& snapshot = state.snapshot();
    std::size_t rows = 0;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index)
        rows += snapshot.table(index).rowCount();
    const std::string verdict = state.diagnostics().empty()
                                    ? "no problems"
                                    : counted(countOf(Severity::Error, state.diagnostics()), "error") + ", " +
                                          counted(countOf(Severity::Warning, state.diagnostics()), "warning");
    return fmt::format("{} in {}: {}\n{}", counted(rows, "row"), counted(snapshot.tableCount(), "table"), verdict,
                       snapshot.layout().hasProjectFile
                           ? ""
                           : "There is no project.assay, so schemas and references were not checked.\n");
}

ExitStatus validate(const ValidateArguments& arguments, const ProjectState& state)
{
    const Diagnostics& diagnostics = state.diagnostics();
    if (arguments.wantsJson()) {
        print("{\n  \"tables\": " + rowCountsAsJson(state.snapshot()) + ",\n  \"diagnostics\": ");
        print(jsonReport(diagnostics));
        print("\n}\n");
    } else {
        print(textReport(state.snapshot(), diagnostics, wantsColour(stdout)));
        print(summaryOf(state));
    }
    const bool fails = arguments.isStrict ? !diagnostics.empty() : hasErrors(diagnostics);
    return fails ? ExitStatus::Problems : ExitStatus::Clean;
}

} // namespace

void addValidate(const Command& program)
{
    const auto arguments = std::make_shared<ValidateArguments>();
    const Command command = program.subcommand("validate", "Check every file, schema and reference");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    arguments->addOptionsTo(command);
    command.flag("--strict", arguments->isStrict, "Fail on warnings too");
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) { return validate(*arguments, workspace.state()); });
    });
}

} // namespace assay::cli
