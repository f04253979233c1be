#pragma once

#include "authoring/inference/targets.h"

namespace assay::inference {

/// A field beside a value, such as "obsolete": true, under which the value does not name a row of the usual table.
struct Exception {
    std::string step;
    std::string json; ///< Empty for any value.

    [[nodiscard]] bool holdsFor(JsonValue owner) const;
    void addTo(Conditions& conditions) const;
};

/// The nearest column above this one whose values have fields or positions; null if there is none.
const Column* ownerOf(const Column& column);

/// What best tells the samples that miss the target from those that find it, if anything does.
std::optional<Exception> explainMisses(const Column& column, bool areKeys, std::span<const std::uint32_t> samples,
                                       const Target& target, const Targets& targets);

} // namespace assay::inference
