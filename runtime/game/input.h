#pragma once

// Everything that a player, a bot or a designer can do to a Game. Content is named, so that inputs outlive ids.

#include <cstdint>
#include <string>
#include <variant>

namespace assay {

struct OpenCrate {};
struct CloseCrate {};
struct MoveCrateCursor {
    int steps = 1;
};
struct PickOffer {
    int offer = 0;
};

// A designer's shortcuts:
struct SpawnEnemy {
    std::string enemy;
    int tier = 0;
    int count = 1;
};
struct GrantWeapon {
    std::string weapon;
};
struct GrantTowerMod {
    std::string mod;
};
struct GrantLevel {};

using Command =
    std::variant<OpenCrate, CloseCrate, MoveCrateCursor, PickOffer, SpawnEnemy, GrantWeapon, GrantTowerMod, GrantLevel>;

/// A command that applies once `tick` ticks have been played.
struct Input {
    std::int64_t tick = 0;
    Command command;
};

} // namespace assay
