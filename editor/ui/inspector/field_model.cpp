#include "ui/inspector/field_model.h"

#include "ui/cells/cell_display.h"
#include "ui/cells/cell_edits.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFont>

#include <algorithm>

namespace assay::ui {

namespace {

/// A symbol such as "s" reads well after any number, where a word would give "1 items".
bool isSymbol(const QString& unit)
{
    return !unit.isEmpty() && (unit.size() <= 3 || unit.contains('/'));
}

} // namespace

/// A node gets its children when a view first asks for them, so a huge row costs only what is unfolded.
struct FieldModel::TreeNode {
    FieldLine line;
    TreeNode* parent = nullptr;
    int position = 0;
    bool hasBeenOpened = false;
    std::vector<std::unique_ptr<TreeNode>> children;

    void append(FieldLine child)
    {
        children.push_back(
            std::make_unique<TreeNode>(TreeNode{std::move(child), this, static_cast<int>(children.size())}));
    }
};

FieldModel::FieldModel(Session& session, QObject* parent)
    : QAbstractItemModel(parent), m_session(session), m_root(std::make_unique<TreeNode>())
{
    connect(&session, &Session::changed, this, &FieldModel::followSession);
}

FieldModel::~FieldModel() = default;

void FieldModel::show(TableIndex table, std::optional<RowIndex> row)
{
    if (m_table == table && m_row == row && m_project == m_session.project())
        return;
    beginResetModel();
    m_root = std::make_unique<TreeNode>();
    m_project = m_session.project();
    m_table = table;
    m_row = row;
    m_alsoListed.reset();
    endResetModel();
}

void FieldModel::clear()
{
    beginResetModel();
    m_root = std::make_unique<TreeNode>();
    m_table.reset();
    m_row.reset();
    endResetModel();
}

void FieldModel::alsoList(const std::string& field)
{
    const auto isIt = [&](const auto& node) { return node->line.info.cell.field == JsonPath{field}; };
    if (m_row && std::ranges::none_of(withChildren(*m_root).children, isIt)) {
        m_alsoListed = field;
        refresh(*m_root, {});
    }
}

std::optional<RowRef> FieldModel::row() const
{
    return m_row ? std::optional(RowRef{*m_table, *m_row}) : std::nullopt;
}

void FieldModel::followSession()
{
    if (!m_table || m_project == m_session.project())
        return;
    // Lines that have not had their turn yet still point into the old project.
    const ShownProjectPtr before = m_project;
    const Table& old = before->table(*m_table);
    const Table& now = m_session.project()->table(*m_table);
    if (now.rowCount() != old.rowCount()) {
        const auto sameRow = m_row ? now.find(old.id(*m_row)) : std::nullopt;
        return m_row && !sameRow ? clear() : show(*m_table, sameRow);
    }
    m_project = m_session.project();
    refresh(*m_root, {});
}

// Updating in place keeps what is unfolded, the cursor and the scroll position, all of which a reset would lose.
void FieldModel::refresh(TreeNode& node, const QModelIndex& index)
{
    if (!node.hasBeenOpened)
        return;
    std::vector<FieldLine> lines = linesBeneath(node);
    const auto oldCount = static_cast<int>(node.children.size());
    const auto newCount = static_cast<int>(lines.size());
    for (int position = 0; position < std::min(oldCount, newCount); ++position)
        node.children[position]->line = std::move(lines[position]);
    if (newCount < oldCount) {
        beginRemoveRows(index, newCount, oldCount - 1);
        node.children.resize(newCount);
        endRemoveRows();
    } else if (newCount > oldCount) {
        beginInsertRows(index, oldCount, newCount - 1);
        for (int position = oldCount; position < newCount; ++position)
            node.append(std::move(lines[position]));
        endInsertRows();
    }
    for (int position = 0; position < std::min(oldCount, newCount); ++position)
        refresh(*node.children[position], this->index(position, 0, index));
    if (newCount > 0)
        Q_EMIT dataChanged(this->index(0, 0, index), this->index(newCount - 1, ColumnCount - 1, index));
}

std::vector<FieldLine> FieldModel::linesBeneath(const TreeNode& node) const
{
    if (node.parent)
        return node.line.hasLinesBeneath() ? linesFor(*m_project, node.line.info) : std::vector<FieldLine>();
    if (m_row) {
        const CellInfo whole = describeRow(*m_project, *row());
        return whole.isContainer() ? linesFor(*m_project, whole, m_alsoListed) : std::vector<FieldLine>{{whole}};
    }
    std::vector<FieldLine> sections;
    for (RowIndex section = 0; m_table && section < m_project->table(*m_table).rowCount(); ++section)
        sections.push_back({describeRow(*m_project, {*m_table, section})});
    return sections;
}

FieldModel::TreeNode& FieldModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<TreeNode*>(index.internalPointer()) : *m_root;
}

