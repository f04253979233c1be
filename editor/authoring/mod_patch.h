#pragma once

#include "base/result.h"
#include "project/snapshot.h"

namespace assay {

/// Turns a change to the data as it looks with the mods up to `modIndex` into the change to that mod's patch files
/// which has the same effect. `written` is the snapshot without mods applied.
Result<Change> changeInMod(const Snapshot& written, const Snapshot& shown, std::size_t modIndex, const Change& wanted);

} // namespace assay
