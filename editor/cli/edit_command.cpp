#include "cli/edit_command.h"

#include "base/text.h"
#include "cli/output.h"
#include "cli/report.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

/// The lines that a splice touches, each behind `sign`, with `replacement` in place of `range`.
std::string touchedLines(std::string_view text, ByteRange range, std::string_view replacement, char sign)
{
    constexpr std::size_t context = 100;
    std::string_view before = text.substr(0, range.begin);
    before.remove_prefix(before.size() - std::min(before.size(), context));
    while (!before.empty() && isContinuationByte(before.front()))
        before.remove_prefix(1);
    before.remove_prefix(before.rfind('\n') + 1);
    const std::string_view after = text.substr(range.end, 2 * context);
    const std::string lines =
        fmt::format("{}{}{}", before, shorten(replacement, 4000), shorten(after.substr(0, after.find('\n')), context));

    std::string signedLines{sign, ' '};
    for (const char letter : lines) {
        if (letter != '\r')
            signedLines += letter == '\n' ? std::string{'\n', sign, ' '} : std::string{letter};
    }
    return lines.empty() ? "" : printable(signedLines) + '\n';
}

struct EditOutcome {
    std::string changes;
    Diagnostics addedErrors;
    bool isWritten = false;
    ExitStatus status = ExitStatus::Clean;
    std::string error;
};

EditOutcome carryOut(const EditArguments& arguments, Workspace& workspace, const Result<Change>& change)
{
    if (!change)
        return {.status = ExitStatus::Problems, .error = change.error()};
    if (change->empty())
        return {};

    const bool hasOwnReport = !arguments.wantsJson() && !arguments.ownReport.empty();
    EditOutcome outcome{.changes = hasOwnReport ? arguments.ownReport
                                                : describeChange(workspace.written(), *change, arguments.wantsJson())};
    const ProjectState before = workspace.state();
    workspace.apply(*change);
    if (!arguments.hasOwnCheck)
        outcome.addedErrors = newErrors(before.diagnostics(), workspace.state().diagnostics());
    if (!outcome.addedErrors.empty() && !arguments.isForced) {
        outcome.status = ExitStatus::Problems;
        outcome.error = fmt::format("nothing was written, because the edit would add {}; --force writes it anyway",
                                    counted(outcome.addedErrors.size(), "error"));
    } else if (const auto doubt = whyUnchecked(before, workspace.state(), arguments.address);
               doubt && !arguments.isForced) {
        outcome.status = ExitStatus::Problems;
        outcome.error = fmt::format(
            "nothing was written, because the edit cannot be checked: {}; --force writes it anyway", *doubt);
    } else if (!arguments.isDryRun) {
        const WriteOutcome written = workspace.save();
        outcome.isWritten = !written.failure;
        if (written.failure) {
            outcome.status = written.conflicts.empty() ? ExitStatus::CouldNotRun : ExitStatus::Problems;
            outcome.error = written.failure->message;
        }
    }
    return outcome;
}

} // namespace

std::string describeChange(const Snapshot& before, const Change& change, bool asJson)
{
    std::vector<std::string> entries;
    for (const FileChange& file : change) {
        const auto index = before.findFile(file.path);
        const DocumentPtr held = index ? before.file(*index).document : nullptr;
        const DocumentPtr old = held ? held : file.unreadBase ? file.unreadBase : Document::read("");
        for (const Splice& splice : file.splices) {
            const TextPosition at = old->positionOf(splice.range.begin);
            const std::string removed = old->text().substr(splice.range.begin, splice.range.size());
            entries.push_back(
                asJson ? fmt::format(R"({{"file": {}, "line": {}, "column": {}, "removed": {}, "inserted": {}}})",
                                     jsonString(file.path), at.line, at.column, jsonString(removed),
                                     jsonString(splice.replacement))
                       : fmt::format("{}:{}\n{}{}", printableLine(file.path), at.line,
                                     touchedLines(old->text(), splice.range, removed, '-'),
                                     touchedLines(old->text(), splice.range, splice.replacement, '+')));
        }
    }
    return fmt::format("{}", fmt::join(entries, asJson ? ", " : ""));
}

void EditArguments::addTo(const Command& command, const std::string& addressName, const std::string& addressHelp)
{
    command.required("DIR", folder, "The project's folder");
    command.required(addressName, address, addressHelp);
    addOptionsTo(command);
    command.flag("--dry-run", isDryRun, "Show the change and write nothing");
    command.flag("--force", isForced, "Write the change even if it adds errors");
}

ExitStatus EditArguments::run(const std::function<Result<Edit>(const Snapshot&)>& makeEdit) const
{
    return runChange([&](const Workspace& workspace) {
        const Result<Edit> edit = makeEdit(workspace.snapshot());
        return edit ? workspace.plan({&*edit, 1}) : edit.failure();
    });
}

ExitStatus EditArguments::runChange(const std::function<Result<Change>(const Workspace&)>& makeChange) const
{
    return withWorkspace([&](Workspace& workspace) {
        const EditOutcome outcome = carryOut(*this, workspace, makeChange(workspace));
        if (wantsJson()) {
            print(fmt::format(
                "{{\n  \"written\": {},\n  \"changes\": [{}],\n  \"diagnostics\": {},\n  \"error\": {}\n}}\n",
                outcome.isWritten, outcome.changes, jsonReport(outcome.addedErrors),
                outcome.error.empty() ? "null" : jsonString(outcome.error)));
        } else {
            if (outcome.error.empty())
                print(outcome.changes.empty() ? "Nothing to change.\n"
                                              : outcome.changes + (isDryRun ? "Dry run: nothing was written.\n" : ""));
            printTextReport(workspace.snapshot(), outcome.addedErrors, stderr);
        }
        return outcome.error.empty() ? outcome.status : fail(outcome.status, outcome.error);
    });
}

} // namespace assay::cli