FieldModel::TreeNode& FieldModel::withChildren(TreeNode& node) const
{
    if (!std::exchange(node.hasBeenOpened, true)) {
        for (FieldLine& line : linesBeneath(node))
            node.append(std::move(line));
    }
    return node;
}

const FieldLine& FieldModel::lineAt(const QModelIndex& index) const
{
    return nodeAt(index).line;
}

QModelIndex FieldModel::indexOf(const Cell& cell) const
{
    const auto leadsThere = [&](const std::unique_ptr<TreeNode>& node) {
        const Cell& own = node->line.info.cell;
        return !node->line.isAdder && own.row == cell.row && own.field.size() <= cell.field.size() &&
               std::equal(own.field.begin(), own.field.end(), cell.field.begin());
    };
    for (QModelIndex found;;) {
        const auto& children = withChildren(nodeAt(found)).children;
        const auto child = std::ranges::find_if(children, leadsThere);
        if (child == children.end())
            return found.siblingAtColumn(cell.isKey && found.isValid() && lineAt(found).hasOwnKey ? Name : Value);
        found = index((*child)->position, 0, found);
    }
}

QModelIndex FieldModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex FieldModel::parent(const QModelIndex& index) const
{
    const TreeNode* above = nodeAt(index).parent;
    return above && above->parent ? createIndex(above->position, 0, above) : QModelIndex();
}

bool FieldModel::hasChildren(const QModelIndex& parent) const
{
    return !parent.isValid() || (parent.column() == 0 && lineAt(parent).hasLinesBeneath());
}

int FieldModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(withChildren(nodeAt(parent)).children.size());
}

Qt::ItemFlags FieldModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable
                           : Qt::ItemFlags();
}

QVariant FieldModel::data(const QModelIndex& index, int role) const
{
    const FieldLine& line = lineAt(index);
    if (index.column() == Name)
        return nameData(line, role);
    if (index.column() == Remove) {
        if (role == Qt::DecorationRole && line.isRemovable())
            return icon("close");
        return role == Qt::ToolTipRole && line.isRemovable() ? tr("Remove (Delete)") : QVariant();
    }
    if (line.isAdder || index.column() == Slider)
        return {};
    if (role == Qt::DisplayRole && line.info.shown().isNumber() && isSymbol(line.info.help.unit))
        return summaryOf(line.info.shown()) + ' ' + line.info.help.unit;
    if (role == Qt::DisplayRole && isSection(line))
        return QString();
    // A container's summary repeats the lines beneath it, and should not compete with them.
    if (role == Qt::ForegroundRole && line.hasLinesBeneath())
        return colours::dim;
    return cellData(*m_project, line.info, role);
}

bool FieldModel::isSection(const FieldLine& line) const
{
    return !m_row && line.info.cell.field.empty() && line.hasLinesBeneath();
}

QVariant FieldModel::nameData(const FieldLine& line, int role) const
{
    const Cell& cell = line.info.cell;
    switch (role) {
    case Qt::DisplayRole:
        if (line.isAdder)
            return tr("+ Add");
        if (!line.isElement && !line.hasOwnKey && !line.info.help.title.isEmpty())
            return line.info.help.title;
        return cell.field.empty() ? qt(m_project->table(cell.row.table).id(cell.row.row)) : qt(cell.field.back());
    case Qt::ForegroundRole:
        if (line.isAdder || line.isElement)
            return line.isAdder ? colours::accent : colours::dim;
        return line.hasReferenceKey ? QVariant(colours::reference) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(isSection(line));
        return font;
    }
    case Qt::ToolTipRole: return line.isAdder ? QVariant() : plainToolTip(qt(m_project->addressOf(cell)));
    case CellOfIndex:
        return line.hasOwnKey || line.isAdder ? QVariant::fromValue(Cell{cell.row, cell.field, line.hasOwnKey})
                                              : QVariant();
    case WorstProblem: return line.hasOwnKey && !line.isAdder ? cellData(*m_project, line.info, role) : QVariant();
    default: return {};
    }
}

bool FieldModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return role == Qt::CheckStateRole &&
           setCell(m_session, Cell(lineAt(index).info.cell), value.toInt() == Qt::Checked ? "true" : "false");
}

} // namespace assay::ui
