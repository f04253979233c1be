#include "ui/cells/picker.h"

#include "ui/theme.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>
#include <QTreeView>

#include <algorithm>

namespace assay::ui {

class Picker::Matches : public QAbstractTableModel {
public:
    Matches(std::vector<Choice> choices, QStringList growableTables, QObject* parent)
        : QAbstractTableModel(parent), m_choices(std::move(choices)), m_growableTables(std::move(growableTables))
    {
    }

    [[nodiscard]] bool lacks(const QString& id) const
    {
        return !id.isEmpty() && !m_growableTables.empty() && std::ranges::count(m_choices, id, &Choice::text) == 0;
    }

    void narrowTo(const QString& typed)
    {
        beginResetModel();
        m_shown.clear();
        for (const Choice& choice : m_choices) {
            if (choice.text.contains(typed, Qt::CaseInsensitive) || choice.note.contains(typed, Qt::CaseInsensitive))
                m_shown.push_back(&choice);
        }
        std::ranges::stable_partition(
            m_shown, [&](const Choice* choice) { return choice->text.startsWith(typed, Qt::CaseInsensitive); });
        m_additions.clear();
        if (lacks(typed)) {
            for (const QString& table : m_growableTables)
                m_additions.push_back({typed, Picker::tr("Add to %1").arg(table)});
        }
        for (const Choice& addition : m_additions)
            m_shown.push_back(&addition);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const qsizetype addition = index.row() - std::ssize(m_shown) + std::ssize(m_additions);
        if (role == Qt::UserRole)
            return m_growableTables.value(addition);
        if (role == Qt::DecorationRole && index.column() == 0 && addition >= 0)
            return icon("add");
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return index.column() == 0 ? m_shown[index.row()]->text : m_shown[index.row()]->note;
        return role == Qt::ForegroundRole && index.column() == 1 ? QVariant(colours::dim) : QVariant();
    }

private:
    std::vector<Choice> m_choices;
    QStringList m_growableTables;
    std::vector<Choice> m_additions;
    std::vector<const Choice*> m_shown;
};

Picker::Picker(std::vector<Choice> choices, QStringList growableTables, QWidget* parent)
    : QLineEdit(parent), m_matches(new Matches(std::move(choices), std::move(growableTables), this)),
      m_completer(new QCompleter(m_matches, this))
{
    auto* list = new QTreeView;
    list->setObjectName("pickerList");
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderHidden(true);
    list->header()->setResizeContentsPrecision(50);
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    list->installEventFilter(this);

    connect(this, &QLineEdit::textEdited, this, &Picker::showMatches);
    connect(list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        take(index);
        Q_EMIT picked();
    });
}

void Picker::take(const QModelIndex& index)
{
    setText(index.siblingAtColumn(0).data().toString());
    m_tableToGrow = index.data(Qt::UserRole).toString();
}

void Picker::showEvent(QShowEvent* event)
{
    QLineEdit::showEvent(event);
    // By then the view has placed the editor, and passed on the key that opened it.
    QTimer::singleShot(0, this, [this] {
        if (isVisible())
            showMatches(isModified() || m_matches->lacks(text()) ? text() : QString());
    });
}

void Picker::showMatches(const QString& typed)
{
    m_tableToGrow.clear();
    m_matches->narrowTo(typed.trimmed());
    constexpr int widthInLetters = 52;
    m_completer->complete(QRect(0, 0, std::max(width(), fontMetrics().averageCharWidth() * widthInLetters), height()));
    auto* list = static_cast<QTreeView*>(m_completer->popup());
    list->resizeColumnToContents(0);
    // Enter keeps what was typed, until an arrow key or a click has chosen something else.
    list->setCurrentIndex({});
}

bool Picker::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QLineEdit::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    if (!confirms && key != Qt::Key_Escape)
        return false;

    QAbstractItemView* list = m_completer->popup();
    if (confirms && list->currentIndex().isValid())
        take(list->currentIndex());
    list->hide();
    // QCompleter would spend the key on closing its list, and the cell would need it a second time.
    QKeyEvent again(QEvent::KeyPress, key, press->modifiers());
    QApplication::sendEvent(this, &again);
    return true;
}

} // namespace assay::ui
