#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QCheckBox>
#include <QTreeWidget>

using namespace assay;
using test::EditorDriver;

class SetupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReviewWritesWhatIsTickedAsOneStep()
    {
        const test::TempProject project(
            {{"mobs.json", R"({"bat": {"hp": 1}, "imp": {"hp": 4}, "rat": {"hp": 2},})"},
             {"zones.json", R"({"pit": {"mob": "imp", "pet": "rat"}, "den": {"mob": "bat", "pet": "imp"},
                                "bog": {"mob": "ratt", "pet": "bat"}})"}});
        EditorDriver editor(project.path());
        ui::Session& session = editor.window.session();
        QString evidence;
        editor.withDialog([&] { editor.find<QAction>("setUp").trigger(); },
                          [&](QWidget& dialog) {
                              const QTreeWidgetItem* zones = dialog.findChild<QTreeWidget*>()->topLevelItem(1);
                              evidence = zones->child(0)->text(1);
                              zones->child(1)->setCheckState(0, Qt::Unchecked);
                              dialog.findChild<QCheckBox*>()->click();
                              QTest::keyClick(&dialog, Qt::Key_Return);
                          });
        QCOMPARE(evidence, R"(2 of 3 values are ids of mobs; not found: "ratt")");
        QCOMPARE(session.project()->snapshot().spec().references.size(), 1U);
        QCOMPARE(editor.problems(), QStringList{R"(no mob "ratt"; did you mean "rat"?)"});
        QVERIFY(hasErrors(session.project()->diagnostics()));

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(session.project()->snapshot().spec().isInferred && !session.hasUnsavedEdits());
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(project.read("project.assay").find(R"("dialect": "jsonc")") != std::string::npos);
        QVERIFY(exists(project.path() / "schemas/mobs.schema.json"));
    }
};

ASSAY_TEST_SUITE(SetupTest)
#include "setup_test.moc"
