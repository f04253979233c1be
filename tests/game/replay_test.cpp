#include "support/bellhold.h"
#include "support/paths.h"
#include "support/suite.h"

#include "game/played_games.h"
#include "game/save_file.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

namespace {

Timeline playedBack(const Replay& replay)
{
    Timeline timeline = *Timeline::of(replay);
    while (timeline.hasFuture())
        timeline.step();
    return timeline;
}

Replay throughText(const Replay& replay)
{
    const Result<Replay> parsed = parseReplay(replayText(replay), playableContent);
    if (!parsed)
        throw std::runtime_error(parsed.error());
    return *parsed;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReplayPlaysTheSameRunTickByTickWithItsReloadsAndShortcuts()
    {
        Timeline recorded(m_content, 7);
        std::vector<std::uint64_t> hashes;
        const auto bot = botNamed("balanced");
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick == 400)
                recorded.setContent(m_softer);
            if (tick == 800)
                QVERIFY(recorded.apply(JumpToWave{9}) && recorded.apply(someOf("coal", 5)));
            playWithBot(recorded, *bot, tick + 1);
            hashes.push_back(recorded.game().hash());
        }
        Timeline played = *Timeline::of(throughText(recorded.replay()));
        for (const std::uint64_t hash : hashes) {
            played.step();
            QCOMPARE(played.game().hash(), hash);
        }
        played.step();
        QVERIFY(!played.hasFuture() && !played.divergence());
    }

    void everyCommandSurvivesItsText()
    {
        const std::vector<Command> commands{OpenCrate{},          CloseCrate{},
                                            MoveCrateCursor{-2},  PickOffer{2},
                                            Steer{Heading::Left}, GoTo{{3, 4}},
                                            HoldTool{"a"},        CraftRecipe{"b"},
                                            CancelOrder{5},       PlaceMachine{"c"},
                                            PackMachine{"d"},     ActivateAstrolabe{},
                                            BuildBell{"e"},       TakeTrade{"f"},
                                            EnterCode{"g"},       WearCosmetic{"h"},
                                            DyeSlot{"i", "j"},    SpawnEnemy{"k", 6, 7},
                                            GrantWeapon{"l"},     GrantTowerMod{"m"},
                                            GrantLevel{},         GiveItem{{RecipeCategory::Tool, "n", 8}},
                                            JumpToDepth{9},       JumpToWave{10},
                                            UnlockAll{}};
        QCOMPARE(commands.size(), std::variant_size_v<Command>);
        std::string values;
        for (Command command : commands) {
            nlohmann::json first;
            transferCommand(Archive::writing(first), command);
            MissingRows unused;
            Command read;
            transferCommand(Archive::reading(first, unused), read);
            QCOMPARE(read.index(), command.index());
            nlohmann::json second;
            transferCommand(Archive::writing(second), read);
            second.erase("do");
            for (const nlohmann::json& value : second)
                values += value.is_string() ? value.get<std::string>() : value.dump();
        }
        QCOMPARE(values, "-22left43ab5cdefghji7k6lmtool8n910");
    }

    void aReplayHoldsItsModsAndScripts()
    {
        const auto modded =
            contentOf(DataRegistry::load(sourceDir() / "data", std::array{sourceDir() / "data/mods/winter"}));
        Timeline recorded(modded, 1);
        for (const Id<WeaponKind> weapon : modded->weapons.all())
            QVERIFY(recorded.apply(GrantWeapon{std::string(modded->weapons.name(weapon))}));
        playWithBot(recorded, *botNamed("greedy"), 3000);
        const Timeline played = playedBack(throughText(recorded.replay()));
        QVERIFY(!played.divergence());
        QCOMPARE(played.game().hash(), recorded.game().hash());
    }

    void triedOnOtherDataItNamesWhereItDiverges()
    {
        Timeline recorded(m_content, 1);
        playWithBot(recorded, *botNamed("idle"), 700);
        QVERIFY(recorded.apply(SpawnEnemy{"troll"}));
        playWithBot(recorded, *botNamed("idle"), 1000);
        const Timeline tried =
            playedBack(recorded.replay().triedOn(contentOf(sampleData({R"({"enemies": {"troll": {"hp": 77777}}})"}))));
        QCOMPARE(tried.divergence()->describe(), "it diverges after tick 600 (10 s) and by tick 720 (12 s)");
        QVERIFY(!playedBack(tried.replay()).divergence());
    }

    void aRunFromASaveIsRecordedToo()
    {
        std::string missing;
        Timeline recorded = *Timeline::fromSave(saveText(playedBy("balanced", m_content, 4, 61)), m_content, missing);
        playWithBot(recorded, *botNamed("balanced"), 5000);
        const Timeline played = playedBack(throughText(recorded.replay()));
        QCOMPARE(played.firstTick(), 61 * ticksPerSecond);
        QCOMPARE(played.game().hash(), recorded.game().hash());
    }

    void seekingReachesEveryMomentAsItWas()
    {
        Timeline timeline(quietContent(), 3);
        const auto bot = botNamed("random");
        Random random(1, "moments");
        std::vector<std::pair<std::int64_t, std::uint64_t>> moments;
        // Long enough for the checkpoints to be thinned out twice.
        while (timeline.game().tick() < 45'000) {
            playWithBot(timeline, *bot, timeline.game().tick() + 1 + static_cast<std::int64_t>(random.below(3000)));
            if (moments.size() == 5)
                timeline.setContent(quietContent(R"({"materials": {"dirt": {"dig_time": 0.1}}})"));
            (void)timeline.apply(someOf("gold", 1));
            moments.emplace_back(timeline.game().tick(), timeline.game().hash());
            timeline.step();
        }
        for (int jump = 0; jump < 60; ++jump) {
            const auto [tick, hash] = moments[random.below(moments.size())];
            timeline.seek(tick);
            QCOMPARE(timeline.game().hash(), hash);
        }
        QVERIFY(!timeline.divergence());
    }

    void aRewoundGameRunsOnWithNewDataAndForgetsItsFuture()
    {
        Timeline timeline(m_content, 2);
        playWithBot(timeline, *botNamed("idle"), 2000);
        QVERIFY(timeline.apply(someOf("gold", 50)));
        timeline.seek(1000);
        QCOMPARE(timeline.lastTick(), 2000);
        timeline.setContent(m_softer);
        QCOMPARE(timeline.lastTick(), 1000);
        playWithBot(timeline, *botNamed("idle"), 2500);

        Game expected(m_content, 2);
        expected.playUntil(1000);
        expected.setContent(m_softer);
        expected.playUntil(2500);
        QCOMPARE(timeline.game().hash(), expected.hash());
        QVERIFY(!playedBack(throughText(timeline.replay())).divergence());
    }

    void ofEditsBetweenTwoTicksOnlyTheLastIsRecorded()
    {
        Timeline timeline(m_content, 2);
        playWithBot(timeline, *botNamed("idle"), 600);
        const std::uint64_t before = timeline.game().hash();
        std::weak_ptr<const Content> passing;
        {
            const auto other = quietContent(R"({"balance": {"tower": {"hp": 77}}})");
            passing = other;
            timeline.setContent(other);
        }
        timeline.setContent(m_content);
        QVERIFY(passing.expired() && timeline.replay().entries.empty());
        QCOMPARE(timeline.game().hash(), before);

        timeline.setContent(quietContent(R"({"balance": {"tower": {"hp": 78}}})"));
        timeline.setContent(m_softer);
        playWithBot(timeline, *botNamed("idle"), 900);
        QCOMPARE(timeline.replay().entries.size(), 1U);
        QVERIFY(!playedBack(throughText(timeline.replay())).divergence());
    }

    void olderRulesOpenAndSaySoAndBadFilesAreRefused()
    {
        Timeline recorded(m_content, 1);
        playWithBot(recorded, *botNamed("balanced"), 300);
        const std::string text = replayText(recorded.replay());
        const auto with = [&](const char* pointer, const nlohmann::json& value) {
            auto changed = nlohmann::json::parse(text);
            changed[nlohmann::json::json_pointer(pointer)] = value;
            return parseReplay(changed.dump(), playableContent);
        };
        QCOMPARE(parseReplay(text, playableContent)->caveat(), "");
        QVERIFY(with("/rules", rulesVersion - 1)->caveat().starts_with("it was recorded under rules version"));
        QVERIFY(with("/rules", rulesVersion + 1).error().starts_with("this replay needs a newer Assay"));
        QVERIFY(with("/format", 2).error().starts_with("this replay needs a newer Assay"));
        QVERIFY(parseReplay(text.substr(0, text.size() / 2), playableContent)
                    .error()
                    .starts_with("the replay is cut short"));
        QCOMPARE(parseReplay(saveText(recorded.game()), playableContent).error(), "this is a save, not a replay");
        QCOMPARE(with("/inputs/0/do", "fly").error(),
                 R"(the replay is damaged: /inputs/0/do has the unknown value "fly")");
        QVERIFY(!with("/inputs/0/tick", 301) && !with("/end/tick", 1'000'000'000'000));
        QVERIFY(with("/content/files/tools.json", "{").error().find("cannot be played: ") != std::string::npos);
        QVERIFY(!Timeline::of(*with("/starting_save", "{}")));
    }

private:
    std::shared_ptr<const Content> m_content = contentOf(sampleData());
    std::shared_ptr<const Content> m_softer =
        contentOf(sampleData({R"({"enemies": {"blob": {"speed": 5}}, "materials": {"dirt": {"dig_time": 0.1}}})"}));
};

ASSAY_TEST_SUITE(ReplayTest)
#include "replay_test.moc"
