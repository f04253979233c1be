#include "support/bellhold.h"
#include "support/suite.h"

using namespace assay;
using namespace assay::test;

class ScriptBehaviourTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view scriptedDummy =
        R"({"enemies": {"dummy": {"behaviours": [{"name": "seek"}, {"name": "test"}]}}})";

    /// Its hook fails on line 3, but only once the game has run for a second, which the checker cannot know.
    static Texts lateFailure(const std::string& failure)
    {
        return {{"scripts/test.lua", "return {holder = 'enemy', on_tick = function(self, game)\n"
                                     "  if game.time < 1 then self.entity.pace = 0 return end\n  " +
                                         failure + "\nend}"}};
    }

private Q_SLOTS:
    void theShippedExecuteFinishesOnlyTheBadlyWounded()
    {
        Scene scene = Scene::withWeapon(R"([{"name": "execute", "below": 0.3}])");
        const EntityId sturdy = scene.put("dummy", {100, 100});
        const EntityId doomed = scene.put("dummy", {100, 200});
        scene.hurt(sturdy, 700);
        scene.hurt(doomed, 701);
        scene.shoot({100, 100});
        scene.shoot({100, 200});
        scene.step();
        QCOMPARE(scene.lost(sturdy), 700.0);
        QVERIFY(scene.corpses().size() == 1 && scene.corpses()[0].killer == scene.from("test"));
    }

    void theShippedBlinkKeepsItsCooldownOnEachEntity()
    {
        Scene scene(R"({"enemies": {"dummy": {"behaviours": [{"name": "blink", "angle": 90, "cooldown": 1}]}}})");
        const EntityId first = scene.put("dummy", {400, 200});
        const EntityId second = scene.put("dummy", {400, 100});
        scene.hurt(first, 5);
        QVERIFY(std::abs(scene.get<Body>(first).position.y - 400) < 1e-6);
        scene.hurt(first, 7);
        scene.hurt(second, 5);
        scene.run(60);
        scene.hurt(first, 5);
        QVERIFY(scene.lost(first) == 7 && scene.lost(second) == 0);
    }

    void aShotsScriptCanForkSteerAndKeepFlying()
    {
        Scene scene =
            Scene::withWeapon(R"([{"name": "test"}, {"name": "damage"}])", "{}", {{"scripts/test.lua", R"(return {
            holder = "shot", state = {"hits"},
            on_fire = function(self, game) self.entity.power = 3 game.fork(0, 600) end,
            on_hit = function(self, game)
                self.hits = self.hits + 1
                self.keeps_flying = self.hits < 2
                game.apply_status(self.target, "chill", 2)
            end,
            on_wall = function(self, game) game.spawn_pool("acid", 1, self.entity.x, self.entity.y) end})"}});
        const std::vector enemies{scene.put("dummy", {150, 700}), scene.put("dummy", {200, 700}),
                                  scene.put("dummy", {250, 700})};
        scene.shoot({100, 700});
        scene.run(30);
        QVERIFY(scene.lost(enemies[0]) == 3 && scene.lost(enemies[1]) == 3 && scene.lost(enemies[2]) == 0);
        QCOMPARE(scene.count<Status>(), 2);
        QVERIFY(scene.get<Body>(scene.all<Pool>().at(0)).position == (Vec2{100, 800}));
    }

    void aHitCanTurnOrMoveTheShot()
    {
        const auto afterHit = [](const std::string& change) {
            Scene scene = Scene::withWeapon(
                R"([{"name": "test"}])", R"({"balance": {"tower": {"shot_speed": 6000}}})",
                {{"scripts/test.lua", "return {holder = 'shot', on_hit = function(self) local shot = self.entity "
                                      "self.keeps_flying = true " +
                                          change + " end}"}});
            scene.put("dummy", {764, 100});
            // On its old course it would end at the wall within the tick.
            const EntityId shot = scene.shoot({720, 100});
            scene.run(2);
            return scene.get<Body>(shot).position;
        };
        QVERIFY(length(afterHit("shot.vx, shot.vy = 0, 600") - Vec2{750, 110}) < 1e-6);
        QVERIFY(length(afterHit("shot.x = 300") - Vec2{400, 100}) < 1e-6);
    }

    void theCheckerAcceptsAScriptThatDividesByADistanceOrASpeed()
    {
        Scene scene =
            Scene::withWeapon(R"([{"name": "knock"}])",
                              R"({"enemies": {"weaver": {"behaviours": [{"name": "seek"}, {"name": "weave"}]}}})",
                              {{"scripts/knock.lua", R"(return {holder = "shot", on_hit = function(self)
                local dx, dy = self.target.x - self.entity.x, self.target.y - self.entity.y
                self.target.x = self.target.x + 20 * dx / sqrt(dx * dx + dy * dy)
              end})"},
                               {"scripts/weave.lua", R"(return {holder = "enemy", on_tick = function(self)
                local me = self.entity
                me.vx = me.vx + me.vy / sqrt(me.vx * me.vx + me.vy * me.vy)
              end})"}});
        const EntityId enemy = scene.put("dummy", {150, 100});
        scene.shoot({100, 100});
        scene.run(10);
        QCOMPARE(scene.get<Body>(enemy).position.x, 170.0);
    }

    void aStatusKeepsItsStateWhenItIsAppliedAgain()
    {
        Scene scene(
            R"({"statuses": {"poison": {"behaviours": [{"name": "slow"}, {"name": "pulse"}]}}})",
            {{"scripts/pulse.lua", R"(return {holder = "status", state = {"ticks"}, on_tick = function(self, game)
                self.ticks = self.ticks + 1
                if self.ticks % 60 == 0 then game.damage(self.target, self.tier, "physical") end
              end})"}});
        const EntityId enemy = scene.put("dummy", {100, 100});
        for (const int tier : {1, 1, 1, 1, 5, 5}) {
            scene.applyStatus(enemy, scene.content().statuses.idOf("poison"), tier, {});
            scene.run(20);
        }
        QCOMPARE(scene.lost(enemy), 1 + 5.0);
    }

    void shotsThatCopyThemselvesStopAtTenThousandAndSaySo()
    {
        Scene scene = Scene::withWeapon(
            R"([{"name": "test"}])", "{}",
            {{"scripts/test.lua", "return {holder = 'shot', on_tick = function(self, game) game.fork(1, 1) end}"}});
        scene.shoot({100, 100});
        scene.run(16);
        QCOMPARE(scene.count<Projectile>(), 10'000);
        QVERIFY(scene.notices().size() == 1 && scene.notices()[0].message.starts_with("10000 shots"));
    }

    void aPoolHasNoVelocityToSet()
    {
        const CheckedContent checked = checkContent(sampleData(
            {R"({"pools": {"acid": {"behaviours": [{"name": "test"}]}}})"},
            {{"scripts/test.lua", "return {holder = 'pool', on_tick = function(self) self.entity.vx = 9 end}"}}));
        QCOMPARE(checked.diagnostics.size(), 1U);
        QCOMPARE(checked.diagnostics[0].message, R"("vx" cannot be changed)");
    }

    void aDeathHookIsHandedTheCorpse()
    {
        Scene scene(R"({"enemies": {"bomb": {"hp": 10, "behaviours": [{"name": "test"}]}}})",
                    {{"scripts/test.lua", R"(return {
            holder = "enemy",
            on_death = function(self, game)
                local corpse = self.corpse
                if corpse.killer ~= "impact" then return end
                for _, enemy in ipairs(game.enemies_near(corpse.x, corpse.y, 50)) do
                    game.damage(enemy, corpse.overkill, "physical")
                end
                game.heal(game.nearest_enemy(corpse.x, corpse.y, 500), 1)
                game.spawn_enemy("blob", corpse.tier + 1, corpse.x, corpse.y)
            end})"}});
        const std::vector enemies{scene.put("dummy", {120, 100}), scene.put("dummy", {150, 100}),
                                  scene.put("dummy", {200, 100})};
        scene.hurt(scene.put("bomb", {100, 100}, 2), 17);
        scene.step();
        QVERIFY(scene.lost(enemies[0]) == 6 && scene.lost(enemies[1]) == 7 && scene.lost(enemies[2]) == 0);
        QCOMPARE(scene.get<Enemy>(scene.all<Enemy>().back()).stats->tier, 3);
    }

    void statusesPoolsAndDamageTypesCanBeScripted()
    {
        Scene scene(
            R"({"statuses": {"poison": {"behaviours": [{"name": "drip"}]}}, "pools": {"acid": {"behaviours": [{"name": "bite"}]}},
                        "damage_types": {"acid": {"behaviours": [{"name": "sharpen"}]}}})",
            {{"scripts/drip.lua",
              "return {holder = 'status', on_tick = function(self, game) game.damage(self.target, 1, 'acid') end}"},
             {"scripts/bite.lua",
              "return {holder = 'pool', on_touch = function(self, game) game.damage(self.target, 10, 'acid') end}"},
             {"scripts/sharpen.lua", "return {holder = 'damage_type', on_damage = function(self) self.damage = "
                                     "self.damage * self.tier end}"}});
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.applyStatus(enemy, scene.content().statuses.idOf("poison"), 2, {});
        scene.spawnPool(scene.content().pools.idOf("acid"), 3, {100, 100}, {});
        scene.step();
        QCOMPARE(scene.lost(enemy), 1 * 2 + 10 * 3.0);
    }

    void drawsFromTheGamesGenerator()
    {
        const auto content = quietContent(
            scriptedDummy, {{"scripts/test.lua", "return {holder = 'enemy', on_tick = function(self, game) "
                                                 "self.entity.x = 100 * game.random() self.entity.pace = 0 end}"}});
        Arena arena(content, 7);
        Random expected = arena.random();
        arena.spawnEnemy(content->enemies.idOf("dummy"), 0, {});
        arena.step();
        QCOMPARE(arena.world().find<Body>({0})->position.x, 100 * expected.unit());
    }

    void hurtHooksCannotSetEachOtherOffForEver()
    {
        Scene scene(scriptedDummy, {{"scripts/test.lua", "return {holder = 'enemy', on_hurt = function(self, game) "
                                                         "game.damage(self.entity, 1, 'physical') end}"}});
        const EntityId enemy = scene.put("dummy", {100, 100});
        scene.hurt(enemy, 5);
        QCOMPARE(scene.lost(enemy), 6.0);
    }

    void oneThatFailsIsNamedAndSwitchedOffInThatGameOnly_data()
    {
        QTest::addColumn<QString>("failure");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* failure, const char* expected) {
            QTest::newRow(failure) << failure << expected;
        };
        row("while true do end", "endless loop");
        row("local t = {} while true do t = {t, 1, 2, 3, 4, 5, 6, 7} end", "memory");
        row("local x = self.entity.max_hpp", R"(did you mean "max_hp"?)");
        row("self.entity.hp = 5", R"("hp" cannot be changed)");
        row("self.entity.x = 'left'", "x must be a number");
        row("game.damage(self.entity, 1, 'physcal')",
            R"(game.damage: no damage type "physcal"; did you mean "physical"?)");
        row("game.heal(game, 1)", "must be an enemy");
        row("game:heal(self.entity, 1)", "with a point, not a colon");
        row("game.fork(1, 1)", "only a shot can fork");
    }

    void oneThatFailsIsNamedAndSwitchedOffInThatGameOnly()
    {
        QFETCH(QString, failure);
        QFETCH(QString, expected);
        Scene scene(scriptedDummy, lateFailure(failure.toStdString()));
        const EntityId enemy = scene.put("dummy", {0, 400});
        Scene other = scene;
        scene.run(120);
        QCOMPARE(scene.notices().size(), 1U);
        const QString line = QString::fromStdString(toLine(scene.notices()[0]));
        QVERIFY2(line.startsWith("scripts/test.lua:3:3: error:") && line.contains(expected), qPrintable(line));
        QCOMPARE(scene.get<Body>(enemy).position.x, 60.0);

        other.run(30);
        QVERIFY(other.notices().empty() && other.get<Body>(enemy).position.x == 0);
    }

    void oneThatIsEditedGetsAnotherChance()
    {
        Scene scene(scriptedDummy, lateFailure("error('no')"));
        const EntityId enemy = scene.put("dummy", {0, 400});
        scene.run(61);
        scene.setContent(quietContent(scriptedDummy, lateFailure("error('no')")));
        QCOMPARE(scene.notices().size(), 1U);
        scene.setContent(quietContent(scriptedDummy, lateFailure("self.entity.pace = 3")));
        scene.step();
        QVERIFY(scene.notices().empty());
        QCOMPARE(scene.get<Body>(enemy).position.x, 1.0 + 3);
    }
};

ASSAY_TEST_SUITE(ScriptBehaviourTest)
#include "script_behaviour_test.moc"
