#pragma once

#include "analysis/lab/batch.h"
#include "analysis/lab/run_meter.h"

namespace assay {

/// One run of `Trial::Weapons`, with nobody playing: how much longer each weapon lets the tower hold out against the
/// waves, and how much faster it kills lone enemies. Nothing if `goesOn` stopped it.
std::optional<PlayedRun> playWeaponTrial(const ContentPtr& content, std::uint64_t seed, double seconds,
                                         const std::function<bool()>& goesOn);

} // namespace assay
