#pragma once

#include "content/archive.h"
#include "economy/events.h"

namespace assay {

/// What a run has come to so far. It is a listener for `GameEvents::deliver`.
struct LifetimeStatistics {
    explicit LifetimeStatistics(const EconomyContent& content) : gained(content.materials) {}

    PerRow<Material, std::int64_t> gained; ///< New gains only, so nothing that was reclaimed counts twice.
    std::int64_t cellsDug = 0;
    std::int64_t crafts = 0;
    std::int64_t trades = 0;
    std::int64_t discoveries = 0;
    std::int64_t deaths = 0;

    void operator()(const InventoryAdded& event);
    void operator()(const CellDug& /*event*/) { ++cellsDug; }
    void operator()(const CraftFinished& /*event*/) { ++crafts; }
    void operator()(const TradeMade& /*event*/) { ++trades; }
    void operator()(const DiscoveryFound& /*event*/) { ++discoveries; }
    void operator()(const MinerDied& /*event*/) { ++deaths; }

    void transfer(const Archive& archive, const EconomyContent& content);
};

} // namespace assay
