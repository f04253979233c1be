#include "support/bellhold.h"
#include "support/suite.h"

#include "game/game.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>
#include <future>

using namespace assay;
using namespace assay::test;

namespace {

constexpr std::int64_t runTicks = 150 * ticksPerSecond;

/// Grants everything, so that every behaviour takes part, and works the crates.
std::vector<Input> busyInputs(const Content& content)
{
    std::vector<Input> inputs;
    const auto add = [&](Command command) { inputs.push_back({150 * std::ssize(inputs), std::move(command)}); };
    for (const Id<EnemyKind> enemy : content.enemies.all())
        add(SpawnEnemy{std::string(content.enemies.name(enemy)), 1, 2});
    for (const Id<WeaponKind> weapon : content.weapons.all()) {
        add(GrantWeapon{std::string(content.weapons.name(weapon))});
        add(PickOffer{1});
    }
    for (const Id<TowerModKind> mod : content.towerMods.all())
        add(GrantTowerMod{std::string(content.towerMods.name(mod))});
    for (const Id<EnemyKind> enemy : content.enemies.all())
        add(SpawnEnemy{std::string(content.enemies.name(enemy)), 4, 2});
    return inputs;
}

std::shared_ptr<const Content> sturdyContent(std::string_view patch = "{}")
{
    return contentOf(sampleData({R"({"balance": {"tower": {"hp": 1000000}}})", patch}));
}

std::uint64_t hashAfterRun(const std::shared_ptr<const Content>& content, std::uint64_t seed, World world = {})
{
    Game game(content, seed, std::move(world));
    game.playUntil(runTicks, busyInputs(*content));
    return game.hash();
}

/// Uses every built-in behaviour and a script, and none of the shipped numbers, so tuning the game leaves it alone.
std::uint64_t pinnedFightHash()
{
    const Texts files{
        {"damage_types.json", R"({"physical": {"behaviours": [{"name": "critical", "chance": 0.3}]},
            "acid": {"behaviours": [{"name": "corrode"}, {"name": "scale", "factor": "1.1^potency"}]}})"},
        {"statuses.json",
         R"({"poison": {"duration": 2, "behaviours": [{"name": "damage_over_time"}, {"name": "slow"}]}})"},
        {"pools.json",
         R"({"acid": {"radius": 30, "duration": 2, "behaviours": [{"name": "scald", "damage_type": "acid"}, {"name": "mire"}]}})"},
        {"weapons.json",
         R"({"all": {"behaviours": [{"name": "spread"}, {"name": "reshape", "speed": 1.1}, {"name": "homing"},
            {"name": "damage"}, {"name": "pierce"}, {"name": "chain"}, {"name": "bounce"}, {"name": "splash"},
            {"name": "apply_status"}, {"name": "leave_pool", "chance": 0.1}]}})"},
        {"enemies.json",
         R"({"blob": {"hp": "4 * 1.6^tier", "radius": 9, "speed": 35.5, "behaviours": [{"name": "seek"}, {"name": "split"}, {"name": "wobble"}]},
            "boss": {"hp": 90, "radius": 20, "speed": 25, "behaviours": [{"name": "orbit"}, {"name": "seek"}, {"name": "shield"},
                {"name": "regenerate"}, {"name": "summon"}, {"name": "spill"}]}})"},
        {"waves.json", R"({"blobs": {"enemy": "blob", "count": 4, "tier": 2}, "boss": {"enemy": "boss", "count": 1}})"},
        {"scripts/wobble.lua", R"(return {holder = "enemy", on_hurt = function(self, game)
            for word in pairs({b = 1, A = 1, a = 1, B = 1}) do
                self.damage = self.damage * (word < "a" and 1.01 or 0.99) + 0.01 * sin(game.random())
            end
            self.damage = self.damage * (0.5 .. "" == "0.5" and 1 or 2)
        end})"}};
    const auto content =
        contentOf(sampleData({R"({"balance": {"arena": {"width": 800, "height": 600, "effect_duration": 0.25},
        "tower": {"hp": 1000, "radius": 28, "range": 300, "fire_rate": 3, "shot_speed": 480, "shot_radius": 4, "shot_lifetime": 1.5,
                  "starting_weapons": ["all"]}, "waves": {"first_delay": 1, "interval": 5}}})"},
                             files));
    Arena arena(content, 42);
    while (arena.tick() < 60 * ticksPerSecond)
        arena.step();
    Hasher hasher;
    arena.hashInto(hasher);
    return arena.kills() > 300 && arena.notices().empty() ? hasher.value() : 0;
}

