#include "analysis/progression/neighbourhood.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "cli/report.h"
#include "project/address.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

using progression::Graph;
using progression::ItemId;
using progression::Loop;
using progression::Progression;

struct AnalyzeArguments : ProjectArguments {
    std::string around;

    [[nodiscard]] bool wantsDot() const { return format == "dot"; }
};

std::string addressOfItem(const Graph& graph, ItemId item)
{
    return graph.items[item].row ? graph.snapshot().addressOf(*graph.items[item].row) : graph.items[item].name;
}

/// An id that is a mere number is followed by the row's name.
std::string captionOfItem(const Graph& graph, ItemId item)
{
    const auto& [name, row] = std::tie(graph.items[item].name, graph.items[item].row);
    const bool hasOwnName = row && graph.snapshot().table(row->table).id(row->row) != name;
    return addressOfItem(graph, item) + (hasOwnName ? " (" + name + ')' : "");
}

/// Those that take part in anything, the earliest first.
std::vector<ItemId> itemsByStep(const Progression& result)
{
    const std::set<ItemId> linked = progression::wholeOf(result.graph).items;
    std::vector<ItemId> items(linked.begin(), linked.end());
    std::ranges::stable_sort(items, {},
                             [&](ItemId item) { return result.steps[item].value_or(std::numeric_limits<int>::max()); });
    return items;
}

std::string itemTable(const Progression& result)
{
    const Graph& graph = result.graph;
    std::string text =
        fmt::format("{:>5}  {:>10}  {:>10}  {:<32}  {}\n", "step", "raw cost", "craft time", "item", "cheapest way");
    for (const ItemId item : itemsByStep(result)) {
        const auto& cost = result.costs[item];
        const std::string line = fmt::format(
            "{:>5}  {:>10}  {:>10}  {:<32}  {}", result.steps[item] ? std::to_string(*result.steps[item]) : "never",
            cost ? fmt::format("{:.4g}", cost->raw) : "", cost ? fmt::format("{:.4g}", cost->time) : "",
            captionOfItem(graph, item), cost ? graph.ways[cost->way].name : "");
        text += printableLine(line.substr(0, line.find_last_not_of(' ') + 1)) + '\n';
    }
    return text;
}

std::string itemSection(const Graph& graph, std::string_view heading, std::span<const ItemId> items)
{
    std::string text = items.empty() ? "" : fmt::format("\n{} ({}):\n", heading, items.size());
    for (const ItemId item : items)
        text += "  " + printableLine(captionOfItem(graph, item)) + '\n';
    return text;
}

void printAnalysis(const Progression& result)
{
    const Graph& graph = result.graph;
    print(itemTable(result));
    print(itemSection(graph, "Nothing makes", result.unmade) + itemSection(graph, "Nothing uses", result.unused));
    if (!result.loops.found.empty())
        print(fmt::format("\nGainful loops ({}):\n", result.loops.found.size()));
    for (const Loop& loop : result.loops.found)
        print("  " + printableLine(describe(graph, loop, std::numeric_limits<std::size_t>::max())) + '\n');
    print("\n");
    printTextReport(graph.snapshot(), result.findings, stdout);
    if (!graph.isWorldKnown)
        print("With no \"sources\" or \"start\", gates count as open and what nothing makes as raw.\n");
    if (graph.goal && result.steps[*graph.goal])
        print(fmt::format("The game can be won, at step {}.\n", *result.steps[*graph.goal]));
    print(counted(result.findings.size(), "finding") + '\n');
}

template <typename Range, typename ToJson>
std::string jsonListOf(const Range& range, const ToJson& toText, std::string_view between = ", ")
{
    std::vector<std::string> entries;
    std::ranges::transform(range, std::back_inserter(entries), toText);
    return fmt::format("[{}]", fmt::join(entries, between));
}

