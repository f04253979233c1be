#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"
#include "ui/problems/problem_list.h"

using namespace assay;
using test::EditorDriver;
using ui::ProblemList;

class ProblemsTest : public QObject {
    Q_OBJECT

    static void clickProblem(EditorDriver& editor, int row, ProblemList::Column column)
    {
        auto& list = editor.find<ProblemList>();
        editor.click(list, list.model()->index(row, column));
    }

private Q_SLOTS:
    void aProblemWithNoCellAsksForTheSource()
    {
        const test::TempProject project({{"mobs.json", R"({"imp": {}})"}, {"project.assay", "{\n\"dialect\": 3}"}});
        EditorDriver editor(project.path());
        Location asked;
        connect(&editor.window.session(), &ui::Session::locationRequested, [&](const Location& at) { asked = at; });
        clickProblem(editor, 0, ProblemList::Message);
        COMPARE_TEXT(asked.file, "project.assay");
        QCOMPARE(asked.line, 2);
    }

    void aSafeFixIsOneClickAndOneStep()
    {
        const test::TempProject project({{"mobs.json", R"({"imp": {"hp": 4,},})"}, {"zones.json", R"({"pit": {},})"}});
        EditorDriver editor(project.path());
        clickProblem(editor, 0, ProblemList::Remedy);
        QCOMPARE(editor.problems().size(), 1);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), R"({"imp": {"hp": 4}})");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.problems().size(), 2);
        editor.find<QAction>("fixAll").trigger();
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(editor.window.session().history().count(), 1);
    }

    void ignoringNeedsAReasonAndCreatesTheProjectFile()
    {
        const test::TempProject project;
        project.write("mobs.json", R"({"imp": {"hp": 4, "hp": 9}, "orc": {"hp": 1, "hp": 2}})");
        EditorDriver editor(project.path());
        bool waitedForReason = false;
        editor.withDialog([&] { clickProblem(editor, 0, ProblemList::Remedy); },
                          [&](QWidget& dialog) {
                              QTest::keyClick(&dialog, Qt::Key_Return);
                              waitedForReason = dialog.isVisible();
                              QTest::keyClicks(dialog.findChild<QLineEdit*>(), "generated");
                              QTest::keyClick(&dialog, Qt::Key_Return);
                          });
        QVERIFY(waitedForReason);
        QCOMPARE(editor.problems().size(), 1);
        COMPARE_TEXT(editor.jsonAt("mobs/orc/hp"), "2");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("project.assay"), R"({
  "format": 1,
  "ignore": [
    { "code": "duplicate-key", "at": "mobs/imp/hp", "reason": "generated" }
  ]
}
)");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.problems().size(), 2);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!exists(project.path() / "project.assay"));
    }
};

ASSAY_TEST_SUITE(ProblemsTest)
#include "problems_test.moc"
