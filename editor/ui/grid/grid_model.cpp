#include "ui/grid/grid_model.h"

#include "ui/cells/cell_display.h"
#include "ui/cells/cell_edits.h"
#include "ui/grid/row_order.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <algorithm>

namespace assay::ui {

GridModel::GridModel(Session& session, TableIndex table, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_project(session.project()), m_table(table),
      m_columns(m_project->checked(), table)
{
    std::ignore = chooseRows();
    connect(&session, &Session::changed, this, &GridModel::followSession);
}

Result<> GridModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed();
    Result<> chosen = chooseRows();
    endResetModel();
    return chosen;
}

void GridModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    std::ignore = setFilter(m_filter);
}

Result<> GridModel::chooseRows()
{
    const auto matching = rowsMatching(m_project->checked(), m_table, m_filter);
    m_rows = matching ? *matching : *rowsMatching(m_project->checked(), m_table, {});
    if (m_sortColumn >= 0)
        sortRows(m_project->checked(), m_table, fieldAt(m_sortColumn), m_sortOrder, m_rows);
    return matching ? Result<>() : matching.failure();
}

void GridModel::followSession()
{
    const ShownProjectPtr next = m_session.project();
    const Table& now = next->table(m_table);
    Columns columns = m_columns;
    columns.update(table(), now);

    // While the rows stay, so does the filter's choice of them: a row must not vanish under the cursor as it is edited.
    const bool resets = now.rowCount() != table().rowCount() || (m_sortColumn >= 0 && &now.ids() != &table().ids());
    const bool gainsColumns = !resets && columns.paths().size() > m_columns.paths().size();
    if (resets)
        beginResetModel();
    else if (gainsColumns)
        beginInsertColumns({}, columnCount(), static_cast<int>(columns.paths().size()) - 1);
    m_lastRow.reset();
    m_lastCell.reset();
    m_project = next;
    m_columns = std::move(columns);
    if (resets) {
        std::ignore = chooseRows();
        endResetModel();
        return;
    }
    if (gainsColumns)
        endInsertColumns();
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

const CellInfo& GridModel::infoAt(const QModelIndex& index) const
{
    const RowRef row{m_table, m_rows[index.row()]};
    const JsonPath& path = m_columns.paths()[index.column()];
    if (!m_lastRow || m_lastRow->cell.row != row)
        m_lastRow = describeRow(*m_project, row);
    if (path.empty())
        return *m_lastRow;
    if (!m_lastCell || m_lastCell->cell.row != row || m_lastCell->cell.field != path)
        m_lastCell = describeChild(*m_project, *m_lastRow, path.front());
    return *m_lastCell;
}

QModelIndex GridModel::indexOf(const Cell& cell) const
{
    const auto row = std::ranges::find(m_rows, cell.row.row);
    if (row == m_rows.end())
        return {};
    const std::vector<JsonPath>& paths = m_columns.paths();
    const auto column = cell.field.empty() ? paths.end() : std::ranges::find(paths, JsonPath{cell.field.front()});
    return index(static_cast<int>(row - m_rows.begin()),
                 column == paths.end() ? 0 : static_cast<int>(column - paths.begin()));
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.paths().size());
}

// Views call this for every row of a selected column. The delegate decides what can really be edited.
Qt::ItemFlags GridModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable;
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    const CellInfo& info = infoAt(index);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (info.shown().isNumber() && !info.isFormula() ? Qt::AlignRight : Qt::AlignLeft));
    return cellData(*m_project, info, role);
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    return orientation == Qt::Horizontal ? columnHeader(section, role) : rowHeader(m_rows[section], role);
}

QVariant GridModel::columnHeader(int column, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const JsonPath& path = m_columns.paths()[column];
    const QString name = path.empty() ? tr("Value") : qt(path.front());
    const FieldHelp help = helpFrom(m_project->checked().rowSchema(m_table).descend(path));
    if (role == Qt::ToolTipRole)
        return plainToolTip(name + '\n' + helpText(help));
    const QString title = help.title.isEmpty() || path.empty() ? name : help.title;
    return plainMenuText(help.unit.isEmpty() ? title : title + '\n' + help.unit);
}

QVariant GridModel::rowHeader(RowIndex row, int role) const
{
    if (role == Qt::DisplayRole)
        return plainMenuText(qt(table().id(row)).left(60));
    if (role == Qt::ToolTipRole) {
        const Location where = m_project->snapshot().file(table().partOf(row).file).locate(table().idRange(row));
        return plainToolTip(
            tr("%1\n%2, line %3").arg(qt(table().id(row)), qt(where.file), QString::number(where.line)));
    }
    if (role != Qt::DecorationRole)
        return {};
    const auto worst = worstOf(m_project->problemsAt(m_project->snapshot().addressOf({m_table, row})));
    return worst ? QVariant(icon(qt(severityName(*worst)))) : QVariant();
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return role == Qt::CheckStateRole &&
           setCell(m_session, Cell(infoAt(index).cell), value.toInt() == Qt::Checked ? "true" : "false");
}

} // namespace assay::ui
