#include "support/bellhold.h"
#include "support/suite.h"

using namespace assay;
using namespace assay::test;

class EnemyTest : public QObject {
    Q_OBJECT

    static Scene withDummy(const std::string& behaviours)
    {
        return Scene(R"({"enemies": {"dummy": {"behaviours": )" + behaviours + "}}}");
    }

    static double distanceFromTower(const Scene& scene, EntityId enemy)
    {
        return length(scene.get<Body>(enemy).position - Vec2{400, 400});
    }

private Q_SLOTS:
    void theBlobSeeksTheCentre()
    {
        Scene scene(R"({"enemies": {"blob": {"speed": 50}}})");
        const EntityId blob = scene.put("blob", {100, 0});
        scene.run(120);
        QVERIFY(length(scene.get<Body>(blob).position - Vec2{160, 80}) < 1e-9);
    }

    void theBlobSplitsIntoThreeOfTheTierBelowUntilTierZero()
    {
        Scene scene;
        scene.put("blob", {100, 100}, 2);
        for (const auto& [count, tier] : {std::pair{1, 2}, {3, 1}, {9, 0}}) {
            QCOMPARE(scene.count<Enemy>(), count);
            for (const EntityId blob : scene.all<Enemy>()) {
                QCOMPARE(scene.get<Enemy>(blob).stats->tier, tier);
                QVERIFY(scene.get<Enemy>(blob).kind == scene.content().enemies.idOf("blob"));
                scene.hurt(blob, 100);
            }
            scene.step();
        }
        QCOMPARE(scene.count<Enemy>(), 0);
        QCOMPARE(scene.kills(), 13);
    }

