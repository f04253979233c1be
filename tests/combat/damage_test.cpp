#include "support/bellhold.h"
#include "support/suite.h"

using namespace assay;
using namespace assay::test;

class DamageTest : public QObject {
    Q_OBJECT

    static void poison(Scene& scene, EntityId enemy, int tier, std::string_view weapon = "poison_coating")
    {
        scene.applyStatus(enemy, scene.content().statuses.idOf("poison"), tier, scene.from(weapon));
        scene.applyCommands();
    }

    static void pour(Scene& scene, std::string_view pool, Vec2 position)
    {
        scene.spawnPool(scene.content().pools.idOf(pool), 1, position, scene.from("acid_flask"));
        scene.applyCommands();
    }

    /// Steps until something dies.
    static Corpse nextCorpse(Scene& scene)
    {
        for (int tick = 0; tick < 1000; ++tick) {
            scene.step();
            if (!scene.corpses().empty())
                return scene.corpses().front();
        }
        throw std::runtime_error("nothing died");
    }

private Q_SLOTS:
    void goesThroughItsTypesBehaviourAndThenResistance()
    {
        Scene scene(R"({"damage_types": {"physical": {"behaviours": [{"name": "scale", "factor": "1 + potency"}]}},
                        "enemies": {"dummy": {"resistances": {"physical": 0.25}}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 10, "physical", 3);
        QCOMPARE(scene.lost(enemy), 30.0);
        scene.hurt(enemy, 10, "poison", 3);
        QCOMPARE(scene.lost(enemy), 40.0);
    }

    void acidBitesHarderOnTheWounded()
    {
        Scene scene(R"({"damage_types": {"acid": {"behaviours": [{"name": "corrode", "bonus": 1}]}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 500, "acid");
        QCOMPARE(scene.lost(enemy), 500.0);
        scene.hurt(enemy, 100, "acid");
        QCOMPARE(scene.lost(enemy), 650.0);
    }

    void criticalsComeAtTheirChance()
    {
        Scene scene(
            R"({"damage_types": {"physical": {"behaviours": [{"name": "critical", "chance": 0.25, "factor": 3}]}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        for (int hit = 0; hit < 4000; ++hit)
            scene.hurt(enemy, 0.125);
        QVERIFY(std::abs(scene.lost(enemy) - 750) < 25);
    }

    void resistanceBelowZeroAmplifiesAndAboveOneHealsUpToTheMaximum()
    {
        Scene scene(R"({"enemies": {"dummy": {"resistances": {"physical": -0.5, "poison": 1.5, "shock": 1}}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 20, "physical");
        QCOMPARE(scene.lost(enemy), 30.0);
        scene.hurt(enemy, 20, "shock");
        QCOMPARE(scene.lost(enemy), 30.0);
        scene.hurt(enemy, 20, "poison");
        QCOMPARE(scene.lost(enemy), 20.0);
        scene.hurt(enemy, 500, "poison");
        QCOMPARE(scene.get<Enemy>(enemy).hp, 1000.0);
    }

    void poisonDealsThreeASecondForFiveSecondsAndExactlyFifteen()
    {
        Scene scene;
        const EntityId enemy = scene.put("dummy", {100, 100});
        poison(scene, enemy, 1);
        scene.run(60);
        QVERIFY(scene.lost(enemy) == 3);
        scene.run(239);
        QVERIFY(scene.lost(enemy) < 15);
        QCOMPARE(scene.count<Status>(), 1);
        scene.run(1);
        QCOMPARE(scene.count<Status>(), 0);
        scene.run(60);
        QVERIFY(scene.lost(enemy) == 15);
    }

    void poisonCoatingUsesTheStatusTableAtItsOwnTier()
    {
        Scene scene(
            R"({"statuses": {"poison": {"duration": 2}}, "balance": {"tower": {"starting_weapons": ["poison_coating", "poison_coating"]}},
                        "enemies": {"dummy": {"resistances": {"poison": 0.5}}}})");
        const EntityId enemy = scene.put("dummy", {150, 100});
        scene.shoot({100, 100});
        scene.run(10);
        const Status status = scene.get<Status>(scene.get<Enemy>(enemy).firstStatus);
        QCOMPARE(status.tier, 2);
        QVERIFY(status.source == scene.from("poison_coating"));
        scene.run(300);
        QCOMPARE(scene.lost(enemy), 6 * 2 * 0.5);
    }

    void applyingAgainRefreshesAndKeepsTheStronger()
    {
        Scene scene;
        const EntityId enemy = scene.put("dummy", {100, 100});
        poison(scene, enemy, 1, "impact");
        scene.run(60);
        poison(scene, enemy, 2);
        scene.run(120);
        poison(scene, enemy, 1, "impact");
        QCOMPARE(scene.count<Status>(), 1);
        QVERIFY(scene.get<Status>(scene.all<Status>()[0]).source == scene.from("poison_coating"));
        scene.run(600);
        QCOMPARE(scene.lost(enemy), 3 * 1 + 6 * 2 + 6 * 5.0);
    }

    void aRefreshOnTheLastTickIsNotLost()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "apply_status", "status": "poison"}])");
        const EntityId enemy = scene.put("dummy", {100, 100});
        poison(scene, enemy, 1);
        scene.run(299);
        scene.shoot({100, 100});
        scene.run(600);
        QCOMPARE(scene.lost(enemy), 30.0);
    }

    void statusesOfSeveralKindsRunSideBySideAndLeaveWithTheirEnemy()
    {
        Scene scene(R"({"statuses": {"chill": {"duration": 1, "behaviours": [{"name": "slow", "factor": 0.25}]}},
                        "enemies": {"dummy": {"behaviours": [{"name": "seek"}]}}})");
        const EntityId enemy = scene.put("dummy", {0, 400});
        scene.applyStatus(enemy, scene.content().statuses.idOf("chill"), 1, {});
        poison(scene, enemy, 1);
        scene.run(120);
        QCOMPARE(scene.get<Body>(enemy).position.x, 15.0 + 60);
        QCOMPARE(scene.lost(enemy), 6.0);
        QCOMPARE(scene.count<Status>(), 1);
        scene.despawn(enemy);
        scene.applyCommands();
        QCOMPARE(scene.world().size(), 0U);
    }

    void anAcidPoolHurtsWhatTouchesItUntilItExpires()
    {
        Scene scene(
            R"({"pools": {"acid": {"radius": 30, "duration": 2, "behaviours": [{"name": "scald", "per_second": 4}]}}})");
        const EntityId touching = scene.put("dummy", {139, 100});
        const EntityId clear = scene.put("dummy", {141, 100});
        pour(scene, "acid", {100, 100});
        scene.run(119);
        QCOMPARE(scene.count<Pool>(), 1);
        scene.run(1);
        QCOMPARE(scene.count<Pool>(), 0);
        QVERIFY(std::abs(scene.lost(touching) - 8) < 1e-9);
        QCOMPARE(scene.lost(clear), 0.0);
    }

    void aSlowPoolSlowsUntilItExpires()
    {
        Scene scene(
            R"({"pools": {"slow": {"radius": 200, "duration": 1, "behaviours": [{"name": "mire", "factor": 0.5}]}},
                        "enemies": {"dummy": {"behaviours": [{"name": "seek"}]}}})");
        const EntityId enemy = scene.put("dummy", {0, 400});
        pour(scene, "slow", {0, 400});
        pour(scene, "slow", {0, 400});
        scene.run(120);
        QCOMPARE(scene.get<Body>(enemy).position.x, 30.0 + 60);
        QCOMPARE(scene.count<Pool>(), 0);
    }

    void aCorpseHoldsTheFactsOfTheDeath()
    {
        Scene scene(R"({"enemies": {"dummy": {"hp": 10, "xp": "5 * tier", "death_effect": {"style": "burst"}}}})");
        const EntityId enemy = scene.put("dummy", {100, 200}, 2);
        scene.hurt(enemy, 13.5);
        scene.damage(enemy, {50, scene.content().damageTypes.idOf("poison"), 1, scene.from("poison_coating")});
        const Corpse corpse = nextCorpse(scene);
        QVERIFY(corpse.id == enemy && corpse.position == (Vec2{100, 200}) &&
                corpse.kind == scene.content().enemies.idOf("dummy"));
        QVERIFY(corpse.tier == 2 && corpse.xp == 10 && corpse.radius == 10 &&
                corpse.effect.style == EffectStyle::Burst);
        QVERIFY(corpse.killer == scene.from("impact"));
        QCOMPARE(corpse.overkill, 3.5);
        QCOMPARE(scene.kills(), 1);
    }

    void aKillIsCreditedThroughDamageOverTimePoolsAndSplits()
    {
        Scene scene;
        poison(scene, scene.put("blob", {100, 100}, 1), 1);
        const Corpse parent = nextCorpse(scene);
        QVERIFY(parent.killer == scene.from("poison_coating"));
        QCOMPARE(scene.count<Enemy>(), 3);
        QCOMPARE(scene.count<Status>(), 0);

        pour(scene, "acid", parent.position);
        QVERIFY(nextCorpse(scene).killer == scene.from("acid_flask"));
        scene.run(60);
        QCOMPARE(scene.tower().tallies[scene.from("poison_coating").weapon.index()].kills, 1);
        QCOMPARE(scene.tower().tallies[scene.from("acid_flask").weapon.index()].kills, 3);
    }

    void whatADeathLeavesIsCreditedToTheKiller()
    {
        Scene scene;
        const EntityId bystander = scene.put("blob", {100, 110});
        scene.hurt(scene.put("bloater", {100, 100}), 1e6);
        nextCorpse(scene);
        const Corpse corpse = nextCorpse(scene);
        QVERIFY(corpse.id == bystander && corpse.killer == scene.from("impact"));
    }

    void theMetersKeepHitsAndDamageOverTimeApart()
    {
        Scene scene(R"({"balance": {"tower": {"meter_window": 2}}})");
        const EntityId enemy = scene.put("dummy", {100, 100});
        poison(scene, enemy, 1);
        scene.run(120);
        scene.hurt(enemy, 10);
        scene.hurt(scene.put("blob", {200, 100}), 500);
        QCOMPARE(scene.tower().overTimeMeter.perSecond(), 3.0);
        QCOMPARE(scene.tower().hitMeter.perSecond(), (10 + 1) / 2.0);
        scene.run(120);
        QCOMPARE(scene.tower().hitMeter.perSecond(), 0.0);
        QCOMPARE(scene.tower().hitMeter.total(), 11.0);
    }
};

ASSAY_TEST_SUITE(DamageTest)
#include "damage_test.moc"
