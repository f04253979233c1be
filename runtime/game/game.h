#pragma once

#include "combat/arena.h"
#include "combat/progress.h"
#include "game/input.h"
#include "mine/mine.h"

namespace assay {

enum class Outcome : std::uint8_t { Playing, Lost, Won };

/// One run of Bellhold. It is a value: a copy goes on exactly as the original would. It sees only its content, its
/// seed and its inputs, so any number can run side by side, each on any thread.
class Game {
public:
    /// `content` must not be null. `world` is as for Arena.
    Game(std::shared_ptr<const Content> content, std::uint64_t seed, World world = {});

    /// Takes effect at once, between two ticks. A command that the rules refuse, or that names a row which does not
    /// exist, changes nothing and says why.
    Result<> apply(const Command& command);

    /// Plays one tick, a sixtieth of a second. Does nothing once the game is over.
    void step();

    /// Plays until `tick()` is `endTick` or the game is over, applying the inputs that fall due on the way. They must
    /// be in order. Those stamped before the current tick are taken to have been applied.
    void playUntil(std::int64_t endTick, std::span<const Input> inputs = {});

    /// Between two ticks, carries everything over by name. See Arena::setContent for the fight. Orders under way finish
    /// with their old values, tools keep their share of durability, and undug cells follow the new layers.
    void setContent(std::shared_ptr<const Content> content);

    /// Of the whole state, and of none of the content.
    [[nodiscard]] std::uint64_t hash() const;

    /// The whole state, by stable names. See game/save_file.h for a file's worth.
    void save(const Archive& archive) const;
    /// Throws DamagedArchive. What the content lacks is dealt with as in `setContent`.
    static Game load(const Archive& archive, std::shared_ptr<const Content> content);

    [[nodiscard]] const Content& content() const { return m_arena.content(); }
    [[nodiscard]] const Arena& arena() const { return m_arena; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }
    [[nodiscard]] const Economy& economy() const { return m_economy; }
    [[nodiscard]] const Mine& mine() const { return m_mine; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }
    [[nodiscard]] std::int64_t tick() const { return m_arena.tick(); }

    /// What happened in the economy and the mine in the last step, and through the commands that led up to it.
    [[nodiscard]] const GameEvents& events() const { return m_economy.events; }

    [[nodiscard]] Outcome outcome() const
    {
        return m_arena.tower().hp <= 0 ? Outcome::Lost : m_economy.isWon() ? Outcome::Won : Outcome::Playing;
    }

private:
    friend struct CommandRules;

    void forgetLastStep();
    /// Delivers the events, and passes on to the tower what is meant for it.
    void settle();
    void giveToTower(const Product& product);
    void saveBelowGround(const Archive& archive) const;
    void loadBelowGround(const Archive& archive);

    std::uint64_t m_seed;
    Arena m_arena; ///< It owns the content, which the economy and the mine point into.
    Progress m_progress;
    Economy m_economy;
    Mine m_mine;
    std::size_t m_settledEventCount = 0;
    bool m_hasJustStepped = false;
};

} // namespace assay
