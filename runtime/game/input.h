#pragma once

// Everything that a player, a bot or a designer can do to a Game. Content is named, so that inputs outlive ids.

#include "mine/route_finder.h"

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

/// See Mine::steer.
struct Steer {
    Heading heading = Heading::None;
};
/// See Mine::goTo.
struct GoTo {
    MineCell cell;
};
struct HoldTool {
    std::string tool; ///< Empty for bare hands.
};
struct CraftRecipe {
    std::string recipe;
};
struct CancelOrder {
    int number = 0;
};
struct PlaceMachine {
    std::string machine;
};
struct PackMachine {
    std::string machine;
};
struct ActivateAstrolabe {};
struct BuildBell {
    std::string building;
};
/// One lot. The miner must be on the surface.
struct TakeTrade {
    std::string trade;
};
struct EnterCode {
    std::string code;
};
struct WearCosmetic {
    std::string item;
};
struct DyeSlot {
    std::string slot;
    std::string dye; ///< Empty to wash it.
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
/// Anything that a recipe could make.
struct GiveItem {
    Product item;
};
struct JumpToDepth {
    int depth = 0;
};
/// That wave comes on the next tick.
struct JumpToWave {
    int wave = 1;
};
struct UnlockAll {};

using Command =
    std::variant<OpenCrate, CloseCrate, MoveCrateCursor, PickOffer, Steer, GoTo, HoldTool, CraftRecipe, CancelOrder,
                 PlaceMachine, PackMachine, ActivateAstrolabe, BuildBell, TakeTrade, EnterCode, WearCosmetic, DyeSlot,
                 SpawnEnemy, GrantWeapon, GrantTowerMod, GrantLevel, GiveItem, JumpToDepth, JumpToWave, UnlockAll>;

/// A command that applies once `tick` ticks have been played.
struct Input {
    std::int64_t tick = 0;
    Command command;
};

/// As an object with the command's name under "do", beside its fields.
void transferCommand(const Archive& archive, Command& command);

} // namespace assay
