#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include "ui/cells/cell_display.h"
#include "ui/usages/usage_list.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>

using namespace assay;
using test::EditorDriver;

class BlocksTest : public QObject {
    Q_OBJECT

    static constexpr const char* ores = R"({
  "tin": {"name": "Tin", "tier": 2, "odds": 0.1},
  "gold": {"name": "=Gold", "tier": 10, "odds": 0.2, "near": "tin"},
  "clay": {"name": "clay", "tier": 1, "odds": 0.7}
})";

    static test::TempProject mine()
    {
        return test::TempProject({{"project.assay", R"({"tables": {"ores": {"files": "ores.json"}},
                                      "references": [{"table": "ores", "path": "/near", "to": "ores"}]})"},
                                  {"ores.json", ores}});
    }

    static QString shownIds(EditorDriver& editor)
    {
        QStringList ids;
        for (int row = 0; row < editor.grid().model()->rowCount(); ++row)
            ids << editor.grid().model()->headerData(row, Qt::Vertical).toString();
        return ids.join(' ');
    }

    static void clickHeading(EditorDriver& editor, int column)
    {
        const QHeaderView& header = *editor.grid().horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 10, 5});
    }

    static void selectDown(EditorDriver& editor, const char* address, int moreRows)
    {
        editor.clickCell(address);
        for (; moreRows > 0; --moreRows)
            editor.press(Qt::Key_Down, Qt::ShiftModifier);
    }

