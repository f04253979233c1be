#pragma once

#include <cstddef>
#include <functional>

namespace assay {

/// Hears how far a long job has come, and returns whether it should go on. It is called often, from any thread but one
/// at a time, and must go on returning false once it has. May be empty.
using Monitor = std::function<bool(std::size_t done, std::size_t total)>;

/// For a job that is one of `partCount` equal parts of that of `whole`, which must outlive the result.
inline Monitor partOf(const Monitor& whole, std::size_t part, std::size_t partCount)
{
    return [&whole, part, partCount](std::size_t done, std::size_t total) {
        return !whole || whole(part * total + done, partCount * total);
    };
}

} // namespace assay
