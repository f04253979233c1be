#include "fuzz/targets/mutator.h"
#include "support/suite.h"

using namespace assay::fuzz;

class SeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRuleHoldsOnTheSeedsAndNearThem_data()
    {
        QTest::addColumn<unsigned>("changesPerSeed");
        for (const Target& target : allTargets())
            QTest::newRow(std::string(target.name).c_str()) << (target.name == "replay" ? 10U : 40U);
    }

    void everyRuleHoldsOnTheSeedsAndNearThem()
    {
        QFETCH(unsigned, changesPerSeed);
        const Target& target = *targetNamed(QTest::currentDataTag());
        Mutator mutator(target);
        std::string input;
        unsigned madeCount = 0;
        unsigned acceptedCount = 0;
        try {
            for (const std::string& seed : target.seeds()) {
                input = seed;
                QVERIFY2(target.run(input), input.c_str());
                for (unsigned change = 0; change < changesPerSeed; ++change) {
                    input = mutator.mutated(seed, ++madeCount);
                    acceptedCount += input != seed && target.run(input) ? 1 : 0;
                }
            }
        } catch (const BrokenRule& broken) {
            QFAIL((broken.what() + ("\n--- input\n" + input)).c_str());
        }
        QVERIFY2(acceptedCount > madeCount / 10, "too few changed inputs get past the first check");
    }
};

ASSAY_TEST_SUITE(SeedsTest)
#include "seeds_test.moc"
