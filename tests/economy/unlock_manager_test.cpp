#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class UnlockManagerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void worksWithNothingButABus()
    {
        const EconomyContent content = smallEconomy(R"({"recipes": {"free": {"result": {"id": "dirt"}}}})");
        GameEvents events;
        UnlockManager unlocks(content, events);
        events.raise(InventoryChanged{content.materials.idOf("ore"), 1});
        events.raise(MachinePlaced{content.machines.idOf("furnace")});
        std::string unlocked;
        events.deliver(unlocks.listener(events),
                       [&](const RecipeUnlocked& event) { unlocked += content.recipes.name(event.recipe) + ' '; });
        QCOMPARE(unlocked, "free bar ");
    }

    void aRecipeAppearsOnceEachInputHasBeenSeen()
    {
        SmallRun run;
        run.give("dirt", 1);
        QCOMPARE(run.craft("gem").error(), "gem is locked: get some ore");
        (void)run.economy.inventory.takeAll(run.economy.events);
        run.give("ore", 1);
        QVERIFY(run.isUnlocked("gem"));
        QCOMPARE(run.craft("gem").error(), "that needs 2 more dirt");
        run.give("dirt", 5);
        run.give("ore", 5);
        QCOMPARE(run.eventCount<RecipeUnlocked>(), 1);
    }

    void aMachineMustBePlacedAndNotJustOwned()
    {
        SmallRun run;
        run.give("ore", 2);
        run.economy.workshop.addCrated(run.content.machines.idOf("furnace"), 1);
        QVERIFY(run.economy.inventory.canCraft(run.content.recipes.idOf("bar")));
        QCOMPARE(run.craft("bar").error(), "bar is locked: place the furnace");
        run.place("furnace");
        QVERIFY(run.isUnlocked("bar"));
    }

    void theAstrolabeGateCountsActivations()
    {
        SmallRun run;
        run.place("astrolabe");
        run.give("bar", 1);
        run.give("gem", 2);
        for (int activation = 0; activation < 2; ++activation) {
            QCOMPARE(run.craft("pick").error(), "pick is locked: activate the astrolabe 2 times");
            QVERIFY(run.economy.workshop.activateAstrolabe(run.economy.inventory, run.economy.events));
            run.economy.settle();
        }
        QVERIFY(run.isUnlocked("pick"));
    }

    void aDiscoveryOpensItsRecipesAndRewardsOnce()
    {
        SmallRun run;
        run.give("gem", 1);
        QCOMPARE(run.craft("furnace").error(), "furnace is locked: discover the map");
        run.economy.discover(run.content.discoveries.idOf("map"));
        run.economy.discover(run.content.discoveries.idOf("map"));
        QVERIFY(run.isUnlocked("furnace"));
        QCOMPARE(run.stock("gold"), 5);
        QCOMPARE(run.eventCount<XpAwarded>(), 1);
        QVERIFY(run.economy.wardrobe.owns(run.content.cosmetics.idOf("crown")));
    }

    void newContentOpensAndClosesGatesWithoutAnnouncingTwice()
    {
        SmallRun gated;
        gated.give("ore", 1);
        SmallRun open(R"({"recipes": {"bar": {"requires_machine": null}}})");
        carryState(gated.economy, open.economy);
        QCOMPARE(open.eventCount<RecipeUnlocked>(), 1);

        SmallRun closed;
        carryState(open.economy, closed.economy);
        QVERIFY(!closed.isUnlocked("bar"));
        closed.place("furnace");
        QVERIFY(closed.isUnlocked("bar"));
        QCOMPARE(closed.eventCount<RecipeUnlocked>(), 0);
    }

    void unlockAllLetsAnyRecipeBeMadeByHand()
    {
        SmallRun run;
        run.economy.unlockAll();
        QCOMPARE(run.eventCount<RecipeUnlocked>(), 5);
        run.give("ore", 2);
        QVERIFY(run.craft("bar"));
        run.wait(120);
        QCOMPARE(run.stock("bar"), 1);
    }
};

ASSAY_TEST_SUITE(UnlockManagerTest)
#include "unlock_manager_test.moc"
