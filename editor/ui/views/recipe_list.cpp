#include "ui/views/recipe_list.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/views/figures.h"

#include <algorithm>

namespace assay::ui {
namespace {

std::optional<double> figureIn(const RecipeFigures& figures, int column)
{
    switch (column) {
    case RecipeListModel::Time: return figures.time;
    case RecipeListModel::ValueIn: return figures.valueIn;
    case RecipeListModel::ValueOut: return figures.valueOut;
    case RecipeListModel::Gain: return figures.gain();
    case RecipeListModel::GainPerTime: return figures.gainPerTime();
    default: return std::nullopt;
    }
}

} // namespace

std::vector<RecipeLine> recipeLinesOf(const CheckedProject& project, const ProjectState& state)
{
    const Snapshot& snapshot = project.snapshot();
    const RecipeAppraiser appraiser(project, state);
    const RecipeBook book(snapshot);
    std::vector<RecipeLine> lines;
    for (const BookRecipe& recipe : book.recipes()) {
        RecipeLine line{snapshot.addressOf(recipe.body.row, fieldOf(snapshot, recipe.body)),
                        qt(labelOf(snapshot, recipe)), appraiser.figuresOf(recipe)};
        for (const Alternatives& output : recipe.outputs) {
            if (output.front().item)
                line.makes.push_back(snapshot.addressOf(*output.front().item));
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

void RecipeListModel::setLines(std::vector<RecipeLine> lines)
{
    if (std::ranges::equal(lines, m_lines, {}, &RecipeLine::address, &RecipeLine::address)) {
        m_lines = std::move(lines);
        if (!m_shown.empty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_lines = std::move(lines);
    arrange();
    endResetModel();
}

void RecipeListModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed();
    arrange();
    endResetModel();
}

void RecipeListModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setFilter(QString(m_filter));
}

void RecipeListModel::arrange()
{
    m_shown.clear();
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        if (m_lines[line].label.contains(m_filter, Qt::CaseInsensitive))
            m_shown.push_back(line);
    }
    if (m_sortColumn < 0)
        return;
    const bool rises = m_sortOrder == Qt::AscendingOrder;
    std::ranges::stable_sort(m_shown, [&](std::size_t one, std::size_t other) {
        if (m_sortColumn == Label)
            return m_lines[rises ? one : other].label < m_lines[rises ? other : one].label;
        const auto first = figureIn(m_lines[one].figures, m_sortColumn);
        const auto second = figureIn(m_lines[other].figures, m_sortColumn);
        // Blanks come last either way.
        return first && (!second || (rises ? *first < *second : *second < *first));
    });
}

QModelIndex RecipeListModel::indexOf(const std::string& address) const
{
    const auto found =
        std::ranges::find_if(m_shown, [&](std::size_t line) { return m_lines[line].address == address; });
    return found == m_shown.end() ? QModelIndex() : index(static_cast<int>(found - m_shown.begin()), Label);
}

QVariant RecipeListModel::data(const QModelIndex& index, int role) const
{
    const RecipeLine& line = lineAt(index.row());
    if (index.column() == Label)
        return role == Qt::DisplayRole ? line.label : QVariant();
    const auto figure = figureIn(line.figures, index.column());
    const bool isGain = index.column() >= Gain;
    switch (role) {
    case Qt::DisplayRole: return isGain ? signedFigureText(figure) : figureText(figure);
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return isGain && std::abs(figure.value_or(0)) > 1e-12 ? (*figure < 0 ? colours::error : colours::good)
                                                              : QVariant();
    default: return {};
    }
}

QVariant RecipeListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Recipe"), tr("Duration"), tr("Value in"), tr("Value out"), tr("Gain"), tr("Gain / time")}
        .value(section);
}

} // namespace assay::ui
