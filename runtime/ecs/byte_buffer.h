#pragma once

#include <cstddef>
#include <utility>

namespace assay {

/// Uninitialised memory that copies like a value. A large one asks for huge pages, since page faults and misses in
/// the TLB would otherwise be most of the cost of making and of looking up a million entities.
class ByteBuffer {
public:
    ByteBuffer() = default;
    ByteBuffer(const ByteBuffer& other);
    ByteBuffer(ByteBuffer&& other) noexcept
        : m_bytes(std::exchange(other.m_bytes, nullptr)), m_size(std::exchange(other.m_size, 0))
    {
    }
    ByteBuffer& operator=(ByteBuffer other) noexcept
    {
        std::swap(m_bytes, other.m_bytes);
        std::swap(m_size, other.m_size);
        return *this;
    }
    ~ByteBuffer();

    /// To at least that size. Keeps the contents, and invalidates pointers into them.
    void growTo(std::size_t byteCount);

    [[nodiscard]] std::size_t size() const { return m_size; }

    template <typename T = std::byte>
    [[nodiscard]] T* data() const
    {
        return static_cast<T*>(m_bytes);
    }

private:
    void* m_bytes = nullptr;
    std::size_t m_size = 0;
};

} // namespace assay
