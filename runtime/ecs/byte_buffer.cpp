#include "ecs/byte_buffer.h"

#include <cstdlib>
#include <cstring>
#include <new>

namespace assay {

ByteBuffer::ByteBuffer(const ByteBuffer& other)
{
    if (other.m_size == 0)
        return;
    growTo(other.m_size);
    std::memcpy(m_bytes, other.m_bytes, m_size);
}

ByteBuffer::~ByteBuffer()
{
    std::free(m_bytes);
}

void ByteBuffer::growTo(std::size_t byteCount)
{
    if (byteCount <= m_size)
        return;
    void* grown = std::realloc(m_bytes, byteCount);
    if (!grown)
        throw std::bad_alloc();
    m_bytes = grown;
    m_size = byteCount;
}

} // namespace assay
