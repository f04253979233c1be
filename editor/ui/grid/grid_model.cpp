#include "ui/grid/grid_model.h"

#include "authoring/cell_text.h"
#include "base/text.h"
#include "ui/cells/cell_display.h"
#include "ui/cells/cell_edits.h"
#include "ui/grid/row_order.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <algorithm>
#include <cmath>

namespace assay::ui {
namespace {

/// Whether the problems, as far as a grid marks them, differ only within one row.
bool differOnlyAt(const Diagnostics& before, const Diagnostics& now, const std::string& rowAddress)
{
    const auto isElsewhere = [&](const Diagnostic& problem) {
        const std::string& address = problem.address;
        return !address.starts_with(rowAddress) || (address != rowAddress && address[rowAddress.size()] != '/');
    };
    auto old = before.begin();
    auto fresh = now.begin();
    for (;; ++old, ++fresh) {
        old = std::find_if(old, before.end(), isElsewhere);
        fresh = std::find_if(fresh, now.end(), isElsewhere);
        if (old == before.end() || fresh == now.end())
            return old == before.end() && fresh == now.end();
        if (old->severity != fresh->severity || old->address != fresh->address)
            return false;
    }
}

} // namespace

GridModel::GridModel(Session& session, TableIndex table, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_project(session.project()), m_table(table),
      m_columns(m_project, table)
{
    std::ignore = chooseRows();
    connect(&session, &Session::findingsChanged, this, [this] { announceChange(*m_project); });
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
    m_sortName = column >= 0 && column < columnCount() ? std::optional(columnAt(column).name()) : std::nullopt;
    m_sortOrder = order;
    std::ignore = setFilter(m_filter);
}

Result<> GridModel::chooseRows()
{
    const auto matching = rowsMatching(m_project->checked(), m_table, m_filter);
    m_rows = matching ? *matching : *rowsMatching(m_project->checked(), m_table, {});
    if (sortColumn() >= 0) {
        const GridColumn& column = columnAt(sortColumn());
        const TableCells cells(m_project->checked(), m_table);
        DocumentPtr derived;
        sortRows(m_rows, m_sortOrder, [&](RowIndex row) {
            if (!column.derived)
                return cells.applying(row, column.field);
            const auto json = column.derived->jsonAt(*m_project, row);
            derived = Document::read(json && *json != "null" ? *json : "");
            return derived->root();
        });
    }
    return matching ? Result<>() : matching.failure();
}

void GridModel::followSession()
{
    GridColumns next = m_columns;
    next.follow(m_session.project());
    show(m_session.project(), std::move(next));
}

void GridModel::changeColumns(const std::function<void(GridColumns&)>& change)
{
    GridColumns next = m_columns;
    change(next);
    show(m_project, std::move(next));
}

void GridModel::setExtraColumns(std::vector<DerivedColumn> extra)
{
    changeColumns([&](GridColumns& next) { next.setExtra(std::move(extra)); });
}

void GridModel::show(ShownProjectPtr project, GridColumns columns)
{
    const Table& now = project->table(m_table);
    const bool keepsColumns =
        std::ranges::mismatch(m_columns.all(), columns.all(), {}, &GridColumn::name, &GridColumn::name).in1 ==
        m_columns.all().end();
    // While the rows stay, so does the filter's choice of them: a row must not vanish under the cursor as it is edited.
    const bool keepsRows = now.rowCount() == table().rowCount() && (showsFileOrder() || &now.ids() == &table().ids() ||
                                                                    now.ids().keys() == table().ids().keys());
    const bool resets = !keepsRows || !keepsColumns;
    const bool gainsColumns = !resets && columns.all().size() > m_columns.all().size();
    if (resets)
        beginResetModel();
    else if (gainsColumns)
        beginInsertColumns({}, columnCount(), static_cast<int>(columns.all().size()) - 1);
    m_lastRow.reset();
    m_lastCell.reset();
    const ShownProjectPtr before = std::exchange(m_project, std::move(project));
    m_columns = std::move(columns);
    if (!keepsRows)
        std::ignore = chooseRows();
    if (resets)
        return endResetModel();
    if (gainsColumns)
        endInsertColumns();
    announceChange(*before);
}

// Painting costs more than the edit and its check together, so a row that alone can look different is named.
void GridModel::announceChange(const ShownProject& before)
{
    if (!m_project->checked().hasSameSchemasAs(before.checked()))
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (rowCount() == 0)
        return;
    const auto touched = rowsTouched(before.table(m_table), table());
    const auto refersToItself = [&](const ReferenceFinder::Rule& rule) {
        return std::ranges::count(rule.spec->to, table().name()) > 0;
    };
    const Snapshot& snapshot = m_project->snapshot();
    bool isOneRow =
        touched && touched->second == touched->first + 1 && !m_columns.all().back().derived &&
        &snapshot.layout() == &before.snapshot().layout() &&
        std::ranges::none_of(m_project->references(m_table).rules(), refersToItself) &&
        differOnlyAt(before.diagnostics(), m_project->diagnostics(), snapshot.addressOf({m_table, touched->first}));
    for (TableIndex other = 0; isOneRow && other < snapshot.tableCount(); ++other)
        isOneRow = other == m_table || &snapshot.table(other) == &before.table(other);
    const int only = isOneRow ? indexOf({{m_table, touched->first}}).row() : -1;
    const auto [first, last] = only >= 0 ? std::pair(only, only) : std::pair(0, rowCount() - 1);
    Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Vertical, first, last);
}

int GridModel::columnNamed(const std::string& name) const
{
    const auto column = std::ranges::find(m_columns.all(), name, &GridColumn::name);
    return column == m_columns.all().end() ? -1 : static_cast<int>(column - m_columns.all().begin());
}

const CellInfo& GridModel::infoAt(const QModelIndex& index) const
{
    const RowRef row{m_table, m_rows[index.row()]};
    const JsonPath& path = columnAt(index.column()).field;
    if (!m_lastRow || m_lastRow->cell.row != row)
        m_lastRow = describeRow(*m_project, row);
    if (path.empty())
        return *m_lastRow;
    if (!m_lastCell || m_lastCell->cell.row != row || m_lastCell->cell.field != path) {
        m_lastCell = describeChild(*m_project, *m_lastRow, path.front());
        for (const std::string& step : std::span(path).subspan(1))
            m_lastCell = describeChild(*m_project, *m_lastCell, step);
    }
    return *m_lastCell;
}

QModelIndex GridModel::indexOf(const Cell& cell) const
{
    const auto row = std::ranges::find(m_rows, cell.row.row);
    if (row == m_rows.end())
        return {};
    const auto stepsInCommon = [&](const GridColumn& column) {
        return std::ranges::mismatch(column.field, cell.field).in1 - column.field.begin();
    };
    const auto column = std::ranges::max_element(m_columns.all(), {}, stepsInCommon);
    return index(static_cast<int>(row - m_rows.begin()), static_cast<int>(column - m_columns.all().begin()));
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.all().size());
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
    if (columnAt(index.column()).derived)
        return derivedData(index, role);
    const CellInfo& info = infoAt(index);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (info.shown().isNumber() && !info.isFormula() ? Qt::AlignRight : Qt::AlignLeft));
    return cellData(*m_project, info, role);
}