    void hurtsTheTowerOnContactAndStopsAtItsEdge()
    {
        Scene scene(R"({"balance": {"tower": {"hp": 100, "radius": 30}},
                        "enemies": {"dummy": {"contact_damage": 15, "behaviours": [{"name": "seek"}]}}})");
        const EntityId enemy = scene.put("dummy", {300, 400});
        scene.run(59);
        QCOMPARE(scene.tower().hp, 100.0);
        scene.run(120);
        QCOMPARE(scene.tower().hp, 70.0);
        QCOMPARE(distanceFromTower(scene, enemy), 40.0);
    }

    void oneThatIsFrozenAtTheTowerGoesOnHurtingIt()
    {
        Scene scene(R"({"statuses": {"chill": {"behaviours": [{"name": "slow", "factor": 0}]}},
                        "enemies": {"dummy": {"contact_damage": 1, "behaviours": [{"name": "seek"}]}}})");
        for (int degrees = 0; degrees < 360; degrees += 18)
            scene.put("dummy", scene.tower().position + directionAt(degrees) * 40);
        scene.run(10);
        for (const EntityId enemy : scene.all<Enemy>())
            scene.applyStatus(enemy, scene.content().statuses.idOf("chill"), 1, {});
        const double before = scene.tower().hp;
        scene.run(60);
        QVERIFY(std::abs(before - scene.tower().hp - 20) < 1e-6);
    }

    void aFastEnemyCannotStepOverTheTower()
    {
        Scene scene(
            R"({"enemies": {"dummy": {"speed": 9000, "contact_damage": 60, "behaviours": [{"name": "seek"}]}}})");
        const EntityId enemy = scene.put("dummy", {330, 400});
        scene.step();
        QVERIFY(scene.get<Body>(enemy).position.x < 400);
        QCOMPARE(scene.tower().hp, scene.tower().maxHp - 1);
    }

    void orbitKeepsItsDistanceAndWithSeekSpiralsIn()
    {
        Scene circling = withDummy(R"([{"name": "orbit"}])");
        const EntityId enemy = circling.put("dummy", {400, 200});
        circling.run(314);
        QVERIFY(length(circling.get<Body>(enemy).position - Vec2{600, 400}) < 0.2);

        Scene spiralling = withDummy(R"([{"name": "orbit", "speed": -1}, {"name": "seek", "speed": 0.25}])");
        const EntityId other = spiralling.put("dummy", {400, 200});
        spiralling.run(120);
        QVERIFY(std::abs(distanceFromTower(spiralling, other) - 170) < 0.1);
        QVERIFY(spiralling.get<Body>(other).position.x < 320);
    }

    void regeneratesAfterItsDelayUpToTheMaximum()
    {
        Scene scene = withDummy(R"([{"name": "regenerate", "per_second": 30, "delay": 1}])");
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 50);
        scene.run(60);
        QCOMPARE(scene.lost(enemy), 50.0);
        scene.run(60);
        QCOMPARE(scene.lost(enemy), 20.0);
        scene.run(60);
        QCOMPARE(scene.get<Enemy>(enemy).hp, 1000.0);
    }

    void aShieldAbsorbsBreaksAndRecharges()
    {
        Scene scene = withDummy(R"([{"name": "shield", "amount": 10, "recharge": 2}])");
        const EntityId enemy = scene.put("dummy", {100, 100});
        const EntityId other = scene.put("dummy", {200, 100});
        scene.hurt(enemy, 6);
        QCOMPARE(scene.lost(enemy), 0.0);
        scene.hurt(enemy, 7);
        QCOMPARE(scene.lost(enemy), 3.0);
        scene.run(119);
        QVERIFY(!scene.get<Enemy>(enemy).isShielded && scene.get<Enemy>(other).isShielded);
        scene.run(1);
        scene.hurt(enemy, 10);
        QCOMPARE(scene.lost(enemy), 3.0);
    }

    void summonsAtItsInterval()
    {
        Scene scene = withDummy(R"([{"name": "summon", "enemy": "skitter", "count": 2, "tier": 4, "interval": 1}])");
        scene.put("dummy", {100, 100});
        scene.run(119);
        QCOMPARE(scene.count<Enemy>(), 3);
        scene.run(1);
        QCOMPARE(scene.count<Enemy>(), 5);
        QCOMPARE(scene.get<Enemy>(scene.all<Enemy>().back()).stats->tier, 4);
    }

    void wavesComeFromTheEdgesOnATimer()
    {
        Scene scene(R"({"balance": {"waves": {"first_delay": 1, "interval": 2, "last_rising_wave": 4}}})",
                    {{"waves.json", R"({"always": {"enemy": "dummy", "count": "wave", "tier": "wave - 1"},
                                        "rare": {"enemy": "dummy", "first_wave": 2, "last_wave": 5, "every": 3, "count": 100}})"}});
        scene.run(59);
        QCOMPARE(scene.count<Enemy>(), 0);
        int total = 0;
        for (const int arrivals : {1, 102, 3, 4, 104, 4, 4, 4}) {
            scene.run(1);
            total += arrivals;
            QCOMPARE(scene.count<Enemy>(), total);
            scene.run(119);
            QCOMPARE(scene.count<Enemy>(), total);
        }
        QCOMPARE(scene.wave(), 8);
        QCOMPARE(scene.get<Enemy>(scene.all<Enemy>().back()).stats->tier, 3);
        for (const EntityId enemy : scene.all<Enemy>()) {
            const Vec2 place = scene.get<Body>(enemy).position;
            QVERIFY(std::min({place.x, place.y, 800 - place.x, 800 - place.y}) < 1e-9);
        }
    }

    void aGroupKeepsWithinItsSpread()
    {
        Scene scene(R"({"balance": {"waves": {"first_delay": 0}}})",
                    {{"waves.json", R"({"pack": {"enemy": "dummy", "count": 50, "spread": 20}})"}});
        scene.step();
        const auto bearing = [&](EntityId enemy) {
            return normalized(scene.get<Body>(enemy).position - Vec2{400, 400});
        };
        QCOMPARE(scene.count<Enemy>(), 50);
        for (const EntityId enemy : scene.all<Enemy>())
            QVERIFY(dot(bearing(enemy), bearing({0})) >= directionAt(20).x);
    }

    void deathIsAFadingBlueCircleThatEndsAtItsDuration()
    {
        Scene scene;
        scene.hurt(scene.put("blob", {100, 100}), 1);
        scene.step();
        const Animation animation = scene.get<Animation>(scene.all<Animation>().at(0));
        QVERIFY(animation.style == EffectStyle::Fade);
        QVERIFY(animation.color.blue > animation.color.red + 100 && animation.color.blue > animation.color.green + 50);
        scene.run(animation.durationTicks - 1);
        QCOMPARE(scene.count<Animation>(), 1);
        scene.run(1);
        QCOMPARE(scene.count<Animation>(), 0);
    }

    void anAnimationGetsItsIdWhenItsCommandApplies()
    {
        Scene scene;
        scene.spawnEnemy(scene.content().enemies.idOf("dummy"), 0, {100, 100});
        scene.spawnAnimation({.durationTicks = 5});
        QCOMPARE(scene.world().nextId().value, 0U);
        scene.applyCommands();
        QCOMPARE(scene.all<Animation>().at(0).value, 1U);
    }

    void oneDespawnServesEveryKind()
    {
        Scene scene;
        const EntityId enemy = scene.put("blob", {100, 100}, 3);
        scene.applyStatus(enemy, scene.content().statuses.idOf("poison"), 1, {});
        scene.spawnPool(scene.content().pools.idOf("acid"), 1, {}, {});
        scene.spawnAnimation({.durationTicks = 5});
        scene.shoot({700, 700});
        for (std::uint32_t left = 5; left > 0; --left) {
            QCOMPARE(scene.world().size(), left);
            scene.despawn({left - 1});
            scene.applyCommands();
        }
        scene.step();
        QVERIFY(scene.world().size() == 0 && scene.kills() == 0);
    }
};

ASSAY_TEST_SUITE(EnemyTest)
#include "enemy_test.moc"
