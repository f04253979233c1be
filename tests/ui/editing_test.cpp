#include "support/corpus.h"
#include "support/suite.h"
#include "ui/editor_driver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>

using namespace assay;
using test::EditorDriver;

class EditingTest : public QObject {
    Q_OBJECT

    static test::TempProject smallProject()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"items": {"files": "items.json", "row_schema": "item.schema.json"},
                  "loot": {"files": "loot.json", "key": "id"}, "config": {"files": "config.json", "kind": "settings"}},
                  "references": [{"table": "items", "path": "/parts/@", "to": "items"}, {"table": "loot", "path": "/drops/*", "to": "items"}]})"},
             {"item.schema.json",
              R"({"required": ["name"], "properties": {"name": {"type": "string"}, "rate": {"type": "number", "default": 2},
                  "rare": {"type": "boolean"}, "kind": {"enum": ["ore", "bar"]}, "at": {"type": "object", "default": {"x": 1, "y": 2}},
                  "parts": {"type": "object", "additionalProperties": {"type": "integer", "minimum": 1}}}})"},
             {"items.json",
              R"({"ore": {"name": "<b>Ore</b>\nraw", "rate": 0.004}, "bar": {"name": "Bar", "parts": {"ore": 2}}})"},
             {"loot.json", R"([{"id": 1, "drops": ["ore"], "odds": 0.5}, {"id": 2}])"},
             {"config.json", R"({"gravity": 9.8, "window": {"width": 800}})"}});
    }

    static void giveId(EditorDriver& editor, QKeyCombination shortcut, const QString& id)
    {
        editor.withDialog([&] { editor.press(shortcut.key(), shortcut.keyboardModifiers()); },
                          [&](QWidget& dialog) {
                              QTest::keyClicks(dialog.findChild<QLineEdit*>(), id);
                              QTest::keyClick(&dialog, Qt::Key_Return);
                          });
    }

