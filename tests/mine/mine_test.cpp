#include "support/suite.h"

#include "economy/small_economy.h"
#include "mine/mine.h"

using namespace assay;
using namespace assay::test;

namespace {

struct SmallMine : SmallRun {
    explicit SmallMine(std::string_view patch = "{}", std::uint64_t seed = 1)
        : SmallRun(patch, seed), mine(content, seed)
    {
    }

    Mine mine;

    void play(int ticks)
    {
        for (; ticks > 0; --ticks) {
            mine.step(economy);
            economy.settle();
        }
    }

    /// How many ticks the miner takes to come to rest.
    int playOut()
    {
        int ticks = 0;
        for (; mine.miner().isBusy(); ++ticks)
            play(1);
        return ticks;
    }

    int tap(Heading heading)
    {
        mine.steer(heading, economy);
        mine.steer(Heading::None, economy);
        return playOut();
    }

    void takePick() { economy.tools.add(content.tools.idOf("pick")); }
};

constexpr std::string_view wideMixedLayer = R"({"balance": {"mine": {"width": 100}}, "layers": {"layers": [
    {"id": "deep", "depth_start": 0, "depth_end": 40, "material_weights": {"dirt": 1, "rock": 4, "gem": 0}}]}})";

} // namespace

class MineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsFollowTheLayersWeightsAndTheSeed()
    {
        const SmallMine run(wideMixedLayer);
        const Terrain& terrain = run.mine.terrain();
        QVERIFY(std::abs(terrain.cellsLeft(run.content.materials.idOf("dirt")) - 800) < 80);
        QCOMPARE(terrain.cellsLeft(run.content.materials.idOf("gem")), 0);
        const auto firstRow = [&](std::uint64_t seed) {
            const Terrain other(run.content, seed);
            std::string row;
            for (int x = 0; x < other.width(); ++x)
                row += run.content.materials.name(other.materialAt({x, 0}));
            return row;
        };
        QCOMPARE(firstRow(1), firstRow(1));
        QVERIFY(firstRow(1) != firstRow(2));
    }

    void dropsFollowYieldWeightsOrAreTheMaterialItself()
    {
        const SmallMine run(wideMixedLayer);
        const Terrain& terrain = run.mine.terrain();
        std::map<std::string, int> drops;
        int dropsWithBonus = 0;
        for (int index = 0; index < 4000; ++index) {
            for (const Id<Material> drop : terrain.dropsAt({index % 100, index / 100}, 0))
                ++drops[run.content.materials.name(drop)];
            dropsWithBonus += static_cast<int>(terrain.dropsAt({index % 100, index / 100}, 0.5).size());
        }
        const int rocks = terrain.cellsLeft(run.content.materials.idOf("rock"));
        QCOMPARE(drops["dirt"], 4000 - rocks);
        QCOMPARE(drops["ore"] + drops["gem"], 2 * rocks);
        QVERIFY(std::abs(drops["gem"] - rocks / 2) < 120);
        QVERIFY(std::abs(dropsWithBonus - (4000 + rocks) - 2000) < 120);
    }

    void diggingTakesDigTimeTimesHitPointsOverPowerAndWearsTheTool()
    {
        SmallMine run;
        QCOMPARE(run.tap(Heading::Down), 60);
        QCOMPARE(run.stock("dirt"), 1);
        QVERIFY(run.mine.miner().cell.isOnSurface());
        QCOMPARE(run.tap(Heading::Down), 6);
        run.takePick();
        QCOMPARE(run.tap(Heading::Down), 15);
        run.tap(Heading::Down);
        QCOMPARE(run.tap(Heading::Down), 60);
        QCOMPARE(run.economy.tools.durabilityLeft(run.economy.tools.heldId()), 70.0);
        QCOMPARE(run.economy.statistics.cellsDug, 3);
    }

    void bareHandsDigOnlyTierZeroAndAHeldKeyIsRefusedOnce()
    {
        SmallMine run;
        run.mine.steer(Heading::Down, run.economy);
        run.play(600);
        QCOMPARE(run.mine.miner().cell.depth, 1);
        QCOMPARE(run.eventCount<DigRefused>(), 1);
        QCOMPARE(run.mine.goTo({0, 2}, run.economy).error(), "rock needs a tool of tier 1");
    }

    void theMinerStaysInsideTheMine()
    {
        SmallMine run;
        for (const Heading heading : {Heading::Up, Heading::Left}) {
            run.mine.steer(heading, run.economy);
            run.play(100);
        }
        QVERIFY((run.mine.miner().cell == MineCell{0, MineCell::surface}));
        QVERIFY(!run.mine.goTo({3, 0}, run.economy));
        QVERIFY(!run.mine.jumpTo(6, run.economy));
    }

    void turningAwayOrChangingToolsStartsADigOver()
    {
        SmallMine run;
        run.mine.steer(Heading::Down, run.economy);
        run.play(50);
        run.tap(Heading::Left);
        run.tap(Heading::Right);
        run.mine.steer(Heading::Down, run.economy);
        run.mine.steer(Heading::None, run.economy);
        run.play(50);
        QCOMPARE(run.stock("dirt"), 0);
        run.mine.restartDig();
        QCOMPARE(run.playOut(), 60);
    }

    void goingSomewhereTakesTheQuickestWay()
    {
        SmallMine run;
        QVERIFY(run.mine.jumpTo(1, run.economy) && run.mine.goTo({0, MineCell::surface}, run.economy));
        QCOMPARE(run.playOut(), 3 * 6);
        QVERIFY(run.mine.goTo({2, 1}, run.economy));
        QCOMPARE(run.playOut(), 3 * 6 + 60);
        QCOMPARE(run.stock("dirt"), 1);
        QVERIFY((run.mine.miner().cell == MineCell{1, 1}));
    }

    void deepLayersHurtAndTheSurfaceHeals()
    {
        SmallMine run;
        QVERIFY(run.mine.jumpTo(2, run.economy));
        QCOMPARE(run.eventCount<LayerReached>(), 2);
        run.play(60);
        QCOMPARE(run.mine.miner().health, 0.5);
        QVERIFY(run.mine.goTo(run.mine.entrance(), run.economy));
        run.playOut();
        const double onArrival = run.mine.miner().health;
        run.play(60);
        QCOMPARE(run.mine.miner().health, onArrival + 0.25);
        run.play(600);
        QCOMPARE(run.mine.miner().health, 1.0);
    }

    void aDeadMinerLeavesAGravestoneWhoseStockCountsOnce()
    {
        SmallMine run(R"({"discoveries": {"map": {"chance": 0}}})");
        run.give("gold", 7);
        QVERIFY(run.mine.jumpTo(2, run.economy));
        run.play(119);
        QVERIFY(run.mine.miner().isAlive());
        run.play(1);
        QCOMPARE(run.stock("gold"), 0);
        QCOMPARE(run.mine.gravestones().size(), 1U);
        QVERIFY(!run.mine.goTo({1, 2}, run.economy));
        QCOMPARE(run.playOut(), 60);
        QVERIFY(run.mine.miner().cell.isOnSurface() && run.mine.miner().health == 1);

        QVERIFY(run.mine.goTo({1, 2}, run.economy));
        run.playOut();
        QVERIFY(run.mine.gravestones().empty());
        QCOMPARE(run.stock("gold"), 7);
        QCOMPARE(run.economy.statistics.gained[run.content.currency], 7);
        QCOMPARE(run.economy.statistics.deaths, 1);
    }

    void aDiscoveryLiesInItsLayerByItsChance()
    {
        const EconomyContent content = smallEconomy(R"({"discoveries": {"map": {"chance": 0.25}}})");
        int present = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Terrain terrain(content, seed);
            for (const BuriedDiscovery& buried : terrain.discoveries()) {
                QCOMPARE(content.layers.name(content.layerAt(buried.cell.depth)), "deep");
                ++present;
            }
        }
        QVERIFY(std::abs(present - 250) < 50);
    }

    void diggingItsCellFindsADiscovery()
    {
        SmallMine run(R"({"discoveries": {"map": {"layer": "soil"}}})");
        QVERIFY(run.mine.goTo(run.mine.terrain().discoveries()[0].cell, run.economy));
        run.playOut();
        QCOMPARE(run.eventCount<DiscoveryFound>(), 1);
        QCOMPARE(run.stock("gold"), 5);
    }

    void undugCellsFollowNewContentAndTunnelsStay()
    {
        SmallMine before;
        QVERIFY(before.mine.jumpTo(3, before.economy));
        SmallMine after(
            R"({"layers": {"layers": [{"id": "deep", "depth_start": 0, "depth_end": 9, "material_weights": {"gem": 1}}]}})");
        carryState(before.mine, after.mine);
        QVERIFY(after.mine.terrain().isOpen({1, 3}));
        QCOMPARE(after.content.materials.name(after.mine.terrain().materialAt({0, 0})), "gem");
        QCOMPARE(savedState(after.mine).dump(), savedState(before.mine).dump());
    }

    void aMineThatShrinksSendsTheMinerAndGravestonesUp()
    {
        SmallMine before;
        before.give("gold", 1);
        QVERIFY(before.mine.jumpTo(5, before.economy));
        before.play(120);
        QVERIFY(before.mine.jumpTo(4, before.economy));
        SmallMine after(
            R"({"layers": {"layers": [{"id": "deep", "depth_start": 0, "depth_end": 2, "material_weights": {"gem": 1}}]}})");
        carryState(before.mine, after.mine);
        QVERIFY(after.mine.miner().cell == after.mine.entrance());
        QVERIFY(after.mine.gravestones()[0].cell == after.mine.entrance());
    }
};

ASSAY_TEST_SUITE(MineTest)
#include "mine_test.moc"
