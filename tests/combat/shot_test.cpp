#include "support/bellhold.h"
#include "support/suite.h"

using namespace assay;
using namespace assay::test;

class ShotTest : public QObject {
    Q_OBJECT

    static std::vector<EntityId> lineUp(Scene& scene, std::initializer_list<double> xs)
    {
        std::vector<EntityId> enemies;
        for (const double x : xs)
            enemies.push_back(scene.put("dummy", {x, 100}));
        return enemies;
    }

    static std::vector<double> lossesOf(const Scene& scene, const std::vector<EntityId>& enemies)
    {
        std::vector<double> losses(enemies.size());
        std::ranges::transform(enemies, losses.begin(), [&](EntityId enemy) { return scene.lost(enemy); });
        return losses;
    }

private Q_SLOTS:
    void fliesAtItsSpeedUntilItsLifetimeEnds()
    {
        Scene scene(R"({"balance": {"tower": {"shot_speed": 120, "shot_lifetime": 1, "shot_radius": 3}}})");
        scene.run(5);
        const EntityId shot = scene.shoot({100, 100});
        scene.run(59);
        QCOMPARE(scene.get<Body>(shot).position.x, 218.0);
        QCOMPARE(scene.get<Body>(shot).radius, 3.0);
        QCOMPARE(scene.get<Projectile>(shot).birthTick, 5);
        QVERIFY(scene.get<Projectile>(shot).source.side == Source::Side::Tower);
        scene.run(1);
        QVERIFY(!scene.world().contains(shot));
    }

