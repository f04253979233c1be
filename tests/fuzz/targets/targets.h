#pragma once

// What the fuzzers run. The same code runs under libFuzzer and, on its seeds, in the ordinary tests.

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace assay::fuzz {

/// One input holds several texts, with `partSeparator` between them. Each target says what they are.
using Parts = std::vector<std::string>;
constexpr char partSeparator = '\x1e';

/// At least `count` parts, of which the missing ones are empty.
Parts partsOf(std::string_view input, std::size_t count = 1);
std::string inputOf(const Parts& parts);

/// The product did something that it must not do for any input.
struct BrokenRule : std::logic_error {
    using logic_error::logic_error;
};

void require(bool holds, std::string_view rule);
void requireSame(std::string_view actual, std::string_view expected, std::string_view rule);

struct Target {
    std::string_view name;
    /// False if the product refused the input, which leaves less to check. Throws BrokenRule.
    bool (*run)(std::string_view input);
    /// Inputs that the product accepts.
    std::vector<std::string> (*seeds)();
    /// Words of the format that no seed has, with spaces between them.
    std::string_view words;
};

Target readerTarget();
Target editTarget();
Target projectTarget();
Target schemaTarget();
Target csvTarget();
Target saveTarget();
Target replayTarget();

std::span<const Target> allTargets();
/// Null if there is none.
const Target* targetNamed(std::string_view name);

} // namespace assay::fuzz