void printAnalysisAsJson(const Progression& result)
{
    const Graph& graph = result.graph;
    const auto itemName = [&](ItemId item) { return jsonString(addressOfItem(graph, item)); };
    const auto wayName = [&](progression::WayId way) { return jsonString(graph.addressOf(graph.ways[way].origin)); };
    const auto figures = [&](ItemId item) {
        const auto& cost = result.costs[item];
        return fmt::format(R"({{"item": {}, "step": {}, "raw_cost": {}, "craft_time": {}, "way": {}}})", itemName(item),
                           result.steps[item] ? std::to_string(*result.steps[item]) : "null",
                           cost ? fmt::format("{:.9g}", cost->raw) : "null",
                           cost ? fmt::format("{:.9g}", cost->time) : "null", cost ? wayName(cost->way) : "null");
    };
    const auto part = [&](const Loop::Part& one) {
        return fmt::format(R"({{"recipe": {}, "times": {:.9g}}})", wayName(one.way), one.times);
    };
    const auto gain = [&](const progression::Portion& one) {
        return fmt::format(R"({{"item": {}, "amount": {:.9g}}})", itemName(one.item), one.amount);
    };
    const auto loop = [&](const Loop& one) {
        return fmt::format(R"({{"recipes": {}, "gains": {}}})", jsonListOf(one.parts, part),
                           jsonListOf(one.gains, gain));
    };
    print(fmt::format(
        "{{\n  \"winnable\": {},\n  \"items\": {},\n  \"unmade\": {},\n  \"unused\": {},\n  \"loops\": {},\n"
        "  \"diagnostics\": {}\n}}\n",
        graph.goal ? fmt::format("{}", result.steps[*graph.goal].has_value()) : "null",
        jsonListOf(itemsByStep(result), figures, ",\n    "), jsonListOf(result.unmade, itemName),
        jsonListOf(result.unused, itemName), jsonListOf(result.loops.found, loop, ",\n    "),
        jsonReport(result.findings)));
}

Result<progression::Neighbourhood> partToDraw(const Progression& result, const std::string& around)
{
    const Snapshot& snapshot = result.graph.snapshot();
    if (around.empty())
        return progression::wholeOf(result.graph);
    const auto row = parseRowRef(snapshot, around);
    if (!row)
        return row.failure();
    const Table& table = snapshot.table(row->table);
    const auto item = result.graph.findItem(table.name(), table.id(row->row));
    if (!item)
        return Failure{"the rows of " + table.name() + " are no items of any recipe"};
    return progression::neighbourhoodOf(result, {*item});
}

ExitStatus analyzeProject(const AnalyzeArguments& arguments, const ProjectState& state)
{
    if (!arguments.around.empty() && !arguments.wantsDot())
        return fail(ExitStatus::CouldNotRun, "--around goes with --format dot");
    const auto result = progression::analyze(state);
    if (!result) {
        return fail(ExitStatus::CouldNotRun, "nothing was analysed: " + result.error() +
                                                 (hasErrors(state.diagnostics()) ? "; assay validate says more" : ""));
    }
    if (arguments.wantsDot()) {
        const auto part = partToDraw(*result, arguments.around);
        if (!part)
            return fail(ExitStatus::CouldNotRun, part.error());
        print(toDot(*result, *part));
    } else if (arguments.wantsJson()) {
        printAnalysisAsJson(*result);
    } else {
        printAnalysis(*result);
    }
    return hasErrors(result->findings) ? ExitStatus::Problems : ExitStatus::Clean;
}

} // namespace

void addAnalyze(const Command& program)
{
    const auto arguments = std::make_shared<AnalyzeArguments>();
    const Command command = program.subcommand("analyze", "Say what can be made, when, at what cost, and what loops");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    arguments->formats.emplace_back("dot");
    arguments->addOptionsTo(command);
    command.option("--around", arguments->around,
                   "With --format dot: only the neighbourhood of this item, as TABLE/ROW");
    command.onRun([arguments] {
        return arguments->withWorkspace(
            [&](Workspace& workspace) { return analyzeProject(*arguments, workspace.state()); });
    });
}

} // namespace assay::cli
