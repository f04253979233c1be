#include "fuzz/targets/targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace assay::fuzz {

Parts partsOf(std::string_view input, std::size_t count)
{
    Parts parts;
    for (std::size_t begin = 0; begin <= input.size(); begin += parts.back().size() + 1)
        parts.emplace_back(input.substr(begin, input.find(partSeparator, begin) - begin));
    parts.resize(std::max(parts.size(), count));
    return parts;
}

std::string inputOf(const Parts& parts)
{
    return fmt::format("{}", fmt::join(parts, std::string(1, partSeparator)));
}

void require(bool holds, std::string_view rule)
{
    if (!holds)
        throw BrokenRule(std::string(rule));
}

void requireSame(std::string_view actual, std::string_view expected, std::string_view rule)
{
    if (actual == expected)
        return;
    constexpr std::size_t context = 300;
    const auto differsAt = static_cast<std::size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
    const std::size_t from = differsAt - std::min(differsAt, context);
    throw BrokenRule(fmt::format("{}\n--- actual\n{}\n--- expected\n{}", rule, actual.substr(from, 2 * context),
                                 expected.substr(from, 2 * context)));
}

std::span<const Target> allTargets()
{
    static const std::array all{readerTarget(), editTarget(), projectTarget(), schemaTarget(),
                                csvTarget(),    saveTarget(), replayTarget()};
    return all;
}

const Target* targetNamed(std::string_view name)
{
    const auto found = std::ranges::find(allTargets(), name, &Target::name);
    return found == allTargets().end() ? nullptr : &*found;
}

} // namespace assay::fuzz