/// It changes only when the rules do. The debug preset must reach it too.
constexpr std::uint64_t pinnedHash = 1568867405506643457U;

} // namespace

class DeterminismTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSameDataSeedAndInputsGiveTheSameHashOnAnyThread()
    {
        auto elsewhere = std::async(std::launch::async, [] { return hashAfterRun(sturdyContent(), 5); });
        const std::uint64_t hash = hashAfterRun(sturdyContent(), 5);
        QCOMPARE(elsewhere.get(), hash);
        QVERIFY(hashAfterRun(sturdyContent(), 6) != hash);
    }

    void everyBuildReachesThePinnedHash() { QCOMPARE(pinnedFightHash(), pinnedHash); }

    void aGermanLocaleChangesNothing()
    {
        const QTemporaryDir locales;
        if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales.filePath("de_DE")}) != 0)
            QSKIP("localedef cannot make a German locale here");
        qputenv("LOCPATH", locales.path().toLocal8Bit());
        const auto restore = qScopeGuard([previous = std::string(std::setlocale(LC_ALL, nullptr))] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_ALL, previous.c_str());
        });
        QVERIFY(std::setlocale(LC_ALL, "de_DE"));
        QCOMPARE(std::string(std::localeconv()->decimal_point), ",");
        QCOMPARE(std::async(std::launch::async, pinnedFightHash).get(), pinnedHash);
    }

    void theOrderInWhichComponentTypesWereFirstSeenChangesNothing()
    {
        World reversed;
        reversed.signatureOf<int, Animation, Status, Pool, Projectile, Behaviours, Enemy, Body>();
        const auto content = sturdyContent();
        QCOMPARE(hashAfterRun(content, 5, reversed), hashAfterRun(content, 5));
    }

    void aCopyContinuesExactlyAsTheOriginal()
    {
        const auto content = sturdyContent();
        const std::vector<Input> inputs = busyInputs(*content);
        Game original(content, 5);
        while (original.tick() < runTicks) {
            Game copy = original;
            const std::int64_t end = original.tick() + 317;
            original.playUntil(end, inputs);
            copy.playUntil(end, inputs);
            QCOMPARE(copy.hash(), original.hash());
        }
    }

    void reloadingTheSameValuesChangesNothing()
    {
        const std::array contents{sturdyContent(),
                                  sturdyContent(R"({"enemies": {"unused": {}, "blob": {"display_name": "Goo"}}})")};
        const std::vector<Input> inputs = busyInputs(*contents[0]);
        Game game(contents[0], 5);
        for (std::size_t round = 1; game.tick() < runTicks; ++round) {
            game.playUntil(std::min(game.tick() + 97, runTicks), inputs);
            const std::uint64_t before = game.hash();
            game.setContent(contents[round % 2]);
            QCOMPARE(game.hash(), before);
        }
        QCOMPARE(game.hash(), hashAfterRun(contents[0], 5));
    }

    void changingAWeaponDoesNotReshuffleTheWaves()
    {
        const auto arrivalsWith = [](const char* weapon) {
            const auto content = sturdyContent();
            Game game(content, 3);
            (void)game.apply(GrantWeapon{weapon});
            game.playUntil(content->waveTimer.firstDelayTicks + 5 * content->waveTimer.intervalTicks - 1);
            const EntityId firstArrival = game.arena().world().nextId();
            game.step();
            return game.arena().world().find<Body>(firstArrival)->position;
        };
        QVERIFY(arrivalsWith("impact") == arrivalsWith("arc_coil"));
    }
};

ASSAY_TEST_SUITE(DeterminismTest)
#include "determinism_test.moc"
