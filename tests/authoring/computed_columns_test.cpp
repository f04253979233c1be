#include "support/checked.h"
#include "support/suite.h"

#include "authoring/computed_columns.h"
#include "authoring/table_formula.h"

using namespace assay;

class ComputedColumnsTest : public QObject {
    Q_OBJECT

    static CheckedProject market(const std::string& computed)
    {
        return test::checked(
            {{"project.assay", R"({"tables": {"items": {"files": "items.json"},
                "crafts": {"files": "crafts.json", "row_schema": "craft.json"}}, "computed": )" +
                                   computed + "}"},
             {"craft.json", R"({"properties": {"gives": {"properties": {"count": {"default": 1}}}}})"},
             {"items.json", R"({"ore": {"price": 3}, "coal": {"price": 1}, "bar": {"price": 15}})"},
             {"crafts.json", R"({"smelt": {"needs": {"ore": 2, "coal": 1}, "gives": {"item": "bar"}, "time": 4}})"}});
    }

    static std::string valueOf(const CheckedProject& project, const char* formula)
    {
        const auto json = TableFormula::compile(project, 1, formula)->evaluate(0);
        return json ? *json : json.error();
    }

private Q_SLOTS:
    void aFormulaFollowsReferencesAndSeesDefaults()
    {
        const CheckedProject project = market("{}");
        COMPARE_TEXT(
            valueOf(project, R"((gives.count * items[gives.item].price - weighted(needs, items, "price")) / time)"),
            "2");
        COMPARE_TEXT(valueOf(project, "sum(needs)"), "3");
        COMPARE_TEXT(valueOf(project, "items.gold == nil and items.ore.id"), R"("ore")");
    }

    void computedColumnsBuildOnEachOtherAcrossTables()
    {
        const CheckedProject project = market(R"j({"items": {"resale": "price / 2"},
            "crafts": {"cost": "weighted(needs, items, 'resale')", "twice": "cost * 2"}})j");
        COMPARE_TEXT(valueOf(project, "twice"), "7");
        COMPARE_TEXT(test::lines(checkComputedColumns(project)), "");
    }

    void aLoopOrASlipIsReportedInTheProjectFile()
    {
        const CheckedProject project = market(R"({"crafts": {"a": "crafts.smelt.a", "b": "tiem"}, "itms": {}})");
        const Diagnostics problems = checkComputedColumns(project);
        QCOMPARE(problems.size(), 3U);
        QVERIFY(problems[0].message.ends_with(R"("a" depends on itself)"));
        QVERIFY(problems[1].message.find("tiem") != std::string::npos);
        QVERIFY(problems[2].message.ends_with(R"(did you mean "items"?)"));
    }
};

ASSAY_TEST_SUITE(ComputedColumnsTest)
#include "computed_columns_test.moc"
