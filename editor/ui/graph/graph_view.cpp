#include "ui/graph/graph_view.h"

#include "ui/graph/graph_drawing.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QStringListModel>
#include <QToolButton>

namespace assay::ui {
namespace {

using progression::ItemId;

QSpinBox* stepsBox(const char* name, const QString& suffix, const QString& meaning, int steps)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->setSuffix(suffix);
    box->setRange(0, 12);
    box->setValue(steps);
    return box;
}

} // namespace

GraphView::GraphView(Session& session, const ProgressionWatch& watch, std::string chosen)
    : LiveView(session, "recipeGraph", tr("Recipe graph")), m_watch(watch), m_search(new QLineEdit),
      m_names(new QStringListModel(this)),
      m_before(stepsBox("stepsBefore", tr(" before"), tr("How many steps to show of what leads to the item"), 2)),
      m_after(stepsBox("stepsAfter", tr(" after"), tr("How many steps to show of what it leads to"), 1)),
      m_canvas(new GraphCanvas), m_caption(makePlainLabel("cellHelp")), m_wanted(std::move(chosen))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeControls());
    column->addWidget(m_canvas, 1);
    column->addWidget(m_caption);
    setFocusProxy(m_search);

    connect(&watch, &ProgressionWatch::updated, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&session, &Session::cellChosen, this, [this](const Cell& cell) {
        if (!isVisible())
            m_wanted = this->session().project()->addressOf({cell.row});
    });
    connect(m_canvas, &GraphCanvas::failed, m_caption, &QLabel::setText);
    connect(m_canvas, &GraphCanvas::clicked, this, &GraphView::open);
    connect(m_canvas, &GraphCanvas::doubleClicked, this, [this](const GraphNode& node) {
        if (node.kind == GraphNode::Item && !node.isCentre)
            centreOn(node.id);
        else
            goTo(node.address);
    });
}

QLayout* GraphView::makeControls()
{
    auto* matches = new QCompleter(m_names, this);
    matches->setFilterMode(Qt::MatchContains);
    matches->setCaseSensitivity(Qt::CaseInsensitive);
    matches->setMaxVisibleItems(16);
    m_search->setObjectName("graphSearch");
    m_search->setPlaceholderText(tr("Find an item"));
    m_search->setAccessibleName(tr("Find an item"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setCompleter(matches);
    connect(matches, qOverload<const QString&>(&QCompleter::activated), this, &GraphView::find);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { find(m_search->text()); });

    auto* fit = new QToolButton;
    fit->setText(tr("Fit"));
    fit->setToolTip(tr("Zoom to see all of it (0)"));
    connect(fit, &QToolButton::clicked, m_canvas, &GraphCanvas::fit);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(6);
    row->addWidget(m_search, 1);
    for (QSpinBox* steps : {m_before, m_after}) {
        row->addWidget(steps);
        connect(steps, &QSpinBox::valueChanged, this, [this] {
            m_refits = true;
            refresh();
        });
    }
    row->addWidget(fit);
    return row;
}

void GraphView::takeResult()
{
    m_result = m_watch.latest();
    QStringList names;
    for (const progression::Item& item : m_result->graph.items)
        names << qt(item.name) +
                     (item.row ? " (" + qt(m_result->graph.snapshot().table(item.row->table).name()) + ')' : "");
    if (names != m_names->stringList())
        m_names->setStringList(names);
}

std::optional<ItemId> GraphView::itemAt(const std::string& address) const
{
    const progression::Graph& graph = m_result->graph;
    const JsonPath steps = splitSteps(address);
    if (steps.size() < 2)
        return std::nullopt;
    if (const auto item = graph.findItem(steps[0], steps[1]))
        return item;
    const std::string row = joinSteps(std::span(steps).first(2));
    for (const progression::Way& way : graph.ways) {
        const progression::Origin& origin = way.origin;
        if (!way.outputs.empty() &&
            (origin.written.value ? graph.snapshot().addressOf(origin.written.row) : origin.address) == row)
            return way.outputs.front().item;
    }
    return std::nullopt;
}

std::optional<ItemId> GraphView::chooseCentre()
{
    const progression::Graph& graph = m_result->graph;
    if (const auto wanted = itemAt(std::exchange(m_wanted, {})))
        return wanted;
    if (const qsizetype last = m_names->stringList().indexOf(m_centre); last >= 0)
        return static_cast<ItemId>(last);
    if (const auto troubled = m_result->findings.empty() ? std::nullopt : itemAt(m_result->findings.front().address))
        return troubled;
    if (graph.goal || graph.items.empty())
        return graph.goal;
    return static_cast<ItemId>(std::ranges::max_element(m_result->steps) - m_result->steps.begin());
}

void GraphView::refresh()
{
    if (m_watch.latest() && m_watch.latest() != m_result)
        takeResult();
    m_canvas->setEnabled(m_watch.latest() != nullptr);
    const auto centre = m_watch.latest() ? chooseCentre() : std::nullopt;
    if (!centre) {
        m_caption->setText(m_watch.latest() ? tr("No recipe names an item.")
                           : m_watch.failure().isEmpty()
                               ? tr("Analysing…")
                               : tr("The graph cannot follow the data: %1.").arg(m_watch.failure()));
        return;
    }
    const QStringList names = m_names->stringList();
    if (std::exchange(m_centre, names[*centre]) != names[*centre]) {
        m_widenings.clear();
        m_refits = true;
    }
    progression::Surroundings wanted{*centre, m_before->value(), m_after->value()};
    for (const auto& [name, times] : m_widenings)
        wanted.widenings[static_cast<ItemId>(names.indexOf(name))] = times;
    m_caption->setText(summaryOfItem(*m_result, *centre) + ' ' +
                       tr("Click to edit; double-click an item to go to it."));
    m_canvas->draw(drawingOf(*m_result, wanted, *session().project()), std::exchange(m_refits, false));
}

void GraphView::centreOn(ItemId item)
{
    m_centre = m_names->stringList().value(item);
    m_widenings.clear();
    m_refits = true;
    refresh();
}

void GraphView::find(const QString& text)
{
    const QStringList names = m_names->stringList();
    const QString wanted = text.trimmed();
    auto found = std::ranges::find_if(names, [&](const QString& name) {
        return name == wanted || name.startsWith(wanted + " (", Qt::CaseInsensitive);
    });
    if (found == names.end())
        found = std::ranges::find_if(names,
                                     [&](const QString& name) { return name.contains(wanted, Qt::CaseInsensitive); });
    if (found == names.end())
        m_caption->setText(tr("No item has \"%1\" in its name.").arg(wanted));
    else if (!wanted.isEmpty())
        centreOn(static_cast<ItemId>(found - names.begin()));
}

void GraphView::open(const GraphNode& node)
{
    if (node.kind == GraphNode::More) {
        ++m_widenings[m_names->stringList().value(node.id)];
        return refresh();
    }
    const std::vector<const Diagnostic*> problems = session().project()->problemsAt(node.address);
    inspect(node.problem && !problems.empty() ? problems.front()->address : node.address);
}

} // namespace assay::ui
