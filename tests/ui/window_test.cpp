#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/dialogs/progress.h"
#include "ui/editor_driver.h"
#include "ui/theme.h"
#include "ui/window/recent_projects.h"

#include <QAccessible>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>
#include <QTimer>

using namespace assay;
using test::EditorDriver;

class WindowTest : public QObject {
    Q_OBJECT

    static test::TempProject oneTable()
    {
        return test::TempProject({{"mobs.json", R"({"imp": {"hp": 4}})"}, {"zones.json", R"({"pit": {"size": 1}})"}});
    }

    static QAction& action(EditorDriver& editor, const QString& text)
    {
        for (QAction* one : editor.window.findChildren<QAction*>()) {
            if (one->iconText() == text)
                return *one;
        }
        throw std::runtime_error("no action " + text.toStdString());
    }

    static double contrast(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
        };
        const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /// The controls beneath `top` that a screen reader would have no name for.
    static QStringList unnamedControls(const QWidget& top)
    {
        QStringList unnamed;
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QAbstractButton") ||
                                   ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy());
            // A tab bar is read as its tabs, and a scroll area as what it holds.
            if (!isControl || !widget->isVisible() || widget->inherits("QTabBar") || widget->inherits("QScrollArea"))
                continue;
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << QString("%1 %2 in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parent()->metaObject()->className());
        }
        return unnamed;
    }

