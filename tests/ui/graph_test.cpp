#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include "ui/charts/chart.h"
#include "ui/graph/graph_canvas.h"

using namespace assay;
using test::EditorDriver;

class GraphTest : public QObject {
    Q_OBJECT

    static test::TempProject smithy()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"items": {"files": "items.json"}, "recipes": {"files": "recipes.json"}},
                "start": ["items/scrap"], "recipes": [{"table": "recipes", "time": "/time",
                  "inputs": {"each": "/in/*", "item": "#key", "amount": "", "to": "items"},
                  "outputs": {"each": "/out/*", "item": "#key", "amount": "", "to": "items"}}]})"},
             {"items.json", R"({"scrap": {"size": 1}, "bar": {"size": 2}, "<i>axe": {"size": 3}})"},
             {"recipes.json", R"({"cast": {"in": {"scrap": 3}, "out": {"bar": 1}, "time": 2},
                                  "break": {"in": {"bar": 1}, "out": {"scrap": 3}},
                                  "forge": {"in": {"bar": 2}, "out": {"<i>axe": 1}, "time": 5}})"}});
    }

    static QStringList labelsOn(const ui::GraphCanvas& canvas)
    {
        QStringList labels;
        for (const ui::GraphNode& node : canvas.drawing().nodes)
            labels << (node.isCentre ? "*" : "") + node.label + (node.problem ? "!" : "");
        return labels;
    }

    static QPoint positionOf(const ui::GraphCanvas& canvas, const QString& label)
    {
        return canvas.positionOf(labelsOn(canvas).indexOf(label));
    }

private Q_SLOTS:
    void aSoftLockIsListedAndThePlaytestRunsIt()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("materials/starmetal_ore/material_tier");
        editor.enter("9");
        QTRY_COMPARE(editor.problems().size(), 1);
        QVERIFY(editor.problems().first().startsWith("the game cannot be won: nothing gives a tool of tier 9"));
        const auto tierInGame = [&] {
            const auto& materials = editor.playtest().session().game()->content().economy.materials;
            return materials[materials.idOf("starmetal_ore")].tier;
        };
        QTRY_COMPARE(tierInGame(), 9);

        editor.clickTable("recipes");
        editor.press(Qt::Key_F8);
        COMPARE_TEXT(editor.window.session().project()->addressOf(*editor.grid().currentCell()),
                     "materials/starmetal_ore/material_tier");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(editor.problems().empty());
    }

    void itemsHaveReadOnlyColumnsThatFollowEdits()
    {
        const auto project = smithy();
        EditorDriver editor(project.path());
        editor.clickCell("recipes/cast/in");
        editor.clickInInspector("recipes/cast/in/scrap", ui::FieldModel::Value);
        editor.enter("4");
        QCOMPARE(editor.grid().grid().columnNamed("/raw_cost"), -1);

        editor.clickTable("items");
        const ui::GridModel& grid = editor.grid().grid();
        const auto axe = [&](const char* column) { return grid.index(2, grid.columnNamed(column)); };
        QTRY_COMPARE(axe("/raw_cost").data().toString(), "8");
        QCOMPARE(axe("/first_step").data().toString(), "2");
        QCOMPARE(axe("/total_craft_time").data().toString(), "9");
        editor.click(editor.grid(), axe("/raw_cost"));
        editor.enter("1");
        QCOMPARE(editor.window.session().history().count(), 1);

        Q_EMIT editor.window.session().viewRequested("curves", "items/raw_cost");
        const ui::ChartData& plotted = editor.find<ui::Chart>("curveChart").plotted();
        QTRY_VERIFY(!plotted.series.empty());
        QCOMPARE(plotted.series[0].points, QList<QPointF>({{0, 1}, {1, 4}, {2, 8}}));
    }

    void resultsThatArriveWhileTypingLoseNothing()
    {
        const auto project = smithy();
        EditorDriver editor(project.path());
        editor.clickCell("recipes/break/out");
        editor.clickInInspector("recipes/break/out/scrap", ui::FieldModel::Value);
        editor.enter("4");
        editor.clickCell("items/bar/size");
        editor.type("7");
        QTRY_COMPARE(editor.problems().size(), 1);
        editor.enter("5");
        COMPARE_TEXT(editor.jsonAt("items/bar/size"), "75");
    }

    void theGraphIsSearchedZoomedAndEditedFrom()
    {
        const auto project = smithy();
        EditorDriver editor(project.path());
        editor.clickCell("recipes/forge/time");
        editor.press(Qt::Key_3, Qt::ControlModifier);
        auto& canvas = editor.find<ui::GraphCanvas>();
        QTRY_COMPARE(labelsOn(canvas), QStringList({"scrap", "bar", "*<i>axe", "cast", "forge"}));
        QVERIFY(positionOf(canvas, "scrap").x() < positionOf(canvas, "forge").x());

        editor.find<QLineEdit>("graphSearch").setText("BA");
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(labelsOn(canvas).contains("*bar"));
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, positionOf(canvas, "break"));
        editor.clickInInspector("recipes/break/out/scrap", ui::FieldModel::Value);
        editor.enter("4");
        QTRY_VERIFY(labelsOn(canvas).contains("break!"));
        QCOMPARE(std::ranges::count_if(canvas.drawing().edges, &ui::GraphEdge::isInLoop), 4);

        const double zoom = canvas.transform().m11();
        QTest::keyClick(&canvas, Qt::Key_Minus);
        QVERIFY(canvas.transform().m11() < zoom);
        QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, positionOf(canvas, "scrap"));
        QTRY_VERIFY(labelsOn(canvas).contains("*scrap"));
    }

    void withoutGraphvizTheTabSaysSo()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        const auto project = smithy();
        qputenv("PATH", project.path().c_str());
        EditorDriver editor(project.path());
        editor.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY(editor.page().findChild<QLabel*>("cellHelp")->text().contains("dot is not installed"));
    }
};

ASSAY_TEST_SUITE(GraphTest)
#include "graph_test.moc"
