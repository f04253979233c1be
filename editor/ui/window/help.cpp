#include "ui/window/help.h"

#include "ui/theme.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

class ShortcutList : public QTreeWidget {
public:
    ShortcutList()
    {
        setAccessibleName(tr("Keyboard shortcuts"));
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setItemsExpandable(false);
        header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    void addKeys(const QString& group, const QString& does, const QString& keys)
    {
        if (std::exchange(m_listed[does + keys], true))
            return;
        QTreeWidgetItem*& heading = m_headings[group];
        if (!heading) {
            heading = new QTreeWidgetItem(this, {group});
            heading->setForeground(0, colours::accent);
            heading->setSizeHint(0, {0, lineHeightIn(*this)});
            heading->setExpanded(true);
        }
        (new QTreeWidgetItem(heading, {does + "    ", keys}))->setForeground(1, colours::reference);
    }

    void addKeysOf(const QString& group, const QList<QAction*>& actions)
    {
        for (const QAction* action : actions) {
            if (action->menu())
                addKeysOf(group, action->menu()->actions());
            else if (!action->shortcut().isEmpty() && !action->iconText().isEmpty())
                addKeys(group, action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
        }
    }

private:
    QHash<QString, QTreeWidgetItem*> m_headings;
    QHash<QString, bool> m_listed;
};

} // namespace

void showShortcuts(QMainWindow& window)
{
    auto* list = new ShortcutList;
    for (const QAction* menu : window.menuBar()->actions())
        list->addKeysOf(menu->iconText(), menu->menu()->actions());
    const QString inTables = QDialog::tr("Table");
    list->addKeys(inTables, QDialog::tr("Edit the cell"), QDialog::tr("Type, Enter or F2"));
    list->addKeys(inTables, QDialog::tr("Confirm and go down, or right"), QDialog::tr("Enter, Tab"));
    list->addKeys(inTables, QDialog::tr("Leave the cell as it was"), QDialog::tr("Esc"));
    list->addKeys(inTables, QDialog::tr("Tick a check box"), QDialog::tr("Space"));
    list->addKeys(inTables, QDialog::tr("Select a block"), QDialog::tr("Shift+Arrows"));
    list->addKeysOf(QDialog::tr("In the open tabs and panels"), window.findChildren<QAction*>());

    QDialog dialog(&window);
    dialog.setWindowTitle(QDialog::tr("Keyboard shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(dialog.fontMetrics().horizontalAdvance('0') * 62, window.height() * 4 / 5);
    dialog.exec();
}

void showAbout(QWidget& window)
{
    QMessageBox::about(&window, QDialog::tr("About Assay"),
                       QDialog::tr("<h3>Assay %1</h3><p>Edits, checks and playtests a game's JSON data tables.</p>"
                                   "<p>Running on Qt %2.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

} // namespace assay::ui
