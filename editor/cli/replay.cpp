#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "game/timeline.h"
#include "io/folder.h"
#include "rules/rules.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay::cli {
namespace {

struct ReplayArguments : ProjectArguments {
    std::string file;
    bool usesCurrentData = false;
};

struct Playback {
    Timeline timeline;
    std::string caveat;
    bool hasSameData = false; ///< As the project, from the start.
};

Result<Playback> playBack(const ReplayArguments& arguments, const std::shared_ptr<const Content>& current)
{
    const Result<std::string> text = readFile(arguments.file);
    const Result<Replay> replay = text ? parseReplay(*text, playableContent) : text.failure();
    if (!replay)
        return replay.failure();
    Result<Timeline> timeline = Timeline::of(arguments.usesCurrentData ? replay->triedOn(current) : *replay);
    if (!timeline)
        return timeline.failure();
    while (timeline->hasFuture())
        timeline->step();
    return Playback{std::move(*timeline), replay->caveat(),
                    current && current->version() == replay->content->version()};
}

std::string_view outcomeName(Outcome outcome)
{
    return outcome == Outcome::Won ? "won" : outcome == Outcome::Lost ? "lost" : "unfinished";
}

std::string playbackAsJson(const Playback& playback)
{
    const Game& game = playback.timeline.game();
    nlohmann::ordered_json report{{"outcome", outcomeName(game.outcome())},
                                  {"seed", game.seed()},
                                  {"ticks", game.tick()},
                                  {"seconds", toSeconds(game.tick())},
                                  {"hash", fmt::format("{:016x}", game.hash())},
                                  {"same_data", playback.hasSameData},
                                  {"older_rules", !playback.caveat.empty()},
                                  {"divergence", nullptr}};
    if (const std::optional<Divergence>& divergence = playback.timeline.divergence())
        report["divergence"] = {{"after_tick", divergence->lastMatchingTick}, {"by_tick", divergence->tick}};
    return report.dump(2) + '\n';
}

std::string playbackAsText(const ReplayArguments& arguments, const Playback& playback)
{
    const Game& game = playback.timeline.game();
    const std::optional<Divergence>& divergence = playback.timeline.divergence();
    std::string text =
        fmt::format("seed {}: {} after {:.1f} s, at wave {}; hash {:016x}\n", game.seed(), outcomeName(game.outcome()),
                    toSeconds(game.tick()), game.arena().wave(), game.hash());
    if (!playback.hasSameData)
        text += arguments.usesCurrentData
                    ? "played on the project's data, which differs from its own\n"
                    : "played on its own data, which differs from the project's; --current-data tries that\n";
    if (!playback.caveat.empty())
        text += playback.caveat + '\n';
    return text + (divergence ? divergence->describe() : "every recorded hash matches") + '\n';
}

ExitStatus runReplay(const ReplayArguments& arguments, const ProjectState& state)
{
    if (arguments.usesCurrentData && !state.content()) {
        return fail(ExitStatus::CouldNotRun, "the project's data cannot be played: " +
                                                 (state.gameData() ? whyUnplayable(*state.gameData(), state.game())
                                                                   : "project.assay names no game"));
    }
    const Result<Playback> playback = playBack(arguments, state.content());
    if (!playback)
        return fail(ExitStatus::CouldNotRun, fmt::format("{}: {}", arguments.file, playback.error()));
    print(arguments.wantsJson() ? playbackAsJson(*playback) : playbackAsText(arguments, *playback));
    return playback->timeline.divergence() ? ExitStatus::Problems : ExitStatus::Clean;
}

} // namespace

void addReplay(const Command& program)
{
    const auto arguments = std::make_shared<ReplayArguments>();
    const Command command =
        program.subcommand("replay", "Play a recorded run again, and check that it goes the same way");
    command.required("DIR", arguments->folder, "The project's folder");
    command.required("FILE", arguments->file, "The replay");
    arguments->addOptionsTo(command);
    command.flag("--current-data", arguments->usesCurrentData,
                 "Try the replay's inputs on the project's data, not on its own");
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) { return runReplay(*arguments, workspace.state()); });
    });
}

} // namespace assay::cli
