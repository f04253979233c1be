#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class CraftingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inputsGoAtTheStartAndTheProductComesAtTheEnd()
    {
        SmallRun run(R"({"balance": {"crafting": {"speed_multiplier": 4}}})");
        run.give("dirt", 2);
        run.give("ore", 1);
        QVERIFY(run.craft("gem"));
        QVERIFY(run.economy.inventory.saveData().empty());
        run.wait(14);
        QCOMPARE(run.stock("gem"), 0);
        run.wait(1);
        QCOMPARE(run.stock("gem"), 3);
        QVERIFY(run.economy.queue.orders().empty());
    }

    void handsWorkOnOneOrderAtATimeWhileMachinesWorkBesideThem()
    {
        SmallRun run;
        run.place("furnace");
        run.place("furnace");
        run.give("dirt", 6);
        run.give("ore", 9);
        for (const char* recipe : {"gem", "gem", "gem", "bar", "bar", "bar"})
            QVERIFY(run.craft(recipe));
        run.wait(120);
        QCOMPARE(run.stock("gem"), 6);
        QCOMPARE(run.stock("bar"), 2);
        run.wait(119);
        QCOMPARE(run.stock("bar"), 2);
        run.wait(1);
        QCOMPARE(run.stock("bar"), 3);
    }

    void aMachineHasItsOwnSpeedAndNumberOfJobs()
    {
        SmallRun run;
        run.place("mill");
        run.give("ore", 3);
        QVERIFY(run.craft("dust") && run.craft("dust") && run.craft("dust"));
        run.wait(60);
        QCOMPARE(run.stock("dirt"), 2);
    }

    void aCancelReturnsWhatWasTakenEvenAfterTheRecipeChanged()
    {
        SmallRun before;
        before.place("furnace");
        before.give("ore", 4);
        QVERIFY(before.craft("bar") && before.craft("bar"));
        before.wait(100);
        SmallRun after(
            R"({"recipes": {"bar": {"input_materials": {"ore": 9}, "result": {"count": 5}, "craft_time": 60}}})");
        carryState(before.economy, after.economy);

        Economy& economy = after.economy;
        QVERIFY(economy.queue.cancel(2, economy.inventory, economy.events));
        QVERIFY(!economy.queue.cancel(2, economy.inventory, economy.events));
        after.wait(20);
        QCOMPARE(economy.inventory.saveData(), (Goods{{"bar", 1}, {"ore", 2}}));
        QCOMPARE(economy.statistics.gained[after.content.materials.idOf("ore")], 4);
    }

    void anOrderOutlivesItsRecipeAndItsMachine()
    {
        SmallRun before;
        before.place("mill");
        before.give("ore", 1);
        QVERIFY(before.craft("dust"));
        SmallRun after(R"({"recipes": {"dust": null}, "machines": {"mill": null}})");
        QCOMPARE(carryState(before.economy, after.economy), (MissingRows{"machine \"mill\"", "recipe \"dust\""}));
        after.wait(60);
        QCOMPARE(after.stock("dirt"), 1);
    }

    void theQueueAndARecipeHaveLimits()
    {
        SmallRun run(R"({"balance": {"crafting": {"queue_limit": 1}}})");
        run.economy.unlockAll();
        run.give("gem", 2);
        run.give("bar", 1);
        QVERIFY(run.craft("furnace"));
        QCOMPARE(run.craft("pick").error(), "the crafting queue is full");
        QVERIFY(run.economy.queue.cancel(1, run.economy.inventory, run.economy.events));
        QVERIFY(run.craft("furnace"));
        run.wait(300);
        QCOMPARE(run.craft("furnace").error(), "furnace can be made only 1 time in a run");
        QCOMPARE(run.stock("gem"), 1);
    }

    void recipesMakeToolsAndMachines()
    {
        SmallRun run;
        run.economy.unlockAll();
        run.give("gem", 1);
        run.give("bar", 1);
        QVERIFY(run.craft("furnace") && run.craft("pick"));
        run.wait(600);
        QCOMPARE(run.economy.workshop.cratedCount(run.content.machines.idOf("furnace")), 1);
        QCOMPARE(run.content.tools.name(run.economy.tools.heldId()), "pick");
    }

    void placingNeedsAMachineAndAPlot()
    {
        SmallRun run(R"({"balance": {"start": {"machines": ["mill", "mill", "mill", "furnace"]}}})");
        Workshop& workshop = run.economy.workshop;
        const Id<Machine> furnace = run.content.machines.idOf("furnace");
        QVERIFY(!workshop.place(furnace, run.economy.events));
        QVERIFY(!workshop.pack(furnace));
        QVERIFY(workshop.pack(run.content.machines.idOf("mill")));
        QVERIFY(!workshop.place(run.content.astrolabe, run.economy.events));
        QVERIFY(workshop.place(furnace, run.economy.events));
        QCOMPARE(run.eventCount<MachinePlaced>(), 4);
    }

    void ordersWaitWhileTheirMachineIsPacked()
    {
        SmallRun run;
        run.place("furnace");
        run.give("ore", 4);
        QVERIFY(run.craft("bar"));
        QVERIFY(run.economy.workshop.pack(run.content.machines.idOf("furnace")));
        QCOMPARE(run.craft("bar").error(), "that needs the furnace placed");
        run.wait(500);
        QCOMPARE(run.economy.queue.orders()[0].ticksLeft, 120);
    }

    void theAstrolabeTakesEachCostInTurnAndRepeatsTheLast()
    {
        SmallRun run;
        const auto activate = [&] {
            return run.economy.workshop.activateAstrolabe(run.economy.inventory, run.economy.events);
        };
        run.give("bar", 2);
        QCOMPARE(activate().error(), "the astrolabe is not placed");
        run.place("astrolabe");
        QVERIFY(activate());
        QCOMPARE(activate().error(), "that needs 2 more gem");
        run.give("gem", 4);
        QVERIFY(activate());
        QVERIFY(!run.economy.isWon());
        QVERIFY(activate());
        QVERIFY(run.economy.isWon());
        QCOMPARE(run.economy.inventory.saveData(), (Goods{{"bar", 1}}));
    }
};

ASSAY_TEST_SUITE(CraftingTest)
#include "crafting_test.moc"
