#include "support/suite.h"

#include "ecs/world.h"

using namespace assay;

namespace {

template <std::size_t Number>
struct Numbered {
    std::size_t value = Number;
};

template <std::size_t... Numbers>
void seeTypes(ComponentRegistry& types, std::index_sequence<Numbers...> /*numbers*/)
{
    for (const auto see : {&ComponentRegistry::indexFor<Numbered<Numbers>>...})
        (types.*see)();
}

} // namespace

class ComponentRegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesEachTypeOneBitAtFirstSight()
    {
        ComponentRegistry types;
        QCOMPARE(types.find<double>(), ComponentRegistry::unseen);
        QCOMPARE(types.assignedCount(), 0U);
        QVERIFY(types.bitFor<double>() == Signature::ofBit(0));
        QCOMPARE(types.indexFor<int>(), 1U);
        QCOMPARE(types.indexFor<const double>(), 0U);
        QVERIFY(types.bitFor<int>() == Signature::ofBit(1));
        QCOMPARE(types.assignedCount(), 2U);
    }

    void belongsToItsWorld()
    {
        World first;
        World second;
        first.create(1, 2.0);
        second.create(2.0, 1);
        QCOMPARE(first.types().find<int>(), 0U);
        QCOMPARE(second.types().find<int>(), 1U);
    }

    void resetIsRefusedWhileEntitiesExist()
    {
        World world;
        const EntityId id = world.create(1, 2.0);
        const Result<> refused = world.resetTypes();
        QVERIFY(!refused && refused.error().find("while entities exist") != std::string::npos);
        QCOMPARE(*world.find<int>(id), 1);

        world.destroy(id);
        QVERIFY(world.resetTypes());
        QCOMPARE(world.types().assignedCount(), 0U);
        const EntityId next = world.create(3.0);
        QCOMPARE(world.types().find<double>(), 0U);
        QCOMPARE(next.value, 1U);
    }

    void holds256TypesAndNamesTheOneTooMany()
    {
        World world;
        seeTypes(world.types(), std::make_index_sequence<256>());
        QCOMPARE(world.types().assignedCount(), 256U);

        const EntityId both = world.create(Numbered<0>(), Numbered<255>());
        world.create(Numbered<0>(), Numbered<191>());
        QCOMPARE(world.find<Numbered<255>>(both)->value, 255U);
        QCOMPARE(world.count({world.signatureOf<Numbered<0>>(), world.signatureOf<Numbered<255>>()}), 1U);

        std::string message;
        try {
            world.create(Numbered<256>());
        } catch (const std::length_error& error) {
            message = error.what();
        }
        QVERIFY2(message.find("at most 256") != std::string::npos && message.find("Numbered<256") != std::string::npos,
                 message.c_str());
        QCOMPARE(world.size(), 2U);
    }
};

ASSAY_TEST_SUITE(ComponentRegistryTest)
#include "component_registry_test.moc"
