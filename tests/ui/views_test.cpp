#include "support/checked.h"
#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include "ui/charts/chart.h"
#include "ui/inspector/slider_stops.h"
#include "ui/views/layer_strip.h"
#include "ui/views/recipe_list.h"
#include "ui/views/recipe_sheet.h"

using namespace assay;
using test::EditorDriver;

class ViewsTest : public QObject {
    Q_OBJECT

    static void dragThrough(QWidget& widget, const QList<QPoint>& points)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, points.first());
        for (const QPoint point : points)
            QTest::mouseMove(&widget, point);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, points.last());
    }

    static QPoint handleOf(const QSlider& slider)
    {
        return {8 + (slider.width() - 16) * slider.value() / slider.maximum(), slider.height() / 2};
    }

    static QStringList linesOf(const QTableWidget& sheet)
    {
        QStringList lines;
        for (int row = 0; row < sheet.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < sheet.columnCount(); ++column)
                cells << sheet.item(row, column)->text();
            lines << cells.join(' ').simplified();
        }
        return lines;
    }

    /// Recipes of another game than Bellhold.
    static test::TempProject bakery()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"goods": {"files": "goods.json"}, "bakes": {"files": "bakes.json"}},
                "recipes": [{"table": "bakes", "time": "/minutes", "value": "/price",
                  "inputs": {"each": "/uses/*", "item": "#key", "amount": "", "to": "goods"},
                  "outputs": {"item": "/makes", "to": "goods"}, "requires": {"each": "/in", "any_of": "/*", "to": "goods"}}]})"},
             {"goods.json", R"({"flour": {"price": 2}, "<b>bun": {"price": 9}, "oven": {}, "pan": {}})"},
             {"bakes.json", R"({"mill": {"makes": "flour"},
                                "bun": {"uses": {"flour": 3}, "makes": "<b>bun", "in": ["oven", "pan"], "minutes": 20}})"}});
    }

