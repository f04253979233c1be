#include "analysis/progression/progression.h"

#include "analysis/progression/bellhold_graph.h"
#include "analysis/progression/declared_graph.h"
#include "analysis/progression/locks.h"
#include "authoring/progression_ignores.h"
#include "base/text.h"
#include "check/ignores.h"

#include <fmt/format.h>

#include <set>

namespace assay::progression {
namespace {

constexpr std::size_t mostPartsInAFinding = 8;
/// More idle rows than this in a table are things of another kind, such as scenery, and no slips.
constexpr std::size_t mostIdleFindings = 10;

Result<> checkReadable(const RecipeSpec& spec, const ProjectState& state)
{
    if (!spec.isComplete)
        return Failure{R"(the project file's "recipes", "sources" or "start" has a mistake)"};
    if (spec.recipes.empty())
        return Failure{R"(the project file declares no "recipes")"};
    if (state.gameData() && !state.content())
        return Failure{"the game's data has errors"};
    return {};
}

/// With a row missing, all that it makes would seem unreachable.
Result<> checkTablesWhole(const RecipeSpec& spec, const Graph& graph)
{
    for (TableIndex index = 0; index < graph.snapshot().tableCount(); ++index) {
        const Table& table = graph.snapshot().table(index);
        const auto isTarget = [&](const ItemRule& rule) { return std::ranges::count(rule.to, table.name()) > 0; };
        const auto reads = [&](const RecipeRule& rule) {
            return rule.table == table.name() || std::ranges::any_of(rule.inputs, isTarget) ||
                   std::ranges::any_of(rule.outputs, isTarget) || std::ranges::any_of(rule.gates, isTarget);
        };
        if (!table.isComplete() && (graph.hasTable(table.name()) || std::ranges::any_of(spec.recipes, reads) ||
                                    std::ranges::count(spec.supplies, table.name(), &SupplyRule::table) > 0))
            return Failure{table.name() + " cannot be read in full"};
    }
    return {};
}

void listLooseEnds(Progression& result)
{
    for (ItemId id = 0; id < result.graph.items.size(); ++id) {
        const Item& item = result.graph.items[id];
        if (!item.isScenery && item.makers.empty())
            result.unmade.push_back(id);
        if (!item.isScenery && item.uses.empty())
            result.unused.push_back(id);
    }
}

/// Items that nothing makes or uses, and that no reference names either, by table.
std::map<TableIndex, std::map<RowIndex, ItemId>> idleItemsOf(const Progression& result)
{
    std::map<TableIndex, std::map<RowIndex, ItemId>> idle;
    for (const ItemId id : result.unmade) {
        if (const Item& item = result.graph.items[id]; item.uses.empty())
            idle[item.row->table][item.row->row] = id;
    }
    const Snapshot& snapshot = result.graph.snapshot();
    for (TableIndex table = 0; table < snapshot.tableCount() && !idle.empty(); ++table) {
        const ReferenceFinder references(snapshot, table);
        for (RowIndex row = 0; row < snapshot.table(table).rowCount() && !references.rules().empty(); ++row) {
            references.forEachIn(row, [&](const Reference& reference) {
                if (reference.target && idle.contains(reference.target->table))
                    idle[reference.target->table].erase(reference.target->row);
            });
        }
    }
    return idle;
}

void reportIdleItems(Progression& result)
{
    const Graph& graph = result.graph;
    for (const auto& [table, items] : idleItemsOf(result)) {
        for (const auto& [row, item] : items) {
            std::string message = "nothing makes or uses " + graph.mention(item);
            if (items.size() > mostIdleFindings)
                message +=
                    fmt::format(", nor {} more rows of {}", items.size() - 1, graph.snapshot().table(table).name());
            result.findings.push_back(graph.findingAt(graph.originOf(item), Code::UnusedItem, std::move(message)));
            if (items.size() > mostIdleFindings)
                break;
        }
    }
}

void reportLoops(Progression& result)
{
    const Graph& graph = result.graph;
    for (const Loop& loop : result.loops.found) {
        std::string message = "a loop gives back all it takes and gains " + describe(graph, loop, mostPartsInAFinding);
        std::set<std::string> priceCells;
        for (const Loop::Part& part : loop.parts)
            priceCells.insert(graph.ways[part.way].priceCell);
        if (priceCells.erase(""); !priceCells.empty())
            message += fmt::format("; prices follow from {}", fmt::join(priceCells, ", "));
        result.findings.push_back(graph.findingAt(loop.cell, Code::GainfulLoop, std::move(message)));
    }
    if (!result.loops.isComplete) {
        result.findings.push_back(
            {.code = Code::Limit,
             .severity = Severity::Warning,
             .where = {std::string(projectFileName)},
             .message = fmt::format("the search for gainful loops stopped after finding {}; there may be more",
                                    result.loops.found.size())});
    }
}

/// Gives the graph a source for each item that has to be raw.
void presumeSources(Graph& graph)
{
    for (const ItemId item : presumedRaw(graph)) {
        const Origin origin = graph.originOf(item);
        graph.ways.push_back(
            {.kind = Way::Source, .name = "taken as raw", .origin = origin, .outputs = {{item, 1, origin}}});
    }
    graph.link();
}

void addFigures(Progression& result, const Reach& reach, const std::stop_token& stop)
{
    const Graph& graph = result.graph;
    for (ItemId item = 0; item < graph.items.size(); ++item)
        result.steps.push_back(reach.stockOf(item) > 0 ? std::optional(reach.stepOf(item)) : std::nullopt);
    for (WayId way = 0; way < graph.ways.size(); ++way)
        result.isPossible.push_back(reach.runsOf(way) > 0);
    result.costs = cheapestCosts(graph, reach, result.loops.closers, stop);
}

void applyIgnores(Progression& result)
{
    const ProjectSpec& spec = result.graph.snapshot().spec();
    for (Diagnostic& unused : removeIgnored(spec, result.findings)) {
        if (ignoresProgression(spec, unused) && result.loops.isComplete)
            result.findings.push_back(std::move(unused));
    }
    sortByLocation(result.findings);
}

/// The costs take longer than all the findings together, and no finding rests on them.
enum class Extent : std::uint8_t { Findings, WithFigures };

Result<Progression> analyzeTo(Extent extent, const ProjectState& state, const std::stop_token& stop)
{
    const RecipeBook book(state.snapshot());
    if (const auto readable = checkReadable(book.spec(), state); !readable)
        return readable.failure();
    Diagnostics problems;
    Progression result{declaredGraph(book, state, problems)};
    Graph& graph = result.graph;
    if (const auto whole = checkTablesWhole(book.spec(), graph); !whole)
        return whole.failure();
    if (state.content())
        addBellhold(graph, state.content()->economy);
    graph.link();
    listLooseEnds(result);
    // Where sources are only presumed, no finding rests on what they reach.
    if (!graph.isWorldKnown && extent == Extent::WithFigures)
        presumeSources(graph);
    std::optional<Reach> reach;
    if (graph.isWorldKnown || extent == Extent::WithFigures)
        reach.emplace(graph, graph.isWorldKnown);
    if (graph.isWorldKnown) {
        result.findings = findLocks(graph, *reach);
        reportIdleItems(result);
    }
    result.loops = findLoops(graph, stop);
    reportLoops(result);
    if (extent == Extent::WithFigures)
        addFigures(result, *reach, stop);
    result.findings.insert(result.findings.end(), problems.begin(), problems.end());
    applyIgnores(result);
    return result;
}

} // namespace

Result<Progression> analyze(const ProjectState& state, const std::stop_token& stop)
{
    return analyzeTo(Extent::WithFigures, state, stop);
}

Diagnostics problemsWithProgression(const ProjectState& state)
{
    Diagnostics all = state.diagnostics();
    if (const auto result = analyzeTo(Extent::Findings, state, {}); result && !result->findings.empty()) {
        all.insert(all.end(), result->findings.begin(), result->findings.end());
        sortByLocation(all);
    }
    return all;
}

} // namespace assay::progression