QVariant GridModel::derivedData(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | Qt::AlignRight);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole)
        return {};
    const DerivedColumn& column = *columnAt(index.column()).derived;
    const auto json = column.jsonAt(*m_project, m_rows[index.row()]);
    if (role == Qt::ForegroundRole)
        return QColor(json ? colours::formula : colours::dim);
    if (role == Qt::ToolTipRole)
        return plainToolTip(qt(json ? *json : json.error()) + '\n' + column.description);
    if (!json || *json == "null")
        return json ? QString() : QString(u'–');
    const DocumentPtr value = Document::read(*json);
    // The tool tip, and a copy, have all the digits.
    const bool isLong = value->root().is(JsonKind::Float) && std::abs(value->root().number()) < 1e5;
    return isLong ? QString::number(value->root().number(), 'g', 6) : summaryOf(value->root());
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
    const auto& [path, derived] = columnAt(column);
    if (derived)
        return role == Qt::DisplayRole ? derived->title : plainToolTip(derived->description);
    SchemaView schema = m_project->checked().rowSchema(m_table);
    QStringList titles;
    for (const std::string& step : path) {
        const bool isNamed = std::ranges::count(schema.fieldNames(), step) > 0;
        schema = schema.child(step);
        titles << qt(isNamed && !schema.text("title").empty() ? schema.text("title") : step);
    }
    const FieldHelp help = helpFrom(schema);
    if (role == Qt::ToolTipRole)
        return plainToolTip(qt(joinSteps(path)) + '\n' + helpText(help));
    const QString title = path.empty() ? tr("Value") : titles.join(" › ");
    return help.unit.isEmpty() ? title : title + '\n' + help.unit;
}

QVariant GridModel::rowHeader(RowIndex row, int role) const
{
    if (role == Qt::DisplayRole)
        return qt(shorten(table().id(row), 40));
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
