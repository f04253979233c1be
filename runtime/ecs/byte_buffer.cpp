#include "ecs/byte_buffer.h"

#include "base/memory.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace assay {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

bool isHuge(std::size_t byteCount)
{
    return byteCount >= hugePage / 2;
}

/// Arrays that all began on a huge page would keep their rows in the same sets of the cache, and evict each other when
/// they are walked side by side. So each starts a different number of lines in.
void* allocateHuge(std::size_t byteCount)
{
    constexpr std::size_t offsetCount = 61;
    constexpr std::size_t offsetStep = 17 * 64;
    const std::size_t pageCount = (byteCount + offsetCount * offsetStep + hugePage - 1) / hugePage;
    auto* pages = static_cast<std::byte*>(std::aligned_alloc(hugePage, pageCount * hugePage));
    if (!pages)
        return nullptr;
    adviseHugePages(pages, pageCount * hugePage);
    return pages + reinterpret_cast<std::uintptr_t>(pages) / hugePage % offsetCount * offsetStep;
}

void freeBytes(std::byte* bytes, std::size_t byteCount)
{
    std::free(isHuge(byteCount) ? bytes - reinterpret_cast<std::uintptr_t>(bytes) % hugePage : bytes);
}

} // namespace

ByteBuffer::ByteBuffer(const ByteBuffer& other)
{
    if (other.m_size == 0)
        return;
    growTo(other.m_size);
    std::memcpy(m_bytes, other.m_bytes, other.m_size);
}

ByteBuffer::~ByteBuffer()
{
    freeBytes(data(), m_size);
}

void ByteBuffer::growTo(std::size_t byteCount)
{
    if (byteCount <= m_size)
        return;
    void* grown = isHuge(byteCount) ? allocateHuge(byteCount) : std::realloc(m_bytes, byteCount);
    if (!grown)
        throw std::bad_alloc();
    if (isHuge(byteCount)) {
        std::copy_n(data(), m_size, static_cast<std::byte*>(grown));
        freeBytes(data(), m_size);
    }
    m_bytes = grown;
    m_size = byteCount;
}

} // namespace assay
