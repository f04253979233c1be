#pragma once

#include "content/behaviour.h"

#include <bit>

namespace assay {

struct WeaponKind;

/// Begins each behaviour of a packed list, and takes the room of one number. Its parameters follow, then its state.
/// A parameter that names a row holds the index of that row's id.
struct BehaviourHeader {
    std::uint16_t behaviour = 0; ///< An index into the catalogue.
    std::uint8_t tier = 0;       ///< At which the parameters were worked out.
    std::uint8_t valueCount = 0;
    Id<WeaponKind> weapon; ///< In a shot, the weapon that lent the behaviour.
};

/// A row's behaviours at one tier, packed as plain numbers. An entity takes a copy, which gives it state of its own
/// and lets it finish with these values after the data has changed.
struct BehaviourList {
    std::vector<double> slots;
    HookMask hooks = 0; ///< Those that any of the behaviours has.

    /// `values` holds the parameters, then the state.
    void append(BehaviourHeader header, std::span<const double> values, HookMask itsHooks)
    {
        header.valueCount = static_cast<std::uint8_t>(values.size());
        slots.push_back(std::bit_cast<double>(header));
        slots.insert(slots.end(), values.begin(), values.end());
        hooks |= itsHooks;
    }
};

/// Calls `visit(BehaviourHeader, std::span<Slot> values)` for each behaviour of a packed list, in order.
template <typename Slot, typename Visit>
void forEachBehaviour(std::span<Slot> slots, Visit&& visit)
{
    for (std::size_t at = 0; at < slots.size();) {
        const auto header = std::bit_cast<BehaviourHeader>(slots[at]);
        visit(header, slots.subspan(at + 1, header.valueCount));
        at += 1U + header.valueCount;
    }
}

} // namespace assay
