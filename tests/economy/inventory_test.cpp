#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class InventoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_events.clear();
        m_inventory = Inventory(m_content);
    }

    void addsAndRemoves()
    {
        QCOMPARE(m_inventory.amount(m_ore), 0);
        QCOMPARE(m_inventory.amount({}), 0);
        QVERIFY(m_inventory.add(m_ore, 5, m_events));
        QVERIFY(m_inventory.remove(m_ore, 2, m_events));
        QVERIFY(m_inventory.hasEnough(m_ore, 3));
        QVERIFY(!m_inventory.hasEnough(m_ore, 4));
        QCOMPARE(heard(), "ore=5 ore+5 ore=3 ");
    }

    void aRefusedChangeChangesNothing()
    {
        QVERIFY(m_inventory.add(m_ore, 5, m_events));
        m_events.clear();
        QVERIFY(!m_inventory.add(m_ore, -1, m_events));
        QVERIFY(!m_inventory.remove(m_ore, -1, m_events));
        QVERIFY(!m_inventory.add({}, 1, m_events));
        QVERIFY(!m_inventory.add(m_ore, Inventory::capacity - 4, m_events));
        QVERIFY(!m_inventory.add(m_ore, std::numeric_limits<std::int64_t>::max(), m_events));
        QCOMPARE(m_inventory.remove(m_ore, 6, m_events).error(), "that needs 1 more ore");
        QVERIFY(!m_inventory.pay({{m_ore, 1}, {m_dirt, 1}}, m_events));
        QVERIFY(!m_inventory.reclaim({{"dirt", 1}, {"ore", Inventory::capacity}}, m_events));
        QVERIFY(!m_inventory.loadSaveData({{"ore", -1}}, m_events));
        QCOMPARE(m_inventory.saveData(), (Goods{{"ore", 5}}));
        QCOMPARE(heard(), "");
        QVERIFY(m_inventory.add(m_ore, Inventory::capacity - 5, m_events));
    }

    void aReclaimIsNoNewGain()
    {
        QVERIFY(m_inventory.add(m_ore, 2, m_events, Gain::Reclaim));
        QCOMPARE(heard(), "ore=2 ");
    }

    void canCraftNeedsEveryInput()
    {
        const Id<Recipe> gem = m_content.recipes.idOf("gem");
        QVERIFY(m_inventory.add(m_ore, 1, m_events) && m_inventory.add(m_dirt, 1, m_events));
        QVERIFY(!m_inventory.canCraft(gem));
        QVERIFY(m_inventory.add(m_dirt, 1, m_events));
        QVERIFY(m_inventory.canCraft(gem));
        QVERIFY(!m_inventory.canCraft(m_content.recipes.idOf("unknown")));
    }

    void loadingRaisesAChangeForEachMaterial()
    {
        QVERIFY(m_inventory.add(m_dirt, 1, m_events));
        m_events.clear();
        const Goods saved{{"gem", 2}, {"lost", 9}, {"ore", 4}};
        QVERIFY(m_inventory.loadSaveData(saved, m_events));
        QCOMPARE(heard(), "dirt=0 gem=2 ore=4 ");
        QCOMPARE(m_inventory.saveData(), saved);
    }

    void stockOfARemovedMaterialIsKeptUntilItReturns()
    {
        SmallRun with(R"({"materials": {"jade": {}}})");
        SmallRun without;
        with.give("jade", 4);
        QCOMPARE(carryState(with.economy, without.economy), MissingRows{"material \"jade\""});
        SmallRun again(R"({"materials": {"jade": {}}})");
        QVERIFY(carryState(without.economy, again.economy).empty());
        QCOMPARE(again.stock("jade"), 4);
    }

private:
    std::string heard()
    {
        std::string text;
        const auto note = [&](Id<Material> material, char sign, std::int64_t amount) {
            text += fmt::format("{}{}{} ", m_content.materials.name(material), sign, amount);
        };
        m_events.deliver([&](const InventoryChanged& event) { note(event.material, '=', event.amount); },
                         [&](const InventoryAdded& event) { note(event.material, '+', event.amount); });
        return text;
    }

    const EconomyContent m_content = smallEconomy();
    const Id<Material> m_ore = m_content.materials.idOf("ore");
    const Id<Material> m_dirt = m_content.materials.idOf("dirt");
    GameEvents m_events;
    Inventory m_inventory{m_content};
};

ASSAY_TEST_SUITE(InventoryTest)
#include "inventory_test.moc"
