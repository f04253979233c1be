#include "json/splice.h"

#include "base/memory.h"

#include <algorithm>

namespace assay {

std::string applySplices(std::string_view text, std::span<const Splice> splices)
{
    std::size_t size = text.size();
    for (const Splice& splice : splices)
        size += splice.replacement.size() - splice.range.size();

    std::string result;
    reserveLarge(result, size);
    mapPagesNow(result.data(), size);
    ByteOffset copied = 0;
    for (const Splice& splice : splices) {
        result += text.substr(copied, splice.range.begin - copied);
        result += splice.replacement;
        copied = splice.range.end;
    }
    result += text.substr(copied);
    return result;
}

Splices inverseSplices(std::string_view text, std::span<const Splice> splices)
{
    Splices inverse;
    ByteOffset growth = 0; // Wraps around while the text shrinks, and wraps back when it is added.
    for (const Splice& splice : splices) {
        const ByteOffset begin = splice.range.begin + growth;
        const auto size = static_cast<ByteOffset>(splice.replacement.size());
        inverse.push_back({{begin, begin + size}, std::string(text.substr(splice.range.begin, splice.range.size()))});
        growth += size - splice.range.size();
    }
    return inverse;
}

Splice differenceBetween(std::string_view before, std::string_view after)
{
    const auto head = static_cast<ByteOffset>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(head);
    after.remove_prefix(head);
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return {{head, head + static_cast<ByteOffset>(before.size() - tail)},
            std::string(after.substr(0, after.size() - tail))};
}

} // namespace assay
