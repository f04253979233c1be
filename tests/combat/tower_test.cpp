#include "support/bellhold.h"
#include "support/suite.h"

using namespace assay;
using namespace assay::test;

class TowerTest : public QObject {
    Q_OBJECT

    /// Shots are the only entities made while a dummy is shot with plain damage.
    static int shotsFiredIn(Scene& scene, int ticks)
    {
        const std::uint32_t before = scene.world().nextId().value;
        scene.run(ticks);
        return static_cast<int>(scene.world().nextId().value - before);
    }

private Q_SLOTS:
    void standsAtTheCentreWithImpactAndPoisonCoating()
    {
        const Arena arena(contentOf(sampleData()), 1);
        const Registry<WeaponKind>& weapons = arena.content().weapons;
        QVERIFY(arena.size() == (Vec2{800, 800}) && arena.tower().position == (Vec2{400, 400}));
        QCOMPARE(arena.tower().loadout.size(), 2U);
        QCOMPARE(arena.tower().tierOf(weapons.idOf("impact")), 1);
        QCOMPARE(arena.tower().tierOf(weapons.idOf("poison_coating")), 1);
        QCOMPARE(*weapons.priority(weapons.idOf("impact")), 100);
        QCOMPARE(*weapons.priority(weapons.idOf("poison_coating")), 0);
    }

    void equippingAddsTierOneOrRaisesTheTier()
    {
        Scene scene(R"({"balance": {"arena": {"max_tier": 2}}})");
        const Id<WeaponKind> coil = scene.from("arc_coil").weapon;
        for (const int expected : {1, 2, 2}) {
            scene.equip(coil);
            QCOMPARE(scene.tower().tierOf(coil), expected);
        }
        QCOMPARE(scene.tower().loadout.size(), 3U);
    }

    void aimsAtTheNearestEnemyInRangeAndFiresAtItsRate()
    {
        Scene scene =
            Scene::withWeapon(R"([{"name": "damage"}])", R"({"balance": {"tower": {"fire_rate": 7, "range": 200}}})");
        const EntityId beyond = scene.put("dummy", {400, 199});
        QCOMPARE(shotsFiredIn(scene, 60), 0);
        const EntityId further = scene.put("dummy", {550, 400});
        const EntityId nearest = scene.put("dummy", {400, 500});
        QCOMPARE(shotsFiredIn(scene, 599), 70);
        QVERIFY(scene.tower().aim == (Vec2{0, 1}));
        QVERIFY(scene.lost(nearest) > 0 && scene.lost(further) == 0 && scene.lost(beyond) == 0);
    }

    void leadsAMovingTarget()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}])", R"({"balance": {"tower": {"fire_rate": 1}},
            "enemies": {"dummy": {"speed": 100, "behaviours": [{"name": "orbit"}]}}})");
        const EntityId enemy = scene.put("dummy", {400, 150});
        scene.run(600);
        QCOMPARE(scene.lost(enemy), 10.0);
    }

    void modsChangeTheTowerAndItsShots()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}])",
                                        R"({"balance": {"tower": {"fire_rate": 2, "range": 100, "hp": 100}},
            "tower_mods": {"test": {"fire_rate_multiplier": "1 + tier", "extra_range": 50, "extra_hp": "10 * tier",
                                    "behaviours": [{"name": "reshape", "power": 5}]}}})");
        const EntityId enemy = scene.put("dummy", {400, 260});
        scene.equip(scene.content().towerMods.idOf("test"));
        scene.equip(scene.content().towerMods.idOf("test"));
        QCOMPARE(scene.tower().hp, 120.0);
        QCOMPARE(shotsFiredIn(scene, 60), 6);
        QCOMPARE(scene.lost(enemy), 5 * 5.0);
    }

    void eachShippedWeaponAndModPlaysDifferently()
    {
        const auto content =
            contentOf(sampleData({R"({"balance": {"tower": {"hp": 1000000}}})"},
                                 {{"waves.json", R"({"blobs": {"enemy": "blob", "count": 12, "tier": 5}})"}}));
        std::set<std::tuple<double, double, std::uint32_t>> outcomes;
        const auto play = [&](auto equipment) {
            Arena arena(content, 1);
            arena.equip(equipment);
            for (int tick = 0; tick < 30 * ticksPerSecond; ++tick)
                arena.step();
            outcomes.emplace(arena.tower().hitMeter.total() + 1e3 * arena.tower().overTimeMeter.total(),
                             arena.tower().hp, arena.world().nextId().value);
        };
        play(Id<WeaponKind>());
        std::ranges::for_each(content->weapons.all(), play);
        std::ranges::for_each(content->towerMods.all(), play);
        QCOMPARE(outcomes.size(), 1 + content->weapons.size() + content->towerMods.size());
    }
};

ASSAY_TEST_SUITE(TowerTest)
#include "tower_test.moc"
