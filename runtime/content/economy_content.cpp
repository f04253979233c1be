#include "content/economy_content.h"

namespace assay {

Id<Material> MaterialWeights::pick(double roll) const
{
    for (const Entry& entry : entries) {
        roll -= entry.share;
        if (roll < 0)
            return entry.material;
    }
    // The shares may sum to a hair under one.
    return entries.empty() ? Id<Material>() : entries.back().material;
}

const Amounts& EconomyContent::activationCost(int activationsSoFar) const
{
    static const Amounts nothing;
    if (!astrolabe || machines[astrolabe].activationCosts.empty())
        return nothing;
    const std::vector<Amounts>& costs = machines[astrolabe].activationCosts;
    return costs[std::min(static_cast<std::size_t>(activationsSoFar), costs.size() - 1)];
}

} // namespace assay
