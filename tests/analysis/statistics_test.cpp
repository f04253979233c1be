#include "support/suite.h"

#include "analysis/statistics.h"
#include "base/random.h"

using namespace assay;

class StatisticsTest : public QObject {
    Q_OBJECT

    static bool isNear(double value, double expected) { return std::abs(value - expected) < 1e-3; }

    /// The share of seeded samples of 100 for which `holds`.
    static double shareOfSamples(const std::function<double(Random&)>& draw,
                                 const std::function<bool(const std::vector<double>&)>& holds)
    {
        constexpr int sampleCount = 2000;
        Random random(1, "samples");
        int count = 0;
        for (int sample = 0; sample < sampleCount; ++sample) {
            std::vector<double> values(100);
            std::ranges::generate(values, [&] { return draw(random); });
            count += holds(values) ? 1 : 0;
        }
        return static_cast<double>(count) / sampleCount;
    }

private Q_SLOTS:
    void intervalsCoverAKnownMeanAbout95TimesIn100()
    {
        const auto coverage = [](double mean, auto estimate, const std::function<double(Random&)>& draw) {
            return shareOfSamples(draw, [&](const std::vector<double>& values) {
                const Interval interval = *estimate(values).interval;
                return interval.low <= mean && mean <= interval.high;
            });
        };
        for (const double covered :
             {coverage(0.5, summariseAmounts, [](Random& random) { return random.unit(); }),
              coverage(1, summariseAmounts, [](Random& random) { return -std::log(1 - random.unit()); }),
              coverage(0.45, summariseShare, [](Random& random) { return random.chance(0.45) ? 1 : 0; }),
              coverage(0.1, pairedShares, [](Random& random) { return random.chance(0.5) - random.chance(0.4); })})
            QVERIFY2(covered > 0.93 && covered < 0.97, qPrintable(QString::number(covered)));
    }

    void whereNothingDiffersFewTestsSaySo()
    {
        const auto noise = [](Random& random) { return random.unit() - random.unit(); };
        const double alone =
            shareOfSamples(noise, [](const auto& values) { return pairedAmounts(values).pValue < 0.05; });
        QVERIFY(alone > 0.035 && alone < 0.065);
        const double amongMany = shareOfSamples([](Random& random) { return random.unit(); },
                                                [](const auto& pValues) { return !clearAmong(pValues).empty(); });
        QVERIFY(amongMany > 0.03 && amongMany < 0.065);
    }

    void aFewEqualDifferencesAreNotCertain()
    {
        QVERIFY(isNear(pairedAmounts({1, 1, 1}).pValue, 0.25) && pairedAmounts({0, 0}).pValue == 1);
        QVERIFY(isNear(pairedShares({1, 1, 1, 1, 1, -1, 0}).pValue, 14.0 / 64));
    }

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
