#include "ui/window/views.h"

#include "content/economy_content.h"
#include "playtest/playtest_panel.h"
#include "project/recipe_spec.h"
#include "ui/changes/changes_view.h"
#include "ui/changes/merge_conflicts.h"
#include "ui/graph/graph_view.h"
#include "ui/graph/item_columns.h"
#include "ui/grid/grid_view.h"
#include "ui/lab/lab.h"
#include "ui/project_actions.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/views/add_code.h"
#include "ui/views/curves_view.h"
#include "ui/views/layer_strip.h"
#include "ui/views/recipe_view.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace assay::ui {
namespace {

bool isAnyProject(const ShownProject& project)
{
    return project.snapshot().tableCount() > 0;
}

bool declaresRecipes(const ShownProject& project)
{
    return !recipeSpecOf(project.snapshot().spec()).recipes.empty();
}

bool isBellhold(const ShownProject& project)
{
    return project.state().gameData() != nullptr;
}

/// Puts the views in the menu and on the toolbar, and remembers the cell that a new one should start from.
class ViewOffers : public QObject {
public:
    using Test = bool (*)(const ShownProject&);

    ViewOffers(QMainWindow& window, Session& session, TableTabs& tabs)
        : QObject(&tabs), m_session(session), m_tabs(tabs), m_menu(*window.findChild<QMenu*>("viewMenu")),
          m_bar(*window.findChild<QToolBar*>("toolbar")), m_menuEnd(m_menu.insertSeparator(m_menu.actions().value(0)))
    {
        m_bar.addSeparator();
        connect(&session, &Session::opened, this, [this] { m_chosen.clear(); });
        connect(&session, &Session::cellChosen, this,
                [this](const Cell& cell) { m_chosen = splitSteps(m_session.project()->addressOf(cell)); });
        connect(&tabs, &TableTabs::currentTableChanged, this, [this](TableIndex table) {
            if (const std::string& name = m_session.project()->table(table).name(); chosen(1) != escapeStep(name))
                m_chosen = {name};
        });
    }

    /// The first steps of the chosen cell's address.
    [[nodiscard]] std::string chosen(std::size_t steps) const
    {
        return joinSteps(std::span(m_chosen).first(std::min(steps, m_chosen.size())));
    }

    /// "TABLE/FIELD" of the chosen cell.
    [[nodiscard]] QString chosenColumn() const
    {
        return qt(chosen(1) + (m_chosen.size() > 2 ? '/' + escapeStep(m_chosen[2]) : ""));
    }

    /// `subject` gives that of the view which the action opens.
    void offer(const QString& kind, const QString& title, const QKeySequence& keys, Test suits,
               const TableTabs::MakeView& make, const std::function<QString()>& subject = {})
    {
        m_tabs.offerView(kind, [this, suits, make](const QString& wanted) {
            return suits(*m_session.project()) ? make(wanted) : nullptr;
        });
        auto* action = new QAction(icon(kind), title, this);
        action->setObjectName(kind);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, [this, kind, subject] {
            if (QWidget* view = m_tabs.showView(kind, subject ? subject() : QString()))
                view->setFocus();
        });
        m_menu.insertAction(m_menuEnd, action);
        m_bar.addAction(action);
        showWhile(*action, m_session, [this, suits] { return suits(*m_session.project()); });
    }

private:
    Session& m_session;
    TableTabs& m_tabs;
    QMenu& m_menu;
    QToolBar& m_bar;
    QAction* m_menuEnd;
    JsonPath m_chosen;
};

/// The subject is "TABLE/FIELD", "TABLE" or nothing.
QWidget* makeCurves(Session& session, const QString& subject)
{
    const JsonPath steps = splitSteps(subject.toStdString());
    const auto table = subject.isEmpty() ? 0 : session.project()->snapshot().findTable(steps[0]);
    if (!table)
        return nullptr;
    return new CurvesView(session, *table, steps.size() == 2 ? steps[1] : joinSteps(std::span(steps).subspan(1)));
}

void offerCodes(QMainWindow& window, Session& session, TableTabs& tabs, ViewOffers& offers)
{
    const auto ask = [&session, &window] { addCode(session, window); };
    QAction* action = window.findChild<QMenu*>("editMenu")->addAction(QMenu::tr("Add a Code…"), &offers, ask);
    action->setObjectName("addCode");
    showWhile(*action, session, [&session] { return isBellhold(*session.project()); });

    // The grid's own way to add a row asks for an id, and a code typed there would be stored as it is.
    QObject::connect(&tabs, &TableTabs::gridOpened, &offers, [&session, ask](GridView* grid) {
        auto* addRow = grid->findChild<QAction*>("add");
        if (!isBellhold(*session.project()) || grid->grid().table().name() != GiftCode::table)
            return;
        QObject::disconnect(addRow, &QAction::triggered, grid, nullptr);
        QObject::connect(addRow, &QAction::triggered, grid, ask);
        addRow->setText(QMenu::tr("Add a code…"));
    });
}

} // namespace

void addViews(QMainWindow& window, Session& session, TableTabs& tabs)
{
    auto* offers = new ViewOffers(window, session, tabs);
    offers->offer(
        "curves", QMenu::tr("Curves"), Qt::CTRL | Qt::Key_1, isAnyProject,
        [&session](const QString& subject) { return makeCurves(session, subject); },
        [&session, offers] {
            const QString column = offers->chosenColumn();
            const JsonPath steps = splitSteps(column.toStdString());
            const auto table = session.project()->snapshot().findTable(steps[0]);
            if (!table)
                return QString();
            const auto plottable = plottableColumns(session.project()->checked(), *table);
            return std::ranges::count(plottable, steps.back()) > 0 ? column : qt(offers->chosen(1));
        });
    offers->offer("recipes", QMenu::tr("Recipe View"), Qt::CTRL | Qt::Key_2, declaresRecipes,
                  [&session, offers](const QString&) { return new RecipeView(session, offers->chosen(2)); });
    auto* watch = new ProgressionWatch(session, &tabs);
    QObject::connect(&tabs, &TableTabs::gridOpened, watch, [watch](GridView* grid) { addItemColumns(*grid, *watch); });
    offers->offer(
        "graph", QMenu::tr("Recipe Graph"), Qt::CTRL | Qt::Key_3, declaresRecipes,
        [&session, offers, watch](const QString&) { return new GraphView(session, *watch, offers->chosen(2)); });
    offers->offer("layers", QMenu::tr("Layer Strip"), Qt::CTRL | Qt::Key_4, isBellhold,
                  [&session](const QString&) { return new LayerStrip(session); });
    offers->offer(
        "lab", QMenu::tr("Balance Lab"), Qt::CTRL | Qt::Key_L, isBellhold,
        [&session, &window](const QString&) { return makeLab(session, *window.findChild<PlaytestPanel*>()); });
    offers->offer("changes", QMenu::tr("Changes"), Qt::CTRL | Qt::Key_G, isAnyProject,
                  [&session](const QString&) { return new ChangesView(session); });
    QAction* resolve = window.findChild<QMenu*>("editMenu")
                           ->addAction(QMenu::tr("Resolve the Conflicts…"), offers,
                                       [&session, &window] { resolveMergeConflicts(session, window); });
    showWhile(*resolve, session, [&session] { return hasMergeConflicts(*session.workspace()); });
    offerCodes(window, session, tabs, *offers);
}

} // namespace assay::ui
