#include "ui/views/recipe_view.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/views/figures.h"
#include "ui/views/recipe_list.h"
#include "ui/views/recipe_sheet.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

QString balanceText(const RecipeFigures& figures)
{
    if (!figures.gain())
        return {};
    QString text =
        RecipeView::tr(":  %1 in, %2 out, %3")
            .arg(figureText(figures.valueIn), figureText(figures.valueOut), signedFigureText(figures.gain()));
    if (figures.valueIn > 0)
        text += " (" + signedFigureText(std::round(100 * *figures.gain() / *figures.valueIn)) + "%)";
    return text;
}

QWidget* stacked(QWidget* top, QWidget* bottom)
{
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(bottom, 1);
    return both;
}

} // namespace

RecipeView::RecipeView(Session& session, std::string chosen)
    : LiveView(session, "recipeView", tr("Recipe view")), m_model(new RecipeListModel(this)), m_list(new QTableView),
      m_summary(makePlainLabel("inspectorTitle")), m_sheet(new RecipeSheet(session)), m_wanted(std::move(chosen))
{
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(makeList());
    halves->addWidget(stacked(m_summary, m_sheet));
    halves->setChildrenCollapsible(false);
    halves->setSizes({2000, 3000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(halves);
    setFocusProxy(m_list);

    connect(&session, &Session::cellChosen, this, [this](const Cell& cell) {
        if (!m_list->hasFocus())
            followRow(this->session().project()->addressOf({cell.row}));
    });
}

QWidget* RecipeView::makeList()
{
    auto* filter = new QLineEdit;
    filter->setObjectName("recipeFilter");
    filter->setPlaceholderText(tr("Find a recipe"));
    filter->setAccessibleName(tr("Find a recipe"));
    filter->setClearButtonEnabled(true);
    filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(filter, &QLineEdit::textChanged, m_model, &RecipeListModel::setFilter);

    m_list->setObjectName("recipeList");
    m_list->setAccessibleName(tr("Recipes"));
    m_list->setModel(m_model);
    m_list->setSelectionBehavior(QTableView::SelectRows);
    m_list->setSelectionMode(QTableView::SingleSelection);
    m_list->setTabKeyNavigation(false);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setAlternatingRowColors(true);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(lineHeightIn(*this));
    QHeaderView& header = *m_list->horizontalHeader();
    header.setDefaultSectionSize(fontMetrics().averageCharWidth() * 14);
    header.setSectionResizeMode(RecipeListModel::Label, QHeaderView::Stretch);
    header.setHighlightSections(false);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    m_list->setSortingEnabled(true);

    connect(m_model, &RecipeListModel::modelReset, this, &RecipeView::markChosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (now.empty() || m_model->lineAt(now.first().top()).address == m_chosen)
            return;
        m_chosen = m_model->lineAt(now.first().top()).address;
        showChosen();
        if (const auto cell = session().project()->cellAt(m_chosen))
            Q_EMIT session().cellChosen(*cell);
    });
    connect(m_list, &QTableView::doubleClicked, this, [this] { goTo(m_chosen); });
    return stacked(filter, m_list);
}

void RecipeView::refresh()
{
    showChosen();
    const ShownProject& shown = *session().project();
    m_job.start([this, project = shown.checked(), state = shown.state()](const std::stop_token&) {
        return [this, lines = recipeLinesOf(project, state)] {
            m_model->setLines(lines);
            for (int column = RecipeListModel::ValueIn; column < RecipeListModel::ColumnCount; ++column)
                m_list->setColumnHidden(
                    column, std::ranges::none_of(lines, [](auto& one) { return one.figures.valueIn.has_value(); }));
            settleChoice();
        };
    });
}

void RecipeView::followRow(const std::string& address)
{
    m_wanted = address;
    // An edit of an item's value here, or the undoing of one, must not lead away from the recipe.
    if (isVisible()) {
        if (std::ranges::count(m_model->lines(), address, &RecipeLine::address) == 0)
            m_wanted.clear();
        settleChoice();
    }
}

void RecipeView::settleChoice()
{
    const std::vector<RecipeLine>& lines = m_model->lines();
    const std::string wanted = std::exchange(m_wanted, {});
    auto line = std::ranges::find_if(
        lines, [&](const RecipeLine& one) { return one.address == wanted || one.address.starts_with(wanted + '/'); });
    if (line == lines.end())
        line = std::ranges::find_if(lines,
                                    [&](const RecipeLine& one) { return std::ranges::count(one.makes, wanted) > 0; });
    if (line == lines.end())
        line = std::ranges::find(lines, m_chosen, &RecipeLine::address);
    if (line == lines.end())
        line = lines.begin();
    if (line == lines.end() || line->address == m_chosen)
        return;
    m_chosen = line->address;
    markChosen();
    showChosen();
}

void RecipeView::markChosen()
{
    m_list->setCurrentIndex(m_model->indexOf(m_chosen));
}

void RecipeView::showChosen()
{
    const ShownProjectPtr project = session().project();
    const Snapshot& snapshot = project->snapshot();
    const RecipeBook book(snapshot);
    const auto cell = project->cellAt(m_chosen);
    for (const BookRecipe& recipe : cell ? book.recipesIn(cell->row) : std::vector<BookRecipe>()) {
        if (fieldOf(snapshot, recipe.body) != cell->field)
            continue;
        m_sheet->showRecipe(&recipe);
        m_summary->setText(qt(labelOf(snapshot, recipe)) +
                           balanceText(RecipeAppraiser(project->checked(), project->state()).figuresOf(recipe)));
        return;
    }
    m_sheet->showRecipe(nullptr);
    m_summary->setText(tr("No recipe chosen"));
}

} // namespace assay::ui
