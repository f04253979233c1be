#pragma once

#include "combat/arena.h"

#include <algorithm>

namespace assay {

/// Whether the game has reached its limit of entities. The lab ends a run there: what follows is no longer the
/// designer's game, and each second of it would take several.
inline bool isOverrun(const Arena& arena)
{
    return std::ranges::count(arena.notices(), Code::Limit, &Diagnostic::code) > 0;
}

} // namespace assay
