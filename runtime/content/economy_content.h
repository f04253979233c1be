#pragma once

// What the economy's tables say, with every name resolved to a dense id and every time in ticks.

#include "content/row_set.h"
#include "content/units.h"

#include <array>

namespace assay {

struct Material;
struct Machine;
struct Discovery;
struct Cosmetic;

struct MaterialAmount {
    Id<Material> material;
    std::int64_t amount = 0;
};
/// Names each material at most once.
using Amounts = std::vector<MaterialAmount>;

/// Materials with their chances, in the order of their rows, so that renaming one changes no roll.
struct MaterialWeights {
    struct Entry {
        Id<Material> material;
        double share = 0;
    };
    std::vector<Entry> entries; ///< Those above zero. The shares sum to one.

    /// `roll` is from 0 up to 1. Null if there are no entries.
    [[nodiscard]] Id<Material> pick(double roll) const;
};

enum class MaterialLook : std::uint8_t { Rock, Ore, Crystal, Plant, Bar, Coin, Part, Flask };

struct Material {
    static constexpr std::string_view noun = "material";
    static constexpr std::string_view table = "materials";

    Color color;
    MaterialLook look = MaterialLook::Rock;
    int tier = 0;
    double terrainHp = 0;
    double digSeconds = 0;
    int yieldCount = 0;
    MaterialWeights yields; ///< The material itself where the row gives none.
    double tradeValue = 0;
};

struct Tool {
    static constexpr std::string_view noun = "tool";
    static constexpr std::string_view table = "tools";

    Color color;
    double digPower = 1;
    int maxMaterialTier = 0;
    double maxDurability = 1; ///< In terrain hit points.
    double bonusYield = 0;

    [[nodiscard]] bool canDig(const Material& material) const { return material.tier <= maxMaterialTier; }
    [[nodiscard]] int digTicks(const Material& material) const
    {
        return std::max(1, toTicks(material.digSeconds * material.terrainHp / digPower));
    }
    /// By what it can dig, then by how fast.
    [[nodiscard]] bool isBetterThan(const Tool& other) const
    {
        return std::pair(maxMaterialTier, digPower) > std::pair(other.maxMaterialTier, other.digPower);
    }
};

enum class RecipeCategory : std::uint8_t { Material, Tool, Machine, TowerMod, Repair };
inline constexpr std::array<std::string_view, 5> recipeCategoryNames{"material", "tool", "machine", "tower_mod",
                                                                     "repair"};

/// What a craft gives. It goes by name, so that an order outlives the content that it was given under.
struct Product {
    RecipeCategory category = RecipeCategory::Material;
    std::string name;
    int count = 0; ///< Items or tiers; for a repair, the percentage of the tower's hit points.
};

struct Recipe {
    static constexpr std::string_view noun = "recipe";
    static constexpr std::string_view table = "recipes";

    Amounts inputs;
    Product product;
    int craftTicks = 1; ///< After the multipliers of the balance table and of its machine.
    int maxCrafts = 0;  ///< Zero for no limit.
    Id<Machine> machine;
    int activationsNeeded = 0;
    Id<Discovery> discovery;
};

enum class MachineLook : std::uint8_t { Bench, Oven, Anvil, Wheel, Still, Orrery };

struct Machine {
    static constexpr std::string_view noun = "machine";
    static constexpr std::string_view table = "machines";

    Color color;
    MachineLook look = MachineLook::Bench;
    double speedMultiplier = 1;
    int parallelJobs = 1;
    std::vector<Amounts> activationCosts;
};

struct MineLayer {
    static constexpr std::string_view noun = "layer";
    static constexpr std::string_view table = "layers";

    int depthStart = 0;
    int depthEnd = 0;
    Color color;
    double hazardPerSecond = 0;
    MaterialWeights materials;
};

struct Reward {
    Amounts materials;
    std::vector<Id<Cosmetic>> cosmetics;
    double xp = 0;
};

struct Discovery {
    static constexpr std::string_view noun = "discovery";
    static constexpr std::string_view table = "discoveries";

    Id<MineLayer> layer;
    double chance = 1;
    Reward reward;
};

struct Building {
    static constexpr std::string_view noun = "building";
    static constexpr std::string_view table = "buildings";

    Color color;
    Amounts cost;
    Id<Building> earlier;
    std::string villagerName;
    int firstVisitTicks = 0;
    int visitTicks = 1;
    int intervalTicks = 0;
    int offerCount = 1;
};

struct Trade {
    static constexpr std::string_view noun = "trade";
    static constexpr std::string_view table = "trades";

    Id<Building> building;
    bool villagerBuys = false;
    MaterialAmount playerGives; ///< For one lot. One of these two is the price, in the currency.
    MaterialAmount playerGets;
    int lots = 1;
    double weight = 1;
};

/// Its name is the SHA-256 of what the player types.
struct GiftCode {
    static constexpr std::string_view noun = "code";
    static constexpr std::string_view table = "codes";

    Reward reward;
};

struct CosmeticSlot {
    static constexpr std::string_view noun = "cosmetic slot";
    static constexpr std::string_view table = "cosmetic_slots";

    Id<Cosmetic> defaultItem;
};

struct Cosmetic {
    static constexpr std::string_view noun = "cosmetic";
    static constexpr std::string_view table = "cosmetics";
    static constexpr int side = 12; ///< Of the square that the pixels fill.

    Id<CosmeticSlot> slot;
    bool isLocked = false;
    Color color;
    Color accent;
    std::vector<std::string> pixels;
};

struct Dye {
    static constexpr std::string_view noun = "dye";
    static constexpr std::string_view table = "dyes";

    Color color;
    Amounts cost;
};

struct MinerSettings {
    double hp = 1;
    int walkTicks = 1; ///< For one cell.
    Tool bareHands;
    double healingPerSecond = 0;
    int respawnTicks = 1;
};

struct StartSettings {
    Amounts materials;
    std::vector<Id<Tool>> tools;
    std::vector<Id<Machine>> machines;
};

struct EconomyContent {
    RowSet<Material> materials;
    RowSet<Tool> tools;
    RowSet<Recipe> recipes;
    RowSet<Machine> machines;
    RowSet<MineLayer> layers;
    RowSet<Discovery> discoveries;
    RowSet<Building> buildings;
    RowSet<Trade> trades;
    RowSet<GiftCode> codes;
    RowSet<CosmeticSlot> slots; ///< In the order of drawing.
    RowSet<Cosmetic> cosmetics;
    RowSet<Dye> dyes;

    MinerSettings miner;
    StartSettings start;
    int mineWidth = 1;
    std::vector<Id<MineLayer>> layerByDepth; ///< As long as the mine is deep.
    int queueLimit = 1;
    int machinePlots = 1;
    Id<Machine> astrolabe;
    int activationsToWin = 1;
    Id<Material> currency;

    std::uint64_t version = 0; ///< Changes with any row of these tables.

    /// Null on the surface and below the mine.
    [[nodiscard]] Id<MineLayer> layerAt(int depth) const
    {
        return depth >= 0 && depth < std::ssize(layerByDepth) ? layerByDepth[static_cast<std::size_t>(depth)]
                                                              : Id<MineLayer>();
    }

    /// What the astrolabe takes after `activationsSoFar`. The last cost repeats.
    [[nodiscard]] const Amounts& activationCost(int activationsSoFar) const;
};

} // namespace assay
