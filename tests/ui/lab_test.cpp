#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

using namespace assay;
using test::EditorDriver;

class LabTest : public QObject {
    Q_OBJECT

    /// With few and short runs.
    static QWidget& openPage(EditorDriver& editor, const char* name)
    {
        editor.find<QAction>("lab").trigger();
        auto& page = editor.find<QWidget>(name);
        editor.find<QTabWidget>("lab").setCurrentWidget(&page);
        for (auto* runs : page.findChildren<QSpinBox*>("labRunCount"))
            runs->setValue(4);
        for (auto* seconds : page.findChildren<QSpinBox*>("labSeconds"))
            seconds->setValue(40);
        return page;
    }

    static void click(const QWidget& page, const char* button)
    {
        QTest::mouseClick(page.findChild<QPushButton*>(button), Qt::LeftButton);
    }

    /// The page's status, conclusions and tables, once its job has ended.
    static QString answerOf(const QWidget& page)
    {
        if (!QTest::qWaitFor([&] { return page.findChild<QPushButton*>("labStop")->isHidden(); }, 120'000))
            return "still running";
        QCoreApplication::processEvents();
        QStringList lines;
        for (const auto* label : page.findChildren<QLabel*>(QRegularExpression("^lab"))) {
            if (!label->isHidden())
                lines << label->text();
        }
        for (auto* table : page.findChildren<QTreeWidget*>("labTable")) {
            for (QTreeWidgetItemIterator line(table); *line; ++line) {
                lines << (*line)->text(0);
                for (int column = 1; column < table->columnCount(); ++column)
                    lines.last() += '|' + (*line)->text(column);
            }
        }
        return lines.join('\n');
    }

    static QString run(const QWidget& page, const char* button = "labRun")
    {
        click(page, button);
        return answerOf(page);
    }

    static void chooseFile(EditorDriver& editor, const std::function<void()>& gesture,
                           const std::filesystem::path& file)
    {
        editor.withDialog(gesture, [&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file.c_str());
            dynamic_cast<QDialog&>(dialog).accept();
        });
    }

    static void weakenTower(EditorDriver& editor)
    {
        editor.clickCell("balance/tower/hp");
        editor.enter("1");
        editor.clickCell("enemies/blob/hp");
        editor.enter("500");
    }

private Q_SLOTS:
    void runsAreChartedWatchedAndExported()
    {
        const auto project = test::TempProject::sample();
        const test::TempProject desk;
        EditorDriver editor(project.path());
        const QWidget& page = openPage(editor, "labRunsPage");
        QVERIFY(run(page).contains("survival_seconds|40|"));
        QVERIFY(page.findChildren<QWidget*>("labChart").size() >= 3);

        auto& runs = *page.findChild<QTreeWidget*>("labRuns");
        Q_EMIT runs.itemActivated(runs.topLevelItem(2), 0);
        QTRY_VERIFY(editor.playtest().session().isWatchingReplay());
        QCOMPARE(editor.playtest().session().seed(), runs.topLevelItem(2)->text(1).toULongLong());

        chooseFile(
            editor, [&] { click(page, "labExport"); }, desk.path() / "runs.html");
        QVERIFY(desk.read("runs.html").find("<svg") != std::string::npos);

        QVERIFY(editor.playtest().session().saveReplayTo(desk.path() / "tester.replay").ok());
        chooseFile(
            editor, [&] { click(page, "labTesters"); }, desk.path() / "tester.replay");
        page.findChild<QLineEdit*>("labSkills")->setText("0.2, 1");
        const QString answer = run(page);
        QVERIFY2(answer.contains("testers: 1 run") && answer.contains("balanced at skill 0.2: 4 runs"),
                 qPrintable(answer));
    }

    void stoppingKeepsTheFinishedRuns()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const QWidget& page = openPage(editor, "labRunsPage");
        page.findChild<QSpinBox*>("labRunCount")->setValue(900'000);
        click(page, "labRun");
        QVERIFY(run(page, "labStop").contains("Incomplete"));
    }

    void theVerdictsAreInViewInTheDefaultLayout()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        weakenTower(editor);
        const QWidget& page = openPage(editor, "labComparePage");
        run(page);
        const auto* table = page.findChild<QTreeWidget*>("labTable");
        const int verdict = table->columnCount() - 1;
        QCOMPARE(table->headerItem()->text(verdict), "verdict");
        QTRY_VERIFY(table->isVisible());
        QTRY_VERIFY(table->columnViewportPosition(verdict) + table->columnWidth(verdict) <= table->viewport()->width());
        QVERIFY(table->columnWidth(verdict) > table->fontMetrics().horizontalAdvance("no clear difference"));
    }

