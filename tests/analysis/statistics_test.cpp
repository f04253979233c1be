#include "support/suite.h"

#include "analysis/statistics.h"

using namespace assay;

class StatisticsTest : public QObject {
    Q_OBJECT

    static bool isNear(double value, double expected) { return std::abs(value - expected) < 1e-3; }

private Q_SLOTS:
    void amountsGetStudentsIntervalAndPercentiles()
    {
        // The standard error is 0.7071, and t for four degrees of freedom is 2.7764.
        const Summary summary = summariseAmounts({5, 1, 4, 2, 3});
        QVERIFY(summary.mean == 3 && isNear(summary.interval->low, 1.0368) && isNear(summary.interval->high, 4.9632));
        QVERIFY(isNear(summary.percentiles->p10, 1.4) && summary.percentiles->p50 == 3 &&
                isNear(summary.percentiles->p90, 4.6));
    }

    void oneAmountHasNoInterval()
    {
        const Summary summary = summariseAmounts({7});
        QVERIFY(summary.mean == 7 && !summary.interval && summary.percentiles->p90 == 7);
    }

    void aShareThatNeverVariedIsStillUncertain()
    {
        const Summary none = summariseShare(std::vector<double>(10, 0));
        QVERIFY(none.interval->low == 0 && isNear(none.interval->high, 0.2775));
        const Summary half = summariseShare({0, 1, 0, 1, 0, 1, 0, 1, 0, 1});
        QVERIFY(isNear(half.interval->low, 0.2366) && isNear(half.interval->high, 0.7634));
    }
};

ASSAY_TEST_SUITE(StatisticsTest)
#include "statistics_test.moc"
