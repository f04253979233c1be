#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class WardrobeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMinerStartsInTheDefaultsInSlotOrder()
    {
        const SmallRun run;
        const std::vector<WornItem> outfit = run.economy.wardrobe.outfit();
        QCOMPARE(outfit.size(), 2U);
        QCOMPARE(run.content.cosmetics.name(outfit[0].item), "coat");
        QCOMPARE(run.content.cosmetics.name(outfit[1].item), "cap");
        QVERIFY((outfit[1].color == Color{0, 0, 1}));
    }

    void aLockedItemMustBeWon()
    {
        SmallRun run;
        const Id<Cosmetic> crown = run.content.cosmetics.idOf("crown");
        QVERIFY(!run.economy.wardrobe.wear(crown));
        run.economy.wardrobe.unlock(crown, run.economy.events);
        QVERIFY(run.economy.wardrobe.wear(crown));
        QVERIFY(run.economy.wardrobe.outfit()[1].item == crown);
    }

    void aDyeIsPaidForOnceAndColoursItsSlot()
    {
        SmallRun run;
        const auto dye = [&](const char* slot, const char* name) {
            return run.economy.wardrobe.dye(run.content.slots.idOf(slot), run.content.dyes.idOf(name),
                                            run.economy.inventory, run.economy.events);
        };
        QVERIFY(!dye("hat", "red"));
        run.give("ore", 2);
        QVERIFY(dye("hat", "red") && dye("body", "red") && dye("hat", ""));
        QCOMPARE(run.stock("ore"), 1);
        QVERIFY((run.economy.wardrobe.outfit()[0].color == Color{255, 0, 0}));
        QVERIFY((run.economy.wardrobe.outfit()[1].color == Color{0, 0, 1}));
    }

    void aCodeGivesItsRewardOnce()
    {
        SmallRun run;
        QCOMPARE(run.economy.redeem("abd").error(), "nothing answers to that code");
        QVERIFY(run.economy.redeem(" abc "));
        SmallRun loaded;
        carryState(run.economy, loaded.economy);
        QCOMPARE(loaded.economy.redeem("ABC").error(), "that code has been used");
        QCOMPARE(loaded.stock("gold"), 9);
    }
};

ASSAY_TEST_SUITE(WardrobeTest)
#include "wardrobe_test.moc"
