#include "analysis/progression/progression.h"
#include "authoring/disk_scan.h"
#include "authoring/fixes.h"
#include "base/text.h"
#include "cli/ci_reports.h"
#include "cli/commands.h"
#include "cli/edit_command.h"
#include "cli/file_selection.h"
#include "cli/output.h"
#include "cli/report.h"

#include <fmt/format.h>
#include <unistd.h>

#include <thread>

namespace assay::cli {
namespace {

struct ValidateArguments : ProjectArguments {
    std::vector<std::string> paths;
    bool isStrict = false;
    bool fixes = false;
    bool isDryRun = false;
    bool watches = false;
};

std::string rowCountsAsJson(const Snapshot& snapshot)
{
    std::vector<std::string> counts;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index)
        counts.push_back(
            fmt::format("{}: {}", jsonString(snapshot.table(index).name()), snapshot.table(index).rowCount()));
    return fmt::format("{{{}}}", fmt::join(counts, ", "));
}

std::string summaryOf(const Workspace& workspace, const Diagnostics& shown, std::size_t others)
{
    const Snapshot& snapshot = workspace.state().snapshot();
    std::size_t rows = 0;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index)
        rows += snapshot.table(index).rowCount();
    std::string summary = fmt::format("{} in {}: ", counted(rows, "row"), counted(snapshot.tableCount(), "table"));
    summary += shown.empty() ? "no problems"
                             : counted(countOf(Severity::Error, shown), "error") + ", " +
                                   counted(countOf(Severity::Warning, shown), "warning");
    if (others > 0)
        summary += fmt::format(" in the files named, and {} in others", counted(others, "problem"));
    summary += '\n';

    SafeFixes fixes(workspace.written());
    const auto fixable = std::ranges::count_if(shown, [&](const Diagnostic& one) { return fixes.of(one).has_value(); });
    if (fixable > 0)
        summary += fmt::format("--fix would mend {}.\n", counted(fixable, "problem"));
    if (snapshot.spec().isInferred)
        summary += "The tables and references are inferred; `assay init` writes them down.\n";
    return summary;
}

/// `moreJson` is further members for the JSON form.
ExitStatus reportOn(const ValidateArguments& arguments, const FileSelection& selection, const Workspace& workspace,
                    const std::string& moreJson = {})
{
    const Snapshot& snapshot = workspace.state().snapshot();
    Diagnostics all = progression::problemsWithProgression(workspace.state());
    const std::size_t problemCount = all.size();
    const Diagnostics shown = selection.problemsIn(workspace, std::move(all));
    for (const std::filesystem::path& file : selection.strangersTo(workspace))
        fail(ExitStatus::Clean, file.string() + " is no part of the project, and was not checked");
    if (arguments.wantsJson()) {
        print("{\n  \"tables\": " + rowCountsAsJson(snapshot) + ",\n" + moreJson + "  \"diagnostics\": ");
        print(jsonReport(shown));
        print("\n}\n");
    } else if (arguments.format == "sarif") {
        print(sarifReport(workspace.folder(), shown));
    } else {
        if (arguments.format == "github")
            print(githubReport(workspace.folder(), shown));
        else
            printTextReport(snapshot, shown, stdout);
        print(summaryOf(workspace, shown, problemCount - shown.size()));
    }
    const bool fails = arguments.isStrict ? !shown.empty() : hasErrors(shown);
    return fails ? ExitStatus::Problems : ExitStatus::Clean;
}

ExitStatus fixAndReport(const ValidateArguments& arguments, const FileSelection& selection, Workspace& workspace)
{
    const Change change =
        SafeFixes(workspace.written()).ofAll(selection.problemsIn(workspace, workspace.state().diagnostics()));
    const std::string changes = describeChange(workspace.written(), change, arguments.wantsJson());
    const bool writes = !change.empty() && !arguments.isDryRun;
    if (writes) {
        workspace.apply(change);
        if (const WriteOutcome outcome = workspace.save(); outcome.failure)
            return fail(ExitStatus::CouldNotRun, outcome.failure->message);
    }
    if (arguments.wantsJson())
        return reportOn(arguments, selection, workspace,
                        fmt::format("  \"written\": {},\n  \"changes\": [{}],\n", writes, changes));

    const std::string verdict = change.empty() ? "No problem has a safe fix.\n"
                                : writes       ? "Fixed " + counted(change.size(), "file") + ".\n"
                                               : "Dry run: nothing was written.\n";
    print(changes + verdict, arguments.format == "text" ? stdout : stderr);
    return reportOn(arguments, selection, workspace);
}

/// Reports again after each change on disk, until the program is stopped.
[[noreturn]] void watchAndReport(const ValidateArguments& arguments, const FileSelection& selection,
                                 const Workspace& first)
{
    constexpr std::chrono::milliseconds pause(200);
    Snapshot written = first.written();
    for (;;) {
        // Stamps from before the reading win, so that a change made during it is not missed.
        DiskStamps stamps = stampFiles(written, first.folder());
        if (arguments.format == "text" && isatty(STDOUT_FILENO) != 0)
            printStyled("\x1b[H\x1b[2J");
        arguments.withWorkspace([&](const Workspace& workspace) {
            written = workspace.written();
            return reportOn(arguments, selection, workspace);
        });
        std::fflush(stdout);
        print("Watching for changes. Ctrl+C stops.\n", stderr);
        stamps.merge(stampFiles(written, first.folder()));
        while (stampFiles(written, first.folder()) == stamps)
            std::this_thread::sleep_for(pause);
        // A program that saves several files, or empties one before it writes, needs a moment to finish.
        std::this_thread::sleep_for(pause / 4);
    }
}

ExitStatus validate(ValidateArguments& arguments)
{
    if (arguments.fixes && arguments.watches)
        return fail(ExitStatus::CouldNotRun, "--fix cannot go with --watch, as it would rewrite files being edited");
    if (arguments.isDryRun && !arguments.fixes)
        return fail(ExitStatus::CouldNotRun, "--dry-run goes with --fix; without that, nothing is written anyway");
    const auto selection = FileSelection::from(arguments.paths);
    if (!selection)
        return fail(ExitStatus::CouldNotRun, selection.error());
    arguments.folder = selection->folder();
    return arguments.withWorkspace([&](Workspace& workspace) {
        if (arguments.watches)
            watchAndReport(arguments, *selection, workspace);
        return arguments.fixes ? fixAndReport(arguments, *selection, workspace)
                               : reportOn(arguments, *selection, workspace);
    });
}

} // namespace

void addValidate(const Command& program)
{
    const auto arguments = std::make_shared<ValidateArguments>();
    const Command command = program.subcommand("validate", "Check every file, schema and reference");
    command.option("PATH", arguments->paths,
                   "The project's folder, by default the current one, and then any files to report on alone");
    arguments->formats.insert(arguments->formats.end(), {"sarif", "github"});
    arguments->addOptionsTo(command);
    command.flag("--strict", arguments->isStrict, "Fail on warnings too");
    command.flag("--fix", arguments->fixes, "Make the fixes that change no value, such as removing a trailing comma");
    command.flag("--dry-run", arguments->isDryRun, "With --fix: show the fixes and write nothing");
    command.flag("--watch", arguments->watches, "Check again whenever a file changes");
    command.onRun([arguments] { return validate(*arguments); });
}

} // namespace assay::cli
