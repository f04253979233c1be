#include "support/suite.h"

#include "base/random.h"
#include "ecs/command_queue.h"
#include "ecs/world.h"

using namespace assay;

namespace {

struct Tag {};
struct Wide {
    std::array<int, 3> values;
};

std::vector<int> intsOf(const World& world, const Query& filter = {})
{
    std::vector<int> values;
    world.each<int>([&](EntityId, int value) { values.push_back(value); }, filter);
    return values;
}

struct ModelEntity {
    std::optional<int> small;
    std::optional<int> wide;
};

bool agrees(const World& world, EntityId id, const ModelEntity& expected)
{
    const int* small = world.find<int>(id);
    const Wide* wide = world.find<Wide>(id);
    return (small ? std::optional(*small) : std::nullopt) == expected.small &&
           (wide ? std::optional(wide->values[2]) : std::nullopt) == expected.wide;
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idsCountUpFromZeroAndAreNeverReused()
    {
        World world;
        QVERIFY(!EntityId() && !world.contains({}));
        for (std::uint32_t expected = 0; expected < 5000; ++expected) {
            const EntityId id = world.create(1);
            QCOMPARE(id.value, expected);
            QVERIFY(world.destroy(id));
        }
        world.create(2);
        for (std::uint32_t stale = 0; stale < 5000; ++stale)
            QVERIFY(!world.find<int>({stale}) && !world.destroy({stale}) && !world.add({stale}, 1.0));
    }

    void spentIdsGiveTheirMemoryBack()
    {
        World world;
        const EntityId elder = world.create(7);
        const auto churn = [&](int count) {
            while (count-- > 0)
                world.destroy(world.create(1));
        };
        churn(5000);
        const std::size_t settled = world.reservedBytes();
        churn(100'000);
        QCOMPARE(world.reservedBytes(), settled);
        QCOMPARE(*world.find<int>(elder), 7);
    }

    void aQueryHasARequiredAndAForbiddenMask()
    {
        World world;
        world.create(1);
        world.create(2, 0.5);
        world.create(3, 0.5, Tag());
        world.create(0.5, Tag());
        QCOMPARE(intsOf(world), (std::vector{1, 2, 3}));
        QCOMPARE(intsOf(world, {.required = world.signatureOf<double>()}), (std::vector{2, 3}));
        QCOMPARE(intsOf(world, {.forbidden = world.signatureOf<Tag>()}), (std::vector{1, 2}));
        QCOMPARE(intsOf(world, {world.signatureOf<double>(), world.signatureOf<Tag>()}), std::vector{2});
        QCOMPARE(world.count<Tag>(), 2U);
        QCOMPARE(world.count<Wide>(), 0U);
    }

    void passOrderDoesNotDependOnFirstSight()
    {
        World plain;
        World primed;
        primed.signatureOf<Tag, Wide, double, int>();
        for (World* world : {&plain, &primed}) {
            world->create(1, 0.5);
            world->create(2, Tag());
            world->add(world->create(3), Wide());
            world->create(4, Tag(), 0.5);
        }
        QCOMPARE(intsOf(primed), intsOf(plain));
    }

    void structuralChangesDuringAPassGoThroughAQueue()
    {
        World world;
        const EntityId first = world.create(1);
        world.create(2);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, world.each<int>([&](EntityId, int) { world.create(3); }));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, world.each<int>([&](EntityId id, int) { world.destroy(id); }));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, world.each<int>([&](EntityId id, int) { world.add(id, Tag()); }));

        CommandQueue<World> queue;
        world.each<int>([&](EntityId id, int value) {
            queue.push([=](World& target) { target.create(10 * value); });
            queue.push([=](World& target) { target.destroy(id); });
        });
        QVERIFY(world.contains(first));
        queue.apply(world);
        QVERIFY(queue.empty());
        QCOMPARE(intsOf(world), (std::vector{10, 20}));
    }

    void aQueueShowsEachBatchsSubjectsBeforeItRuns()
    {
        std::vector<std::uint32_t> log;
        CommandQueue<decltype(log)> queue;
        for (std::uint32_t number = 1; number <= 3; ++number)
            queue.push([=](auto& target) { target.push_back(10 * number); }, EntityId{number});
        queue.apply(log, 2, [&](std::span<const EntityId> subjects) {
            for (const EntityId subject : subjects)
                log.push_back(subject.value);
        });
        QCOMPARE(log, (std::vector<std::uint32_t>{1, 2, 10, 20, 3, 30}));
    }

    void arraysOfSeveralMegabytesGrowAndCopy()
    {
        using Page = std::array<int, 1024>;
        World original;
        for (int number = 0; number < 1100; ++number)
            original.create(Page{number});
        const World copy = original;
        copy.each<Page>([](EntityId id, const Page& page) { QCOMPARE(page[0], static_cast<int>(id.value)); });
        QCOMPARE(copy.count<Page>(), 1100U);
    }

    void aCopySharesNothing()
    {
        World original;
        const EntityId id = original.create(1);
        World copy = original;
        *copy.find<int>(id) = 2;
        copy.create(3);
        QCOMPARE(intsOf(original), std::vector{1});
        QCOMPARE(intsOf(copy), (std::vector{2, 3}));
    }

    void agreesWithAMapUnderRandomChanges()
    {
        Random random(1, "test");
        World world;
        std::map<EntityId, ModelEntity> model;
        for (int value = 0; value < 20'000; ++value) {
            const auto found = model.lower_bound({static_cast<std::uint32_t>(random.below(world.nextId().value + 1))});
            const std::uint64_t action = found == model.end() ? 0 : random.below(5);
            if (action == 0) {
                model[world.create(value)] = {.small = value};
            } else if (action == 1) {
                QVERIFY(world.add(found->first, Wide{{0, 0, value}}));
                found->second.wide = value;
            } else if (action == 2) {
                QCOMPARE(world.remove<int>(found->first), std::exchange(found->second.small, {}).has_value());
            } else if (action == 3) {
                QVERIFY(agrees(world, found->first, found->second));
            } else {
                QVERIFY(world.destroy(found->first));
                model.erase(found);
            }
        }
        QCOMPARE(world.size(), model.size());
        for (std::uint32_t id = 0; id < world.nextId().value; ++id)
            QVERIFY(model.contains({id}) ? agrees(world, {id}, model[{id}]) : !world.contains({id}));
    }
};

ASSAY_TEST_SUITE(WorldTest)
#include "world_test.moc"
