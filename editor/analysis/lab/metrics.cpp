#include "analysis/lab/metrics.h"

#include "base/spelling.h"
#include "base/text.h"
#include "io/glob.h"

namespace assay {
namespace {

Failure noSuchMetric(std::span<const Metric> metrics, std::string_view pattern)
{
    constexpr std::size_t mostListed = 5;
    std::vector<std::string_view> names;
    std::vector<std::string> containing;
    for (const Metric& metric : metrics) {
        names.emplace_back(metric.name);
        if (containing.size() < mostListed && metric.name.find(asciiLower(pattern)) != std::string::npos)
            containing.push_back(quote(metric.name));
    }
    std::string hint = didYouMean(pattern, names);
    if (hint.empty())
        hint =
            containing.empty() ? "; assay sim --all lists them" : "; did you mean " + joinWords(containing, "or") + '?';
    return {"no metric " + quote(pattern) + hint};
}

} // namespace

std::string_view headingOf(MetricGroup group)
{
    switch (group) {
    case MetricGroup::Overall: return "Overall";
    case MetricGroup::Progress: return "Time to each layer and astrolabe step";
    case MetricGroup::Recipes: return "Time to each recipe";
    case MetricGroup::Damage: return "Share of damage";
    case MetricGroup::Waiting: return "What the bot waited for";
    case MetricGroup::Income: return "Income";
    case MetricGroup::Spending: return "Spending";
    case MetricGroup::Strength: return "Strength of weapons";
    case MetricGroup::KillSpeed: return "Speed against lone enemies";
    }
    return {};
}

Result<std::vector<std::size_t>> findMetrics(std::span<const Metric> metrics, std::string_view pattern)
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (isGlob(pattern) ? matchesGlob(pattern, metrics[index].name) : metrics[index].name == pattern)
            found.push_back(index);
    }
    return found.empty() ? noSuchMetric(metrics, pattern) : Result(found);
}

bool isNamedBy(std::span<const std::string> patterns, const Metric& metric)
{
    return patterns.empty() ||
           std::ranges::any_of(patterns, [&](const std::string& pattern) { return matchesGlob(pattern, metric.name); });
}

Result<std::size_t> findMetric(std::span<const Metric> metrics, std::string_view name)
{
    const auto found = findMetrics(metrics, name);
    if (!found)
        return found.failure();
    if (found->size() > 1)
        return Failure{quote(name) + " means " + counted(found->size(), "metric") + "; name one"};
    return found->front();
}

} // namespace assay