    void endsAtEachWall()
    {
        Scene scene(R"({"balance": {"tower": {"shot_speed": 600, "shot_lifetime": 100}}})");
        for (const Vec2 direction : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
            scene.shoot({400, 400}, direction);
        scene.run(40);
        QCOMPARE(scene.count<Projectile>(), 4);
        scene.run(1);
        QCOMPARE(scene.count<Projectile>(), 0);
    }

    void neverPassesThroughAnEnemyBetweenTwoTicks()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}])", R"({"balance": {"tower": {"shot_speed": 100000}}})");
        const std::vector<EntityId> enemies = lineUp(scene, {700, 300, 500});
        scene.shoot({10, 100});
        scene.run(1);
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{0, 1, 0}));
    }

    void anEnemyCannotStepOverAShot()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}])", R"({"balance": {"tower": {"shot_speed": 1}},
            "enemies": {"dummy": {"speed": 9000, "behaviours": [{"name": "seek"}]}}})");
        const EntityId enemy = scene.put("dummy", {0, 400});
        scene.shoot({75, 400}, {0, 1});
        scene.run(1);
        QCOMPARE(scene.get<Body>(enemy).position.x, 150.0);
        QCOMPARE(scene.lost(enemy), 1.0);
    }

    void hitsWithinTheTwoRadiiAndNoFurther()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}])", R"({"balance": {"tower": {"shot_radius": 4}}})");
        const std::vector enemies{scene.put("dummy", {200, 114.1}), scene.put("dummy", {300, 113.9})};
        scene.shoot({100, 100});
        scene.run(60);
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{0, 1}));
    }

    void behavioursRunInTheOrderOfTheirWeaponsPriorities()
    {
        // The second blow lands on a corpse, so the credit shows which came first.
        for (const auto& [priority, killer] : {std::pair{101, "test"}, {99, "impact"}, {100, "impact"}}) {
            Scene scene = Scene::withWeapon(R"([{"name": "damage", "amount": 5}])",
                                            R"({"weapons": {"test": {"priority": )" + std::to_string(priority) + "}}}");
            scene.equip(scene.from("impact").weapon);
            scene.put("blob", {100, 100});
            scene.shoot({100, 100});
            scene.step();
            QVERIFY(scene.corpses().size() == 1 && scene.corpses()[0].killer == scene.from(killer));
        }
    }

    void pierceHitsEachEnemyOnceAndAddsUp()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}, {"name": "pierce", "count": 2}, {"name": "pierce"}])");
        const std::vector<EntityId> enemies = lineUp(scene, {150, 155, 200, 250, 300});
        scene.shoot({100, 100});
        scene.run(60);
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{1, 1, 1, 1, 0}));
    }

    void aLongRowIsStruckFromNearToFar()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "pierce", "count": 19}, {"name": "damage"}])",
                                        R"({"balance": {"tower": {"shot_speed": 30000}}})");
        for (int place = 0; place < 30; ++place)
            scene.put("dummy", {200.0 + place * 7 % 30, 100});
        scene.shoot({100, 100});
        scene.step();
        QCOMPARE(scene.hits().size(), 20U);
        for (std::size_t hit = 0; hit < scene.hits().size(); ++hit)
            QCOMPARE(scene.hits()[hit].position.x, 200 + static_cast<double>(hit));
    }

    void pierceHitsNoneTwiceInADeepPile()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "damage"}, {"name": "pierce", "count": 100}])");
        std::vector<EntityId> enemies(30);
        std::ranges::generate(enemies, [&, x = 150.0]() mutable { return scene.put("dummy", {x += 0.3, 100}); });
        scene.shoot({100, 100});
        scene.run(60);
        QCOMPARE(lossesOf(scene, enemies), std::vector<double>(30, 1));
    }

    void spreadMakesIndependentCopiesWithOtherVelocities()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "spread", "count": 2, "angle": 90, "power": 0.5},
                                            {"name": "damage", "amount": 4}, {"name": "pierce"}])");
        const std::vector enemies{scene.put("dummy", {240, 200}), scene.put("dummy", {280, 200}),
                                  scene.put("dummy", {320, 200}), scene.put("dummy", {200, 350}),
                                  scene.put("dummy", {200, 400}), scene.put("dummy", {200, 50})};
        scene.shoot({200, 200});
        QCOMPARE(scene.count<Projectile>(), 3);
        scene.run(60);
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{2, 2, 0, 2, 2, 2}));
    }

    void aLaterFireHookShapesEveryCopy()
    {
        Scene scene =
            Scene::withWeapon(R"([{"name": "spread", "count": 1}, {"name": "spread", "count": 2},
                                            {"name": "reshape", "speed": 2, "size": 3, "lifetime": 0.5, "power": 4}])",
                              R"({"balance": {"tower": {"shot_speed": 100, "shot_radius": 2, "shot_lifetime": 1}}})");
        scene.shoot({200, 200});
        QCOMPARE(scene.count<Projectile>(), 6);
        for (const EntityId shot : scene.all<Projectile>()) {
            QCOMPARE(length(scene.get<Body>(shot).velocity), 200.0);
            QVERIFY(scene.get<Body>(shot).radius == 6 && scene.get<Projectile>(shot).lifetimeTicks == 30 &&
                    scene.get<Projectile>(shot).power == 4);
        }
    }

    void chainJumpsToTheNearestUnstruckWithinRange()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "chain", "jumps": 5, "range": 60, "amount": 8, "falloff": 0.5}])");
        const std::vector<EntityId> enemies = lineUp(scene, {150, 260, 200, 290, 360});
        scene.shoot({150, 100});
        scene.step();
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{0, 4, 8, 2, 0}));
        QCOMPARE(scene.count<Animation>(), 3);
    }

    void bounceReflectsAsOftenAsAskedAndLosesNoDistance()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "bounce", "count": 1}])",
                                        R"({"balance": {"tower": {"shot_speed": 600, "shot_lifetime": 100}}})");
        const EntityId shot = scene.shoot({797, 100});
        const EntityId cornered = scene.shoot({798, 798}, {1, 1});
        scene.step();
        QCOMPARE(scene.get<Body>(shot).position.x, 793.0);
        QVERIFY(scene.get<Body>(cornered).velocity.x < 0 && scene.get<Body>(cornered).velocity.y < 0);
        scene.run(79);
        QVERIFY(scene.world().contains(shot));
        scene.step();
        QVERIFY(!scene.world().contains(shot));
    }

    void homingTurnsNoFasterThanItsRateAndThenHits()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "homing", "turn_rate": 600, "range": 300}, {"name": "damage"}])");
        const EntityId enemy = scene.put("dummy", {200, 100});
        const EntityId shot = scene.shoot({200, 300});
        const EntityId outOfRange = scene.shoot({200, 700});
        scene.step();
        QVERIFY(length(normalized(scene.get<Body>(shot).velocity) - directionAt(-10)) < 1e-12);
        QCOMPARE(scene.get<Body>(outOfRange).velocity.y, 0.0);
        scene.run(60);
        QCOMPARE(scene.lost(enemy), 1.0);
    }

    void splashHurtsEverythingThatItsCircleTouches()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "splash", "radius": 50, "amount": 3}])");
        const std::vector<EntityId> enemies = lineUp(scene, {100, 159, 161});
        scene.shoot({100, 100});
        scene.step();
        QCOMPARE(lossesOf(scene, enemies), (std::vector<double>{3, 3, 0}));
    }

    void leavesAPoolWhereItHits()
    {
        Scene scene = Scene::withWeapon(
            R"([{"name": "leave_pool", "pool": "slow", "tier": 3}, {"name": "leave_pool", "chance": 0}])",
            R"({"pools": {"slow": {"radius": "10 * tier"}}, "balance": {"tower": {"shot_radius": 4}}})");
        scene.put("dummy", {200, 100});
        scene.shoot({100, 100});
        scene.run(30);
        QCOMPARE(scene.count<Pool>(), 1);
        const EntityId pool = scene.all<Pool>()[0];
        QCOMPARE(scene.get<Body>(pool).position.x, 186.0);
        QCOMPARE(scene.get<Body>(pool).radius, 30.0);
        QVERIFY(scene.get<Pool>(pool).source == scene.from("test"));
    }
};

ASSAY_TEST_SUITE(ShotTest)
#include "shot_test.moc"
