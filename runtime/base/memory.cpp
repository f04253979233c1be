#include "base/memory.h"

#include <sys/mman.h>

#include <memory>

namespace assay {

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t byteCount)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, memory, byteCount))
        madvise(memory, byteCount / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace assay
