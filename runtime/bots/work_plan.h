#pragma once

#include "bots/bot.h"
#include "bots/sourcing.h"

namespace assay {

/// Turns wishes into the commands that can be given now, and what must be dug for the rest. Each wish sets stock aside
/// before the next is looked at, so the first matter most. A plan is made afresh at every look at the game.
class WorkPlan {
public:
    WorkPlan(const Economy& economy, const Sourcing& sourcing, bool isOnSurface);

    /// How much the digging for the wishes that follow is worth.
    void setWeight(double weight) { m_weight = weight; }

    void wishCraft(Id<Recipe> recipe, std::int64_t times = 1);
    /// Whether one is placed.
    bool wishMachine(Id<Machine> machine);
    void wishToolTier(int tier);
    void wishBell(Id<Building> building);
    /// Whether the stock covers it.
    bool wishStock(const Amounts& cost);

    /// Builds the bells that spare stock pays for, sells what is plentiful, and buys what would have to be dug.
    void tradeSpareStock();

    [[nodiscard]] double worthOf(Id<Material> material) const { return m_worth[material]; }
    [[nodiscard]] double worthOf(Id<Discovery> discovery) const { return m_discoveryWorth[discovery]; }
    [[nodiscard]] bool wantsToMeetVillager() const { return m_wantsToMeetVillager; }
    /// Whether an open order, or one in this plan, makes a tool of at least that tier.
    [[nodiscard]] bool expectsTool(int tier) const { return m_expectedToolTier >= tier; }

    struct Lack {
        Wait wait;
        double weight = 0;
    };
    /// Of all that has to be dug or found, the first that the weightiest wish needs.
    [[nodiscard]] const Lack& greatestLack() const { return m_greatestLack; }

    std::vector<Command> commands;

private:
    /// Sets aside as much as there is, and returns that. It plans for the rest.
    std::int64_t obtain(Id<Material> material, std::int64_t amount);
    void supply(Id<Material> material, std::int64_t amount);
    void wishTrade(Id<Trade> trade);
    void noteLack(Wait wait);
    void makeRoomForMachine();
    void expect(Id<Recipe> recipe, std::int64_t count);

    const Economy& m_economy;
    const EconomyContent& m_content;
    const Sourcing& m_sourcing;
    bool m_isOnSurface;
    double m_weight = 1;
    int m_stepsLeft = 400; ///< Recipes may form a loop, or branch without end.

    PerRow<Material, std::int64_t> m_spare;
    PerRow<Material, std::int64_t> m_expected;
    PerRow<Machine, bool> m_isMachineExpected;
    PerRow<Building, bool> m_isBellExpected;
    int m_expectedToolTier = -1;
    std::vector<int> m_wishedToolTiers;

    PerRow<Material, double> m_worth;
    PerRow<Discovery, double> m_discoveryWorth;
    bool m_wantsToMeetVillager = false;
    Lack m_greatestLack;
};

} // namespace assay
