#include "support/bellhold.h"
#include "support/suite.h"

#include "game/game.h"

using namespace assay;
using namespace assay::test;

class ProgressTest : public QObject {
    Q_OBJECT

    static void give(Game& game, const Command& command, int times = 1)
    {
        while (times-- > 0)
            QVERIFY(game.apply(command));
    }

    static int cratesWithARepeat(std::string_view patch)
    {
        const auto content = quietContent(patch);
        int repeats = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Progress progress(seed);
            progress.grantLevel(*content);
            progress.openCrateIfDue(*content);
            repeats += std::set(progress.offers().begin(), progress.offers().end()).size() < 3 ? 1 : 0;
        }
        return repeats;
    }

private Q_SLOTS:
    void theThresholdIsTenTimesOnePointSixToTheLevel()
    {
        const auto content = quietContent();
        Progress progress(1);
        for (const double threshold : {10, 16, 26, 41, 66, 105}) {
            const int level = progress.level();
            progress.grantXp(threshold - 1, *content);
            QCOMPARE(progress.level(), level);
            progress.grantXp(1, *content);
            QCOMPARE(progress.level(), level + 1);
        }
    }

    void oneGrantCanCrossSeveralLevelsUpToTheHighest()
    {
        const auto content = quietContent(R"({"balance": {"levels": {"max_level": 5}}})");
        Progress progress(1);
        progress.grantXp(10 + 16 + 26 + 5, *content);
        QVERIFY(progress.level() == 3 && progress.pendingLevelUps() == 3 && progress.xp() == 5);
        progress.grantXp(1e15, *content);
        QCOMPARE(progress.level(), 5);
    }

    void killsEarnXpAndACrateOpensByItselfWhileTheWorldRuns()
    {
        Game game(quietContent(R"({"balance": {"tower": {"fire_rate": 5}}, "enemies": {"blob": {"xp": 12}}})"), 1);
        give(game, SpawnEnemy{"blob"});
        game.playUntil(900);
        QVERIFY(game.progress().level() == 1 && game.progress().xp() == 2);
        QCOMPARE(game.progress().offers().size(), 3U);
        give(game, SpawnEnemy{"blob"});
        game.playUntil(1800);
        QVERIFY(game.arena().kills() == 2 && game.progress().isCrateOpen());
    }

    void theThreeRollsAreIndependentUnlessRepeatsAreForbidden()
    {
        const auto weapons = static_cast<double>(quietContent()->weapons.size());
        const double expected = 1000 * (1 - (weapons - 1) * (weapons - 2) / (weapons * weapons));
        QVERIFY(std::abs(cratesWithARepeat("{}") - expected) < 45);
        QCOMPARE(cratesWithARepeat(R"({"balance": {"crates": {"allow_repeats": false}}})"), 0);
    }

    void theCursorWrapsRound()
    {
        Game game(quietContent(), 1);
        give(game, GrantLevel{});
        for (const auto& [steps, expected] : {std::pair{-1, 2}, {1, 0}, {1, 1}, {-7, 0}}) {
            give(game, MoveCrateCursor{steps});
            QCOMPARE(game.progress().cursor(), expected);
        }
    }

    void pickingSpendsOneAndRollsAgainIfMoreRemain()
    {
        Game game(quietContent(), 1);
        give(game, GrantLevel{}, 2);
        const std::vector first(game.progress().offers().begin(), game.progress().offers().end());
        const int tier = game.arena().tower().tierOf(first[1]);
        give(game, PickOffer{3});
        QCOMPARE(game.progress().pendingLevelUps(), 2);

        give(game, PickOffer{1});
        QCOMPARE(game.arena().tower().tierOf(first[1]), tier + 1);
        QCOMPARE(game.progress().pendingLevelUps(), 1);
        QVERIFY(game.progress().isCrateOpen() && !std::ranges::equal(game.progress().offers(), first));

        give(game, PickOffer{0});
        QVERIFY(game.progress().pendingLevelUps() == 0 && !game.progress().isCrateOpen());
    }

    void closingSpendsNothingAndStopsItOpeningUntilSpace()
    {
        Game game(quietContent(), 1);
        give(game, GrantLevel{});
        give(game, CloseCrate{});
        give(game, GrantLevel{});
        game.playUntil(10);
        QVERIFY(!game.progress().isCrateOpen() && game.progress().pendingLevelUps() == 2);

        give(game, OpenCrate{});
        give(game, PickOffer{0}, 2);
        give(game, GrantLevel{});
        QVERIFY(game.progress().isCrateOpen() && game.progress().pendingLevelUps() == 1);
    }

    void spaceDoesNothingWhenNoneIsPending()
    {
        Game game(quietContent(), 1);
        const std::uint64_t before = game.hash();
        give(game, OpenCrate{});
        give(game, CloseCrate{});
        give(game, PickOffer{0});
        QCOMPARE(game.hash(), before);
    }

    void withNoWeaponsThereIsNoCrate()
    {
        Game game(quietContent(R"({"balance": {"tower": {"starting_weapons": []}}})", {{"weapons.json", "{}"}}), 1);
        give(game, GrantLevel{});
        give(game, OpenCrate{});
        game.step();
        QVERIFY(!game.progress().isCrateOpen() && game.progress().pendingLevelUps() == 1);
    }
};

ASSAY_TEST_SUITE(ProgressTest)
#include "progress_test.moc"
