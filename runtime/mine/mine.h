#pragma once

#include "economy/economy.h"
#include "mine/route_finder.h"

namespace assay {

enum class MinerActivity : std::uint8_t { Idle, Walking, Digging, Dead };

struct Miner {
    MineCell cell;
    double health = 1; ///< A share of the hit points, so that it survives new content.
    MinerActivity activity = MinerActivity::Idle;
    MineCell target; ///< The neighbour that is being entered or dug.
    int totalTicks = 0;
    int ticksLeft = 0;
    bool facesLeft = false;
    Heading steering = Heading::None;
    std::vector<MineCell> route; ///< The cells still to come, last first.

    [[nodiscard]] bool isAlive() const { return activity != MinerActivity::Dead; }
    [[nodiscard]] bool isBusy() const { return activity != MinerActivity::Idle || !route.empty(); }
    [[nodiscard]] double progress() const
    {
        return totalTicks > 0 ? 1 - static_cast<double>(ticksLeft) / totalTicks : 0;
    }
};

/// Holds the stock that the miner had on dying.
struct Gravestone {
    MineCell cell;
    Goods goods;
};

/// The miner in the terrain. Tunnels have ladders, so nothing falls. It works on an Economy of the same content: that
/// is where the tools come from, and where drops, discoveries and events go. A value, whose content must outlive it.
class Mine {
public:
    Mine(const EconomyContent& content, std::uint64_t seed);

    /// Keeps going that way, digging what is in it, until steered otherwise. A dig that has begun is finished after
    /// `Heading::None`, and given up for another heading.
    void steer(Heading heading, Economy& economy);

    /// Takes the quickest way. A solid cell at the end is dug and not entered.
    Result<> goTo(MineCell cell, const Economy& economy);

    /// Starts a dig over, as a change of tool must.
    void restartDig();

    /// A designer's shortcut: opens a shaft from the surface, with no drops, and puts the miner at its foot.
    Result<> jumpTo(int depth, Economy& economy);

    void step(Economy& economy);

    [[nodiscard]] const Terrain& terrain() const { return m_terrain; }
    [[nodiscard]] const Miner& miner() const { return m_miner; }
    [[nodiscard]] std::span<const Gravestone> gravestones() const { return m_gravestones; }
    [[nodiscard]] int deepestDepth() const { return m_deepest; }
    [[nodiscard]] MineCell entrance() const { return {m_terrain.width() / 2, MineCell::surface}; }

    /// A miner or a gravestone whose cell the content no longer has goes to the entrance.
    void transfer(const Archive& archive);

private:
    void begin(MinerActivity activity, MineCell target, int ticks);
    void beginNext(Economy& economy);
    void approach(MineCell next, Economy& economy);
    void finishActivity(Economy& economy);
    void finishDig(Economy& economy);
    void enter(MineCell cell, Economy& economy);
    void findDiscoveriesAt(MineCell cell, Economy& economy) const;
    void hurtOrHeal(Economy& economy);
    void die(Economy& economy);
    void transferMiner(const Archive& archive);

    const EconomyContent* m_content;
    Terrain m_terrain;
    Miner m_miner;
    std::vector<Gravestone> m_gravestones;
    int m_deepest = MineCell::surface;
};

/// "Slate needs a tool of tier 2"
std::string whyTooHard(const EconomyContent& content, Id<Material> material);

} // namespace assay