private Q_SLOTS:
    void cleanup() { ui::chooseTheme(ui::Theme::System); }

    void aThemeAppliesAtOnceToGridsListsAndIcons()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        const auto inkOfIcon = [] { return ui::icon("add").pixmap(32).toImage().pixelColor(16, 16); };
        for (const bool isLight : {true, false}) {
            action(editor, isLight ? "Light" : "Dark").trigger();
            const QImage grid = editor.grid().viewport()->grab().toImage();
            const QColor paper = grid.pixelColor(grid.rect().bottomRight());
            QCOMPARE(paper.lightness() > 127, isLight);
            QCOMPARE(ui::chosenTheme(), isLight ? ui::Theme::Light : ui::Theme::Dark);
            for (const QColor& ink : {inkOfIcon(), ui::colours::text, ui::colours::dim, ui::colours::reference,
                                      ui::colours::formula, ui::colours::accent, ui::colours::error, ui::colours::good})
                QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name()));
        }
    }

    void recentProjectsOpenFromTheMenuAndTheStartPage()
    {
        const auto older = oneTable();
        const auto newer = oneTable();
        ui::clearRecentProjects();
        {
            EditorDriver first(older.path());
            first.window.openProject(newer.path());
            auto& menu = first.find<QMenu>("recentMenu");
            Q_EMIT menu.aboutToShow();
            menu.actions().at(1)->trigger();
            QCOMPARE(first.window.session().workspace()->folder(), older.path());
        }
        EditorDriver second(std::nullopt);
        auto& list = second.find<QTreeWidget>("recentProjects");
        QCOMPARE(list.topLevelItemCount(), 2);
        second.click(list, list.model()->index(1, 0));
        QCOMPARE(second.window.session().workspace()->folder(), newer.path());
    }

    void helpListsTheKeysOfMenusAndGrids()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        QStringList keys;
        editor.withDialog([&] { editor.press(Qt::Key_F1); },
                          [&](QWidget& dialog) {
                              for (QTreeWidgetItemIterator line(dialog.findChild<QTreeWidget*>()); *line; ++line)
                                  keys << (*line)->text(0).trimmed() + ": " + (*line)->text(1);
                              dialog.close();
                          });
        QCOMPARE(keys.count("Save: Ctrl+S"), 1);
        QCOMPARE(keys.count("Fill down: Ctrl+D"), 1);
        QVERIFY(editor.answer([&] { action(editor, "About Assay").trigger(); }, QMessageBox::Ok).contains(qVersion()));
    }

    void keysMoveBetweenTabsAndCloseThem()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        editor.clickCell("zones/pit/size");
        editor.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(editor.page().objectName(), "mobs");
        editor.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.page().objectName(), "zones");
    }

    void resettingTheLayoutBringsPanelsBack()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        auto& tables = editor.find<QDockWidget>("tablesDock");
        editor.window.addDockWidget(Qt::TopDockWidgetArea, &tables);
        tables.close();
        action(editor, "Reset the Layout").trigger();
        QVERIFY(tables.isVisible());
        QCOMPARE(editor.window.dockWidgetArea(&tables), Qt::LeftDockWidgetArea);
    }

    void everyControlHasANameForScreenReaders()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(std::nullopt);
        QStringList unnamed = unnamedControls(editor.window);
        editor.window.openProject(project.path());
        const auto look = [&] {
            QCoreApplication::processEvents();
            unnamed << unnamedControls(editor.window);
        };
        for (const char* table : {"balance", "materials", "recipes", "layers", "codes"}) {
            editor.clickTable(table);
            look();
        }
        for (QAction* view : editor.find<QMenu>("viewMenu").actions()) {
            if (!view->isCheckable() && !view->menu() && !view->text().endsWith("…") && !view->isSeparator())
                view->trigger();
            look();
        }
        for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            look();
        }
        unnamed.removeDuplicates();
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join("; ")));
    }

    void whatIsTypedDuringALongCheckTakesEffectAfterIt()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.type("7");
        QSemaphore typed;
        std::string meanwhile;
        QTimer::singleShot(0, [&] {
            editor.type("3");
            editor.press(Qt::Key_Return);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Delete);
            editor.enter("9");
            meanwhile = editor.jsonAt("mobs/imp/hp");
            typed.release();
        });
        ui::runOnWorker(
            &editor.window, "Checking", [&](ui::Progress&) { typed.acquire(); }, ui::Cancel::Never);
        COMPARE_TEXT(meanwhile, "4");
        QTRY_COMPARE(editor.jsonAt("mobs/imp/hp"), "73");
    }

    void aLongJobShowsProgressKeepsEditsOutAndCanBeCancelled()
    {
        const auto project = oneTable();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        int shownProgress = 0;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            const auto* bar = editor.find<QWidget>("progress").findChild<QProgressBar*>();
            if (bar->value() <= 0)
                return;
            user.stop();
            shownProgress = bar->value() * 100 / bar->maximum();
            editor.press(Qt::Key_Delete);
            editor.enter("7");
            editor.window.close();
            editor.press(Qt::Key_Escape);
        });
        user.start(10);
        const auto result = ui::runWithProgress(&editor.window, "Counting", [](ui::Progress& progress) {
            while (progress.report(1, 4))
                QThread::msleep(5);
            return 1;
        });
        QVERIFY(!result);
        QCOMPARE(shownProgress, 25);
        QVERIFY(editor.window.isVisible() && !ui::isWaitingForJob());
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "4");
        editor.enter("8");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "8");
    }

    void aJobThatCannotStopIsLeftBehind()
    {
        EditorDriver editor(std::nullopt);
        const auto gate = std::make_shared<QSemaphore>();
        const auto letItEnd = qScopeGuard([gate] { gate->release(); });
        QTimer::singleShot(
            0, [&] { QTest::mouseClick(editor.find<QWidget>("progress").findChild<QPushButton*>(), Qt::LeftButton); });
        const auto stuck = [gate](ui::Progress&) { return gate->tryAcquire(1, 60'000); };
        QVERIFY(!ui::runWithProgress(&editor.window, "Opening", stuck, ui::Cancel::Abandons));
    }

    void aJobRunsOnAnotherThreadAndGivesItsResult()
    {
        QWidget window;
        const auto thread = ui::runWithProgress(&window, "", [](ui::Progress&) { return QThread::currentThread(); });
        QVERIFY(thread && *thread != QThread::currentThread());
    }

    void whatNeedsTheGameIsHiddenWithTheReason()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        auto& playtest = editor.find<QDockWidget>("playtestDock");
        QVERIFY(playtest.isVisible());
        const std::string declaration = project.read("project.assay");

        project.write("project.assay", R"({"tables": {"tools": {"files": "tools.json"}}})");
        QTRY_VERIFY(!playtest.isVisible());
        QVERIFY(!playtest.toggleViewAction()->isVisible());
        QVERIFY(editor.find<QLabel>("standing").text().contains("Not a Bellhold project, so no playtest"));
        project.write("project.assay", declaration);
        QTRY_VERIFY(playtest.isVisible());
    }
};

ASSAY_TEST_SUITE(WindowTest)
#include "window_test.moc"
