#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QDockWidget>
#include <QLabel>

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

    void anotherProgramsChangeIsNeverOverwrittenUnasked()
    {
        const auto project = twoFiles();
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        project.write("mobs.json", R"({"orc": {"hp": 9}})");
        editor.answer([&] { editor.press(Qt::Key_S, Qt::ControlModifier); }, QMessageBox::Cancel);
        COMPARE_TEXT(project.read("mobs.json"), R"({"orc": {"hp": 9}})");

        editor.answer([&] { editor.press(Qt::Key_F5); }, QMessageBox::Discard);
        COMPARE_TEXT(editor.jsonAt("mobs/orc/hp"), "9");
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
