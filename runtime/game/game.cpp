#include "game/game.h"

namespace assay {

Game::Game(std::shared_ptr<const Content> content, std::uint64_t seed, World world)
    : m_seed(seed), m_arena(std::move(content), seed, std::move(world)), m_progress(seed)
{
}

Result<> Game::apply(const Command& command)
{
    if (outcome() != Outcome::Playing)
        return Failure{"the game is over"};
    return std::visit([this](const auto& one) { return perform(one); }, command);
}

void Game::step()
{
    if (outcome() != Outcome::Playing)
        return;
    m_arena.step();
    for (const Corpse& corpse : m_arena.corpses())
        m_progress.grantXp(corpse.xp, content());
    m_progress.openCrateIfDue(content());
}

void Game::playUntil(std::int64_t endTick, std::span<const Input> inputs)
{
    auto next = std::ranges::lower_bound(inputs, tick(), {}, &Input::tick);
    while (tick() < endTick && outcome() == Outcome::Playing) {
        // An input that names a row which has since gone does nothing, as it would have done when it was given.
        for (; next != inputs.end() && next->tick <= tick(); ++next)
            (void)apply(next->command);
        step();
    }
}

void Game::setContent(std::shared_ptr<const Content> content)
{
    m_progress.changeContent(m_arena.content(), *content);
    m_arena.setContent(std::move(content));
}

std::uint64_t Game::hash() const
{
    Hasher hasher;
    m_arena.hashInto(hasher);
    m_progress.hashInto(hasher, content());
    return hasher.value();
}

Result<> Game::perform(const OpenCrate& /*command*/)
{
    m_progress.openCrate(content());
    return {};
}

Result<> Game::perform(const CloseCrate& /*command*/)
{
    m_progress.closeCrate();
    return {};
}

Result<> Game::perform(const MoveCrateCursor& command)
{
    m_progress.moveCursor(command.steps);
    return {};
}

Result<> Game::perform(const PickOffer& command)
{
    m_arena.equip(m_progress.pick(command.offer, content()));
    return {};
}

Result<> Game::perform(const SpawnEnemy& command)
{
    const Result<Id<EnemyKind>> kind = content().enemies.require(command.enemy);
    if (!kind)
        return kind.failure();
    for (int left = std::min(command.count, static_cast<int>(Arena::maxEntities) + 1); left > 0; --left)
        m_arena.spawnEnemy(*kind, command.tier);
    m_arena.applyCommands();
    return {};
}

template <typename Kind>
Result<> Game::equip(const Registry<Kind>& family, std::string_view name)
{
    const Result<Id<Kind>> id = family.require(name);
    if (!id)
        return id.failure();
    m_arena.equip(*id);
    return {};
}

Result<> Game::perform(const GrantWeapon& command)
{
    return equip(content().weapons, command.weapon);
}

Result<> Game::perform(const GrantTowerMod& command)
{
    return equip(content().towerMods, command.mod);
}

Result<> Game::perform(const GrantLevel& /*command*/)
{
    m_progress.grantLevel(content());
    m_progress.openCrateIfDue(content());
    return {};
}

} // namespace assay
