#include "support/manual.h"
#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QTreeWidget>

using namespace assay::test;

class KeyReferenceTest : public QObject {
    Q_OBJECT

    static QString sectionOf(const QTreeWidgetItem& group)
    {
        QList<QStringList> rows;
        for (int line = 0; line < group.childCount(); ++line)
            rows << QStringList{group.child(line)->text(1), group.child(line)->text(0).trimmed()};
        return "## " + group.text(0) + "\n\n" + markdownTable({"Key", "Does"}, rows) + '\n';
    }

private Q_SLOTS:
    void theManualHasTheWindowsOwnListOfKeys()
    {
        const auto project = TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("recipes/iron_bar/craft_time");
        QString text;
        editor.withDialog([] { EditorDriver::press(Qt::Key_F1); },
                          [&](QWidget& dialog) {
                              const auto& list = *dialog.findChild<QTreeWidget*>();
                              for (int group = 0; group < list.topLevelItemCount(); ++group)
                                  text += sectionOf(*list.topLevelItem(group));
                              dialog.close();
                          });
        compareGenerated("docs/keys.md", text);
    }
};

ASSAY_TEST_SUITE(KeyReferenceTest)
#include "key_reference_test.moc"
