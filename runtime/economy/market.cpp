#include "economy/market.h"

#include "base/random.h"

namespace assay {
namespace {

/// Up to `count` of the building's trades, drawn by weight and never twice, in the order of the table.
std::vector<Id<Trade>> drawTrades(const EconomyContent& content, Id<Building> building, int count, Random random)
{
    std::vector<Id<Trade>> left;
    std::ranges::copy_if(content.trades.all(), std::back_inserter(left), [&](Id<Trade> trade) {
        return content.trades[trade].building == building && content.trades[trade].weight > 0;
    });
    std::vector<Id<Trade>> drawn;
    while (!left.empty() && std::ssize(drawn) < count) {
        double sum = 0;
        for (const Id<Trade> trade : left)
            sum += content.trades[trade].weight;
        double roll = random.between(0, sum);
        const auto chosen = std::find_if(left.begin(), left.end() - 1,
                                         [&](Id<Trade> trade) { return (roll -= content.trades[trade].weight) < 0; });
        drawn.push_back(*chosen);
        left.erase(chosen);
    }
    std::ranges::sort(drawn);
    return drawn;
}

} // namespace

Market::Market(const EconomyContent& content, std::uint64_t seed)
    : m_content(&content), m_seed(seed), m_bells(content.buildings)
{
}

Result<> Market::build(Id<Building> building, Inventory& inventory, GameEvents& events)
{
    const RowSet<Building>& buildings = m_content->buildings;
    if (m_bells[building].isBuilt)
        return Failure{"the " + buildings.displayName(building) + " already stands"};
    if (!canBeBuilt(building))
        return Failure{"build the " + buildings.displayName(buildings[building].earlier) + " first"};
    if (Result<> paid = inventory.pay(buildings[building].cost, events); !paid)
        return paid;
    m_bells[building] = {.isBuilt = true, .ticksLeft = buildings[building].firstVisitTicks};
    events.raise(BuildingBuilt{building});
    return {};
}

Result<> Market::trade(Id<Trade> trade, Inventory& inventory, GameEvents& events)
{
    const Trade& terms = m_content->trades[trade];
    if (lotsOnOffer(trade) == 0)
        return Failure{"no villager offers that now"};
    if (!inventory.hasRoomFor(terms.playerGets.material, terms.playerGets.amount))
        return Failure{"the stock has no room for that"};
    if (Result<> paid = inventory.remove(terms.playerGives.material, terms.playerGives.amount, events); !paid)
        return paid;
    (void)inventory.add(terms.playerGets.material, terms.playerGets.amount, events);
    --std::ranges::find(m_bells[terms.building].offers, trade, &TradeOffer::trade)->lotsLeft;
    events.raise(TradeMade{trade});
    return {};
}

void Market::step(GameEvents& events)
{
    for (const Id<Building> building : m_content->buildings.all()) {
        BellState& state = m_bells[building];
        if (!state.isBuilt || --state.ticksLeft > 0)
            continue;
        if (state.hasVisitor)
            leave(building, events);
        else
            arrive(building, events);
    }
}

bool Market::canBeBuilt(Id<Building> building) const
{
    const Id<Building> earlier = m_content->buildings[building].earlier;
    return !m_bells[building].isBuilt && (!earlier || m_bells[earlier].isBuilt);
}

int Market::lotsOnOffer(Id<Trade> trade) const
{
    const std::vector<TradeOffer>& offers = m_bells[m_content->trades[trade].building].offers;
    const auto offer = std::ranges::find(offers, trade, &TradeOffer::trade);
    return offer == offers.end() ? 0 : offer->lotsLeft;
}

void Market::arrive(Id<Building> building, GameEvents& events)
{
    const Building& rules = m_content->buildings[building];
    BellState& state = m_bells[building];
    const Random random(hashOf(m_seed, state.visitCount++, m_content->buildings.name(building)), "offers");
    for (const Id<Trade> trade : drawTrades(*m_content, building, rules.offerCount, random))
        state.offers.push_back({trade, m_content->trades[trade].lots});
    state.hasVisitor = true;
    state.ticksLeft = rules.visitTicks;
    events.raise(VillagerArrived{building});
}

void Market::leave(Id<Building> building, GameEvents& events)
{
    BellState& state = m_bells[building];
    state.offers.clear();
    state.hasVisitor = false;
    state.ticksLeft = m_content->buildings[building].intervalTicks;
    events.raise(VillagerLeft{building});
}

void Market::transfer(const Archive& archive)
{
    archive.perRow(m_bells, m_content->buildings, [this](const Archive& one, BellState& state) {
        state.isBuilt = true;
        one["has_visitor"].flag(state.hasVisitor);
        one["ticks_left"].whole(state.ticksLeft);
        one["visits"].whole(state.visitCount);
        one["offers"].list(state.offers, [this](const Archive& item, TradeOffer& offer) {
            item["lots_left"].whole(offer.lotsLeft);
            return item["trade"].id(offer.trade, m_content->trades) && offer.trade;
        });
    });
}

} // namespace assay
