#include "authoring/inference/conditions.h"

#include "authoring/inference/matching.h"

#include <algorithm>

namespace assay::inference {
namespace {

struct Tally {
    std::size_t found = 0;
    std::size_t missed = 0;
    std::set<std::string> someMisses;
};

/// One slip, however often it is copied, must never explain itself away.
constexpr std::size_t fewestDistinctMisses = 3;

const Column* stepBelow(const Column& column, const Column* owner)
{
    return column.parent == owner ? &column : stepBelow(*column.parent, owner);
}

} // namespace

bool Exception::holdsFor(JsonValue owner) const
{
    const JsonValue value = owner.child(step);
    return value && (json.empty() || value.source() == json);
}

void Exception::addTo(Conditions& conditions) const
{
    std::vector<std::string>& values = conditions['/' + escapeStep(step)];
    if (json.empty())
        values.clear();
    else
        values.push_back(json);
}

const Column* ownerOf(const Column& column)
{
    if (!column.parent)
        return nullptr;
    return column.isRepeated() ? ownerOf(*column.parent) : column.parent;
}

std::optional<Exception> explainMisses(const Column& column, bool areKeys, std::span<const std::uint32_t> samples,
                                       const Target& target, const Targets& targets)
{
    const Column* owner = ownerOf(column);
    if (!owner)
        return std::nullopt;
    const std::string& ownStep = stepBelow(column, owner)->step;
    std::map<std::pair<std::string, std::string_view>, Tally> tallies;
    Tally all;
    std::string scratch;
    for (const std::uint32_t sample : samples) {
        const auto key = Values::keyOf(column.samples[sample].value, areKeys, scratch);
        const bool isFound = key && target.find(*key);
        if (!key || (!isFound && standsForNoRow(*key)))
            continue;
        const auto count = [&](Tally& tally) {
            ++(isFound ? tally.found : tally.missed);
            if (!isFound && tally.someMisses.size() < fewestDistinctMisses)
                tally.someMisses.emplace(*key);
        };
        count(all);
        for (int position = 0; const JsonValue beside : column.valueAround(sample, owner).children()) {
            const std::string step = beside.hasKey() ? beside.key() : std::to_string(position++);
            if (step == ownStep || step.starts_with("//") || isNoteKey(step))
                continue;
            count(tallies[{step, ""}]);
            if (beside.is(JsonKind::Boolean) || (beside.isString() && beside.source() == strictText(beside)))
                count(tallies[{step, beside.source()}]);
        }
    }

    std::optional<Exception> best;
    double bestGain = 0;
    for (const auto& [feature, tally] : tallies) {
        const double gain =
            static_cast<double>(tally.missed) - static_cast<double>(tally.found) + 0.5 * !feature.second.empty();
        // A mark in a tuple, as in ["wood", 2, "GROUP"], needs fewer cases if they are all ids of something else.
        const bool isMark = column.role == Column::Role::Position && !feature.second.empty() && tally.found == 0 &&
                            std::ranges::all_of(tally.someMisses, [&](const std::string& key) {
                                return !targets.likelyFor({&key, 1}).empty();
                            });
        const bool explains = (tally.someMisses.size() == fewestDistinctMisses || isMark) &&
                              tally.missed * 5 >= all.missed && tally.missed > tally.found &&
                              tally.found * 4 < all.found;
        if (explains && gain > bestGain && feature.second != R"("*")") {
            best = {feature.first, std::string(feature.second)};
            bestGain = gain;
        }
    }
    return best;
}

} // namespace assay::inference