private Q_SLOTS:
    void aDragChangesThePlaytestAsItGoesAndIsOneStep()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("balance/tower/range");
        auto& slider = editor.find<QSlider>("balance/tower/range");
        const auto rangeInGame = [&] { return editor.playtest().session().game()->content().tower.range; };
        const double before = rangeInGame();

        const QPoint start = handleOf(slider);
        QTest::mousePress(&slider, Qt::LeftButton, {}, start);
        QTest::mouseMove(&slider, start + QPoint(30, 0));
        QTRY_VERIFY(rangeInGame() > before);
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, start + QPoint(30, 0));
        editor.window.session().history().setIndex(0);

        dragThrough(slider, {start, start + QPoint(20, 0), start + QPoint(40, 0), start + QPoint(2000, 0)});
        COMPARE_TEXT(editor.jsonAt("balance/tower/range"), "800");
        QCOMPARE(editor.window.session().history().count(), 1);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.session().hasUnsavedEdits());
        QCOMPARE(handleOf(slider), start);
    }

    void theWheelAndTheArrowsPassOverASlider()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("balance/tower/range");
        auto& slider = editor.find<QSlider>("balance/tower/range");
        QWheelEvent wheel(slider.rect().center(), slider.mapToGlobal(slider.rect().center()), {}, {0, 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&slider, &wheel);
        QVERIFY(!wheel.isAccepted());
        editor.press(Qt::Key_Right);
        QVERIFY(slider.hasFocus());
        editor.press(Qt::Key_Down);
        QVERIFY(!editor.window.session().hasUnsavedEdits());

        const std::string rate = editor.jsonAt("balance/tower/fire_rate");
        editor.press(Qt::Key_Right);
        QCOMPARE(std::stod(editor.jsonAt("balance/tower/fire_rate")), std::stod(rate) + 0.05);
    }

    void aSlidersStopsAreRoundAndMeetTheSchema_data()
    {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QString>("ends");
        QTest::newRow("whole") << R"({"type": "integer", "minimum": 0.5, "maximum": 4})"
                               << "1 2 4";
        QTest::newRow("exclusive") << R"({"exclusiveMinimum": 0, "exclusiveMaximum": 1})"
                                   << "0.005 0.01 0.995";
        QTest::newRow("soft") << R"({"minimum": 10, "maximum": 1e9, "x-range": [0, 500]})"
                              << "10 12 500";
        QTest::newRow("wide") << R"({"minimum": 1, "maximum": 1e6})"
                              << "1 1.1 1e+06";
        QTest::newRow("multiples") << R"({"minimum": 1, "maximum": 30, "multipleOf": 3})"
                                   << "3 6 30";
        QTest::newRow("open") << R"({"minimum": 1})"
                              << "";
    }

    void aSlidersStopsAreRoundAndMeetTheSchema()
    {
        QFETCH(QString, schema);
        QFETCH(QString, ends);
        const auto project =
            test::checked({{"project.assay", R"({"tables": {"a": {"files": "a.json", "row_schema": "s.json"}}})"},
                           {"a.json", "{}"},
                           {"s.json", schema.toStdString()}});
        const auto stops = ui::sliderStops(project.rowSchema(TableIndex{0}));
        QCOMPARE(stops.empty() ? "" : QString("%1 %2 %3").arg(stops[0]).arg(stops[1]).arg(stops.back()), ends);
    }

    void aRecipeOfAnyProjectIsShownEditedAndFollowed()
    {
        const auto project = bakery();
        EditorDriver editor(project.path());
        editor.clickCell("goods/<b>bun/price");
        editor.press(Qt::Key_2, Qt::ControlModifier);
        auto& sheet = editor.find<ui::RecipeSheet>();
        QTRY_COMPARE(linesOf(sheet), QStringList({"Inputs 6", "flour 3 2 6", "Outputs 9", "<b>bun 1 9 9", "Gates",
                                                  "oven", "or pan", "Duration", "minutes 20"}));

        editor.click(sheet, sheet.model()->index(1, ui::RecipeSheet::Amount));
        editor.enter("5");
        COMPARE_TEXT(editor.jsonAt("bakes/bun/uses/flour"), "5");
        QCOMPARE(linesOf(sheet).first(), "Inputs 10");
        const auto& list = editor.find<ui::RecipeListModel>();
        QTRY_COMPARE(list.index(1, ui::RecipeListModel::Gain).data().toString(), "-1");

        editor.click(sheet, sheet.model()->index(5, ui::RecipeSheet::Name));
        COMPARE_TEXT(editor.window.session().project()->addressOf({editor.grid().currentCell()->row}), "goods/oven");
        editor.clickCell("bakes/mill/makes");
        editor.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_COMPARE(linesOf(sheet).first(), "No inputs 0");
    }

    void theEffectiveDurationIsTheGames()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("balance/crafting/speed_multiplier");
        editor.enter("2");
        editor.clickCell("recipes/gear/craft_time");
        editor.press(Qt::Key_2, Qt::ControlModifier);
        const EconomyContent& economy = editor.window.session().project()->state().content()->economy;
        const double seconds = toSeconds(economy.recipes[economy.recipes.idOf("gear")].craftTicks);
        QVERIFY(seconds < std::stod(editor.jsonAt("recipes/gear/craft_time")) / 2);
        QTRY_VERIFY(linesOf(editor.find<ui::RecipeSheet>())
                        .contains(QString("Effective duration %1 s").arg(seconds, 0, 'g', 4)));
    }

    void aCurveIsRetunedFromItsPointWithTheSavedOneBehindIt()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("enemies/blob/hp");
        editor.press(Qt::Key_1, Qt::ControlModifier);
        auto& chart = editor.find<ui::Chart>("curveChart");
        QTRY_VERIFY(chart.plotted().isLogarithmic);
        QTest::keyClicks(&editor.find<QLineEdit>("curveRows"), "blob");
        QTRY_COMPARE(chart.plotted().series.size(), 2U);
        QCOMPARE(chart.plotted().series[0].points[10], QPointF(10, 110));

        QTest::qWait(50);
        QCOMPARE(chart.describe({0, 10}), "enemies/blob/hp\ntier = 10\nhp = 110");
        QVERIFY((chart.chart()->mapToPosition({10, 110}) - chart.positionOf({0, 10})).manhattanLength() < 1);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.positionOf({0, 10}).toPoint());
        editor.enter("2^tier");
        QTRY_COMPARE(chart.plotted().series[0].points[10], QPointF(10, 1024));
        QCOMPARE(chart.plotted().series[1].points[10], QPointF(10, 110));

        QTest::keyClick(&editor.find<QCheckBox>("logScale"), Qt::Key_Space);
        QVERIFY(!chart.plotted().isLogarithmic);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(chart.plotted().series[1].points.empty());
        QTest::mouseDClick(chart.viewport(), Qt::LeftButton, {}, chart.positionOf({0, 5}).toPoint());
        COMPARE_TEXT(editor.window.session().project()->addressOf(*editor.grid().currentCell()), "enemies/blob/hp");
    }

    void aChartShowsTagsAsText()
    {
        const auto project = bakery();
        EditorDriver editor(project.path());
        Q_EMIT editor.window.session().viewRequested("curves", "goods/price");
        auto& chart = editor.find<ui::Chart>("curveChart");
        QTRY_COMPARE(chart.plotted().categories, QStringList({"flour", "<b>bun"}));
        const auto showsTag = [](QGraphicsItem* item) {
            const auto* label = qgraphicsitem_cast<QGraphicsTextItem*>(item);
            return label && label->toPlainText() == "<b>bun";
        };
        QTRY_VERIFY(std::ranges::any_of(chart.scene()->items(), showsTag));
    }

    void theStripGivesYieldsAndItsBordersCanBeDragged()
    {
        const auto project = test::TempProject::sample();
        project.write("layers.json", R"({"layers": [
            {"id": "top", "depth_start": 0, "depth_end": 10, "material_weights": {"roots": 1, "stone": 3}},
            {"id": "low", "depth_start": 10, "depth_end": 20, "material_weights": {"stone": 1}}]})");
        EditorDriver editor(project.path());
        editor.press(Qt::Key_4, Qt::ControlModifier);
        auto& strip = editor.find<ui::LayerStrip>();
        QVERIFY2(strip.accessibleDescription().contains("100 cells yield 75 Stone, 40 Wood, 10 Resin."),
                 qPrintable(strip.accessibleDescription()));

        const auto at = [&](int depth) { return QPoint(200, qRound(strip.yOf(depth))); };
        dragThrough(strip, {at(10), at(12), at(15)});
        COMPARE_TEXT(editor.jsonAt("layers/top/depth_end") + ' ' + editor.jsonAt("layers/low/depth_start"), "15 15");
        QCOMPARE(editor.window.session().history().count(), 1);

        strip.repaint();
        const auto roots =
            std::ranges::find(strip.patches(), "layers/top/material_weights/roots", &ui::LayerStrip::Patch::address);
        QTest::mouseClick(&strip, Qt::LeftButton, {}, roots->area.center().toPoint());
        editor.enter("3");
        QVERIFY(strip.accessibleDescription().contains("80 Wood, 50 Stone"));
    }

    void aTypedCodeIsKeptOnlyAsItsHash()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const auto addTyped = [&](const QString& code) {
            editor.withDialog([&] { editor.press(Qt::Key_N, Qt::ControlModifier); },
                              [&](QWidget& dialog) {
                                  QTest::keyClicks(dialog.findChild<QLineEdit*>(), code);
                                  QTest::keyClick(&dialog, Qt::Key_Return);
                              });
        };
        editor.clickCell("codes/" +
                         std::string(editor.window.session().project()->state().gameData()->rows("codes")[0].key()) +
                         "/display_name");
        addTyped(" Sesame ");
        addTyped("SESAME");
        ui::Session& session = editor.window.session();
        QCOMPARE(session.history().count(), 1);
        QVERIFY(!session.history().text(0).contains("sesame", Qt::CaseInsensitive));
        QVERIFY(!session.project()->state().gameData()->code("sesame").empty());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        const QString saved = QString::fromStdString(project.read("codes.json"));
        QVERIFY(saved.contains(codeKey("sesame").c_str()) && !saved.contains("sesame", Qt::CaseInsensitive));
    }

    void viewsThatDoNotSuitAProjectAreHidden()
    {
        const test::TempProject project({{"layers.json", R"({"a": {"depth_start": 1}})"}, {"codes.json", "{}"}});
        EditorDriver editor(project.path());
        QVERIFY(editor.find<QAction>("curves").isVisible());
        for (const char* name : {"recipes", "layers", "addCode"})
            QVERIFY2(!editor.find<QAction>(name).isVisible(), name);
        Q_EMIT editor.window.session().viewRequested("layers", {});
        QVERIFY(!editor.window.findChild<ui::LayerStrip*>());
    }
};

ASSAY_TEST_SUITE(ViewsTest)
#include "views_test.moc"
