#include "analysis/lab/outliers.h"

#include "analysis/lab/duel.h"
#include "analysis/statistics.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// Calls `visit(position of the behaviour, name, value)` for each of a weapon's numbers.
template <typename Visit>
void forEachParameter(const Content& content, Id<WeaponKind> weapon, const Visit& visit)
{
    std::size_t position = 0;
    const BehaviourList& list = (*content.weapons.make(weapon, trialTiers))->behaviours;
    forEachBehaviour(std::span(list.slots), [&](BehaviourHeader header, std::span<const double> values) {
        const std::vector<Parameter>& parameters = content.behaviours.all()[header.behaviour].parameters;
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (parameters[index].table.empty() && values[index] > 0)
                visit(position, parameters[index].name, values[index]);
        }
        ++position;
    });
}

} // namespace

std::optional<OutlyingCell> findOutlyingCell(const Content& content, std::string_view weapon)
{
    constexpr double leastRatio = 3;
    const Id<WeaponKind> suspect = content.weapons.idOf(weapon);
    if (!suspect)
        return std::nullopt;
    std::map<std::string, std::vector<double>> others;
    for (const Id<WeaponKind> other : content.weapons.all()) {
        if (other != suspect)
            forEachParameter(content, other, [&](std::size_t, const std::string& name, double value) {
                others[name].push_back(value);
            });
    }
    OutlyingCell furthest;
    forEachParameter(content, suspect, [&](std::size_t position, const std::string& name, double value) {
        const double ratio = others.contains(name) ? value / percentilesOf(others[name]).p50 : 0;
        if (ratio > furthest.ratio)
            furthest = {fmt::format("{}/{}/behaviours/{}/{}", WeaponKind::table, escapeStep(weapon), position, name),
                        ratio};
    });
    return furthest.ratio >= leastRatio ? std::optional(furthest) : std::nullopt;
}

} // namespace assay
