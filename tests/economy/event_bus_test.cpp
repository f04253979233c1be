#include "support/suite.h"

#include "economy/small_economy.h"

using namespace assay;
using namespace assay::test;

class EventBusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListenerHearsOnlyItsTypesOnceAndInOrder()
    {
        struct Ping {
            int number;
        };
        struct Pong {};
        EventBus<Ping, Pong> bus;
        std::string heard;
        const auto echo = [&](const Ping& ping) {
            heard += std::to_string(ping.number);
            bus.raise(Pong{});
        };
        const auto count = [&](const Pong&) { heard += '!'; };
        bus.raise(Ping{1});
        bus.raise(Ping{2});
        auto copy = bus;

        bus.deliver(echo, count);
        bus.deliver(echo, count);
        QCOMPARE(heard, "12!!");
        QCOMPARE(bus.all().size(), 4U);
        QCOMPARE(copy.all().size(), 2U);
        bus.clear();
        QVERIFY(bus.all().empty());
    }
};

ASSAY_TEST_SUITE(EventBusTest)
#include "event_bus_test.moc"
