#include "authoring/inference/setup.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::cli {
namespace {

struct InitArguments : ProjectArguments {
    bool isDryRun = false;
    std::vector<std::string> without;
};

constexpr std::array proposalKinds{"table", "reference", "recipes"};

Result<> declineUnwanted(Setup& setup, std::span<const std::string> subjects)
{
    for (const std::string& subject : subjects) {
        if (std::ranges::count(setup.proposals, subject, &Proposal::subject) == 0)
            return Failure{fmt::format("--without {}: there is no such guess; --dry-run lists them", quote(subject))};
        for (Proposal& proposal : setup.proposals)
            proposal.isAccepted = proposal.isAccepted && proposal.subject() != subject;
    }
    return {};
}

std::string setupAsText(const Setup& setup, const Change& change, bool isDryRun)
{
    std::string text;
    for (std::size_t index = 0; index < setup.proposals.size(); ++index) {
        const Proposal& proposal = setup.proposals[index];
        text += printableLine(fmt::format(
                    "{:<9}  {}: {}", setup.applies(index) ? proposalKinds.at(std::size_t(proposal.kind)) : "left out",
                    proposal.subject(), proposal.evidence)) +
                '\n';
    }
    for (const std::string& path : setup.unreadFiles)
        text += fmt::format("{:<9}  {}: mend it, and run this again\n", "unread", printableLine(path));
    if (change.empty())
        text += "There is nothing to add to the project file.\n";
    else
        text +=
            fmt::format("{} {} and {}. No data file {} changed.\n", isDryRun ? "Dry run: this would write" : "Wrote",
                        projectFileName, counted(change.size() - 1, "schema"), isDryRun ? "would be" : "was");
    if (setup.fittingDialect)
        text += fmt::format("The data has {}. If the game reads that, run this again with --dialect {}.\n",
                            setup.dialectEvidence, dialectName(*setup.fittingDialect));
    return text;
}

std::string setupAsJson(const Setup& setup, const Change& change, bool isDryRun)
{
    std::vector<std::string> guesses;
    for (std::size_t index = 0; index < setup.proposals.size(); ++index) {
        const Proposal& proposal = setup.proposals[index];
        guesses.push_back(fmt::format(R"({{"kind": "{}", "subject": {}, "evidence": {}, "accepted": {}, "rule": {}}})",
                                      proposalKinds.at(std::size_t(proposal.kind)), jsonString(proposal.subject()),
                                      jsonString(proposal.evidence), setup.applies(index), proposal.json));
    }
    std::vector<std::string> files;
    for (const FileChange& file : change)
        files.push_back(jsonString(file.path));
    return fmt::format(
        "{{\n  \"written\": {},\n  \"files\": [{}],\n  \"fitting_dialect\": {},\n  \"guesses\": [\n    {}\n  ]\n}}\n",
        !isDryRun && !change.empty(), fmt::join(files, ", "),
        setup.fittingDialect ? jsonString(dialectName(*setup.fittingDialect)) : "null", fmt::join(guesses, ",\n    "));
}

ExitStatus init(const InitArguments& arguments, Workspace& workspace)
{
    auto setup = proposeSetup(workspace);
    if (!setup)
        return fail(ExitStatus::Problems, setup.error());
    if (const auto declined = declineUnwanted(*setup, arguments.without); !declined)
        return fail(ExitStatus::CouldNotRun, declined.error());
    const auto change = planSetup(workspace, *setup, dialectNamed(arguments.dialect));
    if (!change)
        return fail(ExitStatus::CouldNotRun, change.error());
    if (!arguments.isDryRun) {
        workspace.apply(*change);
        if (const WriteOutcome outcome = workspace.save(); outcome.failure)
            return fail(ExitStatus::CouldNotRun, outcome.failure->message);
    }
    print((arguments.wantsJson() ? setupAsJson : setupAsText)(*setup, *change, arguments.isDryRun));
    return ExitStatus::Clean;
}

} // namespace

void addInit(const Command& program)
{
    const auto arguments = std::make_shared<InitArguments>();
    arguments->isForSetup = true;
    const Command command =
        program.subcommand("init", "Write the inferred project file and schemas; data is untouched");
    command.required("DIR", arguments->folder, "The folder with the game's data");
    arguments->addOptionsTo(command);
    command.flag("--dry-run", arguments->isDryRun, "Show the guesses and write nothing");
    command.option("--without", arguments->without, "A guess to leave out, as it is listed; repeat it for more");
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) { return init(*arguments, workspace); });
    });
}

} // namespace assay::cli
