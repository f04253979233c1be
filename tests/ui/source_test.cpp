#include "support/random_json.h"
#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"
#include "ui/source/source_editor.h"

#include <QClipboard>
#include <QLabel>

using namespace assay;
using test::EditorDriver;

class SourceTest : public QObject {
    Q_OBJECT

    static test::TempProject mobs(const std::string& text)
    {
        return test::TempProject(std::map<std::string, std::string>{{"mobs.json", text}});
    }

    static ui::SourceEditor& open(EditorDriver& editor, const QString& path)
    {
        Q_EMIT editor.window.session().viewRequested("source", path);
        QCoreApplication::processEvents();
        return *editor.page().findChild<ui::SourceEditor*>();
    }

    static void putCaretAfter(ui::SourceEditor& source, std::string_view text)
    {
        const auto end = static_cast<ByteOffset>(source.document().text().find(text) + text.size());
        source.reveal(ByteRange{end, end});
    }

    static std::string selected(const ui::SourceView& source)
    {
        return source.document().text().substr(source.selection().begin, source.selection().size());
    }

private Q_SLOTS:
    void aBrokenFileIsRepairedFromItsProblem()
    {
        const auto project = mobs("{\n  \"imp\": {\"hp\": 4 \"mp\": 1}\n}\n");
        EditorDriver editor(project.path());
        Q_EMIT editor.window.session().locationRequested(editor.window.session().project()->diagnostics().at(0).where);
        QCoreApplication::processEvents();
        QVERIFY(editor.page().findChild<QLabel*>("sourceStatus")->text().contains(editor.problems().front()));
        putCaretAfter(editor.find<ui::SourceEditor>(), "4");
        editor.type(",");
        QCOMPARE(editor.problems(), QStringList());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), "{\n  \"imp\": {\"hp\": 4, \"mp\": 1}\n}\n");
    }

    void typingChangesNoOtherByte()
    {
        const std::string head = "\xEF\xBB\xBF{\r\n\t\"a\": {\"t\": \"x\u00A0y\u2028z\U0001F600";
        const auto project = mobs(head + "\U0001F600\"},\r\n\t\"b\": {}\n}");
        EditorDriver editor(project.path());
        ui::SourceEditor& source = open(editor, "mobs.json");
        editor.press(Qt::Key_Backspace);
        putCaretAfter(source, "\U0001F600");
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Return);
        editor.type("\"c\": {},");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(project.read("mobs.json"), head + "\"},\r\n\t\"c\": {},\r\n\t\"b\": {}\n}");
        editor.press(Qt::Key_Delete);
        COMPARE_TEXT(source.document().text(), head + "\"},\r\n\t\"c\": {},\t\"b\": {}\n}");
    }

    void pastedLinesEndAsTheFilesDo()
    {
        const auto project = mobs("{\r\n}");
        EditorDriver editor(project.path());
        ui::SourceEditor& source = open(editor, "mobs.json");
        QGuiApplication::clipboard()->setText("\"a\": {},\n\"b\": {}\n");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_TEXT(source.document().text(), "{\r\n\"a\": {},\r\n\"b\": {}\r\n}");
    }

    void aBurstOfTypingIsOneStepOfTheOneHistory()
    {
        const auto project = mobs(R"({"imp": {"hp": 4, "mp": 1}})");
        EditorDriver editor(project.path());
        ui::SourceEditor& source = open(editor, "mobs.json");
        putCaretAfter(source, "4");
        editor.type("00");
        putCaretAfter(source, "1");
        editor.type("23");
        COMPARE_TEXT(editor.jsonAt("mobs/imp"), R"({"hp": 400, "mp": 123})");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(source.document().text(), R"({"imp": {"hp": 400, "mp": 1}})");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.session().hasUnsavedEdits());
    }

    void theProjectFileCanBeEditedToo()
    {
        const test::TempProject project({{"project.assay", R"({"tables": {"mob": {"files": "mobs.json"}}})"},
                                         {"mobs.json", R"({"imp": {"hp": 4}})"}});
        EditorDriver editor(project.path());
        putCaretAfter(open(editor, "project.assay"), "\"mob");
        editor.type("sters");
        COMPARE_TEXT(editor.jsonAt("mobsters/imp/hp"), "4");
    }

    void aFileThatIsNotUtf8IsReadOnly()
    {
        const auto project = mobs("{\"imp\": {\"name\": \"caf\xE9\"}}");
        EditorDriver editor(project.path());
        open(editor, "mobs.json");
        editor.type("x");
        QVERIFY(!editor.window.session().hasUnsavedEdits());
        QVERIFY(editor.page().findChild<QLabel*>("banner")->text().contains("UTF-8"));
    }

    void theViewMenuShowsTheCurrentCellAndTextCanBeFound()
    {
        const auto project = mobs(R"({"bat": {"hp": 1}, "imp": {"hp": 47}})");
        EditorDriver editor(project.path());
        editor.clickCell("mobs/imp/hp");
        editor.press(Qt::Key_U, Qt::ControlModifier);
        COMPARE_TEXT(selected(editor.find<ui::SourceEditor>()), "47");
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.enter("BAT");
        COMPARE_TEXT(selected(editor.find<ui::SourceEditor>()), "bat");
    }

    void rowsCutAfterAnEditEqualRowsCutAfresh()
    {
        test::RandomJson random(7);
        const auto someText = [&](std::size_t pieces) {
            std::string text;
            while (pieces-- > 0)
                text += random.oneOf({"abc", "defghi", ",", " ", "\"", "\\", "/", "*", "\t", "\r", "é", "字", "\n"});
            return text;
        };
        for (int round = 0; round < 2000; ++round) {
            const std::string before = (random.oneIn(4) ? "\xEF\xBB\xBF" : "") + someText(random.below(120));
            std::string after = before;
            after.replace(random.below(before.size() + 1), random.below(12), someText(random.below(5)));
            ui::SourceRows rows(before, 12);
            rows.update(after, differenceBetween(before, after));
            QVERIFY2(rows == ui::SourceRows(after, 12), qPrintable(QString::number(round)));
        }
    }
};

ASSAY_TEST_SUITE(SourceTest)
#include "source_test.moc"
