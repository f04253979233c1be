// Saves and replays, each as one part. Neither has a checksum, so a changed value reaches the game.

#include "bots/bot.h"
#include "fuzz/targets/targets.h"
#include "game/content_files.h"
#include "game/frame.h"
#include "game/played_games.h"
#include "game/save_file.h"
#include "support/bellhold.h"

#include <nlohmann/json.hpp>

namespace assay::fuzz {
namespace {

using SharedContent = std::shared_ptr<const Content>;

const SharedContent& shippedContent()
{
    static const SharedContent content = test::contentOf(test::sampleData());
    return content;
}

std::vector<Command> commandsOfEveryKind()
{
    return {UnlockAll{},
            test::someOf("wood", 50),
            test::someOf("clay", 50),
            test::someOf("dirt", 50),
            GiveItem{{RecipeCategory::Tool, "stone_pick", 1}},
            GiveItem{{RecipeCategory::Machine, "kiln", 2}},
            HoldTool{"stone_pick"},
            PlaceMachine{"kiln"},
            PackMachine{"workbench"},
            CraftRecipe{"sifted_sand"},
            CraftRecipe{"sifted_sand"},
            CancelOrder{1},
            BuildBell{"clay_bell"},
            TakeTrade{"carter_buys_stone"},
            ActivateAstrolabe{},
            EnterCode{"bell"},
            WearCosmetic{"knapsack"},
            DyeSlot{"back", ""},
            GrantLevel{},
            OpenCrate{},
            MoveCrateCursor{1},
            PickOffer{0},
            CloseCrate{},
            GrantWeapon{"poison_coating"},
            GrantTowerMod{"flywheel"},
            SpawnEnemy{"blob", 2, 2},
            JumpToWave{3},
            JumpToDepth{3},
            Steer{Heading::Down},
            GoTo{{2, 5}}};
}

/// A fight that has, for a moment, every kind of enemy and weapon in it.
Game crowdedGame()
{
    Game game(shippedContent(), 3);
    const Content& content = game.content();
    for (const Command& command : commandsOfEveryKind())
        (void)game.apply(command);
    for (const auto weapon : content.weapons.all())
        (void)game.apply(GrantWeapon{std::string(content.weapons.name(weapon))});
    for (const auto enemy : content.enemies.all())
        (void)game.apply(SpawnEnemy{std::string(content.enemies.name(enemy)), 4, 1});
    game.playUntil(6 * ticksPerSecond);
    return game;
}

/// A file may start a counter at the highest that a file can hold, and playing on then takes it higher. No player
/// gets there: the lowest of these is eleven days of one replay.
bool hasCountedPastItsLimit(std::string_view refusal)
{
    return refusal.ends_with(" to 60000000") || refusal.ends_with(" to 1073741823") ||
           refusal.ends_with(" to 4611686018427387903");
}

void playOn(Game& game, const std::string& botName)
{
    constexpr int ticks = 12;
    playWithBot(game, *test::botNamed(botName, game.seed()), game.tick() + ticks);
}

bool runSave(std::string_view input)
{
    Result<LoadedGame> loaded = loadGame(input, shippedContent());
    if (!loaded) {
        require(!loaded.error().empty(), "a refusal gives its reason");
        return false;
    }
    Game& game = loaded->game;
    Frame frame;
    drawFrame(game, frame);
    playOn(game, input.size() % 2 == 0 ? "balanced" : "random");

    Result<LoadedGame> again = loadGame(saveText(game), shippedContent());
    if (!again) {
        require(hasCountedPastItsLimit(again.error()), "a game's own save loads: " + again.error());
        return false;
    }
    Game& twin = again->game;
    playOn(game, "random");
    playOn(twin, "random");
    if (game.hash() != twin.hash()) {
        requireSame(saveText(twin), saveText(game), "a loaded game goes on as the saved one does");
        require(false, "a loaded game has the hash of the saved one");
    }
    return true;
}

std::vector<std::string> saveSeeds()
{
    return {saveText(Game(shippedContent(), 1)), saveText(test::playedBy("balanced", shippedContent(), 2, 30)),
            saveText(crowdedGame())};
}

/// A replay holds all of its data, which is too much to change at random. Here the shipped files fill any gaps.
Result<SharedContent> contentOverShipped(ContentFiles files)
{
    static const ContentFiles shipped = filesOf(*shippedContent());
    files.insert(shipped.begin(), shipped.end());
    return files == shipped ? shippedContent() : playableContent(std::move(files));
}

bool runReplay(std::string_view input)
{
    const Result<Replay> replay = parseReplay(input, contentOverShipped);
    Result<Timeline> timeline = replay ? Timeline::of(*replay) : replay.failure();
    if (!timeline) {
        require(!timeline.error().empty(), "a refusal gives its reason");
        return false;
    }
    constexpr int mostTicks = 40;
    // The last tick is left out, since playing it ends the record.
    const std::int64_t goal = std::min(timeline->lastTick() - 1, timeline->firstTick() + mostTicks);
    timeline->seek(goal);
    const std::uint64_t hash = timeline->game().hash();
    Frame frame;
    drawFrame(timeline->game(), frame);

    // Taken over here, it is a record like any other.
    timeline->discardFuture();
    const Result<Replay> written = parseReplay(replayText(timeline->replay()), contentOverShipped);
    if (!written) {
        require(hasCountedPastItsLimit(written.error()), "a game's own replay loads: " + written.error());
        return false;
    }
    Result<Timeline> again = Timeline::of(*written);
    require(again.ok(), "a game's own replay starts");
    again->seek(again->lastTick());
    require(again->game().hash() == hash, "a replay that is written again plays the same");
    return true;
}

/// Without the data that it starts on, but for the file named.
std::string shortReplayText(const Timeline& timeline, const std::string& keptFile = {})
{
    nlohmann::json replay = nlohmann::json::parse(replayText(timeline.replay()));
    nlohmann::json kept = nlohmann::json::object();
    if (!keptFile.empty())
        kept[keptFile] = replay["content"]["files"][keptFile];
    replay["content"]["files"] = kept;
    return replay.dump();
}

std::vector<std::string> replaySeeds()
{
    Timeline commanded(shippedContent(), 1);
    for (const Command& command : commandsOfEveryKind()) {
        (void)commanded.apply(command);
        commanded.step();
    }
    std::string missing;
    Timeline resumed = *Timeline::fromSave(saveText(crowdedGame()), shippedContent(), missing);
    playWithBot(resumed, *test::botNamed("random"), resumed.game().tick() + 20);
    const std::string plainlyResumed = shortReplayText(resumed);
    resumed.setContent(
        test::contentOf(test::sampleData({R"({"statuses": {}, "balance": {"tower": {"fire_rate": 9}}})"})));
    playWithBot(resumed, *test::botNamed("random"), resumed.game().tick() + 10);
    return {shortReplayText(commanded), shortReplayText(commanded, "enemies.json"), plainlyResumed,
            shortReplayText(resumed)};
}

} // namespace

Target saveTarget()
{
    return {"save", runSave, saveSeeds, "ffffffffffffffff"};
}

Target replayTarget()
{
    return {"replay", runReplay, replaySeeds, "ffffffffffffffff repair tower_mod up left right none"};
}

} // namespace assay::fuzz
