#include "economy/workshop.h"

namespace assay {

Workshop::Workshop(const EconomyContent& content) : m_content(&content), m_crated(content.machines) {}

void Workshop::addCrated(Id<Machine> machine, int count)
{
    constexpr int mostCrates = 1'000'000;
    m_crated[machine] = std::min(m_crated[machine] + std::clamp(count, 0, mostCrates), mostCrates);
}

Result<> Workshop::place(Id<Machine> machine, GameEvents& events)
{
    if (m_crated[machine] == 0)
        return Failure{"there is no " + m_content->machines.displayName(machine) + " to place; craft one first"};
    if (!hasFreePlot())
        return Failure{"every plot is taken; pack another machine first"};
    --m_crated[machine];
    m_placed.push_back(machine);
    events.raise(MachinePlaced{machine});
    return {};
}

Result<> Workshop::pack(Id<Machine> machine)
{
    const auto last = std::find(m_placed.rbegin(), m_placed.rend(), machine);
    if (last == m_placed.rend())
        return Failure{"no " + m_content->machines.displayName(machine) + " is placed"};
    m_placed.erase(std::next(last).base());
    ++m_crated[machine];
    return {};
}

Result<> Workshop::activateAstrolabe(Inventory& inventory, GameEvents& events)
{
    if (placedCount(m_content->astrolabe) == 0)
        return Failure{"the astrolabe is not placed"};
    if (Result<> paid = inventory.pay(m_content->activationCost(m_activations), events); !paid)
        return paid;
    events.raise(AstrolabeActivated{++m_activations});
    return {};
}

int Workshop::placedCount(Id<Machine> machine) const
{
    return static_cast<int>(std::ranges::count(m_placed, machine));
}

void Workshop::transfer(const Archive& archive)
{
    archive["crated"].counts(m_crated, m_content->machines);
    archive["placed"].list(m_placed, [this](const Archive& one, Id<Machine>& machine) {
        return one.id(machine, m_content->machines) && machine;
    });
    archive["activations"].whole(m_activations);
}

} // namespace assay
