#include "mine/mine.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr std::array<std::string_view, 4> activityNames{"idle", "walking", "digging", "dead"};

void transferCell(const Archive& archive, MineCell& cell)
{
    archive["x"].whole(cell.x);
    archive["depth"].whole(cell.depth, MineCell::surface);
}

} // namespace

std::string whyTooHard(const EconomyContent& content, Id<Material> material)
{
    return fmt::format("{} needs a tool of tier {}", content.materials.displayName(material),
                       content.materials[material].tier);
}

Mine::Mine(const EconomyContent& content, std::uint64_t seed)
    : m_content(&content), m_terrain(content, seed), m_miner{.cell = entrance()}
{
}

void Mine::steer(Heading heading, Economy& economy)
{
    m_miner.steering = heading;
    if (heading == Heading::None)
        return;
    m_miner.route.clear();
    if (m_miner.activity == MinerActivity::Digging && m_miner.target != neighbourOf(m_miner.cell, heading))
        begin(MinerActivity::Idle, {}, 0);
    // At once, so that a key which is let go before the next tick still counts.
    if (m_miner.activity == MinerActivity::Idle)
        beginNext(economy);
}

Result<> Mine::goTo(MineCell cell, const Economy& economy)
{
    if (!m_miner.isAlive())
        return Failure{"the miner has yet to return"};
    if (!m_terrain.contains(cell))
        return Failure{"that is outside the mine"};
    const Tool& tool = economy.tools.held();
    if (const Id<Material> rock = m_terrain.materialAt(cell); rock && !tool.canDig(m_content->materials[rock]))
        return Failure{whyTooHard(*m_content, rock)};

    const MineCell from = m_miner.activity == MinerActivity::Walking ? m_miner.target : m_miner.cell;
    auto route = RouteFinder().routeTo(*m_content, m_terrain, tool, from, cell);
    if (!route)
        return Failure{"rock that is too hard for this tool bars the way"};
    if (m_miner.activity == MinerActivity::Digging && (route->empty() || route->back() != m_miner.target))
        begin(MinerActivity::Idle, {}, 0);
    m_miner.route = std::move(*route);
    m_miner.steering = Heading::None;
    return {};
}

void Mine::restartDig()
{
    if (m_miner.activity != MinerActivity::Digging)
        return;
    if (m_miner.route.empty())
        m_miner.route.push_back(m_miner.target);
    begin(MinerActivity::Idle, {}, 0);
}

Result<> Mine::jumpTo(int depth, Economy& economy)
{
    if (!m_terrain.contains({entrance().x, depth}))
        return Failure{fmt::format("the mine's depths are 0 to {}, and {} is the surface", m_terrain.depth() - 1,
                                   MineCell::surface)};
    for (int row = 0; row <= depth; ++row)
        m_terrain.clear({entrance().x, row});
    m_miner = {};
    enter({entrance().x, depth}, economy);
    return {};
}

void Mine::step(Economy& economy)
{
    if (m_miner.activity == MinerActivity::Idle)
        beginNext(economy);
    if (m_miner.activity != MinerActivity::Idle && --m_miner.ticksLeft <= 0)
        finishActivity(economy);
    if (m_miner.isAlive())
        hurtOrHeal(economy);
}

void Mine::begin(MinerActivity activity, MineCell target, int ticks)
{
    m_miner.activity = activity;
    m_miner.target = target;
    m_miner.totalTicks = ticks;
    m_miner.ticksLeft = ticks;
}

void Mine::beginNext(Economy& economy)
{
    if (!m_miner.route.empty())
        approach(m_miner.route.back(), economy);
    else if (m_miner.steering != Heading::None)
        approach(neighbourOf(m_miner.cell, m_miner.steering), economy);
}

void Mine::approach(MineCell next, Economy& economy)
{
    if (!m_terrain.contains(next))
        return;
    if (next.x != m_miner.cell.x)
        m_miner.facesLeft = next.x < m_miner.cell.x;
    const Id<Material> rock = m_terrain.materialAt(next);
    const Tool& tool = economy.tools.held();
    if (!rock) {
        begin(MinerActivity::Walking, next, m_content->miner.walkTicks);
        if (!m_miner.route.empty())
            m_miner.route.pop_back();
    } else if (tool.canDig(m_content->materials[rock])) {
        begin(MinerActivity::Digging, next, tool.digTicks(m_content->materials[rock]));
    } else {
        // Stopping makes it one refusal for a held key, and not one a tick.
        m_miner.steering = Heading::None;
        m_miner.route.clear();
        economy.events.raise(DigRefused{next, rock});
    }
}

