#pragma once

#include "analysis/lab/knobs.h"
#include "analysis/lab/targets.h"
#include "cli/lab/lab_output.h"
#include "cli/lab/terminal_monitor.h"
#include "cli/output.h"
#include "cli/project_arguments.h"

namespace assay::cli {

/// What the commands that play the game have in common.
struct LabArguments : ProjectArguments {
    static constexpr int unset = std::numeric_limits<int>::min();

    LabOutput output;
    std::vector<std::string> settings;
    std::vector<std::string> metrics;
    int threads = 0;
    int runs = unset;
    std::string seed = "1";
    BatchPlan defaults; ///< The bot, skill and seconds are read straight into it.
    bool triesWeapons = false;

    /// Adds the options of the project and the output, --set and --threads.
    void addTo(const Command& command);
    /// Adds --runs and --seed.
    void addSeedOptionsTo(const Command& command, const std::string& usualRuns);
    /// Adds those, and who plays for how long.
    void addPlanOptionsTo(const Command& command);

    /// Also checks the names of the `metrics`.
    [[nodiscard]] Result<BatchPlan> planFor(const ContentPtr& content) const;

    /// Applies the settings in memory, and runs `work` unless the data cannot be played.
    ExitStatus withPlayable(const std::function<ExitStatus(Workspace&)>& work) const;
    ExitStatus withPlan(const std::function<ExitStatus(Workspace&, const BatchPlan&)>& work) const;

    /// The project's targets that the `metrics` name, with --runs in the place of their own. Prints why if it fails.
    [[nodiscard]] std::optional<std::vector<Target>> targetsOf(const Workspace& workspace) const;

    /// Prints why.
    [[nodiscard]] ExitStatus refuseUnplayable(const ProjectState& state, std::string_view name = "the data") const;
};

/// Applies each ADDRESS=JSON in memory.
Result<> applySettings(Workspace& workspace, std::span<const std::string> settings);
/// Reads each --cell.
Result<std::vector<Axis>> parseAxes(const Workspace& workspace, std::span<const std::string> cells, int steps);
Result<> checkMetricNames(std::span<const Metric> known, std::span<const std::string> patterns);

inline ExitStatus cannotRun(const Failure& failure)
{
    return fail(ExitStatus::CouldNotRun, failure.message);
}

} // namespace assay::cli
