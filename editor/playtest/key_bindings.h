#pragma once

#include "playtest/overlay.h"

namespace assay {

/// The miner's keys. They are the miner's whatever else is open. None for any other key.
Heading headingOfKey(int key);

/// What any other key does in this game; nothing if it is not the game's.
ClickAction actionOfKey(int key, const Game& game);

} // namespace assay
