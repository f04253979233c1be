#pragma once

#include <cstddef>
#include <functional>

namespace assay {

/// Calls `job` once for each index below `count`, on all cores, and returns when every call has. Jobs start in order,
/// so put the long ones first. A single job runs on the calling thread. A `threads` other than 0 takes the place of the
/// number of cores.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, std::size_t threads = 0);

} // namespace assay
