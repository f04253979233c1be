#include "support/suite.h"

#include "base/random.h"
#include "combat/grid.h"

#include <numbers>

using namespace assay;

namespace {

constexpr Vec2 gridArea{800, 500};

/// Some lie outside the area, and some on a coarse lattice, where distances tie and cells' borders are met exactly.
Vec2 anyPoint(Random& random)
{
    const Vec2 point{random.between(-150, 950), random.between(-150, 650)};
    return random.chance(0.5) ? point : Vec2{std::round(point.x / 50) * 50, std::round(point.y / 50) * 50};
}

std::vector<GridEntry> fillRandomly(Grid& grid, Random& random)
{
    std::vector<GridEntry> circles(random.below(random.chance(0.3) ? 5 : 2 * StripIndex::mostPoints));
    auto id = static_cast<std::uint32_t>(circles.size());
    for (GridEntry& circle : circles)
        circle = {anyPoint(random), {}, random.between(0, random.chance(0.02) ? 200 : 15), {--id}};
    grid.fill(gridArea, circles.size(), [&](const auto& add) { std::ranges::for_each(circles, add); });
    return circles;
}

/// Damage adds up in this order, so every game's hash depends on it.
std::vector<GridEntry> inOrderOfCells(std::vector<GridEntry> circles)
{
    const Lattice cells(gridArea, std::sqrt(gridArea.x * gridArea.y * 2 / static_cast<double>(circles.size() + 1)));
    std::ranges::stable_sort(circles, {},
                             [&](const GridEntry& circle) { return cells.numberOf(cells.cellAt(circle.position)); });
    return circles;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingMatchesBruteForceInTheOrderOfCells()
    {
        Random random(1, "test");
        Grid grid;
        for (int filling = 0; filling < 150; ++filling) {
            const std::vector<GridEntry> circles = inOrderOfCells(fillRandomly(grid, random));
            for (int query = 0; query < 20; ++query) {
                const Vec2 centre = anyPoint(random);
                const double radius = random.between(0, random.chance(0.1) ? 900 : 150);
                std::vector<EntityId> expected;
                for (const GridEntry& circle : circles) {
                    if (length(circle.position - centre) <= radius + circle.radius)
                        expected.push_back(circle.id);
                }
                std::vector<EntityId> found;
                grid.forEachTouching(centre, radius, [&](const GridEntry& entry) { found.push_back(entry.id); });
                QVERIFY(found == expected);

                found.clear();
                grid.forEachTouchingInAnyOrder(centre, radius, [&](const GridEntry& one) { found.push_back(one.id); });
                std::ranges::sort(found);
                std::ranges::sort(expected);
                QVERIFY(found == expected);
            }
        }
    }

    void nearestMatchesBruteForceAndBreaksTiesById()
    {
        Random random(2, "test");
        Grid grid;
        const auto accept = [](EntityId id) { return id.value % 3 != 1; };
        for (int filling = 0; filling < 150; ++filling) {
            const std::vector<GridEntry> circles = fillRandomly(grid, random);
            for (int query = 0; query < 20; ++query) {
                const Vec2 point = anyPoint(random);
                const double range = random.chance(0.3) ? 1e6 : 50.0 * static_cast<double>(random.below(6));
                std::pair<double, EntityId> expected{range * range, {}};
                for (const GridEntry& circle : circles) {
                    if (accept(circle.id))
                        expected = std::min(expected, {squaredLength(circle.position - point), circle.id});
                }
                const GridEntry* found = grid.nearest(point, range, accept);
                QCOMPARE((found ? found->id : EntityId()).value, expected.second.value);
            }
        }
    }

    void ownTrigonometryAgreesWithTheLibrarys()
    {
        for (int tenths = -8000; tenths <= 8000; tenths += 7) {
            const double radians = tenths * std::numbers::pi / 1800;
            QVERIFY(length(directionAt(tenths / 10.0) - Vec2{std::cos(radians), std::sin(radians)}) < 1e-14);
        }
        QVERIFY(directionAt(90) == (Vec2{0, 1}));
    }
};

ASSAY_TEST_SUITE(GridTest)
#include "grid_test.moc"
