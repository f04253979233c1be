#include "ui/cells/cell_delegate.h"

#include "authoring/row_edits.h"
#include "ui/cells/cell_dialogs.h"
#include "ui/cells/cell_display.h"
#include "ui/cells/cell_edits.h"
#include "ui/cells/picker.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QTimer>
#include <QToolTip>

namespace assay::ui {
namespace {

/// What stands for a line break, which a line edit cannot hold: an arrow, unless the text has such arrows of its own.
QChar breakMarkFor(const QString& text)
{
    return text.contains(u'↵') ? QChar::LineSeparator : QChar(u'↵');
}

/// The tables to which the row that the cell names could be added.
QStringList growableTablesOf(const ShownProject& project, const CellInfo& info)
{
    QStringList names;
    for (const TableIndex index : info.rows.tables) {
        const Table& table = project.table(index);
        const bool namesIds = info.rows.field.empty() || table.spec().keys == std::vector<JsonPath>{{info.rows.field}};
        if (namesIds && table.isComplete() && !isKeyedByPosition(table))
            names << qt(table.name());
    }
    return names;
}

} // namespace

bool CellDelegate::finishEditing()
{
    QLineEdit* editor = m_editor.widget;
    if (!editor)
        return true;
    if (!acceptsTypedText())
        return false;
    const QPointer<QWidget> view = editor->parentWidget();
    Q_EMIT commitData(editor);
    // An edit that resets the model has closed the editor already, and may have left it the keyboard.
    if (m_editor.widget == editor)
        Q_EMIT closeEditor(editor);
    else if (view && view->window()->focusWidget() == editor)
        view->setFocus();
    return true;
}

// Qt would make a new swatch at every paint, and each would leave a scaled copy in the cache of pixmaps.
void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QVariant picture = option->icon.isNull() ? QVariant() : index.data(Qt::DecorationRole);
    if (picture.typeId() != QMetaType::QColor)
        return;
    const auto colour = picture.value<QColor>();
    const QString key = QString("swatch %1 %2").arg(colour.rgba()).arg(option->decorationSize.width());
    QPixmap swatch;
    if (!QPixmapCache::find(key, &swatch)) {
        swatch = QPixmap(option->decorationSize);
        swatch.fill(colour);
        QPixmapCache::insert(key, swatch);
    }
    option->icon = swatch;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (index.data(IsUnsaved).toBool())
        painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colours::accent);
    const QVariant worst = index.data(WorstProblem);
    if (!worst.isValid())
        return;
    QColor colour = colourOf(worst.value<Severity>());
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), colour);
    colour.setAlpha(45);
    painter->fillRect(option.rect, colour);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width() + 8, lineHeightIn(*option.widget)};
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const QVariant cell = index.data(CellOfIndex);
    if (!cell.isValid())
        return nullptr;
    const ShownProjectPtr project = m_session.project();
    const CellInfo info = describeCell(*project, cell.value<Cell>());
    if (!info.cell.isKey && (info.isFlag() || info.isContainer()))
        return nullptr;

    QLineEdit* editor = nullptr;
    if (auto choices = choicesFor(*project, info); !choices.empty() || !info.rows.tables.empty()) {
        auto* picker = new Picker(std::move(choices), growableTablesOf(*project, info), parent);
        connect(picker, &Picker::picked, this, &CellDelegate::finishEditing, Qt::QueuedConnection);
        editor = picker;
    } else {
        editor = new QLineEdit(parent);
        if (deservesDialog(info))
            offerDialog(*editor, info.cell);
    }
    editor->setObjectName("cellEditor");
    editor->setMaxLength(static_cast<int>(maxFileBytes));
    const QChar breakMark = breakMarkFor(textToEdit(info));
    editor->setText(textToEdit(info).replace('\n', breakMark));
    m_editor = {editor, info.cell, project, editor->text(), breakMark};
    return editor;
}

void CellDelegate::offerDialog(QLineEdit& editor, const Cell& cell) const
{
    QAction* action = editor.addAction(icon("float"), QLineEdit::TrailingPosition);
    action->setObjectName("cellDialog");
    action->setText(tr("Edit in a window (Shift+Enter)"));
    auto* self = const_cast<CellDelegate*>(this);
    connect(
        action, &QAction::triggered, self,
        [self, cell, view = editor.parentWidget()] {
            if (self->finishEditing())
                editInDialog(self->m_session, cell, *view);
        },
        Qt::QueuedConnection);
}

// The editor has its text from the start. Views call this again after each change, which would wipe what was typed.
void CellDelegate::setEditorData(QWidget*, const QModelIndex&) const {}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex&) const
{
    if (editor != m_editor.widget || m_editor.project != m_session.project())
        return;
    const Cell cell = m_editor.cell;
    const auto* picker = qobject_cast<Picker*>(editor);
    if (const auto table =
            picker ? m_session.project()->snapshot().findTable(picker->tableToGrow().toStdString()) : std::nullopt)
        typeAndCreateRow(m_session, cell, m_editor.typedText(), *table);
    else if (m_editor.widget->text() != m_editor.startText)
        typeIntoCell(m_session, cell, m_editor.typedText());
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    // A narrow column of numbers still has room for a formula.
    QRect area = option.rect;
    const int wanted =
        editor->fontMetrics().horizontalAdvance(static_cast<QLineEdit*>(editor)->text().left(200) + "000000");
    area.setWidth(std::max(area.width(), std::min(wanted, editor->parentWidget()->width() - area.left())));
    editor->setGeometry(area);
}

void CellDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const
{
    if (editor == m_editor.widget)
        m_editor = {};
    QStyledItemDelegate::destroyEditor(editor, index);
}

bool CellDelegate::eventFilter(QObject* watched, QEvent* event)
{
    // After a commit the view has this watch the editor again, even one that the commit has closed.
    if (watched != m_editor.widget)
        return false;
    // A line edit claims Undo even with nothing of its own to undo, and the key would then do nothing.
    if (event->type() == QEvent::ShortcutOverride && !m_editor.widget->isModified() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        return true;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const Cell cell = m_editor.cell;
        QWidget& view = *m_editor.widget->parentWidget();
        const bool wantsDialog = static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier) && !cell.isKey;
        if (finishEditing())
            wantsDialog ? QTimer::singleShot(0, &view, [this, cell, &view] { editInDialog(m_session, cell, view); })
                        : Q_EMIT
                          confirmed();
        return true;
    }
    // Whoever looks something up in another window must find a half-typed formula again.
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::ActiveWindowFocusReason && !acceptsTypedText())
        return false;
    if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !acceptsTypedText())
        return true;
    return QStyledItemDelegate::eventFilter(watched, event);
}

bool CellDelegate::acceptsTypedText()
{
    QLineEdit& editor = *m_editor.widget;
    if (editor.text() == m_editor.startText)
        return true;
    const auto accepted =
        checkTypedText(*m_editor.project, describeCell(*m_editor.project, m_editor.cell), m_editor.typedText());
    if (!accepted) {
        QToolTip::showText(editor.mapToGlobal(editor.rect().bottomLeft()), plainToolTip(qt(accepted.error())), &editor);
        Q_EMIT m_session.refused(qt(accepted.error()));
    }
    return accepted.ok();
}

} // namespace assay::ui