    void unsavedEditsAreComparedKeptAsideAndPromoted()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const QString unedited = run(openPage(editor, "labComparePage"));
        QVERIFY2(unedited.contains("nothing to compare"), qPrintable(unedited));
        weakenTower(editor);
        const QWidget& page = openPage(editor, "labComparePage");
        QVERIFY(run(page).contains("unsaved against saved: a clear difference"));

        editor.withDialog([&] { click(page, "labKeep"); },
                          [](QWidget& dialog) {
                              QTest::keyClicks(dialog.findChild<QLineEdit*>(), "frail");
                              QTest::keyClick(&dialog, Qt::Key_Return);
                          });
        QVERIFY(!editor.window.session().hasUnsavedEdits());
        QVERIFY(answerOf(page).contains("The data has changed"));
        QVERIFY(run(page).contains("variant frail against saved: a clear difference"));
        click(page, "labPromote");
        COMPARE_TEXT(editor.jsonAt("enemies/blob/hp"), "500");
    }

    void theTimeToKillFollowsAnEdit()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const QWidget& page = openPage(editor, "labDuelsPage");
        QTRY_VERIFY_WITH_TIMEOUT(answerOf(page).contains("(starting weapons)|"), 60'000);
        const QString before = answerOf(page).section("(starting weapons)", 1);
        Q_EMIT editor.window.session().inspectorRequested(
            *editor.window.session().project()->cellAt("enemies/blob/hp"));
        editor.enter("200");
        QTRY_VERIFY_WITH_TIMEOUT(answerOf(page).section("(starting weapons)", 1) != before, 60'000);
    }

    void sweepsAndRankingsNameTheirMistakesAndThenAnswer()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const QWidget& sweep = openPage(editor, "labSweepPage");
        sweep.findChild<QLineEdit*>("labCell")->setText("balance/tower/hpp=1,200");
        QVERIFY(run(sweep).contains(R"(did you mean "hp")"));
        sweep.findChild<QLineEdit*>("labCell")->setText("balance/tower/hp=1,200");
        sweep.findChild<QLineEdit*>("labSecondCell")->setText("enemies/blob/hp=x1,50");
        QVERIFY(run(sweep).contains("4 runs at each of 4 points"));

        const QWidget& ranking = openPage(editor, "labRankingPage");
        ranking.findChild<QLineEdit*>("labCell")->setText("balance/tower/hp");
        QVERIFY(run(ranking).contains("balance/tower/hp|"));
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void tuningIsOfferedAsOneUndoableEdit()
    {
        const auto project = test::TempProject::sample();
        project.write("project.assay",
                      R"({"game": "bellhold", "targets": [{"metric": "lost", "max": 0, "runs": 3, "seconds": 40}]})");
        EditorDriver editor(project.path());
        weakenTower(editor);
        const QWidget& page = openPage(editor, "labTargetsPage");
        QVERIFY(run(page).contains("0 of 1 hold"));
        page.findChild<QLineEdit*>("labCell")->setText("balance/tower/hp=1..20000");
        QVERIFY(run(page, "labTune").contains("fresh seeds confirm it"));
        click(page, "labApply");
        QVERIFY(run(page).contains("1 of 1 hold"));
        editor.window.session().history().undo();
        QCOMPARE(std::stod(editor.jsonAt("balance/tower/hp")), 1);
    }
};

ASSAY_TEST_SUITE(LabTest)
#include "lab_test.moc"
