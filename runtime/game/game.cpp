#include "game/game.h"

#include "game/command_rules.h"

#include <nlohmann/json.hpp>

namespace assay {

Game::Game(std::shared_ptr<const Content> content, std::uint64_t seed, World world)
    : m_seed(seed), m_arena(std::move(content), seed, std::move(world)), m_progress(seed),
      m_economy(m_arena.content().economy, seed), m_mine(m_arena.content().economy, seed)
{
}

Result<> Game::apply(const Command& command)
{
    if (outcome() != Outcome::Playing)
        return Failure{"the game is over"};
    forgetLastStep();
    Result<> result = CommandRules::perform(*this, command);
    settle();
    return result;
}

void Game::step()
{
    if (outcome() != Outcome::Playing)
        return;
    forgetLastStep();
    m_mine.step(m_economy);
    m_economy.step();
    settle();
    m_arena.step();
    for (const Corpse& corpse : m_arena.corpses())
        m_progress.grantXp(corpse.xp, content());
    m_progress.openCrateIfDue(content());
    m_hasJustStepped = true;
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

void Game::forgetLastStep()
{
    if (!std::exchange(m_hasJustStepped, false))
        return;
    m_economy.events.clear();
    m_settledEventCount = 0;
}

void Game::settle()
{
    m_economy.settle();
    for (const GameEvents::Event& event : events().all().subspan(m_settledEventCount)) {
        if (const auto* done = std::get_if<CraftFinished>(&event)) {
            giveToTower(done->product);
        } else if (const auto* award = std::get_if<XpAwarded>(&event)) {
            m_progress.grantXp(award->xp, content());
            m_progress.openCrateIfDue(content());
        }
    }
    m_settledEventCount = events().all().size();
}

void Game::giveToTower(const Product& product)
{
    if (product.category == RecipeCategory::Repair)
        m_arena.repairTower(product.count / 100.0);
    if (product.category != RecipeCategory::TowerMod)
        return;
    for (int tiers = std::min(product.count, content().arena.maxTier); tiers > 0; --tiers)
        m_arena.equip(content().towerMods.idOf(product.name));
}

void Game::setContent(std::shared_ptr<const Content> content)
{
    nlohmann::json belowGround;
    saveBelowGround(Archive::writing(belowGround));
    m_progress.changeContent(m_arena.content(), *content);
    m_arena.setContent(std::move(content));
    MissingRows unreported; // Whoever changed the data knows what they removed.
    loadBelowGround(Archive::reading(belowGround, unreported));
}

std::uint64_t Game::hash() const
{
    nlohmann::json belowGround;
    saveBelowGround(Archive::writing(belowGround));
    Hasher hasher;
    m_arena.hashInto(hasher);
    m_progress.hashInto(hasher, content());
    hashJson(hasher, belowGround);
    return hasher.value();
}

void Game::save(const Archive& archive) const
{
    std::uint64_t seed = m_seed;
    archive["seed"].bits(seed);
    m_arena.save(archive["arena"]);
    Progress(m_progress).transfer(archive["progress"], content());
    saveBelowGround(archive);
}

Game Game::load(const Archive& archive, std::shared_ptr<const Content> content)
{
    std::uint64_t seed = 0;
    archive["seed"].bits(seed);
    Game game(std::move(content), seed);
    game.m_arena.load(archive["arena"]);
    game.m_progress.transfer(archive["progress"], game.content());
    game.loadBelowGround(archive);
    return game;
}

/// Through copies, since `transfer` serves reading too.
void Game::saveBelowGround(const Archive& archive) const
{
    Economy(m_economy).transfer(archive["economy"]);
    Mine(m_mine).transfer(archive["mine"]);
}

void Game::loadBelowGround(const Archive& archive)
{
    m_economy = Economy(content().economy, m_seed);
    m_mine = Mine(content().economy, m_seed);
    m_economy.transfer(archive["economy"]);
    m_mine.transfer(archive["mine"]);
    m_settledEventCount = events().all().size();
    m_hasJustStepped = false;
}

} // namespace assay
