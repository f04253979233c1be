#pragma once

// All that can happen in the economy and the mine.

#include "content/economy_content.h"
#include "economy/event_bus.h"

namespace assay {

/// A place in the mine. Depth 0 is the top row of rock.
struct MineCell {
    static constexpr int surface = -1;

    int x = 0;
    int depth = surface;

    [[nodiscard]] bool isOnSurface() const { return depth == surface; }
    bool operator==(const MineCell&) const = default;
};

/// Any change of stock, with the new amount.
struct InventoryChanged {
    Id<Material> material;
    std::int64_t amount = 0;
};
/// A new gain, with its size. Getting back what was one's own is none.
struct InventoryAdded {
    Id<Material> material;
    std::int64_t amount = 0;
};
struct RecipeUnlocked {
    Id<Recipe> recipe;
};
struct CraftFinished {
    Id<Recipe> recipe; ///< Null if it was removed while the order was under way.
    Product product;
};
struct MachinePlaced {
    Id<Machine> machine;
};
struct AstrolabeActivated {
    int activations = 0;
};
struct DiscoveryFound {
    Id<Discovery> discovery;
};
struct BuildingBuilt {
    Id<Building> building;
};
struct VillagerArrived {
    Id<Building> building;
};
struct VillagerLeft {
    Id<Building> building;
};
struct TradeMade {
    Id<Trade> trade;
};
struct CodeRedeemed {
    Id<GiftCode> code;
};
struct CosmeticUnlocked {
    Id<Cosmetic> item;
};
/// For whoever keeps the tower's experience.
struct XpAwarded {
    double xp = 0;
};
struct ToolBroke {
    Id<Tool> tool;
};
struct CellDug {
    MineCell cell;
    Id<Material> material;
};
/// The tool in hand is of too low a tier.
struct DigRefused {
    MineCell cell;
    Id<Material> material;
};
/// For the first time in this run.
struct LayerReached {
    Id<MineLayer> layer;
};
struct MinerDied {
    MineCell cell;
};
struct GravestoneReclaimed {
    MineCell cell;
};

using GameEvents =
    EventBus<InventoryChanged, InventoryAdded, RecipeUnlocked, CraftFinished, MachinePlaced, AstrolabeActivated,
             DiscoveryFound, BuildingBuilt, VillagerArrived, VillagerLeft, TradeMade, CodeRedeemed, CosmeticUnlocked,
             XpAwarded, ToolBroke, CellDug, DigRefused, LayerReached, MinerDied, GravestoneReclaimed>;

} // namespace assay
