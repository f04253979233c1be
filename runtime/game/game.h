#pragma once

#include "combat/arena.h"
#include "combat/progress.h"
#include "game/input.h"

namespace assay {

enum class Outcome : std::uint8_t { Playing, Lost };

/// One run of Bellhold. It is a value: a copy goes on exactly as the original would. It sees only its content, its
/// seed and its inputs, so any number can run side by side, each on any thread.
class Game {
public:
    /// `content` must not be null. `world` is as for Arena.
    Game(std::shared_ptr<const Content> content, std::uint64_t seed, World world = {});

    /// Takes effect at once, between two ticks. Fails, and changes nothing, if it names a row that does not exist.
    Result<> apply(const Command& command);

    /// Plays one tick, a sixtieth of a second. Does nothing once the game is over.
    void step();

    /// Plays until `tick()` is `endTick` or the game is over, applying the inputs that fall due on the way. They must
    /// be in order. Those stamped before the current tick are taken to have been applied.
    void playUntil(std::int64_t endTick, std::span<const Input> inputs = {});

    /// See Arena::setContent.
    void setContent(std::shared_ptr<const Content> content);

    /// Of the whole state, and of none of the content.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] const Content& content() const { return m_arena.content(); }
    [[nodiscard]] const Arena& arena() const { return m_arena; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }
    [[nodiscard]] std::int64_t tick() const { return m_arena.tick(); }
    [[nodiscard]] Outcome outcome() const { return m_arena.tower().hp > 0 ? Outcome::Playing : Outcome::Lost; }

private:
    Result<> perform(const OpenCrate& command);
    Result<> perform(const CloseCrate& command);
    Result<> perform(const MoveCrateCursor& command);
    Result<> perform(const PickOffer& command);
    Result<> perform(const SpawnEnemy& command);
    Result<> perform(const GrantWeapon& command);
    Result<> perform(const GrantTowerMod& command);
    Result<> perform(const GrantLevel& command);

    template <typename Kind>
    Result<> equip(const Registry<Kind>& family, std::string_view name);

    std::uint64_t m_seed;
    Arena m_arena;
    Progress m_progress;
};

} // namespace assay
