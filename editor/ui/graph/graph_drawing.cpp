#include "ui/graph/graph_drawing.h"

#include "base/text.h"
#include "ui/text.h"
#include "ui/views/figures.h"

namespace assay::ui {
namespace {

using progression::ItemId;
using progression::Neighbourhood;
using progression::Progression;
using progression::WayId;

constexpr std::size_t longestLabel = 36;
constexpr std::size_t mostProblemsInATip = 4;

void markProblems(GraphNode& node, const ShownProject& project)
{
    const std::vector<const Diagnostic*> problems = project.problemsAt(node.address);
    node.problem = worstOf(problems);
    for (const Diagnostic* problem : std::span(problems).first(std::min(problems.size(), mostProblemsInATip)))
        node.toolTip += '\n' + qt(problem->message);
}

GraphNode itemNode(const Progression& result, ItemId id, const ShownProject& project)
{
    const progression::Item& item = result.graph.items[id];
    GraphNode node{.id = id,
                   .label = qt(shorten(item.name, longestLabel)).simplified(),
                   .toolTip = summaryOfItem(result, id),
                   .address = result.graph.addressOf(result.graph.originOf(id)),
                   .isLocked = !result.steps[id]};
    if (item.row)
        markProblems(node, project);
    return node;
}

GraphNode wayNode(const Progression& result, WayId id, const ShownProject& project)
{
    const progression::Way& way = result.graph.ways[id];
    GraphNode node{.kind = GraphNode::Way,
                   .id = id,
                   .label = qt(shorten(way.name, longestLabel)).simplified(),
                   .address = result.graph.addressOf(way.origin),
                   .isLocked = !result.isPossible[id]};
    node.toolTip = qt(node.address);
    if (way.time > 0)
        node.toolTip += GraphCanvas::tr(", time %1").arg(figureText(way.time));
    if (node.isLocked)
        node.toolTip += GraphCanvas::tr(". It is never possible.");
    markProblems(node, project);
    return node;
}

QString labelOfLink(const Neighbourhood::Link& link)
{
    const QString amount = link.kind == Neighbourhood::Link::Gate || link.amount == 1
                               ? ""
                               : figureText(std::round(link.amount * 100) / 100);
    return link.isOneOfSeveral ? GraphCanvas::tr("or %1").arg(amount).trimmed() : amount;
}

} // namespace

GraphDrawing drawingOf(const Progression& result, const progression::Surroundings& wanted, const ShownProject& project)
{
    const Neighbourhood part = neighbourhoodOf(result, wanted);
    GraphDrawing drawing;
    const auto add = [&](GraphNode node) {
        drawing.nodes.push_back(std::move(node));
        return static_cast<int>(drawing.nodes.size()) - 1;
    };
    std::map<ItemId, int> items;
    std::map<WayId, int> ways;
    for (const ItemId item : part.items)
        items[item] = add(itemNode(result, item, project));
    for (const WayId way : part.ways)
        ways[way] = add(wayNode(result, way, project));
    drawing.nodes[items[wanted.centre]].isCentre = true;

    std::set<WayId> looping;
    for (const progression::Loop& loop : result.loops.found)
        std::ranges::transform(loop.parts, std::inserter(looping, looping.end()), &progression::Loop::Part::way);
    for (const Neighbourhood::Link& link : part.links) {
        const bool isGate = link.kind == Neighbourhood::Link::Gate;
        const Arrow arrow = link.kind == Neighbourhood::Link::Output ? Arrow(ways[link.way], items[link.item])
                                                                     : Arrow(items[link.item], ways[link.way]);
        drawing.edges.push_back({arrow, labelOfLink(link), isGate, !isGate && looping.contains(link.way)});
    }
    for (const bool areMakers : {true, false}) {
        for (const auto& [item, count] : areMakers ? part.makersLeftOut : part.usersLeftOut) {
            const int more = add(
                {GraphNode::More, item, GraphCanvas::tr("%1 more").arg(count), GraphCanvas::tr("Click to see more")});
            drawing.edges.push_back({areMakers ? Arrow(more, items[item]) : Arrow(items[item], more), {}, true});
        }
    }
    return drawing;
}

QString summaryOfItem(const Progression& result, ItemId item)
{
    const QString name = qt(result.graph.items[item].name);
    if (!result.steps[item])
        return GraphCanvas::tr("%1 can never be had.").arg(name);
    QString text = GraphCanvas::tr("%1: first at step %2").arg(name, QString::number(*result.steps[item]));
    if (const auto& cost = result.costs[item]) {
        text += GraphCanvas::tr("; raw cost %1 and craft time %2, by %3")
                    .arg(figureText(cost->raw), figureText(cost->time), qt(result.graph.ways[cost->way].name));
    }
    return text + '.';
}

} // namespace assay::ui
