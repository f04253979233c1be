#include "support/checked.h"
#include "support/suite.h"

#include "analysis/curves.h"

#include <fmt/format.h>

using namespace assay;

class CurvesTest : public QObject {
    Q_OBJECT

    static CheckedProject projectOf(const std::string& foes)
    {
        return test::checked(
            {{"project.assay", R"({"tables": {"foes": {"files": "foes.json", "row_schema": "foe.json"}}})"},
             {"foe.json", R"({"x-formula-domain": {"variable": "rank", "from": 1, "to": 3}, "properties": {
                                  "hp": {"x-formula": true}, "gold": {"default": 4},
                                  "moves": {"items": {"additionalProperties": {"x-formula": true}}}}})"},
             {"foes.json", foes}});
    }

    static CheckedProject sample()
    {
        return projectOf(
            R"({"imp": {"hp": "2^rank", "level": 1, "stats": {"speed": 7}, "moves": [{"kind": "bite", "hurt": "3 * rank"}]},
                             "orc": {"hp": 10, "level": 5, "gold": 20}})");
    }

    static std::string textOf(const Curves& curves, std::vector<CurvePoint> Curve::*which = &Curve::points)
    {
        std::string text;
        for (const Curve& curve : curves.curves) {
            text += '[' + curve.name + ']';
            for (const CurvePoint& point : curve.*which)
                text += fmt::format(" {}:{}", point.x, point.y);
        }
        return text + curves.firstFailure;
    }

private Q_SLOTS:
    void plots_data()
    {
        QTest::addColumn<QString>("y");
        QTest::addColumn<QString>("x");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* y, const char* x, const char* expected) {
            QTest::newRow(name) << y << x << expected;
        };
        row("a free formula", "10 * tier", "tier", "[] 1:10 2:20 3:30");
        row("a formula field", "hp", "rank", "[imp] 1:2 2:4 3:8[orc] 1:10 2:10 3:10");
        row("formulas inside a list", "moves", "rank", "[imp hurt] 1:3 2:6 3:9");
        row("a formula over formula fields", "hp/gold + rank", "rank", "[imp] 1:1.5 2:3 3:5[orc] 1:1.5 2:2.5 3:3.5");
        row("column against column, with a default", "gold", "level", "[] 1:4 5:20");
        row("formula against formula", "gold / 2", "level + 1", "[] 2:2 6:10");
        row("a nested field in row order", "stats/speed", "", "[] 0:7");
        row("a result that is no number", "id", "level", R"([]imp: it gives "imp", which is no number)");
    }

    void plots()
    {
        QFETCH(QString, y);
        QFETCH(QString, x);
        QFETCH(QString, expected);
        COMPARE_TEXT(textOf(plotCurves(sample(), nullptr, {"foes", y.toStdString(), x.toStdString(), 1, 3})),
                     expected.toStdString());
    }

    void aColumnIsPlottedOverWhatSuitsIt()
    {
        const CurveRequest formula = requestFor(sample(), 0, "hp");
        COMPARE_TEXT(fmt::format("{} {} {}", formula.x, formula.from, formula.to), "rank 1 3");
        COMPARE_TEXT(requestFor(sample(), 0, "gold").x, "level");
        COMPARE_TEXT(requestFor(sample(), 0, "level").x, "");
    }

    void onlyWhatHasMovedIsShownAsSaved()
    {
        const CheckedProject saved = sample();
        const CheckedProject now =
            projectOf(R"({"new": {"hp": 1}, "imp": {"hp": "3^rank"}, "orc": {"hp": 10, "gold": 25}})");
        COMPARE_TEXT(textOf(plotCurves(now, &saved, {"foes", "hp", "rank", 1, 2}), &Curve::saved),
                     "[new][imp] 1:2 2:4[orc]");
        COMPARE_TEXT(textOf(plotCurves(now, &saved, {"foes", "gold", ""}), &Curve::saved), "[] 2:20");
    }
};

ASSAY_TEST_SUITE(CurvesTest)
#include "curves_test.moc"
