#include "ui/grid/grid_view.h"

#include "ui/cells/cell_delegate.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace assay::ui {

std::vector<JsonPath> GridBlock::fields() const
{
    std::vector<JsonPath> paths;
    for (const GridColumn& column : columns) {
        if (!column.derived)
            paths.push_back(column.field);
    }
    return paths;
}

GridView::GridView(Session& session, TableIndex table)
    : m_session(session), m_model(new GridModel(session, table, this))
{
    setObjectName("grid");
    setAccessibleName(qt(m_model->table().name()));
    auto* delegate = new CellDelegate(session, this);
    setItemDelegate(delegate);
    setSelectionMode(ContiguousSelection);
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
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setModel(m_model);
    setSortingEnabled(true);
    setIconSize(QSize(1, 1) * (lineHeightIn(*this) - 8));
    for (int column = 0; column < m_model->columnCount(); ++column)
        fitColumn(column);
    setCurrentIndex(m_model->index(0, 0));

    connect(this, &QTableView::doubleClicked, this, &GridView::activate);
    // After Tab, Tab and Enter, a spreadsheet goes to the start of the next line.
    const auto tabbedFrom = std::make_shared<QPersistentModelIndex>();
    connect(delegate, &CellDelegate::commitData, this, [this, tabbedFrom] {
        if (tabbedFrom->row() != currentIndex().row() || tabbedFrom->column() >= currentIndex().column())
            *tabbedFrom = currentIndex();
    });
    connect(this, &QTableView::pressed, this, [tabbedFrom] { *tabbedFrom = QModelIndex(); });
    connect(delegate, &CellDelegate::confirmed, this, [this, tabbedFrom] {
        const QModelIndex below = moveCursor(MoveDown, {});
        const QModelIndex start = std::exchange(*tabbedFrom, QModelIndex());
        selectionModel()->setCurrentIndex(start.isValid() ? below.siblingAtColumn(start.column()) : below,
                                          QItemSelectionModel::ClearAndSelect);
    });
    connect(m_model, &GridModel::columnsInserted, this, [this](const QModelIndex&, int first, int last) {
        for (int column = first; column <= last; ++column)
            fitColumn(column);
    });
    connect(m_model, &GridModel::modelAboutToBeReset, this, &GridView::rememberPlace);
    connect(m_model, &GridModel::modelReset, this, &GridView::returnToPlace);
}

void GridView::fitColumn(int column)
{
    ensurePolished();
    const int letter = fontMetrics().averageCharWidth();
    const int forCells = std::clamp(sizeHintForColumn(column), letter * 8, letter * 34);
    setColumnWidth(column, std::max(forCells, horizontalHeader()->sectionSizeHint(column)));
}

std::optional<GridColumn> GridView::currentColumn() const
{
    const int column = currentIndex().isValid() ? currentIndex().column() : m_model->columnNamed(m_place.columnName);
    return column < 0 ? std::nullopt : std::optional(m_model->columnAt(column));
}

void GridView::goToColumn(const std::string& name)
{
    m_place.columnName = name;
    const QModelIndex index = m_model->index(std::max(currentIndex().row(), 0), m_model->columnNamed(name));
    if (index.isValid()) {
        showColumn(index.column());
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        scrollTo(index);
    }
}

std::optional<Cell> GridView::currentCell() const
{
    return currentIndex().isValid() ? std::optional(m_model->infoAt(currentIndex()).cell) : std::nullopt;
}

QRect GridView::selectedArea() const
{
    QRect area;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column)
            area |= QRect(horizontalHeader()->visualIndex(column), range.top(), 1, range.height());
    }
    if (area.isEmpty() && currentIndex().isValid())
        return {horizontalHeader()->visualIndex(currentIndex().column()), currentIndex().row(), 1, 1};
    return area;
}

GridBlock GridView::blockOf(const QRect& area, int mostColumns) const
{
    GridBlock block;
    for (int row = area.top(); row <= std::min(area.bottom(), m_model->rowCount() - 1); ++row)
        block.rows.push_back(m_model->rowAt(row));
    for (int place = area.left(); place <= area.right() && std::ssize(block.columns) < mostColumns; ++place) {
        if (const int column = horizontalHeader()->logicalIndex(place); column >= 0 && !isColumnHidden(column))
            block.columns.push_back(m_model->columnAt(column));
    }
    return block;
}

GridBlock GridView::selectedBlock() const
{
    return blockOf(selectedArea(), m_model->columnCount());
}

GridBlock GridView::blockFromSelection(int height, int width) const
{
    return blockOf({selectedArea().topLeft(), QSize(m_model->columnCount(), height)}, width);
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
    if (m_model->columnAt(index.column()).derived)
        Q_EMIT m_session.noticed(
            tr("This column is worked out: %1").arg(m_model->columnAt(index.column()).derived->description));
    else if (info.isContainer())
        Q_EMIT m_session.inspectorRequested(info.cell);
    else if (!info.isFlag() && state() != EditingState)
        edit(index);
}

void GridView::rememberPlace()
{
    if (const auto cell = currentCell())
        m_place = {std::string(m_model->table().id(cell->row.row)), currentIndex().row(), currentIndex().column(),
                   currentColumn()->name()};
}

void GridView::returnToPlace()
{
    const auto row = m_model->table().find(m_place.rowId);
    const QModelIndex same = row ? m_model->indexOf({{m_model->tableIndex(), *row}}) : QModelIndex();
    const int shownRow = same.isValid() ? same.row() : std::min(m_place.row, m_model->rowCount() - 1);
    const int named = m_model->columnNamed(m_place.columnName);
    const int column = named >= 0 ? named : std::min(m_place.column, m_model->columnCount() - 1);
    selectionModel()->setCurrentIndex(m_model->index(shownRow, column), QItemSelectionModel::ClearAndSelect);
    const QSignalBlocker quiet(horizontalHeader());
    horizontalHeader()->setSortIndicator(m_model->sortColumn(), horizontalHeader()->sortIndicatorOrder());
}

} // namespace assay::ui
