#pragma once

#include <cstddef>

namespace assay {

void adviseHugePages(void* memory, std::size_t byteCount);

/// For memory that is certain to be written: one call maps it several times faster than a fault for each page.
void mapPagesNow(void* memory, std::size_t byteCount);

/// Like `reserve`, for a buffer that is about to be filled from end to end. Faulting a large file's buffers in
/// 4 KiB at a time would take about as long as reading its JSON.
template <typename Buffer>
void reserveLarge(Buffer& buffer, std::size_t count)
{
    buffer.reserve(count);
    adviseHugePages(buffer.data(), count * sizeof(typename Buffer::value_type));
}

} // namespace assay
