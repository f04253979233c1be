#include "ecs/byte_buffer.h"

#include "base/memory.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace assay {

ByteBuffer::ByteBuffer(const ByteBuffer& other)
{
    if (other.m_size == 0)
        return;
    growTo(other.m_size);
    std::memcpy(m_bytes, other.m_bytes, other.m_size);
}

ByteBuffer::~ByteBuffer()
{
    std::free(m_bytes);
}

void ByteBuffer::growTo(std::size_t byteCount)
{
    if (byteCount <= m_size)
        return;
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    const bool isHuge = byteCount >= hugePage / 2;
    if (isHuge)
        byteCount = (byteCount + hugePage - 1) / hugePage * hugePage;
    void* grown = isHuge ? std::aligned_alloc(hugePage, byteCount) : std::realloc(m_bytes, byteCount);
    if (!grown)
        throw std::bad_alloc();
    if (isHuge) {
        adviseHugePages(grown, byteCount);
        std::copy_n(data(), m_size, static_cast<std::byte*>(grown));
        std::free(m_bytes);
    }
    m_bytes = grown;
    m_size = byteCount;
}

} // namespace assay
