#pragma once

#include "json/reading.h"

#include <optional>
#include <string>

namespace assay {

/// Reads the union of all dialects. After an error it reads on wherever the writer's meaning is plain, so that one
/// mistake gives one error and hides no other.
Reading readJson(const std::string& text);

/// A stretch of one container's children, from just after a child or the opening bracket to the start of a later child
/// or the closing bracket.
struct ChildRun {
    ByteRange range;
    JsonKind containerKind = JsonKind::Object;
    int depth = 1; ///< How many containers are open around the run.
    bool followsChild = false;
    bool precedesChild = false;
};

/// Reads only the run, with offsets into the whole text. Gives nothing if the run has an error or does not end where it
/// should. Keys repeated among the run's own children are not looked for.
std::optional<Reading> readChildRun(const std::string& text, const ChildRun& run);

/// Flags the members of `nodes[object]` that a later one overrides, and records each pair.
void findDuplicateKeys(const std::string& text, NodeIndex object, Reading& reading);

} // namespace assay
