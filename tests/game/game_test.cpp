#include "support/bellhold.h"
#include "support/suite.h"

#include "game/frame.h"

#include <cstdlib>

using namespace assay;
using namespace assay::test;

namespace {
thread_local std::size_t allocationCount = 0;
}

// The whole test program allocates through these, which only count.
void* operator new(std::size_t byteCount)
{
    ++allocationCount;
    if (void* memory = std::malloc(std::max<std::size_t>(byteCount, 1)))
        return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t byteCount, const std::nothrow_t& /*tag*/) noexcept
{
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(byteCount, 1));
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*byteCount*/) noexcept
{
    std::free(memory);
}

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anIdleTowerFallsAndThenNothingMoves()
    {
        Game game(contentOf(sampleData()), 1);
        game.playUntil(1800 * ticksPerSecond);
        QVERIFY(game.outcome() == Outcome::Lost && game.arena().tower().hp == 0);
        QVERIFY(game.tick() > 60 * ticksPerSecond);
        const std::uint64_t last = game.hash();
        game.step();
        QVERIFY(!game.apply(GrantLevel{}));
        QCOMPARE(game.hash(), last);
    }

    void inputsApplyAtTheirTick()
    {
        Game game(quietContent(), 1);
        const std::vector<Input> inputs{
            {10, SpawnEnemy{"dummy", 4, 2}}, {10, GrantWeapon{"impact"}}, {20, GrantTowerMod{"flywheel"}}};
        game.playUntil(10, inputs);
        QCOMPARE(game.arena().world().size(), 0U);
        game.playUntil(11, inputs);
        game.playUntil(30, inputs);
        QCOMPARE(game.arena().world().count<Enemy>(), 2U);
        QCOMPARE(game.arena().world().find<Enemy>({1})->stats->tier, 4);
        QCOMPARE(game.arena().tower().tierOf(game.content().weapons.idOf("impact")), 2);
        QCOMPARE(game.arena().tower().mods.size(), 1U);
    }

    void aCommandThatNamesNoRowIsRefused()
    {
        Game game(quietContent(), 1);
        const std::uint64_t before = game.hash();
        QCOMPARE(game.apply(SpawnEnemy{"blobb"}).error(), R"(no enemy "blobb"; did you mean "blob"?)");
        QVERIFY(!game.apply(GrantWeapon{"flywheel"}) && !game.apply(GrantTowerMod{"impact"}));
        QCOMPARE(game.hash(), before);
    }

    void holdsAtMostAMillionEntitiesAndSaysSo()
    {
        Game game(quietContent(), 1);
        QVERIFY(game.apply(SpawnEnemy{"dummy", 0, 1'000'000}));
        QVERIFY(game.arena().notices().empty());
        QVERIFY(game.apply(SpawnEnemy{"dummy", 0, 5}));
        game.step();
        QCOMPARE(game.arena().world().size(), 1'000'000U);
        QCOMPARE(game.arena().notices().size(), 1U);
        QVERIFY(game.arena().notices()[0].code == Code::Limit);
    }

    void aSteadyTickAllocatesNothing()
    {
        Game game(
            contentOf(sampleData(
                {R"({"balance": {"tower": {"hp": 1000000000}, "levels": {"max_level": 1}, "waves": {"interval": 2}}})"},
                {{"waves.json",
                  R"({"blobs": {"enemy": "blob", "count": 3, "tier": 2}, "wardens": {"enemy": "warden"}})"}})),
            1);
        for (const char* weapon :
             {"scattershot", "arc_coil", "ricochet", "lodestone", "blasting_cap", "acid_flask", "tar_pot", "rime"})
            QVERIFY(game.apply(GrantWeapon{weapon}));
        // A rush first, so that every buffer has met a busier moment than the steady ones.
        QVERIFY(game.apply(SpawnEnemy{"blob", 3, 60}));
        game.playUntil(200 * ticksPerSecond);

        const std::int64_t kills = game.arena().kills();
        const std::size_t reserved = game.arena().world().reservedBytes();
        const std::size_t allocations = allocationCount;
        game.playUntil(300 * ticksPerSecond);
        QCOMPARE(allocationCount - allocations, 0U);
        QCOMPARE(game.arena().world().reservedBytes(), reserved);
        QVERIFY(game.arena().kills() > kills + 1000);
        QVERIFY(allocations > 0);
    }

    void rollingACrateAllocatesNothingAfterTheFirst()
    {
        const auto content = contentOf(sampleData());
        Progress progress(1);
        progress.grantLevel(*content);
        progress.grantLevel(*content);
        progress.openCrateIfDue(*content);
        const std::size_t allocations = allocationCount;
        progress.pick(0, *content);
        QCOMPARE(allocationCount - allocations, 0U);
        QVERIFY(progress.isCrateOpen());
    }

    void aFrameShowsAnEnemyInItsColourWithItsHealthAndTint()
    {
        Game game(
            quietContent(
                R"({"enemies": {"dummy": {"color": "#102030", "shape": "star"}}, "balance": {"tower": {"fire_rate": 1, "range": 900}}})"),
            1);
        QVERIFY(game.apply(SpawnEnemy{"dummy"}));
        const Vec2 place = game.arena().world().find<Body>({0})->position;
        Frame frame;
        const auto creature = [&] {
            drawFrame(game, frame);
            return *std::ranges::find(frame, true, &Sprite::isCreature);
        };
        const auto barCount = [&] {
            return std::ranges::count_if(frame, [&](const Sprite& sprite) {
                return std::abs(sprite.x - place.x) < 2 && sprite.y < place.y - 10 && sprite.y > place.y - 40 &&
                       sprite.halfLength > 2 * sprite.halfWidth;
            });
        };
        const Sprite whole = creature();
        QVERIFY(whole.shape == SpriteShape::Star && whole.color.green == 0x20 &&
                whole.x == static_cast<float>(place.x));
        QCOMPARE(barCount(), 0);
        game.playUntil(90);
        QVERIFY(creature().color.green > 0x40);
        QCOMPARE(barCount(), 2);
    }
};

ASSAY_TEST_SUITE(GameTest)
#include "game_test.moc"