private Q_SLOTS:
    void openingAnEditorAndConfirmingChangesNothing()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        for (const char* address : {"items/ore/rate", "items/bar/rate", "items/ore/name"}) {
            editor.clickCell(address);
            editor.press(Qt::Key_Return);
            QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
            editor.press(Qt::Key_Return);
            QVERIFY(editor.grid().hasFocus());
        }
        QCOMPARE(editor.window.session().history().count(), 0);
    }

    void aDecimalCommaIsReadAndAnAmbiguousOneKeepsTheEditorOpen()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/rate");
        editor.enter("1,5");
        COMPARE_TEXT(editor.jsonAt("items/ore/rate"), "1.5");
        editor.press(Qt::Key_Up);
        editor.enter("2,500");
        QVERIFY(editor.find<QLabel>("refusal").text().contains("could mean 2500 or 2.500"));
        COMPARE_TEXT(editor.jsonAt("items/ore/rate"), "1.5");
        editor.press(Qt::Key_Backspace);
        editor.press(Qt::Key_Return);
        COMPARE_TEXT(editor.jsonAt("items/ore/rate"), "2.50");
    }

    void flagsChoicesAndClearingWorkFromTheKeyboard()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/rate");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.grid().currentIndex().data().toString(), "2");
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Space);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        COMPARE_TEXT(editor.jsonAt("items/ore"), R"({"name": "<b>Ore</b>\nraw", "rare": true, "kind": "bar"})");
    }

    void anEmptyCellWithoutASchemaTakesItsColumnsType()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("loot/2/odds");
        editor.enter("0.25");
        COMPARE_TEXT(editor.jsonAt("loot/2/odds"), "0.25");
    }

    void theInspectorAddsToAndRemovesFromMapsAndLists()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        const QAbstractItemModelTester tester(&editor.inspector().fields());
        editor.clickCell("items/bar/parts");
        editor.clickAddInInspector("items/bar/parts");
        auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QVERIFY(list && list->model()->rowCount() == 2);
        editor.click(*list, list->model()->index(1, 0));
        QTRY_COMPARE(editor.jsonAt("items/bar/parts"), std::string(R"({"ore": 2, "bar": 1})"));
        editor.clickInInspector("items/bar/parts/ore", ui::FieldModel::Remove);
        COMPARE_TEXT(editor.jsonAt("items/bar/parts"), R"({"bar": 1})");

        editor.clickCell("loot/2/drops");
        editor.clickAddInInspector("loot/2/drops");
        editor.enter("bar");
        COMPARE_TEXT(editor.jsonAt("loot/2/drops"), R"(["bar"])");
    }

    void changingPartOfADefaultKeepsItsOtherParts()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("items/bar/at");
        editor.press(Qt::Key_Return);
        editor.enter("9");
        COMPARE_TEXT(editor.jsonAt("items/bar/at"), R"({"x": 9, "y": 2})");
    }

    void rowsAreAddedCopiedAndDeletedAndOneHistoryUndoesItAll()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/name");
        const QAbstractItemModelTester tester(editor.grid().model());
        giveId(editor, Qt::CTRL | Qt::Key_N, "gem");
        editor.enter("Gem");
        COMPARE_TEXT(editor.jsonAt("items/gem"), R"({"name": "Gem"})");
        editor.clickCell("loot/1/odds");
        giveId(editor, Qt::CTRL | Qt::SHIFT | Qt::Key_D, "7");
        COMPARE_TEXT(editor.jsonAt("loot/7"), R"({"id": 7, "drops": ["ore"], "odds": 0.5})");
        editor.clickCell("items/ore/name");
        QCOMPARE(editor.preview([&] { editor.press(Qt::Key_Delete, Qt::ControlModifier); }).size(), 3);
        QCOMPARE(editor.problems().size(), 3);
        editor.clickCell("config/window/width");
        editor.enter("1024");
        COMPARE_TEXT(editor.jsonAt("config/window/width"), "1024");

        QCOMPARE(editor.window.session().history().count(), 5);
        for (int step = 0; step < 5; ++step)
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        COMPARE_TEXT(editor.jsonAt("items/gem"), R"({"name": ""})");
    }

    void anEditOfAFilteredGridReachesTheRowThatIsShown()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.enter("BAR");
        QCOMPARE(editor.grid().model()->rowCount(), 1);
        editor.enter("Ingot");
        COMPARE_TEXT(editor.jsonAt("items/bar/name"), R"("Ingot")");
    }

    void markupInDataStaysText()
    {
        const auto project = smallProject();
        EditorDriver editor(project.path());
        editor.clickCell("loot/1/drops");
        editor.press(Qt::Key_Return);
        editor.enter("<i>x</i>");
        QVERIFY(editor.grid().currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;i&gt;x"));
        const auto* help = editor.find<QWidget>("inspector").findChild<QLabel*>("cellHelp");
        QVERIFY(help->text().contains("<i>x</i>") && help->textFormat() == Qt::PlainText);
    }

    void editsGoToTheLayerThatTheToolbarNames()
    {
        const auto project = smallProject();
        const test::TempProject mod;
        EditorDriver editor(project.path(), {.mods = {mod.path()}});
        auto& layers = editor.find<QComboBox>("layers");
        QVERIFY(layers.isVisible() && layers.currentText().startsWith("Mod: "));
        editor.clickCell("items/ore/rate");
        editor.enter("0.5");
        editor.press(Qt::Key_Up);
        QTest::keyClick(&layers, Qt::Key_Up);
        QCOMPARE(editor.grid().currentIndex().data().toString(), "0.004");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(mod.read("items.json"), "{\n  \"ore\": {\"rate\": 0.5}\n}\n");
        COMPARE_TEXT(project.read("items.json"), smallProject().read("items.json"));
    }

    void sixThousandMinifiedRecipesOpenAndTakeAnEdit()
    {
        SKIP_WITHOUT_CORPUS();
        const auto project = test::corpusGame("factoriolab", "src/data/pysalf");
        const std::string before = project.read("data.json");
        EditorDriver editor(project.path());
        QCOMPARE(editor.grid().model()->rowCount(), 6150);
        editor.clickCell("recipes/wooden-chest/time");
        editor.enter("0.7");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(differenceBetween(before, project.read("data.json")).replacement, "7");
        QCOMPARE(project.read("data.json").size(), before.size());
    }
};

ASSAY_TEST_SUITE(EditingTest)
#include "editing_test.moc"
