#include "json/path.h"

#include "base/text.h"

#include <algorithm>

namespace assay {

JsonPath splitSteps(std::string_view text)
{
    JsonPath steps(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with('/'))
            steps.emplace_back();
        else if (rest.starts_with("~0") || rest.starts_with("~1"))
            steps.back() += text[++at] == '0' ? '~' : '/';
        else
            steps.back() += text[at];
    }
    return steps;
}

std::string escapeStep(std::string_view step)
{
    std::string escaped;
    for (const char letter : step) {
        if (letter == '~' || letter == '/')
            escaped += letter == '~' ? "~0" : "~1";
        else
            escaped += letter;
    }
    return escaped;
}

std::string joinSteps(std::span<const std::string> steps)
{
    std::string text;
    for (const std::string& step : steps)
        text += (&step == steps.data() ? "" : "/") + escapeStep(step);
    return text;
}

JsonPath operator+(JsonPath path, std::span<const std::string> rest)
{
    path.insert(path.end(), rest.begin(), rest.end());
    return path;
}

JsonPath operator+(JsonPath path, std::string step)
{
    path.push_back(std::move(step));
    return path;
}

JsonValue follow(JsonValue from, std::span<const std::string> path)
{
    for (const std::string& step : path)
        from = from.child(step);
    return from;
}

JsonPath PathCursor::pathTo(ByteOffset offset)
{
    JsonPath path;
    for (std::size_t depth = 0;; ++depth) {
        for (; m_levels[depth].child != std::default_sentinel && (*m_levels[depth].child).range().end <= offset;
             ++m_levels[depth].child) {
            ++m_levels[depth].index;
            m_levels.resize(depth + 1);
        }
        const Level level = m_levels[depth];
        if (level.child == std::default_sentinel || !(*level.child).memberRange().contains(offset))
            return path;
        const JsonValue value = *level.child;
        path.push_back(value.hasKey() ? value.key() : std::to_string(level.index));
        if (m_levels.size() == depth + 1)
            m_levels.push_back({value.writtenChildren()});
    }
}

Result<PathPattern> PathPattern::parse(std::string_view text)
{
    PathPattern pattern;
    pattern.m_text = text;
    pattern.m_meansKeys = text == "#key";
    if (text.empty() || pattern.m_meansKeys)
        return pattern;
    if (!text.starts_with('/'))
        return Failure{"a path starts with a slash: " + quote('/' + pattern.m_text)};

    for (std::string& step : splitSteps(text.substr(1))) {
        if (pattern.m_meansKeys)
            return Failure{"nothing can follow @ or #key in a path, since a key has no parts"};
        const bool isAny = step == "*" || step == "@";
        pattern.m_meansKeys = step == "@" || step == "#key";
        if (step != "#key")
            pattern.m_steps.push_back({std::move(step), isAny});
    }
    return pattern;
}

bool PathPattern::matches(std::span<const std::string> path) const
{
    return std::ranges::equal(m_steps, path, &Step::accepts);
}

PathPattern PathPattern::then(const PathPattern& rest) const
{
    PathPattern joined = *this;
    joined.m_text += rest.m_text == "#key" ? "/#key" : rest.m_text;
    joined.m_steps.insert(joined.m_steps.end(), rest.m_steps.begin(), rest.m_steps.end());
    joined.m_meansKeys = m_meansKeys || rest.m_meansKeys;
    return joined;
}

bool PathPattern::canOverlap(const PathPattern& other) const
{
    return m_meansKeys == other.m_meansKeys &&
           std::ranges::equal(m_steps, other.m_steps, [](const Step& one, const Step& another) {
               return one.isAny || another.isAny || one.name == another.name;
           });
}

} // namespace assay
