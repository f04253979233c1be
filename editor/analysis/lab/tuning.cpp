#include "analysis/lab/tuning.h"

#include "authoring/row_edits.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace assay {
namespace {

/// How far a result lies outside the comfortable part of its range, in widths of that range. A value at the very edge
/// would fail on fresh seeds half of the time.
double discomfort(const TargetResult& result)
{
    constexpr double farthest = 1000;
    const Target& target = result.target;
    const bool isOneSided = target.least == -never || target.most == never;
    const double bound = target.most == never ? target.least : target.most;
    const double width = isOneSided ? std::abs(bound) / 4 : target.most - target.least;
    const double inset = std::min(width / 4, result.measured.margin().value_or(0));
    const double value = result.measured.typical();
    if (value == never && target.most == never)
        return 0;
    const double miss = value - std::clamp(value, target.least + inset, target.most - inset);
    return std::clamp(miss / (width > 0 ? width : 1), -farthest, farthest);
}

struct Try {
    std::vector<double> position;
    TargetCheck check;
    double loss = never; ///< Stays so for data with errors, and for a try that was cut short.
};

class Tuner {
public:
    Tuner(const Workspace& workspace, const TuningPlan& plan, const Monitor& monitor)
        : m_workspace(workspace), m_plan(plan), m_monitor(monitor), m_seed(plan.firstSeed)
    {
    }

    Tuning search() &&
    {
        std::vector<double> start;
        start.reserve(m_plan.cells.size());
        for (const Axis& axis : m_plan.cells)
            start.push_back(std::clamp(axis.isFactor ? 1 : axis.knob.number, axis.values.front(), axis.values.back()));
        m_best = tryAt(start);
        while (true) {
            descend();
            m_result.found = m_best.check;
            m_result.confirmation.reset();
            if (m_result.isInterrupted || m_best.loss == never || !m_best.check.holds())
                break;
            m_seed += BatchPlan::mostRuns;
            m_tried.clear();
            m_best = tryAt(m_best.position);
            m_result.confirmation = m_best.check;
            if (m_best.check.holds() || !mayGoOn())
                break;
        }
        const std::vector<Setting> settings = settingsAt(m_best.position);
        for (std::size_t cell = 0; cell < settings.size(); ++cell) {
            if (m_best.position[cell] != (m_plan.cells[cell].isFactor ? 1 : m_plan.cells[cell].knob.number))
                m_result.cells.push_back({m_plan.cells[cell].knob, settings[cell]});
        }
        return std::move(m_result);
    }

private:
    [[nodiscard]] bool mayGoOn() const { return !m_result.isInterrupted && m_result.tries < m_plan.mostTries; }
    [[nodiscard]] bool isSearching() const { return mayGoOn() && m_best.loss > 0; }

    [[nodiscard]] std::vector<Setting> settingsAt(std::span<const double> position) const
    {
        std::vector<Setting> settings;
        for (std::size_t cell = 0; cell < position.size(); ++cell)
            settings.push_back(m_plan.cells[cell].at(position[cell]));
        return settings;
    }

    Try tryAt(const std::vector<double>& position)
    {
        if (const auto known = m_tried.find(position); known != m_tried.end())
            return known->second;
        Try result{position};
        if (const auto content = contentWith(m_workspace, settingsAt(position))) {
            const Monitor part = partOf(m_monitor, m_result.tries++, m_plan.mostTries + 1);
            result.check = checkTargets(*content, m_plan.targets, m_seed, m_plan.threads, part);
            m_result.isInterrupted = result.check.isInterrupted;
            result.loss = result.check.isInterrupted ? never : 0;
            for (const TargetResult& one : result.check.results)
                result.loss += std::abs(discomfort(one)) + (one.holds() ? 0 : 1);
        }
        return m_tried[position] = result;
    }

    void descend()
    {
        // Data that meets its targets as it stands is left alone.
        if (m_result.tries == 1 && m_best.check.holds())
            return;
        for (double lossBefore = never; isSearching() && m_best.loss < lossBefore;) {
            lossBefore = m_best.loss;
            for (std::size_t cell = 0; cell < m_plan.cells.size() && isSearching(); ++cell)
                searchAlong(cell);
        }
    }

    /// A win rate is flat at 0 and at 1, so stepping downhill would stall; halving between two ends does not.
    void searchAlong(std::size_t cell)
    {
        const Try origin = m_best;
        const auto worst = std::ranges::max_element(origin.check.results, {},
                                                    [](const TargetResult& one) { return std::abs(discomfort(one)); });
        const auto worstIndex = static_cast<std::size_t>(worst - origin.check.results.begin());
        const auto crossesAt = [&](double value) {
            std::vector<double> position = origin.position;
            position[cell] = value;
            const Try result = tryAt(position);
            if (result.loss < m_best.loss || result.loss == 0)
                m_best = result;
            return result.check.results.size() == origin.check.results.size() &&
                   discomfort(result.check.results[worstIndex]) * discomfort(*worst) <= 0;
        };
        const Axis& axis = m_plan.cells[cell];
        for (double far : {axis.values.front(), axis.values.back()}) {
            if (!isSearching() || !crossesAt(far))
                continue;
            constexpr int mostHalvings = 7;
            double near = origin.position[cell];
            // The first halving is made even if the end itself will do, to look for a smaller change.
            for (int halving = 0; halving < mostHalvings && (halving == 0 ? mayGoOn() : isSearching()); ++halving) {
                const double middle = rounded(axis, std::midpoint(near, far));
                (crossesAt(middle) ? far : near) = middle;
            }
            return;
        }
    }

    /// To a number that a designer would write.
    static double rounded(const Axis& axis, double value)
    {
        const bool isWhole = axis.knob.isWhole && !axis.isFactor;
        const double plain = isWhole ? std::round(value) : *parseNumber(fmt::format("{:.3g}", value));
        return std::clamp(plain, axis.values.front(), axis.values.back());
    }

    const Workspace& m_workspace;
    const TuningPlan& m_plan;
    const Monitor& m_monitor;
    std::uint64_t m_seed;
    std::map<std::vector<double>, Try> m_tried; ///< On the current seeds.
    Try m_best;
    Tuning m_result;
};

} // namespace

Result<Tuning> tune(const Workspace& workspace, const TuningPlan& plan, const Monitor& monitor)
{
    if (plan.cells.empty() || plan.targets.empty() || plan.mostTries == 0)
        return Failure{"tuning takes at least one cell, one target and one try"};
    for (const Axis& axis : plan.cells) {
        const auto isSameCell = [&](const Axis& other) { return other.knob.address == axis.knob.address; };
        if (std::ranges::count_if(plan.cells, isSameCell) > 1)
            return Failure{axis.knob.address + " is named twice"};
        for (const double bound : {axis.values.front(), axis.values.back()}) {
            if (const auto content = contentWith(workspace, std::array{axis.at(bound)}); !content)
                return Failure{fmt::format("with {}={}: {}", axis.knob.address, axis.label(bound), content.error())};
        }
    }
    return Tuner(workspace, plan, monitor).search();
}

Result<Change> changeToApply(const Workspace& workspace, const Tuning& tuning)
{
    std::vector<Edit> edits;
    for (const TunedCell& cell : tuning.cells) {
        auto edit = editToSet(workspace.snapshot(), cell.setting.address, cell.setting.json);
        if (!edit)
            return edit.failure();
        edits.push_back(std::move(*edit));
    }
    return workspace.plan(edits);
}

} // namespace assay
