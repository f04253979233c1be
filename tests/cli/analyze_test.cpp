#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>

#include <nlohmann/json.hpp>

using namespace assay;
using nlohmann::json;
using test::runAssay;

class AnalyzeTest : public QObject {
    Q_OBJECT

    /// Bellhold after `assay set` with each ADDRESS=JSON, none of which a finding may get in the way of.
    static test::TempProject planted(const QStringList& edits)
    {
        auto project = test::TempProject::sample();
        for (const QString& edit : edits) {
            const auto set = runAssay(
                {"set", project.path(), edit.section('=', 0, 0).toStdString(), edit.section('=', 1).toStdString()});
            if (set.status != 0)
                throw std::runtime_error(set.out + set.err);
        }
        return project;
    }

private Q_SLOTS:
    void bellholdCanBeWonAndHasNoFindings()
    {
        const auto project = test::TempProject::sample();
        const auto run = runAssay({"analyze", project.path(), "--format", "json"});
        QCOMPARE(run.status, 0);
        const json report = json::parse(run.out);
        COMPARE_TEXT(report["diagnostics"].dump() + report["unmade"].dump() + report["winnable"].dump(), "[][]true");
        QVERIFY(std::ranges::none_of(report["items"], [](const json& item) { return item["step"].is_null(); }));
        QVERIFY(runAssay({"analyze", project.path()}).out.find("The game can be won") != std::string::npos);
    }

    void aPlantedMistakeIsFoundOnceAtItsCell_data()
    {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* name, const QStringList& edits, const char* finding) {
            QTest::newRow(name) << edits << finding + edits.last().section('=', 0, 0);
        };
        row("a furnace of iron", {"recipes/furnace/input_materials/iron_bar=2"}, "error unreachable ");
        row("a kiln of bricks", {"recipes/kiln/input_materials/brick=2"}, "error unreachable ");
        row("ore that no tool digs", {"materials/starmetal_ore/material_tier=9"}, "error unreachable ");
        row("ore that needs its own pick", {"materials/iron_ore/material_tier=3"}, "error unreachable ");
        row("a gate behind what it opens", {"recipes/steel_bar/requires_astrolabe=3"}, "error unreachable ");
        row("a lock beside the way to the win", {"recipes/silver_pick/input_materials/slate=1"},
            "warning unreachable ");
        row("ore that is in no cell", {"layers/starfall/material_weights/starmetal_ore=0"}, "error unreachable ");
        row("a discovery that is never there", {"discoveries/moon_pool/chance=0"}, "warning unreachable ");
        row("goods that are worth too much", {"materials/brick/trade_value=40"}, "warning gainful-loop ");
        row("a price that rounds to nothing",
            {R"(trades/carter_sells_wood/material="stone")", "trades/carter_sells_wood/price_factor=0.2"},
            "warning gainful-loop ");
        row("a generous buyer", {"trades/carter_buys_brick/price_factor=3"}, "warning gainful-loop ");
        row("a careless seller", {"trades/carter_sells_clay/price_factor=0.3"}, "warning gainful-loop ");
        row("a generous recipe", {"recipes/brick/result/count=20"}, "warning gainful-loop ");
    }

    void aPlantedMistakeIsFoundOnceAtItsCell()
    {
        QFETCH(QStringList, edits);
        QFETCH(QString, finding);
        const auto project = planted(edits);
        const auto run = runAssay({"validate", project.path(), "--format", "json"});
        const json found = json::parse(run.out)["diagnostics"];
        QVERIFY2(found.size() == 1, run.out.c_str());
        COMPARE_TEXT(found[0].value("severity", "") + ' ' + found[0].value("code", "") + ' ' +
                         found[0].value("address", ""),
                     finding.toStdString());
        QCOMPARE(run.status, finding.startsWith("error") ? 1 : 0);
    }

    void aCircleInWhichAnyLinkCouldBeWrongNamesThePlantedCell_data()
    {
        QTest::addColumn<QString>("cell");
        for (const char* cell :
             {"machines/astrolabe/activation_costs/0/steel_bar", "recipes/anvil/input_materials/silver_bar",
              "recipes/steel_pick/input_materials/starmetal_bar"})
            QTest::newRow(cell) << cell;
    }

    void aCircleInWhichAnyLinkCouldBeWrongNamesThePlantedCell()
    {
        QFETCH(QString, cell);
        const auto project = planted({cell + "=2"});
        const json found = json::parse(runAssay({"validate", project.path(), "--format", "json"}).out)["diagnostics"];
        QCOMPARE(found.size(), 1U);
        QVERIFY2(found.dump().find(cell.toStdString()) != std::string::npos, found.dump().c_str());
    }

    void aGameThatCannotBeWonCanStillBeSimulated()
    {
        const auto project = planted({"recipes/furnace/input_materials/iron_bar=2"});
        QCOMPARE(runAssay({"analyze", project.path()}).status, 1);
        QCOMPARE(runAssay({"sim", project.path(), "--runs", "1", "--seconds", "2"}).status, 0);
    }

    void namesReachGraphvizAsText()
    {
        const std::string name = R"(a"]; x -> y [label="\N &lt;\)";
        const test::TempProject project(
            {{"project.assay", R"({"tables": {"items": {"files": "items.json"}}, "recipes": [{"table": "items",
                 "inputs": {"item": "/from", "to": "items"}, "outputs": {"item": "#id"}}]})"},
             {"items.json", json{{name, json::object()}, {"b", {{"from", name}}}}.dump()}});
        QProcess dot;
        dot.start("dot", {"-Tjson"});
        dot.write(runAssay({"analyze", project.path(), "--format", "dot", "--around", "items/b"}).out.c_str());
        dot.closeWriteChannel();
        QVERIFY(dot.waitForFinished());
        const json nodes = json::parse(dot.readAllStandardOutput().toStdString())["objects"];
        QCOMPARE(nodes.size(), 4U);
        COMPARE_TEXT(nodes[0]["_ldraw_"].back().value("text", ""), name);
    }

    void aProjectWithNoRecipesIsRefusedWithTheReason()
    {
        const test::TempProject project(
            {{"project.assay", R"({"tables": {"a": {"files": "a.json"}}})"}, {"a.json", "{}"}});
        const auto run = runAssay({"analyze", project.path()});
        QCOMPARE(run.status, 2);
        COMPARE_TEXT(run.err, "assay: nothing was analysed: the project file declares no \"recipes\"\n");
    }
};

ASSAY_TEST_SUITE(AnalyzeTest)
#include "analyze_test.moc"
