#include "support/git_repository.h"
#include "support/program.h"
#include "support/suite.h"
#include "ui/editor_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

using namespace assay;
using test::EditorDriver;

class ChangesTest : public QObject {
    Q_OBJECT

    static constexpr const char* beasts = "{\n  \"imp\": {\"hp\": 4, \"mp\": 1},\n  \"bat\": {\"hp\": 2, \"mp\": 0},\n "
                                          " \"elk\": {\"hp\": 9, \"mp\": 0}\n}\n";

    static QString listed(EditorDriver& editor)
    {
        QStringList addresses;
        for (QTreeWidgetItemIterator line(&editor.find<QTreeWidget>("changesList")); *line; ++line)
            addresses << (*line)->text(0);
        return addresses.join(' ');
    }

    static void revert(EditorDriver& editor, int line)
    {
        auto& list = editor.find<QTreeWidget>("changesList");
        editor.click(list, list.model()->index(line, 0));
        QTest::mouseClick(&editor.find<QPushButton>("revert"), Qt::LeftButton);
    }

    static void revertAllAndSave(EditorDriver& editor)
    {
        editor.find<QTreeWidget>("changesList").selectAll();
        QTest::mouseClick(&editor.find<QPushButton>("revert"), Qt::LeftButton);
        editor.press(Qt::Key_S, Qt::ControlModifier);
    }

private Q_SLOTS:
    void changesSinceTheSaveAndSinceHeadAreRevertedOneByOne()
    {
        const test::GitRepository repository({{"beasts.json", beasts}, {"other.json", "{}"}});
        repository.replace("beasts.json", "  \"bat\": {\"hp\": 2, \"mp\": 0},\n", "");
        EditorDriver editor(repository.path());
        editor.clickCell("beasts/imp/hp");
        editor.enter("5");
        editor.enter("8");
        editor.find<QAction>("changes").trigger();
        QTRY_COMPARE(listed(editor), "beasts/imp/hp beasts/elk/hp");
        revert(editor, 1);
        QTRY_COMPARE(listed(editor), "beasts/imp/hp");

        editor.find<QComboBox>("changesAgainst").setCurrentIndex(1);
        QTRY_COMPARE(listed(editor), "beasts/imp/hp beasts/bat");
        revert(editor, 1);
        QTRY_COMPARE(listed(editor), "beasts/imp/hp");
        revert(editor, 0);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(repository.read("beasts.json"), beasts);
    }

    void addedAndRemovedRowsAreRevertedTogetherToTheOldText()
    {
        const std::string old = "[\n  { \"id\":\"a\" },\n  {\"id\": \"b\"},\n  {\"id\": \"c\",\n \"n\": 1}\n]\n";
        const test::GitRepository repository({{"t.json", old}, {"other.json", "{}"}});
        repository.write("t.json", "[\n  {\"id\": \"x\"},\n  {\"id\": \"b\"}\n]\n");
        EditorDriver editor(repository.path());
        editor.find<QAction>("changes").trigger();
        editor.find<QComboBox>("changesAgainst").setCurrentIndex(1);
        QTRY_COMPARE(listed(editor), "t/x t/a t/c");
        revertAllAndSave(editor);
        COMPARE_TEXT(repository.read("t.json"), old);
    }

    void aRevertedNumberIsSpeltAsItWas()
    {
        const std::string old = R"({"a": {"price": 9, "mass": 1.50}, "b": {"price": 2}})";
        const test::GitRepository repository({{"t.json", old}, {"other.json", "{}"}});
        repository.write("t.json", R"({"a": {"price": 9.0, "mass": 2.5}, "b": {"price": 2}})");
        EditorDriver editor(repository.path());
        editor.find<QAction>("changes").trigger();
        editor.find<QComboBox>("changesAgainst").setCurrentIndex(1);
        QTRY_COMPARE(listed(editor), "t/a/price t/a/mass");
        revertAllAndSave(editor);
        COMPARE_TEXT(repository.read("t.json"), old);
    }

    void aConflictOfLinesAloneIsResolvedWithoutAQuestion()
    {
        const test::GitRepository repository({{"t.json", "{\n\"a\": {\"x\": 1, \"y\": 1}\n}\n"}, {"other.json", "{}"}});
        QCOMPARE(repository.mergeVersions("t.json", "{\n\"a\": {\"x\": 2, \"y\": 1},\n\"b\": {}\n}\n",
                                          "{\n\"a\": {\"x\": 1, \"y\": 3},\n\"c\": {}\n}\n"),
                 1);
        EditorDriver editor(repository.path());
        editor.clickTable("t");
        QTest::mouseClick(editor.page().findChild<QPushButton*>("resolve"), Qt::LeftButton);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(repository.read("t.json"), "{\n\"a\": {\"x\": 2, \"y\": 3},\n\"c\": {},\n\"b\": {}\n}\n");
    }

    void aGitConflictIsResolvedCellByCell()
    {
        const test::GitRepository repository({{"beasts.json", beasts}, {"other.json", "{}"}});
        QCOMPARE(test::runAssay({"merge", "--setup", repository.path()}).status, 0);
        QCOMPARE(repository.mergeVersions(
                     "beasts.json", "{\n  \"imp\": {\"hp\": 5, \"mp\": 2},\n  \"elk\": {\"hp\": 9, \"mp\": 7}\n}\n",
                     "{\n  \"imp\": {\"hp\": 6, \"mp\": 3},\n  \"bat\": {\"hp\": 3, \"mp\": 0},\n  \"elk\": {\"hp\": "
                     "1, \"mp\": 0}\n}\n"),
                 1);
        EditorDriver editor(repository.path());
        editor.clickTable("beasts");
        editor.withDialog(
            [&] { QTest::mouseClick(editor.page().findChild<QPushButton*>("resolve"), Qt::LeftButton); },
            [](QWidget& dialog) {
                auto& list = *dialog.findChild<QTreeWidget*>();
                const QPushButton* merge = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
                QVERIFY(!merge->isEnabled());
                for (int line = 0; line < list.topLevelItemCount(); ++line)
                    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                                      list.visualRect(list.model()->index(line, line == 0 ? 1 : 2)).center());
                QTRY_VERIFY(merge->isEnabled());
                dynamic_cast<QDialog&>(dialog).accept();
            });
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(repository.read("beasts.json"), "{\n  \"imp\": {\"hp\": 5, \"mp\": 3},\n  \"bat\": {\"hp\": 3, "
                                                     "\"mp\": 0},\n  \"elk\": {\"hp\": 1, \"mp\": 7}\n}\n");
    }
};

ASSAY_TEST_SUITE(ChangesTest)
#include "changes_test.moc"
