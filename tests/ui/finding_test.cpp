#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QLabel>
#include <QLineEdit>

using namespace assay;
using test::EditorDriver;

class FindingTest : public QObject {
    Q_OBJECT

    static test::TempProject caves()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"mobs": {"files": "mobs.json"}, "zones": {"files": "zones.json"}},
                "references": [{"table": "zones", "path": "/boss", "to": "mobs"}]})"},
             {"mobs.json", R"({"bat": {"hp": 1}, "imp": {"hp": 4}})"},
             {"zones.json", R"({"pit": {"boss": "imp", "note": "Imp nest"}})"}});
    }

    static std::string currentAddress(EditorDriver& editor)
    {
        return editor.window.session().project()->addressOf(*editor.grid().currentCell());
    }

    static void goTo(EditorDriver& editor, const QString& typed)
    {
        editor.withDialog([&] { editor.press(Qt::Key_P, Qt::ControlModifier); },
                          [&](QWidget& dialog) {
                              QTest::keyClicks(dialog.findChild<QLineEdit*>(), typed);
                              QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
                          });
    }

private Q_SLOTS:
    void aResultLeadsToItsCellAndTheListFollowsEdits()
    {
        const auto project = caves();
        EditorDriver editor(project.path());
        editor.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        editor.type("imp");
        QTRY_COMPARE(editor.find<QLabel>("findCount").text(), "3 matches");
        auto& results = editor.find<QTableView>("findResults");
        editor.click(results, results.model()->index(2, 0));
        COMPARE_TEXT(currentAddress(editor), "zones/pit/note");
        editor.enter("Empty");
        QTRY_COMPARE(editor.find<QLabel>("findCount").text(), "2 matches");
    }

    void aReplacementIsPreviewedAndUndoneInOneStep()
    {
        const auto project = caves();
        EditorDriver editor(project.path());
        editor.press(Qt::Key_H, Qt::ControlModifier);
        editor.type("imp");
        editor.press(Qt::Key_H, Qt::ControlModifier);
        editor.type("elf");
        QCOMPARE(editor.preview([&] { editor.press(Qt::Key_Return); }),
                 QStringList({"mobs/imp imp elf", "zones/pit/boss imp elf", "zones/pit/note Imp nest Elf nest"}));
        COMPARE_TEXT(editor.jsonAt("zones/pit"), R"({"boss": "elf", "note": "Elf nest"})");
        QCOMPARE(editor.problems(), QStringList());
        editor.window.session().history().undo();
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void typingANameGoesToATableARowOrAFile()
    {
        const auto project = caves();
        EditorDriver editor(project.path());
        goTo(editor, "zon");
        QCOMPARE(editor.page().objectName(), "zones");
        goTo(editor, "mob imp");
        QVERIFY(currentAddress(editor).starts_with("mobs/imp"));
        goTo(editor, "project.a");
        QVERIFY(editor.page().findChild<QWidget*>("sourceEditor"));
    }

    void typingANameRunsACommandOnlyWhileItIsEnabled()
    {
        const auto project = caves();
        EditorDriver editor(project.path());
        editor.withDialog([&] { editor.press(Qt::Key_P, Qt::ControlModifier); },
                          [&](QWidget& dialog) {
                              QTest::keyClicks(dialog.findChild<QLineEdit*>(), "edit undo");
                              const int lines = dialog.findChild<QTreeView*>()->model()->rowCount();
                              dialog.close();
                              QCOMPARE(lines, 0);
                          });
        editor.clickCell("mobs/imp/hp");
        editor.enter("5");
        goTo(editor, "edit undo");
        COMPARE_TEXT(editor.jsonAt("mobs/imp/hp"), "4");
    }
};

ASSAY_TEST_SUITE(FindingTest)
#include "finding_test.moc"
