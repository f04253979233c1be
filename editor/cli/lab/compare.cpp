#include "analysis/lab/reports.h"
#include "analysis/lab/variants.h"
#include "authoring/project_version.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct CompareArguments : LabArguments {
    std::string oldVersion;
    std::string newVersion;
    std::vector<std::string> variants;
};

struct ComparedSide {
    std::string name;
    ProjectState state;
};

/// The sides that --set and --variant make of a folder.
Result<> addEditedSides(const CompareArguments& arguments, const std::string& folder, const OpenOptions& options,
                        std::vector<ComparedSide>& sides)
{
    auto workspace = isRevision(folder) ? Failure{"--set and --variant need a folder, not a revision"}
                                        : Workspace::open(folder, options);
    if (auto applied = workspace ? applySettings(*workspace, arguments.settings) : workspace.failure(); !applied)
        return applied;
    if (!arguments.settings.empty())
        sides.push_back({fmt::format("{}", fmt::join(arguments.settings, ", ")), workspace->state()});
    for (const std::string& name : arguments.variants) {
        auto variant = openVariant(*workspace, name);
        if (!variant)
            return variant.failure();
        sides.push_back({name, std::move(*variant)});
    }
    return {};
}

Result<std::vector<ComparedSide>> openSides(const CompareArguments& arguments)
{
    const OpenOptions options{dialectNamed(arguments.dialect), {arguments.mods.begin(), arguments.mods.end()}};
    const bool hasEdits = !arguments.settings.empty() || !arguments.variants.empty();
    if (arguments.newVersion.empty() && !hasEdits)
        return Failure{"name a second folder or revision, a --variant or a --set to compare with"};
    std::vector<ComparedSide> sides;
    for (const std::string& name : {arguments.oldVersion, hasEdits ? "" : arguments.newVersion}) {
        if (name.empty() && !sides.empty())
            continue;
        auto state = openVersion(name, options);
        if (!state)
            return state.failure();
        sides.push_back({name, std::move(*state)});
    }
    const std::string& edited = arguments.newVersion.empty() ? arguments.oldVersion : arguments.newVersion;
    const auto added = hasEdits ? addEditedSides(arguments, edited, options, sides) : Result<>();
    return added ? Result(std::move(sides)) : added.failure();
}

ExitStatus compareVersions(const CompareArguments& arguments)
{
    const auto writable = arguments.output.check();
    const auto sides = writable ? openSides(arguments) : writable.failure();
    if (!sides)
        return cannotRun(sides.failure());
    std::vector<ContentPtr> contents;
    Result<BatchPlan> plan;
    for (const auto& [name, state] : *sides) {
        if (!contents.emplace_back(state.content()))
            return arguments.refuseUnplayable(state, name);
        plan = arguments.planFor(state.content());
        const auto known =
            plan ? checkMetricNames(metricsOf(state.content(), plan->trial), arguments.metrics) : plan.failure();
        if (!known)
            return cannotRun(known.failure());
    }
    std::vector<NamedBatch> batches;
    LabResult result;
    for (Batch& batch : runBatches(contents, *plan, TerminalMonitor())) {
        std::ranges::move(batch.diagnostics(), std::back_inserter(result.problems));
        result.isInterrupted = batch.isInterrupted;
        batches.push_back({(*sides)[batches.size()].name, std::move(batch)});
    }
    result.report = comparisonOf(batches, arguments.metrics);
    return arguments.output.deliver(std::move(result), arguments.wantsJson(), nullptr);
}

} // namespace

void addCompare(const Command& program)
{
    const auto arguments = std::make_shared<CompareArguments>();
    const Command command = program.subcommand("compare", "Play two versions of the data on the same seeds");
    command.required("OLD", arguments->oldVersion, "A folder, or git:REV:DIR");
    command.option("NEW", arguments->newVersion,
                   "The same; with --set or --variant, the folder that they apply to, by default OLD");
    command.option("--variant", arguments->variants, "A named variant to compare with OLD; repeat it for more");
    command.option("--metric", arguments->metrics, "Compare only this metric, which then needs less evidence");
    arguments->addPlanOptionsTo(command);
    arguments->addTo(command);
    command.onRun([arguments] { return compareVersions(*arguments); });
}

} // namespace assay::cli
