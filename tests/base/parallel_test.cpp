#include "base/parallel.h"
#include "support/suite.h"

#include <atomic>
#include <stdexcept>

using namespace assay;

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loopsInsideLoopsCallEachJobOnce()
    {
        constexpr std::size_t side = 60;
        std::vector<std::atomic<int>> calls(side * side);
        const auto row = [&](std::size_t y) {
            parallelFor(
                side, [&](std::size_t x) { ++calls[y * side + x]; }, 4);
        };
        parallelFor(side, row, 4);
        QVERIFY(std::ranges::all_of(calls, [](const std::atomic<int>& count) { return count == 1; }));
    }

    void anExceptionReachesTheCaller()
    {
        const auto job = [](std::size_t index) {
            if (index % 7 == 6)
                throw std::runtime_error("seventh");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, parallelFor(1000, job, 4));
    }
};

ASSAY_TEST_SUITE(ParallelTest)
#include "parallel_test.moc"
