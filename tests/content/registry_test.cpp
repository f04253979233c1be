#include "support/bellhold.h"
#include "support/suite.h"

#include <future>

using namespace assay;

namespace {

struct ToyKind {
    using Argument = int;
    using Product = int;
    static constexpr std::string_view noun = "toy";
};

template <typename Family, typename AnyId>
constexpr bool canMakeFrom = requires(const Family& family, AnyId id) { family.make(id, 1); };

static_assert(canMakeFrom<Registry<WeaponKind>, Id<WeaponKind>>);
static_assert(!canMakeFrom<Registry<WeaponKind>, Id<EnemyKind>>);
static_assert(!canMakeFrom<Registry<WeaponKind>, std::uint32_t>);
static_assert(!std::is_constructible_v<Id<WeaponKind>, Id<EnemyKind>>);
static_assert(!std::is_convertible_v<Id<WeaponKind>, std::uint32_t>);
static_assert(!std::equality_comparable_with<Id<DamageKind>, Id<StatusKind>>);

Registry<ToyKind> threeToys()
{
    Registry<ToyKind> toys;
    (void)toys.add({.name = "ball", .displayName = "Ball", .priority = 1}, [](int tier) { return tier; });
    (void)toys.add({.name = "kite", .displayName = "Kite", .priority = 5}, [](int tier) { return 10 * tier; });
    (void)toys.add({.name = "drum", .displayName = "Drum", .priority = 1}, [](int tier) { return 100 * tier; });
    return toys;
}

std::string namesOf(const Registry<ToyKind>& toys, const std::vector<Id<ToyKind>>& ids)
{
    std::string names;
    for (const Id<ToyKind> id : ids)
        names.append(toys.name(id)).append(" ");
    return names;
}

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesDenseIdsAndMakesThroughThem()
    {
        const Registry<ToyKind> toys = threeToys();
        const Id<ToyKind> kite = toys.idOf("kite");
        QCOMPARE(kite.index(), 1U);
        QCOMPARE(*toys.make(kite, 3), 30);
        QCOMPARE(std::string(*toys.displayName(kite)), "Kite");
        QCOMPARE(*toys.priority(kite), 5);
        QVERIFY(!toys.idOf("kyte"));
        QCOMPARE(toys.require("kyte").error(), R"(no toy "kyte"; did you mean "kite"?)");
    }

    void listsInRegistrationOrderAndByPriority()
    {
        const Registry<ToyKind> toys = threeToys();
        QCOMPARE(namesOf(toys, toys.all()), "ball kite drum ");
        QCOMPARE(namesOf(toys, toys.byPriority()), "kite ball drum ");
    }

    void aRepeatedNameIsAnErrorAndChangesNothing()
    {
        Registry<ToyKind> toys = threeToys();
        QCOMPARE(toys.add({.name = "ball"}, [](int) { return -1; }).error(), R"(the toy "ball" is already registered)");
        QCOMPARE(*toys.make(toys.idOf("ball"), 2), 2);
        QCOMPARE(toys.version(), threeToys().version());
    }

    void replacingKeepsTheIdAndListsItOnce()
    {
        Registry<ToyKind> toys = threeToys();
        const Id<ToyKind> ball = toys.idOf("ball");
        QVERIFY(*toys.replace({.name = "ball", .priority = 9}, [](int) { return -1; }) == ball);
        QCOMPARE(*toys.make(ball, 2), -1);
        QCOMPARE(namesOf(toys, toys.all()), "ball kite drum ");
        QCOMPARE(namesOf(toys, toys.byPriority()), "ball kite drum ");
        QVERIFY(!toys.replace({.name = "yoyo"}, {}));
        QVERIFY(toys.version() != threeToys().version());
    }

    void aStaleIdIsAReportedError()
    {
        Registry<ToyKind> toys = threeToys();
        const Id<ToyKind> kite = toys.idOf("kite");
        QVERIFY(toys.remove(kite));
        QCOMPARE(namesOf(toys, toys.all()), "ball drum ");
        QVERIFY(toys.version() != threeToys().version());

        QVERIFY(*toys.add({.name = "kite"}, [](int) { return 0; }) != kite);
        QCOMPARE(toys.make(kite, 1).error(), R"(the toy "kite" has been removed)");
        QVERIFY(!toys.displayName(kite) && !toys.priority(kite) && !toys.remove(kite));
        QVERIFY(!toys.make({}, 1) && !toys.make(Id<ToyKind>(99), 1));
    }

    void factoriesAreSafeOnAnyThread()
    {
        const auto content = test::contentOf(test::sampleData());
        const auto sumOfHp = [&] {
            double sum = 0;
            for (int round = 0; round < 6000; ++round)
                sum += (*content->enemies.make(content->enemies.idOf("blob"), round % 6))->hp;
            return sum;
        };
        auto other = std::async(std::launch::async, sumOfHp);
        QCOMPARE(sumOfHp(), 27'000.0);
        QCOMPARE(other.get(), 27'000.0);
    }
};

ASSAY_TEST_SUITE(RegistryTest)
#include "registry_test.moc"
