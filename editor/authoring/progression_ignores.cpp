#include "authoring/progression_ignores.h"

#include <algorithm>

namespace assay {

bool ignoresProgression(const ProjectSpec& spec, const Diagnostic& unused)
{
    const auto rule = std::ranges::find(spec.ignore, unused.where, &IgnoreRule::declaredAt);
    constexpr std::array codes{Code::Unreachable, Code::GainfulLoop, Code::UnusedItem};
    return rule != spec.ignore.end() && std::ranges::count(codes, rule->code, codeName) > 0;
}

} // namespace assay
