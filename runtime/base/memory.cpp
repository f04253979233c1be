#include "base/memory.h"

#include <sys/mman.h>

#include <memory>

namespace assay {

namespace {

/// Gives the advice for the whole pages in the range. It is only a hint, so a kernel that refuses it does no harm.
[[maybe_unused]] void advise(void* memory, std::size_t byteCount, std::size_t pageSize, int advice)
{
    if (std::align(pageSize, pageSize, memory, byteCount))
        madvise(memory, byteCount / pageSize * pageSize, advice);
}

} // namespace

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t byteCount)
{
#ifdef MADV_HUGEPAGE
    advise(memory, byteCount, std::size_t{2} << 20U, MADV_HUGEPAGE);
#endif
}

void mapPagesNow([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t byteCount)
{
#ifdef MADV_POPULATE_WRITE
    advise(memory, byteCount, std::size_t{64} << 10U, MADV_POPULATE_WRITE);
#endif
}

} // namespace assay
