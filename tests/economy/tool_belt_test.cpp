#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class ToolBeltTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBetterToolIsTakenInHandAndAWorseOneIsNot()
    {
        SmallRun run(R"({"balance": {"start": {"tools": ["spade", "pick", "spade"]}}})");
        ToolBelt& belt = run.economy.tools;
        QCOMPARE(run.content.tools.name(belt.heldId()), "pick");
        QVERIFY(belt.hold(run.content.tools.idOf("spade")));
        QCOMPARE(belt.held().digPower, 50.0);
        QVERIFY(belt.hold({}));
        QCOMPARE(belt.held().maxMaterialTier, 0);
        QVERIFY(!SmallRun().economy.tools.hold(run.content.tools.idOf("pick")));
    }

    void aBrokenToolGivesWayToTheNextAndThenToBareHands()
    {
        SmallRun run(R"({"balance": {"start": {"tools": ["pick", "pick", "spade"]}}})");
        std::string held;
        for (int dig = 0; dig < 25; ++dig) {
            held += (run.content.tools.name(run.economy.tools.heldId()) + '-').front();
            run.economy.tools.wearDown(10, run.economy.events);
        }
        QCOMPARE(held, std::string(20, 'p') + "sss--");
        QCOMPARE(run.eventCount<ToolBroke>(), 3);
    }

    void aToolKeepsItsShareOfDurabilityUnderNewContent()
    {
        SmallRun before(R"({"balance": {"start": {"tools": ["pick"]}}})");
        before.economy.tools.wearDown(25, before.economy.events);
        SmallRun after(R"({"tools": {"axe": {}, "pick": {"max_durability": 1000}}})");
        carryState(before.economy, after.economy);
        QCOMPARE(after.economy.tools.durabilityLeft(after.content.tools.idOf("pick")), 750.0);
    }

    void aRemovedToolLeavesTheBelt()
    {
        SmallRun before(
            R"({"tools": {"drill": {"max_material_tier": 5}}, "balance": {"start": {"tools": ["spade", "drill"]}}})");
        SmallRun after;
        QCOMPARE(carryState(before.economy, after.economy), MissingRows{"tool \"drill\""});
        QCOMPARE(after.content.tools.name(after.economy.tools.heldId()), "spade");
    }
};

ASSAY_TEST_SUITE(ToolBeltTest)
#include "tool_belt_test.moc"
