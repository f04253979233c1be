#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

using namespace assay;
using test::EditorDriver;

class FilesTest : public QObject {
    Q_OBJECT

    static test::TempProject twoFiles()
    {
        return test::TempProject({{"mobs.json", R"({"imp": {"hp": 4}})"}, {"zones.json", R"({"pit": {"size": 1}})"}});
    }

private Q_SLOTS:
    void closingWithUnsavedEditsAsks()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        // Not even confirmed yet.
        editor.type("5");
        const auto close = [&] { editor.window.close(); };

        QCOMPARE(editor.answer(close, QMessageBox::Cancel), "Save the edits to mobs.json?");
        QVERIFY(editor.window.isVisible());
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 4}})");
        editor.answer(close, QMessageBox::Save);
        QVERIFY(!editor.window.isVisible());
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 5}})");
    }

    void discardingWritesNothing()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        editor.answer([&] { editor.window.close(); }, QMessageBox::Discard);
        QVERIFY(!editor.window.isVisible());
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 4}})");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(project.path()), {}), 2);
    }

    void aFailedSaveSaysWhyAndKeepsTheEdits()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        permissions(project.path() / "mobs.json", std::filesystem::perms::owner_read);
        QVERIFY(editor.answer([&] { editor.press(Qt::Key_S, Qt::ControlModifier); }, QMessageBox::Ok)
                    .contains("mobs.json: it is read-only"));
        QVERIFY(editor.window.isWindowModified());
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "5");
    }

    void anotherProgramsChangeIsMergedAsAStepOfTheHistory()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("mobs.json", R"({"orc": {"hp": 9}, "imp": {"hp": 4}})");
        QTRY_COMPARE(editor.jsonAt("mobs/orc/hp"), std::string("9"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), R"({"orc": {"hp": 9}, "imp": {"hp": 5}})");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), twoFiles().read("mobs.json"));
    }

    void theSameCellChangedOnBothSidesIsAsked()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("mobs.json", R"({"imp": {"hp": 6}})");
        QString asked;
        editor.withDialog([&] { editor.press(Qt::Key_S, Qt::ControlModifier); },
                          [&](QWidget& dialog) {
                              QTreeWidgetItem* line = dialog.findChild<QTreeWidget*>()->topLevelItem(0);
                              asked = line->text(0) + ' ' + line->text(1) + ' ' + line->text(2);
                              line->setCheckState(2, Qt::Checked);
                              QTest::keyClick(&dialog, Qt::Key_Return);
                          });
        QCOMPARE(asked, "mobs.json: imp/hp 5 6");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "6");
        QVERIFY(!editor.window.isWindowModified());
    }

    void closingThatQuestionKeepsBothValuesWhereTheyAre()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("mobs.json", R"({"imp": {"hp": 6}})");
        editor.withDialog([&] { editor.press(Qt::Key_S, Qt::ControlModifier); },
                          [&](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp") + project.read("mobs.json"), R"(5{"imp": {"hp": 6}})");
    }

    void aFolderThatHasMovedIsNotMadeAgainBySaving()
    {
        const test::TempProject parent({{"game/mobs.json", R"({"imp": {"hp": 4}})"}, {"game/project.assay", "{}"}});
        EditorDriver editor(parent.path() / "game");
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        std::filesystem::rename(parent.path() / "game", parent.path() / "moved");
        const QString said = editor.answer([&] { editor.press(Qt::Key_S, Qt::ControlModifier); }, QMessageBox::Ok);
        QVERIFY2(said.contains("has been moved or deleted"), qPrintable(said));
        QVERIFY(!exists(parent.path() / "game") && editor.window.isWindowModified());
    }

    void halfTypedTextOutlastsALookAtAnotherWindow()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.type("1e");
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        editor.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window));
        editor.enter("2");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "1e2");
    }

    void whatCannotBeMergedIsNeverOverwrittenUnasked()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("mobs.json", R"({"orc": {"hp": 9})");
        editor.answer([&] { editor.press(Qt::Key_S, Qt::ControlModifier); }, QMessageBox::Cancel);
        COMPARE_TEXT(project.read("mobs.json"), R"({"orc": {"hp": 9})");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "5");
    }

    void aFileThatIsRepairedOnDiskIsReadAgain()
    {
        const auto project = twoFiles();
        project.write("mobs.json", "{");
        EditorDriver editor(project.path());
        QCOMPARE(editor.problems().size(), 1);
        project.write("mobs.json", R"({"imp": {"hp": 1}})");
        QTRY_COMPARE(editor.problems(), QStringList());
        QVERIFY(!editor.window.isWindowModified());
    }

    void aChangedProjectFileIsAStepOfTheHistory()
    {
        const auto project = twoFiles();
        project.write("project.assay", R"({"tables": {"mobs": {"files": "mobs.json"}}})");
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("project.assay", R"({"tables": {"areas": {"files": "zones.json"}, "mobs": {"files": "mobs.json"}},
                                           "references": [{"table": "mobs", "path": "/hp", "to": "areas"}]})");
        QTRY_COMPARE(editor.problems(), QStringList{R"(no area "5")"});
        QCOMPARE(editor.window.session().workspace()->unsavedFiles(), std::vector<std::string>{"mobs.json"});
        editor.clickCell("areas/pit/size");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(editor.window.session().project()->snapshot().tableCount(), 1U);
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "5");
    }

    void filesThatAppearOrGoAreStepsOfTheHistory_data()
    {
        QTest::addColumn<QByteArray>("declaration");
        QTest::newRow("declared") << QByteArray(R"({"tables": {"all": {"files": "*.json"}}})");
        QTest::newRow("no project file") << QByteArray();
    }

    void filesThatAppearOrGoAreStepsOfTheHistory()
    {
        QFETCH(QByteArray, declaration);
        const auto project = twoFiles();
        if (!declaration.isEmpty())
            project.write("project.assay", declaration.toStdString());
        EditorDriver editor(project.path());
        const auto ids = [&] {
            const Snapshot& snapshot = editor.window.session().project()->snapshot();
            QStringList all;
            for (TableIndex table = 0; table < snapshot.tableCount(); ++table) {
                for (RowIndex row = 0; row < snapshot.table(table).rowCount(); ++row)
                    all << QString::fromStdString(std::string(snapshot.table(table).id(row)));
            }
            all.sort();
            return all.join(' ');
        };
        project.write("tools.json", R"({"axe": {"kg": 2}})");
        QTRY_COMPARE(ids(), "axe imp pit");
        remove(project.path() / "mobs.json");
        QTRY_COMPARE(ids(), "axe pit");
        QVERIFY(!editor.window.isWindowModified());

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ids(), "axe imp pit");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), twoFiles().read("mobs.json"));
    }

    void aNamedFileThatGoesIsAProblemUntilItIsBack()
    {
        const auto project = twoFiles();
        project.write("project.assay", R"({"tables": {"mobs": {"files": "mobs.json"}}})");
        EditorDriver editor(project.path());
        remove(project.path() / "mobs.json");
        QTRY_COMPARE(editor.problems(), QStringList{"the file does not exist"});
        project.write("mobs.json", R"({"orc": {"hp": 9}})");
        QTRY_COMPARE(editor.problems(), QStringList());
        COMPARE_TEXT(editor.jsonAt("mobs/orc/hp"), "9");
    }

    void theWindowOutlivesEveryFileGoing()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        remove(project.path() / "mobs.json");
        remove(project.path() / "zones.json");
        QTRY_COMPARE(editor.window.session().project()->snapshot().tableCount(), 0U);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.clickCell("mobs/imp/hp");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "4");
    }

    void aFileThatGoesKeepsItsUnsavedEdits()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        remove(project.path() / "mobs.json");
        QTRY_VERIFY(editor.find<QLabel>("refusal").text().startsWith("mobs.json cannot be merged"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 5}})");
    }

    void unsavedEditsSurviveACrash()
    {
        const auto project = twoFiles();
        const QDir copies(qEnvironmentVariable("XDG_DATA_HOME") + "/assay/recovery");
        const auto copyCount = [&] { return QDir(copies.path()).entryList({"*.json"}).size(); };
        const auto countBefore = copyCount();
        {
            // A window that goes without being closed has not asked, just as after a crash.
            EditorDriver crashed(project.path());
            crashed.clickCell("mobs/imp/hp");
            crashed.enter("5");
            QTRY_COMPARE(copyCount(), countBefore + 1);
        }
        project.write("mobs.json", R"({"imp": {"hp": 4, "mp": 1}})");
        EditorDriver editor(std::nullopt);
        editor.answer(
            [&] {
                editor.window.openProject(project.path());
                QCoreApplication::processEvents();
            },
            QMessageBox::Yes);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 5, "mp": 1}})");
        QCOMPARE(copyCount(), countBefore);
    }

    void theLastProjectOpensAgainOnItsTab()
    {
        const auto project = twoFiles();
        {
            EditorDriver first(project.path());
            QVERIFY(!first.find<QDockWidget>("playtestDock").isVisible());
            first.clickTable("zones");
            first.window.close();
        }
        EditorDriver second(std::nullopt);
        QVERIFY(second.find<QWidget>("startPage").isVisible());
        second.window.openLastProject();
        COMPARE_TEXT(second.grid().grid().table().name(), "zones");
    }

    void aFolderThatCannotBeOpenedIsExplainedOnTheStartPage()
    {
        const test::TempProject empty;
        EditorDriver editor(empty.path());
        QVERIFY(editor.find<QWidget>("startPage").findChild<QLabel*>("banner")->text().contains("has no tables"));
    }

    void theSampleIsCopiedBesideWhatIsThereAndPlays()
    {
        const test::TempProject documents({{"Bellhold/notes.txt", "mine"}, {"other", ""}});
        const auto copy = ui::copySample(documents.path());
        QCOMPARE(*copy, documents.path() / "Bellhold 2");
        EditorDriver editor(*copy);
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(editor.playtest().game());
    }
};

ASSAY_TEST_SUITE(FilesTest)
#include "files_test.moc"
