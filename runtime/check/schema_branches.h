#pragma once

#include "check/schema.h"

#include <functional>
#include <span>

namespace assay {

/// What to report of a value that fits no branch of an `anyOf` or `oneOf`: the faults under `branch` if there is one,
/// else that `tag` is none of `choices`, else that the value has none of `types`.
struct MeantBranch {
    const Schema* branch = nullptr;
    JsonValue tag; ///< The value itself, or the field that tells the branches apart.
    std::vector<JsonValue> choices;
    TypeSet types;
};

/// Works out which branch the author meant: by the value's type, then by a field such as "kind" whose value picks a
/// branch, then by the most fields that the branch knows and the fewest faults.
MeantBranch findMeantBranch(std::span<const Schema* const> branches, JsonValue value,
                            const std::function<std::ptrdiff_t(const Schema&)>& countFaults);

} // namespace assay
