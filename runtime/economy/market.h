#pragma once

#include "economy/inventory.h"

namespace assay {

struct TradeOffer {
    Id<Trade> trade;
    int lotsLeft = 0;

    bool operator==(const TradeOffer&) const = default;
};

/// One building, and the comings and goings of its villager.
struct BellState {
    bool isBuilt = false;
    bool hasVisitor = false;
    int ticksLeft = 0; ///< Until the villager arrives, or leaves.
    int visitCount = 0;
    std::vector<TradeOffer> offers;

    bool operator==(const BellState&) const = default;
};

/// The bells, the villagers whom they call, and trade with them. A visit's offers follow from the seed, the bell and
/// the number of the visit, so nothing else that happens in a run reshuffles them.
class Market {
public:
    Market(const EconomyContent& content, std::uint64_t seed);

    Result<> build(Id<Building> building, Inventory& inventory, GameEvents& events);

    /// One lot, if a villager who is here offers it.
    Result<> trade(Id<Trade> trade, Inventory& inventory, GameEvents& events);

    void step(GameEvents& events);

    [[nodiscard]] const BellState& bell(Id<Building> building) const { return m_bells[building]; }
    /// Whether it is unbuilt and the bell before it stands.
    [[nodiscard]] bool canBeBuilt(Id<Building> building) const;
    /// Zero unless a villager who is here offers it.
    [[nodiscard]] int lotsOnOffer(Id<Trade> trade) const;

    void transfer(const Archive& archive);

private:
    void arrive(Id<Building> building, GameEvents& events);
    void leave(Id<Building> building, GameEvents& events);

    const EconomyContent* m_content;
    std::uint64_t m_seed;
    PerRow<Building, BellState> m_bells;
};

} // namespace assay
