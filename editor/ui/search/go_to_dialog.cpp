#include "ui/search/go_to_dialog.h"

#include "authoring/find_places.h"
#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

struct Commands {
    QList<QPointer<QAction>> actions;
    std::vector<std::string> names;

    void addFrom(const QWidget& widget, const QString& prefix)
    {
        for (QAction* action : widget.actions()) {
            // The icon text has neither the mnemonic nor the dots, unless someone has set it.
            const QString name = prefix + QAction(action->text()).iconText().remove(QChar(0x2026));
            if (!action->isEnabled() || !action->isVisible() || action->text().isEmpty() || actions.contains(action))
                continue;
            if (const QMenu* menu = action->menu()) {
                addFrom(*menu, name + ": ");
            } else {
                actions << action;
                names.push_back(name.toStdString());
            }
        }
    }
};

/// Those of the menus, then those of whatever is on screen.
Commands commandsOf(const QMainWindow& window)
{
    Commands commands;
    commands.addFrom(*window.menuWidget(), {});
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible())
            commands.addFrom(*widget, {});
    }
    return commands;
}

class GoToDialog : public QDialog {
public:
    GoToDialog(QMainWindow& window, const Snapshot& snapshot, const Commands& commands)
        : QDialog(&window), m_snapshot(snapshot), m_commands(commands), m_typed(new QLineEdit), m_list(new QTreeWidget)
    {
        setWindowTitle(tr("Go to"));
        resize(fontMetrics().horizontalAdvance('0') * 84, lineHeightIn(*this) * 15);
        m_typed->setPlaceholderText(tr("A table, row, file or command"));
        m_typed->setAccessibleName(m_typed->placeholderText());
        m_list->setAccessibleName(tr("Matches"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_typed);
        column->addWidget(m_list);

        connect(m_typed, &QLineEdit::textChanged, this, &GoToDialog::refill);
        connect(m_typed, &QLineEdit::returnPressed, this, [this] { m_found.empty() ? void() : accept(); });
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        refill();
    }

    [[nodiscard]] Destination chosen() const { return m_found.at(m_list->currentIndex().row()); }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int page = m_list->viewport()->height() / lineHeightIn(*this);
        const QMap<int, int> steps{
            {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}};
        if (!steps.contains(event->key()) || m_found.empty())
            return QDialog::keyPressEvent(event);
        const int line = m_list->currentIndex().row() + steps[event->key()];
        m_list->setCurrentItem(m_list->topLevelItem(std::clamp(line, 0, m_list->topLevelItemCount() - 1)));
    }

private:
    void refill()
    {
        constexpr std::size_t mostLines = 200;
        m_found = findDestinations(m_snapshot, m_commands.names, m_typed->text().toStdString(), mostLines);
        m_list->clear();
        for (const Destination& destination : m_found) {
            auto* item = new QTreeWidgetItem(m_list, textsOf(destination));
            item->setForeground(1, QColor(colours::dim));
            item->setSizeHint(0, {0, lineHeightIn(*this)});
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    [[nodiscard]] QStringList textsOf(const Destination& to) const
    {
        if (to.kind == Destination::Kind::File)
            return {qt(m_snapshot.file(to.index).path), tr("file")};
        if (to.kind == Destination::Kind::Action) {
            const QAction* action = m_commands.actions[to.index];
            const QString keys = action ? action->shortcut().toString(QKeySequence::NativeText) : QString();
            return {qt(m_commands.names[to.index]), keys.isEmpty() ? tr("command") : keys};
        }
        const Table& table = m_snapshot.table(to.index);
        if (to.kind == Destination::Kind::Table)
            return {qt(table.name()), tr("table of %1").arg(qt(counted(table.rowCount(), "row")))};
        const JsonValue title = titleOf(table.row(to.row));
        const bool addsNothing = !title || title.string() == table.id(to.row);
        return {qt(table.id(to.row)), qt(table.name()) + (addsNothing ? "" : " · " + qt(title.string()).simplified())};
    }

    const Snapshot& m_snapshot;
    const Commands& m_commands;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
    std::vector<Destination> m_found;
};

} // namespace

void goToAnything(Session& session, QMainWindow& window)
{
    const ShownProjectPtr project = session.project();
    const Snapshot& snapshot = project->snapshot();
    const Commands commands = commandsOf(window);
    GoToDialog dialog(window, snapshot, commands);
    if (dialog.exec() != QDialog::Accepted)
        return;

    const Destination to = dialog.chosen();
    if (to.kind == Destination::Kind::Action) {
        if (QAction* action = commands.actions[to.index])
            action->trigger();
    } else if (to.kind == Destination::Kind::File) {
        Q_EMIT session.viewRequested("source", qt(snapshot.file(to.index).path));
    } else if (to.kind == Destination::Kind::Table) {
        if (const auto table = session.project()->snapshot().findTable(snapshot.table(to.index).name()))
            Q_EMIT session.tableRequested(*table);
    } else {
        // A change on disk may have been merged in while the dialog was up.
        const RowRef row{to.index, to.row};
        if (const auto cell =
                project == session.project() ? Cell{row} : session.project()->cellAt(snapshot.addressOf(row)))
            Q_EMIT session.cellRequested(*cell, true);
    }
}

} // namespace assay::ui
