#include "ui/views/recipe_sheet.h"

#include "analysis/bellhold_recipes.h"
#include "ui/cells/cell_delegate.h"
#include "ui/cells/cell_display.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/views/figures.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace assay::ui {
namespace {

constexpr int linkRole = Qt::UserRole + 100;
constexpr Qt::ItemFlags readOnlyFlags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
constexpr int numberAlignment = Qt::AlignRight | Qt::AlignVCenter;

} // namespace

RecipeSheet::RecipeSheet(Session& session) : QTableWidget(0, ColumnCount), m_session(session)
{
    setObjectName("recipeSheet");
    setAccessibleName(tr("The chosen recipe"));
    setHorizontalHeaderLabels({QString(), tr("Amount"), tr("Value each"), tr("Value")});
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 14);
    horizontalHeader()->setDefaultAlignment(Qt::Alignment(numberAlignment));
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(lineHeightIn(*this));
    setShowGrid(false);
    setWordWrap(false);
    setMouseTracking(true);
    setSelectionMode(SingleSelection);
    setItemDelegate(new CellDelegate(session, this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    connect(this, &QTableView::clicked, this, &RecipeSheet::follow);
}

void RecipeSheet::showRecipe(const BookRecipe* recipe)
{
    m_linesFilled = 0;
    if (recipe) {
        const ShownProject& project = *m_session.project();
        const RecipeFigures figures = RecipeAppraiser(project.checked(), project.state()).figuresOf(*recipe);
        addHeading(recipe->inputs.empty() ? tr("No inputs") : tr("Inputs"), figureText(figures.valueIn));
        addNeeds(*recipe, recipe->inputs, true);
        addHeading(recipe->outputs.empty() ? tr("Makes no item") : tr("Outputs"), figureText(figures.valueOut));
        addNeeds(*recipe, recipe->outputs, true);

        const auto gateFields = bellholdGateFields(project.state(), project.table(recipe->body.row.table));
        if (!recipe->gates.empty() || !gateFields.empty())
            addHeading(tr("Gates"));
        addNeeds(*recipe, recipe->gates, false);
        for (const JsonPath& field : gateFields)
            addField({recipe->body.row, field});
        addDuration(*recipe, figures);
        setColumnHidden(ValueEach, !recipe->rule->value);
        setColumnHidden(Value, !recipe->rule->value);
    }
    setRowCount(m_linesFilled);
}

// Lines are filled again, never removed and added, so that the cursor stays where an edit was made.
int RecipeSheet::addLine(const QString& name)
{
    const int line = m_linesFilled++;
    setRowCount(std::max(rowCount(), m_linesFilled));
    for (int column = 0; column < ColumnCount; ++column) {
        auto* blank = new QTableWidgetItem(column == Name ? "    " + name : QString());
        blank->setFlags(readOnlyFlags);
        if (column != Name)
            blank->setData(Qt::TextAlignmentRole, numberAlignment);
        setItem(line, column, blank);
    }
    return line;
}

void RecipeSheet::addHeading(const QString& title, const QString& total)
{
    const int line = addLine({});
    item(line, Name)->setText(title);
    item(line, Value)->setText(total);
    QFont bold = font();
    bold.setBold(true);
    for (int column = 0; column < ColumnCount; ++column) {
        item(line, column)->setFont(bold);
        item(line, column)->setBackground(colours::gridLine);
    }
}

void RecipeSheet::addNeeds(const BookRecipe& recipe, const std::vector<Alternatives>& needs, bool withValues)
{
    const ShownProject& project = *m_session.project();
    const Snapshot& snapshot = project.snapshot();
    const RecipeAppraiser appraiser(project.checked(), project.state());
    for (const Alternatives& need : needs) {
        for (const ItemMention& one : need) {
            const QString name = one.item ? qt(titleOf(snapshot, *one.item)) : qt(nameOf(snapshot, one));
            const int line = addLine(&one == need.data() ? name : tr("    or %1").arg(name));
            linkTo(line, one.item ? Cell{*one.item} : Cell{one.name.row, fieldOf(snapshot, one.name)});
            if (!one.item)
                item(line, Name)->setForeground(colours::error);

            if (one.rule->amount)
                showCell(line, Amount, {one.entry.row, fieldOf(snapshot, one.entry) + *one.rule->amount});
            if (withValues && item(line, Amount)->text().isEmpty())
                item(line, Amount)->setText(figureText(one.amount));
            if (const auto value = withValues ? appraiser.valueOf(*recipe.rule, one.item) : std::nullopt) {
                showCell(line, ValueEach, {*one.item, *recipe.rule->value});
                item(line, Value)->setText(one.isAmountKnown ? figureText(*value * one.amount) : QString());
            }
        }
    }
}

void RecipeSheet::addField(const Cell& cell)
{
    const QString title = describeCell(*m_session.project(), cell).help.title;
    showCell(addLine(title.isEmpty() ? qt(joinSteps(cell.field)) : title), Amount, cell);
}

void RecipeSheet::addDuration(const BookRecipe& recipe, const RecipeFigures& figures)
{
    if (!recipe.rule->time)
        return;
    const ShownProject& project = *m_session.project();
    const RowRef row = recipe.body.row;
    const auto timing = bellholdTiming(project.state(), project.table(row.table), row.row);
    addHeading(timing ? tr("Effective duration") : tr("Duration"));
    if (timing)
        item(m_linesFilled - 1, Amount)->setText(tr("%1 s").arg(figureText(figures.time)));
    addField({row, fieldOf(project.snapshot(), recipe.body) + *recipe.rule->time});
    if (timing) {
        item(addLine(tr("÷ crafting speed")), Amount)->setText(figureText(timing->craftingSpeed));
        item(addLine(tr("÷ machine speed")), Amount)->setText(figureText(timing->machineSpeed));
    }
}

void RecipeSheet::linkTo(int line, const Cell& cell)
{
    item(line, Name)->setData(linkRole, QVariant::fromValue(cell));
    item(line, Name)->setForeground(colours::reference);
    item(line, Name)->setToolTip(plainToolTip(qt(m_session.project()->addressOf(cell))));
}

void RecipeSheet::showCell(int line, Column column, const Cell& cell)
{
    const ShownProject& project = *m_session.project();
    const CellInfo info = describeCell(project, cell);
    for (const int role : std::initializer_list<int>{Qt::DisplayRole, Qt::ToolTipRole, Qt::ForegroundRole, Qt::FontRole,
                                                     CellOfIndex, WorstProblem, IsUnsaved})
        item(line, column)->setData(role, cellData(project, info, role));
    item(line, column)->setFlags(readOnlyFlags | Qt::ItemIsEditable);
}

void RecipeSheet::follow(const QModelIndex& index)
{
    if (const QVariant link = index.data(linkRole); link.isValid())
        Q_EMIT m_session.cellRequested(link.value<Cell>(), true);
}

void RecipeSheet::keyPressEvent(QKeyEvent* event)
{
    if (state() == EditingState || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QTableWidget::keyPressEvent(event);
    else if (currentIndex().flags().testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
    else
        follow(currentIndex());
}

void RecipeSheet::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(indexAt(event->pos()).data(linkRole).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableWidget::mouseMoveEvent(event);
}

} // namespace assay::ui
