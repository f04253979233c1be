#include "support/bellhold.h"
#include "support/suite.h"

#include "game/game.h"

using namespace assay;
using namespace assay::test;

class ReloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void liveEnemiesKeepTheirShareOfHitPointsAndTakeTheNewValues()
    {
        Scene scene;
        const EntityId enemy = scene.put("dummy", {0, 400}, 3);
        scene.hurt(enemy, 750);
        scene.setContent(quietContent(
            R"j({"enemies": {"dummy": {"hp": "20 * (1 + tier)", "radius": 25, "behaviours": [{"name": "seek"}]}}})j"));
        QCOMPARE(scene.get<Enemy>(enemy).hp, 20.0);
        scene.step();
        QVERIFY(scene.get<Body>(enemy).radius == 25 && scene.get<Body>(enemy).position.x == 1);
    }

    void theTowerKeepsItsShareOfHitPoints()
    {
        Scene scene(R"({"balance": {"tower": {"hp": 100}}, "enemies": {"dummy": {"contact_damage": 1500}}})");
        scene.put("dummy", {390, 400});
        scene.step();
        scene.setContent(quietContent(R"({"balance": {"tower": {"hp": 400}}})"));
        QCOMPARE(scene.tower().hp, 300.0);
    }

    void aNewStartMaterialCountsAsSeenOnlyOnceItIsHeld()
    {
        Game game(quietContent(), 1);
        game.setContent(quietContent(R"({"balance": {"start": {"materials": {"gold": 1}}}})"));
        game.step();
        QVERIFY(!game.economy().unlocks.hasSeen(game.content().economy.materials.idOf("gold")));
    }

    void kindsAreMatchedByNameAndThoseRemovedLeave()
    {
        Scene scene(R"({"enemies": {"doomed": {}, "later": {"hp": 8}}, "weapons": {"gone": {}, "kept": {}},
                        "statuses": {"gone": {}}, "pools": {"gone": {}}})");
        const EntityId doomed = scene.put("doomed", {100, 100});
        const EntityId later = scene.put("later", {200, 100});
        scene.equip(scene.from("gone").weapon);
        scene.equip(scene.from("kept").weapon);
        scene.applyStatus(doomed, scene.content().statuses.idOf("poison"), 1, {});
        scene.applyStatus(later, scene.content().statuses.idOf("gone"), 1, {});
        scene.spawnPool(scene.content().pools.idOf("gone"), 1, {}, {});

        scene.setContent(quietContent(R"({"enemies": {"later": {"hp": 8}}, "weapons": {"kept": {}}})"));
        QCOMPARE(scene.world().size(), 1U);
        QCOMPARE(std::string(scene.content().enemies.name(scene.get<Enemy>(later).kind)), "later");
        QVERIFY(scene.tower().loadout.size() == 3 && scene.tower().tierOf(scene.from("kept").weapon) == 1);
        QCOMPARE(scene.kills(), 0);
    }

    void shotsAndStatusesFinishWithTheirOldValues()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage", "amount": 7, "damage_type": "late"}])",
                                        R"({"damage_types": {"late": {}}})");
        const EntityId shotAt = scene.put("dummy", {300, 100});
        const EntityId poisoned = scene.put("dummy", {300, 200});
        scene.applyStatus(poisoned, scene.content().statuses.idOf("poison"), 1, scene.from("test"));
        scene.shoot({100, 100});
        scene.run(5);

        // The new rows also move "late" and "test" to other ids.
        scene.setContent(
            quietContent(R"({"damage_types": {"early": {"behaviours": [{"name": "scale", "factor": 0}]}, "late": {}},
            "weapons": {"early": {}, "test": {"behaviours": [{"name": "damage", "amount": 100}]}},
            "statuses": {"poison": {"duration": 1, "behaviours": []}}})"));
        scene.run(400);
        QVERIFY(scene.lost(shotAt) == 7 && scene.lost(poisoned) == 15);
        QCOMPARE(scene.tower().tallies[scene.from("test").weapon.index()].damage, 22.0);
        scene.shoot({100, 100});
        scene.run(60);
        QCOMPARE(scene.lost(shotAt), 107.0);
    }

    void aBehavioursStateSurvives()
    {
        Scene scene(R"({"enemies": {"dummy": {"behaviours": [{"name": "shield", "amount": 10}]}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 8);
        scene.setContent(quietContent(
            R"({"enemies": {"dummy": {"behaviours": [{"name": "seek"}, {"name": "shield", "amount": 12}]}}})"));
        scene.hurt(enemy, 5);
        QCOMPARE(scene.lost(enemy), 1.0);
    }

    void anOpenCrateKeepsItsOffersUnlessOneIsGone()
    {
        const auto withWeapons = [](const char* weapons) {
            return quietContent(R"({"balance": {"tower": {"starting_weapons": []}}})", {{"weapons.json", weapons}});
        };
        Game game(withWeapons(R"({"old": {}})"), 1);
        const auto offersOnly = [&](std::string_view name) {
            return std::ranges::count(game.progress().offers(), game.content().weapons.idOf(name)) == 3;
        };
        QVERIFY(game.apply(GrantLevel{}));
        game.setContent(withWeapons(R"({"new": {}, "old": {}})"));
        QVERIFY(offersOnly("old"));
        game.setContent(withWeapons(R"({"new": {}})"));
        QVERIFY(offersOnly("new"));
    }
};

ASSAY_TEST_SUITE(ReloadTest)
#include "reload_test.moc"