void Mine::finishActivity(Economy& economy)
{
    switch (m_miner.activity) {
    case MinerActivity::Walking: enter(m_miner.target, economy); break;
    case MinerActivity::Digging: finishDig(economy); break;
    case MinerActivity::Dead:
        m_miner.health = 1;
        enter(entrance(), economy);
        break;
    case MinerActivity::Idle: break;
    }
    begin(MinerActivity::Idle, {}, 0);
}

void Mine::finishDig(Economy& economy)
{
    const MineCell cell = m_miner.target;
    if (m_miner.route.size() == 1)
        m_miner.route.clear();
    const Id<Material> rock = m_terrain.materialAt(cell);
    if (!rock)
        return;
    economy.events.raise(CellDug{cell, rock});
    for (const Id<Material> drop : m_terrain.dropsAt(cell, economy.tools.held().bonusYield))
        (void)economy.inventory.add(drop, 1, economy.events); // What a full stock cannot hold is not gained.
    m_terrain.clear(cell);
    economy.tools.wearDown(m_content->materials[rock].terrainHp, economy.events);
    findDiscoveriesAt(cell, economy);
}

void Mine::enter(MineCell cell, Economy& economy)
{
    m_miner.cell = cell;
    for (; m_deepest < cell.depth; ++m_deepest) {
        if (const Id<MineLayer> layer = m_content->layerAt(m_deepest + 1);
            layer && layer != m_content->layerAt(m_deepest))
            economy.events.raise(LayerReached{layer});
    }
    // New content can put a discovery in a tunnel.
    findDiscoveriesAt(cell, economy);
    std::erase_if(m_gravestones, [&](const Gravestone& grave) {
        if (grave.cell != cell || !economy.inventory.reclaim(grave.goods, economy.events))
            return false;
        economy.events.raise(GravestoneReclaimed{cell});
        return true;
    });
}

void Mine::findDiscoveriesAt(MineCell cell, Economy& economy) const
{
    for (const BuriedDiscovery& buried : m_terrain.discoveries()) {
        if (buried.cell == cell)
            economy.discover(buried.discovery);
    }
}

void Mine::hurtOrHeal(Economy& economy)
{
    // Sixty sixtieths must kill, though their sum may fall a hair short of one.
    constexpr double nothingLeft = 1e-9;
    const Id<MineLayer> layer = m_content->layerAt(m_miner.cell.depth);
    const double perSecond = layer ? -m_content->layers[layer].hazardPerSecond : m_content->miner.healingPerSecond;
    m_miner.health = std::min(m_miner.health + perSecond * secondsPerTick / m_content->miner.hp, 1.0);
    if (m_miner.health <= nothingLeft)
        die(economy);
}

void Mine::die(Economy& economy)
{
    economy.events.raise(MinerDied{m_miner.cell});
    if (Goods goods = economy.inventory.takeAll(economy.events); !goods.empty())
        m_gravestones.push_back({m_miner.cell, std::move(goods)});
    m_miner = {.cell = m_miner.cell, .health = 0};
    begin(MinerActivity::Dead, {}, m_content->miner.respawnTicks);
}

void Mine::transfer(const Archive& archive)
{
    m_terrain.transfer(archive["dug"]);
    transferMiner(archive["miner"]);
    archive["deepest"].whole(m_deepest, MineCell::surface);
    archive["gravestones"].list(m_gravestones, [this](const Archive& one, Gravestone& grave) {
        transferCell(one, grave.cell);
        transferGoods(one["goods"], grave.goods, *m_content);
        if (!m_terrain.contains(grave.cell))
            grave.cell = entrance();
    });
}

void Mine::transferMiner(const Archive& archive)
{
    transferCell(archive["cell"], m_miner.cell);
    archive["health"].number(m_miner.health, 0, 1);
    archive["activity"].choice(m_miner.activity, activityNames);
    transferCell(archive["target"], m_miner.target);
    archive["total_ticks"].whole(m_miner.totalTicks);
    archive["ticks_left"].whole(m_miner.ticksLeft, 0, m_miner.totalTicks);
    archive["faces_left"].flag(m_miner.facesLeft);
    archive["steering"].choice(m_miner.steering, headingNames);
    archive["route"].list(m_miner.route, transferCell);

    const auto isInMine = [this](MineCell cell) { return m_terrain.contains(cell); };
    if (!std::ranges::all_of(m_miner.route, isInMine))
        m_miner.route.clear();
    if (isInMine(m_miner.cell) && isInMine(m_miner.target))
        return;
    m_miner.route.clear();
    m_miner.target = {};
    if (m_miner.isAlive())
        begin(MinerActivity::Idle, {}, 0);
    if (!isInMine(m_miner.cell))
        m_miner.cell = entrance();
}

} // namespace assay
