// The tutorial's steps, and the other scenes that the manual pictures. packaging/screenshots keeps the pictures.

#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include "playtest/game_view.h"
#include "ui/charts/chart.h"
#include "ui/graph/graph_canvas.h"

#include <QComboBox>
#include <QDockWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

using namespace assay;
using test::EditorDriver;

class PicturesTest : public QObject {
    Q_OBJECT

    const QString m_folder = qEnvironmentVariable("ASSAY_PICTURES_DIR");

    void take(QWidget& widget, const QString& name, int height = QWIDGETSIZE_MAX) const
    {
        if (m_folder.isEmpty())
            return;
        QTest::qWait(500);
        QVERIFY(widget.grab({0, 0, widget.width(), std::min(height, widget.height())})
                    .save(m_folder + '/' + name + ".png"));
    }

    /// Leaves the clock standing, so that a picture shows the same moment every time.
    static void letABotPlay(EditorDriver& editor, int seconds)
    {
        PlaySession& session = editor.playtest().session();
        session.setWatched(false);
        session.restart();
        editor.find<QComboBox>("playtestBot").setCurrentText("Balanced bot");
        QCOMPARE(session.bot().name, "balanced");
        for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
            session.stepOnce();
        session.setPaused(false);
    }

    static void hideDocks(EditorDriver& editor, std::initializer_list<const char*> docks)
    {
        for (const char* dock : docks)
            editor.find<QDockWidget>(dock).hide();
    }

    static void openWide(EditorDriver& editor, const test::TempProject& project)
    {
        editor.window.setGeometry(0, 0, 1720, 960);
        QTest::qWait(100);
        editor.window.openProject(project.path());
        QTRY_VERIFY(editor.playtest().game());
    }

    void editAndCheck(EditorDriver& editor) const
    {
        editor.clickCell("recipes/iron_bar/display_name");
        editor.clickInInspector("recipes/iron_bar/craft_time", ui::FieldModel::Value);
        editor.enter("4");
        COMPARE_TEXT(editor.jsonAt("recipes/iron_bar/craft_time"), "4.0");

        editor.clickInInspector("recipes/iron_bar/input_materials/iron_ore", ui::FieldModel::Name);
        editor.enter("irn_ore");
        QTRY_COMPARE(editor.problems(), QStringList{R"(no material "irn_ore"; did you mean "iron_ore"?)"});
        letABotPlay(editor, 154);
        take(editor.window, "editor");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(editor.problems().empty());
    }

    void playtest(EditorDriver& editor) const
    {
        QVERIFY(editor.inspector().hasFocus());
        editor.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(editor.playtest().game()->tick() < ticksPerSecond);

        editor.clickCell("balance/tower/fire_rate");
        editor.enter("5");
        letABotPlay(editor, 224);
        hideDocks(editor, {"inspectorDock", "usagesDock"});
        take(editor.window, "playtest");
    }

    void compare(EditorDriver& editor) const
    {
        hideDocks(editor, {"playtestDock"});
        editor.window.resize(1120, 1000);
        editor.press(Qt::Key_L, Qt::ControlModifier);
        auto& page = editor.find<QWidget>("labComparePage");
        editor.find<QTabWidget>("lab").setCurrentWidget(&page);
        // The suite docs/examples holds the tutorial's figures, so only a picture needs all of the runs.
        if (m_folder.isEmpty())
            page.findChild<QSpinBox*>("labRunCount")->setValue(2);
        QTest::mouseClick(page.findChild<QPushButton*>("labRun"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(page.findChild<QWidget*>("labChart"), 120'000);
        take(editor.find<QWidget>("tabs"), "compare");
    }

private Q_SLOTS:
    void theTutorialCanBeFollowed()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(std::nullopt);
        openWide(editor, project);
        editAndCheck(editor);
        playtest(editor);
        compare(editor);

        editor.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_COMPARE(editor.find<QTreeWidget>("changesList").topLevelItemCount(), 2);
        take(editor.find<QWidget>("tabs"), "changes", 190);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(project.read("balance.json").find(R"("fire_rate": 5)") != std::string::npos);
    }

    void theGraphAndTheCurvesShowTheChosenCell()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(std::nullopt);
        openWide(editor, project);
        hideDocks(editor, {"playtestDock", "problemsDock", "historyDock", "inspectorDock", "usagesDock"});
        QCoreApplication::processEvents();
        editor.window.resize(1200, 580);

        editor.clickCell("materials/steel_bar/display_name");
        editor.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY(!editor.find<ui::GraphCanvas>().drawing().nodes.empty());
        take(editor.page(), "graph");

        editor.clickCell("enemies/blob/hp");
        editor.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(editor.find<ui::Chart>("curveChart").plotted().series.size() > 1);
        take(editor.page(), "curves");
    }

    void aBotIsStillPlayingInTheSixthMinute()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        QTRY_VERIFY(editor.playtest().game());
        PlaySession& session = editor.playtest().session();
        GameView view(session);
        view.resize(1280, 740);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        letABotPlay(editor, 345);
        QCOMPARE(session.game()->tick(), 345 * ticksPerSecond);
        take(view, "bellhold");
    }
};

ASSAY_TEST_SUITE(PicturesTest)
#include "pictures_test.moc"
