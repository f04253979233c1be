#include "ui/grid/grid_view.h"

#include "ui/cells/cell_delegate.h"
#include "ui/cells/cell_edits.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace assay::ui {

GridView::GridView(Session& session, TableIndex table)
    : m_session(session), m_model(new GridModel(session, table, this))
{
    setObjectName("grid");
    setAccessibleName(qt(m_model->table().name()));
    setItemDelegate(new CellDelegate(session, this));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(lineHeightIn(*this));
    verticalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignTop);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setSectionsClickable(false);
    setModel(m_model);
    fitColumns();
    setCurrentIndex(m_model->index(0, 0));

    connect(this, &QTableView::doubleClicked, this, &GridView::activate);
    connect(verticalHeader(), &QHeaderView::sectionPressed, this,
            [this](int row) { setCurrentIndex(m_model->index(row, std::max(currentIndex().column(), 0))); });
    connect(m_model, &GridModel::modelAboutToBeReset, this, &GridView::rememberPlace);
    connect(m_model, &GridModel::modelReset, this, &GridView::returnToPlace);
}

void GridView::fitColumns()
{
    ensurePolished();
    const int widest = fontMetrics().averageCharWidth() * 30;
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(
            column, std::max(std::min(sizeHintForColumn(column), widest), horizontalHeader()->sectionSizeHint(column)));
}

std::optional<Cell> GridView::currentCell() const
{
    return currentIndex().isValid() ? std::optional(m_model->infoAt(currentIndex()).cell) : std::nullopt;
}

void GridView::announceCell()
{
    // A grid on a tab at the back moves its cursor too when its rows change.
    if (const auto cell = currentCell(); cell && parentWidget() && isVisibleTo(window()))
        Q_EMIT m_session.cellChosen(*cell);
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    const auto cell = state() == EditingState ? std::nullopt : currentCell();
    if (cell && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        activate(currentIndex());
    else if (cell && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        clearCell(m_session, *cell);
    else
        QTableView::keyPressEvent(event);
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    announceCell();
}

void GridView::activate(const QModelIndex& index)
{
    const CellInfo info = m_model->infoAt(index);
    if (info.isContainer())
        Q_EMIT m_session.inspectorRequested(info.cell);
    else if (!info.isFlag() && state() != EditingState)
        edit(index);
}

void GridView::rememberPlace()
{
    if (const auto cell = currentCell())
        m_place = {std::string(m_model->table().id(cell->row.row)), currentIndex().row(), currentIndex().column()};
}

void GridView::returnToPlace()
{
    const auto row = m_model->table().find(m_place.rowId);
    const QModelIndex same = row ? m_model->indexOf({{m_model->tableIndex(), *row}}) : QModelIndex();
    setCurrentIndex(
        m_model->index(same.isValid() ? same.row() : std::min(m_place.row, m_model->rowCount() - 1), m_place.column));
}

} // namespace assay::ui
