#include "support/suite.h"

#include "script/formula.h"

#include <cmath>

using namespace assay;

class FormulaTest : public QObject {
    Q_OBJECT

    static std::vector<double> valuesOf(std::string_view formula, int last = 0)
    {
        return *evaluateFormula(formula, {"tier", 0, last});
    }

private Q_SLOTS:
    void isWorkedOutForEachTier()
    {
        QCOMPARE(valuesOf("round(1.0 * 1.6^tier)", 5), (std::vector<double>{1, 2, 3, 4, 7, 10}));
        QCOMPARE(valuesOf("tier < 2 and 7 or clamp(tier, 0, 3) / 2", 4), (std::vector<double>{7, 7, 1, 1.5, 1.5}));
        QCOMPARE(valuesOf("math.floor(sqrt(10)) + log(exp(2)) -- a comment"), std::vector<double>{5});
    }

    void aLastBitOfPowChangesNothing()
    {
        QVERIFY(valuesOf("0.1 * 3")[0] == 0.3);
        for (int tier = 0; tier <= 100; ++tier) {
            const double exact = std::pow(1.6, tier);
            QVERIFY(roundedForPortability(std::nextafter(exact, 0)) == roundedForPortability(exact));
            QVERIFY(roundedForPortability(std::nextafter(exact, 1e300)) == roundedForPortability(exact));
        }
        QCOMPARE(valuesOf("round(2.4999999999999996)"), valuesOf("round(2.5)"));
    }

    void floorAndCeilIgnoreTheLastBits()
    {
        QCOMPARE(valuesOf("floor(100 * 1.15)"), std::vector<double>{115});
        QCOMPARE(valuesOf("ceil(100 * 1.1)"), std::vector<double>{110});
        QCOMPARE(valuesOf("floor(1000^(1 / 3))"), std::vector<double>{10});
        QCOMPARE(valuesOf("floor(tier - 1.000001)", 2), (std::vector<double>{-2, -1, 0}));
        QCOMPARE(valuesOf("ceil(tier / 2) + floor(7)", 2), (std::vector<double>{7, 8, 8}));
    }

    void logAndAtanTakeLuasSecondArgument()
    {
        QCOMPARE(valuesOf("log(1000, 10)"), std::vector<double>{3});
        QCOMPARE(valuesOf("round(atan(1, -1) * 180 / pi)"), std::vector<double>{135});
        QCOMPARE(valuesOf("round(atan(1) * 180 / pi)"), std::vector<double>{45});
    }

    void aFailureSaysWhatAndAtWhichTier_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* formula, const char* expected) {
            QTest::newRow(formula) << formula << expected;
        };
        row("1 +", "cannot be read");
        row(" ", "gives no value");
        row("rond(tier)", R"(unknown name "rond"; did you mean "round"?)");
        row("2 * level", R"(the variable here is "tier")");
        row("1 / (3 - tier)", "at tier 3: is not a finite number");
        row("sqrt(1 - tier)", "at tier 2: is not a finite number");
        row("10^(100 * tier)", "at tier 4: is not a finite number");
        row("1,5", "with a point, not a comma");
        row("round(1.234, 2)", "takes only one number");
        row("'5'", "gives string, not a number");
        row("math.random()", R"(unknown name "random")");
        row("(function() while true do end end)()", "endless loop");
        row("(function() local s = 'x' while true do s = s .. s end end)()", "memory");
    }

    void aFailureSaysWhatAndAtWhichTier()
    {
        QFETCH(QString, formula);
        QFETCH(QString, expected);
        const auto result = evaluateFormula(formula.toStdString(), {"tier", 0, 20});
        QVERIFY(!result);
        QVERIFY2(QString::fromStdString(result.error()).contains(expected), result.error().c_str());
        QCOMPARE(valuesOf("1 + 1"), std::vector<double>{2});
    }
};

ASSAY_TEST_SUITE(FormulaTest)
#include "formula_test.moc"
