#include "support/git_repository.h"
#include "support/program.h"
#include "support/suite.h"
#include "ui/editor_driver.h"

#include <QComboBox>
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
        editor.withDialog([&] { QTest::mouseClick(editor.page().findChild<QPushButton*>("resolve"), Qt::LeftButton); },
                          [](QWidget& dialog) {
                              const auto* list = dialog.findChild<QTreeWidget*>();
                              for (int line = 1; line < list->topLevelItemCount(); ++line)
                                  list->topLevelItem(line)->setCheckState(2, Qt::Checked);
                              dynamic_cast<QDialog&>(dialog).accept();
                          });
        editor.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(repository.read("beasts.json"), "{\n  \"imp\": {\"hp\": 5, \"mp\": 3},\n  \"bat\": {\"hp\": 3, "
                                                     "\"mp\": 0},\n  \"elk\": {\"hp\": 1, \"mp\": 7}\n}\n");
    }
};

ASSAY_TEST_SUITE(ChangesTest)
#include "changes_test.moc"
