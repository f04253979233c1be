#pragma once

#include "content/behaviour.h"

namespace assay {

/// The behaviours written in C++. A program that has some of its own copies this and adds them.
const BehaviourCatalogue& builtinBehaviours();

// Its parts:
std::vector<Behaviour> shotBehaviours();
std::vector<Behaviour> enemyBehaviours();
std::vector<Behaviour> effectBehaviours(); ///< For statuses, pools and damage types.

} // namespace assay
