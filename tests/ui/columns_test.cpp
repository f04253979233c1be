#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTimer>

using namespace assay;
using test::EditorDriver;

class ColumnsTest : public QObject {
    Q_OBJECT

    static test::TempProject workshop()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"crafts": {"files": "crafts.json"}, "items": {"files": "items.json"}},
                "references": [{"table": "crafts", "path": "/needs/@", "to": "items"},
                               {"table": "crafts", "path": "/gives/id", "to": "items"},
                               {"table": "crafts", "path": "/tool", "to": "items"}]})"},
             {"crafts.json", R"({
  "smelt": {"needs": {"ore": 3, "coal": 1}, "gives": {"id": "bar", "count": 2}, "time": 4, "tool": "bar"},
  "char": {"needs": {"ore": 1}, "gives": {"id": "coal", "count": 1}, "time": 1}
})"},
             {"items.json", R"({
  "ore": {"name": "Iron ore", "price": 3, "tint": "#AA0000", "icon": "res://art/ore.png"},
  "coal": {"name": "Coal", "price": 1},
  "bar": {"name": "Bar", "price": 15}
})"}});
    }

    static std::function<void()> action(EditorDriver& editor, const char* name)
    {
        QAction* own = editor.page().findChild<QAction*>(name);
        return [found = own ? own : &editor.find<QAction>(name)] { found->trigger(); };
    }

    static QString headings(EditorDriver& editor)
    {
        QStringList titles;
        for (int column = 0; column < editor.grid().model()->columnCount(); ++column)
            titles << editor.grid().model()->headerData(column, Qt::Horizontal).toString();
        return titles.join('|');
    }

    static QString line(EditorDriver& editor, int row)
    {
        QStringList cells;
        for (int column = 0; column < editor.grid().model()->columnCount(); ++column)
            cells << editor.grid().model()->index(row, column).data().toString();
        return cells.join('|');
    }

    static void addProfit(EditorDriver& editor)
    {
        editor.withDialog(action(editor, "addComputedColumn"), [](QWidget& dialog) {
            const auto fields = dialog.findChildren<QLineEdit*>();
            QTest::keyClicks(fields[0], "profit");
            QTest::keyClicks(fields[1],
                             "(gives.count * items[gives.id].price - weighted(needs, items, 'price')) / time");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

private Q_SLOTS:
    void mapsReadAsAmountsOfNamedRows()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        QCOMPARE(line(editor, 0), "3 Iron ore, 1 Coal|2 Bar|4|bar");
    }

    void aNestedFieldIsEditedAsAColumn()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("crafts/char/gives");
        action(editor, "splitColumn")();
        QCOMPARE(headings(editor), "needs|gives › id|gives › count|time|tool");
        editor.press(Qt::Key_Right);
        editor.enter("7");
        COMPARE_TEXT(editor.jsonAt("crafts/char/gives/count"), "7");
        action(editor, "joinColumns")();
        QCOMPARE(headings(editor), "needs|gives|time|tool");
    }

    void aComputedColumnIsSavedLiveSortableAndReadOnly()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        addProfit(editor);
        QVERIFY(line(editor, 0).endsWith("|5") && line(editor, 1).endsWith("|-2"));
        editor.enter("9");
        QCOMPARE(editor.window.session().history().count(), 1);

        editor.clickCell("items/ore/price");
        editor.enter("1");
        editor.clickTable("crafts");
        editor.grid().sortByColumn(4, Qt::AscendingOrder);
        QVERIFY(line(editor, 0).endsWith("|0") && line(editor, 1).endsWith("|6.5"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(project.read("project.assay").find(R"("profit": "(gives.count)") != std::string::npos);
    }

    void columnsComeAndGoAndUndoBringsThemBack()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("crafts/smelt/time");
        editor.preview(action(editor, "renameColumn"), "seconds");
        editor.preview(action(editor, "addColumn"), "note");
        QCOMPARE(editor.grid().currentColumn()->name(), "note");
        editor.clickCell("crafts/smelt/seconds");
        editor.withDialog(action(editor, "retypeColumn"), [](QWidget& dialog) {
            dialog.findChild<QComboBox*>("columnType")->setCurrentText("text");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        COMPARE_TEXT(editor.jsonAt("crafts/smelt/seconds"), R"("4")");
        editor.clickCell("crafts/smelt/needs");
        editor.preview(action(editor, "deleteColumn"));
        QCOMPARE(headings(editor), "gives|seconds|tool|note");

        QCOMPARE(editor.window.session().history().count(), 4);
        editor.window.session().history().setIndex(0);
        QCOMPARE(headings(editor), "needs|gives|time|tool");
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void aColumnThatIsEmptiedStaysToBeTypedIn()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("crafts/smelt/time");
        editor.press(Qt::Key_Down, Qt::ShiftModifier);
        editor.press(Qt::Key_Delete);
        QCOMPARE(headings(editor), "needs|gives|time|tool");
    }

    void tabsFollowTablesThatComeAndGo()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickTable("items");
        editor.preview(action(editor, "addTable"), "quests");
        QCOMPARE(editor.page().objectName(), "quests");
        editor.clickTable("crafts");
        editor.preview(action(editor, "deleteTable"));
        QCOMPARE(editor.find<QTabWidget>("tabs").count(), 2);
        editor.clickCell("items/coal/price");
        editor.enter("2");
        COMPARE_TEXT(editor.jsonAt("items/coal/price"), "2");
        editor.preview(action(editor, "renameTable"), "goods");
        COMPARE_TEXT(editor.jsonAt("goods/coal/price"), "2");

        editor.window.session().history().setIndex(0);
        QVERIFY(!editor.window.session().hasUnsavedEdits());
        editor.clickTable("crafts");
        QCOMPARE(line(editor, 1), "1 Iron ore|1 Coal|1|");
    }

    void rowsMoveUnderTheCursor()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/price");
        editor.press(Qt::Key_Down, Qt::AltModifier);
        editor.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(editor.grid().grid().table().id(2), "ore");
        QCOMPARE(editor.grid().currentIndex().row(), 2);
    }

    void aPickerCreatesTheMissingRowInOneStep()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("crafts/char/tool");
        editor.type("kiln");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        COMPARE_TEXT(editor.jsonAt("crafts/char/tool"), R"("kiln")");
        QVERIFY(!editor.jsonAt("items/kiln").empty() && editor.problems().empty());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void coloursAndLongTextHaveWindowsOfTheirOwn()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        const auto openWindow = [&] { editor.press(Qt::Key_Return, Qt::ShiftModifier); };
        editor.clickCell("items/ore/tint");
        editor.withDialog(openWindow, [](QWidget& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor(QColor(0x12, 0xab, 0x34));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        COMPARE_TEXT(editor.jsonAt("items/ore/tint"), R"("#12AB34")");

        editor.clickCell("items/coal/name");
        editor.withDialog(openWindow, [](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->insertPlainText(QString("\nsoot") + QChar(QChar::Nbsp));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        COMPARE_TEXT(editor.jsonAt("items/coal/name"), "\"Coal\\nsoot\xC2\xA0\"");
    }

    void anImageIsShownAndChosenFromTheSameRoot()
    {
        const auto project = workshop();
        create_directory(project.path() / "art");
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        for (const char* name : {"art/ore.png", "art/rock.png"})
            QVERIFY(image.save((project.path() / name).c_str()));
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/icon");
        QVERIFY(!editor.grid().currentIndex().data(Qt::DecorationRole).value<QIcon>().isNull());
        editor.withDialog([&] { editor.press(Qt::Key_Return, Qt::ShiftModifier); },
                          [](QWidget& dialog) {
                              dialog.findChild<QLineEdit*>("fileNameEdit")->setText("rock.png");
                              dynamic_cast<QDialog&>(dialog).accept();
                          });
        COMPARE_TEXT(editor.jsonAt("items/ore/icon"), R"("res://art/rock.png")");
    }

    void rowsFromASpreadsheetAreAddedWithOrWithoutHeadings()
    {
        const auto project = workshop();
        EditorDriver editor(project.path());
        editor.clickCell("items/ore/price");
        QGuiApplication::clipboard()->setText("tin\tTin\t4\r\ncoal\tCoal\t2\r\n");
        QCOMPARE(editor.preview([&] { editor.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier); }).size(), 2);
        QGuiApplication::clipboard()->setText("ID\tPrice\ngold\t99\n");
        editor.preview([&] { editor.press(Qt::Key_V, Qt::ControlModifier); });
        COMPARE_TEXT(editor.jsonAt("items/tin/name") + editor.jsonAt("items/coal/price") +
                         editor.jsonAt("items/gold/price"),
                     R"("Tin"299)");
    }

    void aTableGoesOutAndComesBackThroughTheFileDialogs()
    {
        const auto project = workshop();
        const test::TempProject desk;
        EditorDriver editor(project.path());
        editor.clickTable("items");
        const auto chooseFile = [&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText((desk.path() / "items.csv").c_str());
            dynamic_cast<QDialog&>(dialog).accept();
        };
        editor.withDialog(action(editor, "export"), chooseFile);
        desk.replace("items.csv", "Bar,15", "Bar,16");
        QTimer answers;
        QObject::connect(&answers, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                qobject_cast<QFileDialog*>(dialog) ? chooseFile(*dialog) : QTest::keyClick(dialog, Qt::Key_Return);
        });
        answers.start(10);
        action(editor, "import")();
        COMPARE_TEXT(editor.jsonAt("items/bar/price"), "16");
    }
};

ASSAY_TEST_SUITE(ColumnsTest)
#include "columns_test.moc"