private Q_SLOTS:
    void enterAfterTabsGoesBackToTheFirstColumn()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/tin/tier");
        editor.type("3");
        editor.press(Qt::Key_Tab);
        editor.enter("0.5");
        editor.press(Qt::Key_X, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/tin/odds") + editor.jsonAt("ores/gold/tier"), "0.5");
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "10");
    }

    void aPointBesideDecimalCommasIsNotGuessedAt()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/tin/odds");
        QGuiApplication::clipboard()->setText("1,5\n1.500\n");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("id\todds\ntin\t1,5\ngold\t1.500\n");
        QVERIFY(editor.preview([&] { editor.press(Qt::Key_V, Qt::ControlModifier); }).last().contains("thousands"));
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void aPastedValueHoldsThoughTheRowThatItCameFromChanges()
    {
        const test::TempProject project(
            {{"project.assay", R"({"tables": {"t": {"files": "t.json", "inherits": "like"}}})"},
             {"t.json", R"({"a": {"hp": 5}, "b": {"like": "a"}})"}});
        EditorDriver editor(project.path());
        editor.clickCell("t/a/hp");
        QGuiApplication::clipboard()->setText("7\n5\n");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("t/a/hp") + editor.jsonAt("t/b/hp"), "75");
    }

    void enterMovesDownAndChangedCellsAreMarkedUntilSaved()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/tin/tier");
        const QModelIndex first = editor.grid().currentIndex();
        editor.enter("5");
        editor.enter("6");
        COMPARE_TEXT(editor.jsonAt("ores/gold/tier"), "6");
        QVERIFY(first.data(ui::IsUnsaved).toBool() && !editor.grid().currentIndex().data(ui::IsUnsaved).toBool());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!first.data(ui::IsUnsaved).toBool());
    }

    void undoReachesTheHistoryThroughAnUntouchedEditor()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/tin/tier");
        editor.enter("5");
        editor.press(Qt::Key_F2);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/tin/tier"), "2");
    }

    void aBlockGoesToASpreadsheetAsTextAndComesBack()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        selectDown(editor, "ores/tin/name", 1);
        editor.press(Qt::Key_Right, Qt::ShiftModifier);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Tin\t2\n'=Gold\t10\n");

        editor.clickCell("ores/gold/name");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/clay"), R"({"name": "=Gold", "tier": 10, "odds": 0.7})");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
    }

    void aPasteThatDoesNotFitOrParseChangesNothing()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/gold/odds");
        const auto paste = [&](const char* text) {
            QGuiApplication::clipboard()->setText(text);
            editor.press(Qt::Key_V, Qt::ControlModifier);
            return editor.find<QLabel>("refusal").text();
        };
        QVERIFY(paste("1\r\n2\r\n3\r\n").contains("room for only 2 by 1"));
        QVERIFY(paste("1,5\r\n1,500\r\n").contains("ores/clay/odds: 1,500 could mean"));
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(paste("1,5\r\n2\r\n"), "");
        COMPARE_TEXT(editor.jsonAt("ores/gold/odds") + ' ' + editor.jsonAt("ores/clay/odds"), "1.5 2.0");
    }

    void fillDownAndClearAreOneStepEach()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        selectDown(editor, "ores/tin/tier", 2);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/gold/tier") + editor.jsonAt("ores/clay/tier"), "22");
        editor.press(Qt::Key_Delete);
        COMPARE_TEXT(editor.jsonAt("ores/tin/tier") + editor.jsonAt("ores/clay/tier"), "");
        QCOMPARE(editor.window.session().history().count(), 2);
    }

    void aFormulaIsPreviewedAndGivesTidyNumbers()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        selectDown(editor, "ores/tin/odds", 1);
        const auto open = [&] { editor.press(Qt::Key_Equal, Qt::ControlModifier); };
        QVERIFY(editor.preview(open, "value * teir").constLast().startsWith("ores/tin/odds: unknown name"));
        QCOMPARE(editor.preview(open, "value * (tier + 1)"),
                 (QStringList{"ores/tin/odds 0.1 0.3", "ores/gold/odds 0.2 2.2"}));
        COMPARE_TEXT(editor.jsonAt("ores/tin/odds"), "0.3");
    }

    void sortingAndFilteringLeaveTheFileAloneAndEditsFindTheirRows()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        clickHeading(editor, 1);
        QCOMPARE(shownIds(editor), "clay tin gold");
        clickHeading(editor, 1);
        QCOMPARE(shownIds(editor), "gold tin clay");
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.enter("tier >= 2");
        QCOMPARE(shownIds(editor), "gold tin");
        QVERIFY(!editor.window.isWindowModified());

        selectDown(editor, "ores/gold/odds", 1);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/tin/odds") + ' ' + editor.jsonAt("ores/clay/odds"), "0.2 0.7");
    }

    void aRowThatLacksTheFilteredFieldJustDoesNotMatch()
    {
        const test::TempProject project(
            {{"towns.json", R"({"a": {"size": 1}, "b": {"size": 2, "budget": 9}})"}, {"project.assay", "{}"}});
        EditorDriver editor(project.path());
        editor.clickCell("towns/a/size");
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.enter("budget * 2 > 5");
        QCOMPARE(shownIds(editor), "b");
    }

    void hiddenAndMovedColumnsAreRememberedAndPassedOver()
    {
        const auto project = mine();
        {
            EditorDriver first(project.path());
            first.grid().horizontalHeader()->moveSection(2, 0);
            first.grid().hideColumn(0);
            const QString key = first.window.session().settingsGroup() + "/columns/ores";
            QTRY_VERIFY(QSettings("Assay", "Assay").contains(key));
        }
        EditorDriver editor(project.path());
        clickHeading(editor, 1);
        editor.clickCell("ores/tin/odds");
        QGuiApplication::clipboard()->setText("0.5\t7");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("ores/tin"), R"({"name": "Tin", "tier": 7, "odds": 0.5})");
    }

    void aRowShowsWhoUsesItAndIsRenamedWithThem()
    {
        const auto project = mine();
        EditorDriver editor(project.path());
        editor.clickCell("ores/tin/name");
        const auto& usages = editor.find<ui::UsageList>();
        QTRY_VERIFY(usages.count() == 1 && usages.item(0)->text() == "ores/gold/near");

        QCOMPARE(editor.preview([&] { editor.press(Qt::Key_R, Qt::ControlModifier); }, "pewter"),
                 (QStringList{"ores/tin ores.json:2 renamed", "ores/gold/near ores.json:3 renamed"}));
        QCOMPARE(shownIds(editor), "pewter gold clay");
        COMPARE_TEXT(editor.jsonAt("ores/gold/near"), R"("pewter")");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
    }
};

ASSAY_TEST_SUITE(BlocksTest)
#include "blocks_test.moc"
