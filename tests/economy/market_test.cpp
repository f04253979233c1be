#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

namespace {

Result<> buildBell(SmallRun& run, std::string_view name)
{
    return run.economy.market.build(run.content.buildings.idOf(name), run.economy.inventory, run.economy.events);
}

Result<> tradeLot(SmallRun& run, std::string_view name)
{
    return run.economy.market.trade(run.content.trades.idOf(name), run.economy.inventory, run.economy.events);
}

} // namespace

class MarketTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBellCostsMaterialsAndIsBuiltOnceAndInOrder()
    {
        SmallRun run;
        QCOMPARE(buildBell(run, "big_bell").error(), "build the bell first");
        QCOMPARE(buildBell(run, "bell").error(), "that needs 3 more dirt");
        run.give("dirt", 7);
        QVERIFY(buildBell(run, "bell"));
        QCOMPARE(buildBell(run, "bell").error(), "the bell already stands");
        QVERIFY(buildBell(run, "big_bell"));
        QCOMPARE(run.stock("dirt"), 4);
    }

    void theVillagerComesAndGoesOnTime()
    {
        SmallRun run;
        run.wait(600);
        run.give("dirt", 3);
        QVERIFY(buildBell(run, "bell"));
        const BellState& bell = run.economy.market.bell(run.content.buildings.idOf("bell"));
        std::vector<int> changes;
        for (int tick = 1; tick <= 500; ++tick) {
            const bool wasHere = bell.hasVisitor;
            run.wait(1);
            if (bell.hasVisitor != wasHere)
                changes.push_back(tick);
        }
        QCOMPARE(changes, (std::vector{60, 180, 360, 480}));
        QCOMPARE(run.eventCount<VillagerArrived>(), 2);
        QCOMPARE(run.eventCount<VillagerLeft>(), 2);
    }

    void pricesFollowTradeValueAndLotsComeBackWithEachVisit()
    {
        SmallRun run;
        run.give("dirt", 3);
        run.give("ore", 10);
        QVERIFY(buildBell(run, "bell"));
        QCOMPARE(tradeLot(run, "buys_ore").error(), "no villager offers that now");
        run.wait(60);
        QVERIFY(tradeLot(run, "buys_ore"));
        QCOMPARE(run.economy.inventory.saveData(), (Goods{{"gold", 8}, {"ore", 7}}));
        QCOMPARE(tradeLot(run, "sells_bar").error(), "that needs 7 more gold");
        QVERIFY(tradeLot(run, "buys_ore") && tradeLot(run, "sells_bar"));
        QCOMPARE(run.economy.inventory.saveData(), (Goods{{"bar", 1}, {"gold", 1}, {"ore", 4}}));
        QVERIFY(!tradeLot(run, "buys_ore"));
        run.wait(300);
        QVERIFY(tradeLot(run, "buys_ore"));
    }

    void offersAreDrawnByWeight()
    {
        SmallRun run(
            R"({"buildings": {"bell": {"cost": null, "offer_count": 1, "first_visit": 0, "visit_duration": 0.01,
                         "visit_interval": 0}}, "trades": {"buys_ore": {"weight": 3}}})");
        QVERIFY(buildBell(run, "bell"));
        int oreVisits = 0;
        for (int visit = 0; visit < 1000; ++visit) {
            run.wait(1);
            QCOMPARE(run.economy.market.bell(run.content.buildings.idOf("bell")).offers.size(), 1U);
            oreVisits += run.economy.market.lotsOnOffer(run.content.trades.idOf("buys_ore")) > 0 ? 1 : 0;
            run.wait(1);
        }
        QVERIFY(std::abs(oreVisits - 750) < 50);
    }
};

ASSAY_TEST_SUITE(MarketTest)
#include "market_test.moc"
