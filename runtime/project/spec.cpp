#include "project/spec.h"

#include "io/glob.h"

#include <algorithm>

namespace assay {

bool Filter::accepts(JsonValue value) const
{
    if (where.empty() && unless.empty())
        return true;
    const auto holds = [value](const Condition& condition) {
        Node key{};
        const bool isAboutKey = condition.path.size() == 1 && condition.path[0] == "#key" && value && value.hasKey();
        const JsonValue found = isAboutKey ? value.keyAsValue(key) : follow(value, condition.path);
        return found && (condition.values.empty() ||
                         std::ranges::any_of(condition.values, [&](JsonValue one) { return sameValue(one, found); }));
    };
    return std::ranges::all_of(where, holds) && std::ranges::none_of(unless, holds);
}

bool TableSpec::takesFile(std::string_view path) const
{
    return std::ranges::any_of(files, [&](const std::string& pattern) { return matchesGlob(pattern, path); });
}

std::string nounFor(std::string_view tableName)
{
    constexpr std::array doubtfulEndings{"ies", "ses", "xes", "hes", "oes", "ves", "zes", "ss", "us", "is"};
    if (!tableName.ends_with('s') || tableName.size() < 4 || tableName.find('/') != std::string_view::npos ||
        std::ranges::any_of(doubtfulEndings, [&](const char* ending) { return tableName.ends_with(ending); }))
        return {};
    std::string noun(tableName.substr(0, tableName.size() - 1));
    std::ranges::replace(noun, '_', ' ');
    return noun;
}

} // namespace assay
