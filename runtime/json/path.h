#pragma once

#include "base/result.h"
#include "json/value.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// Keys and array indexes that lead from one value down to another.
using JsonPath = std::vector<std::string>;

/// Splits at slashes and undoes the JSON Pointer escapes ~0 and ~1. "a/b" has two steps, and "" has one.
JsonPath splitSteps(std::string_view text);
/// The reverse of `splitSteps`.
std::string joinSteps(std::span<const std::string> steps);
std::string escapeStep(std::string_view step);

JsonPath operator+(JsonPath path, std::span<const std::string> rest);
JsonPath operator+(JsonPath path, std::string step);

JsonValue follow(JsonValue from, std::span<const std::string> path);

/// Finds the paths to many places in one pass over a value.
class PathCursor {
public:
    explicit PathCursor(JsonValue from) : m_levels{{from.writtenChildren()}} {}

    /// The path down to the innermost member or element whose text holds `offset`. Offsets must not decrease.
    JsonPath pathTo(ByteOffset offset);

private:
    struct Level {
        JsonChildren child;
        std::size_t index = 0;
    };
    std::vector<Level> m_levels;
};

/// Keys under which people keep notes in JSON. They are never rows or references.
inline bool isNoteKey(std::string_view key)
{
    return key == "_comment" || key == "$comment" || key == "$schema" || key == "//";
}

/// A JSON Pointer in which `*` is every element or member value, and a last `@` is every member key. A last `#key` is
/// the key that the value stands under.
class PathPattern {
public:
    /// Matches the value that it starts from.
    PathPattern() = default;
    static Result<PathPattern> parse(std::string_view text);

    struct Step {
        std::string name;
        bool isAny = false;

        [[nodiscard]] bool accepts(std::string_view step) const { return isAny ? !isNoteKey(step) : step == name; }
    };

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] std::span<const Step> steps() const { return m_steps; }
    /// Whether it means the keys of the values that it matches.
    [[nodiscard]] bool meansKeys() const { return m_meansKeys; }

    [[nodiscard]] bool matches(std::span<const std::string> path) const;
    /// This pattern, then `rest` from each of its matches.
    [[nodiscard]] PathPattern then(const PathPattern& rest) const;
    [[nodiscard]] bool canOverlap(const PathPattern& other) const;

    /// Calls `visit(match, parent)` in the order of the text. `parent` is no value for a match of `from` itself.
    template <typename Visit>
    void forEachMatch(JsonValue from, const Visit& visit) const
    {
        walk(from, JsonValue(), m_steps, visit);
    }

private:
    template <typename Visit>
    static void walk(JsonValue value, JsonValue parent, std::span<const Step> steps, const Visit& visit)
    {
        if (!value)
            return;
        if (steps.empty()) {
            visit(value, parent);
        } else if (!steps.front().isAny) {
            walk(value.child(steps.front().name), value, steps.subspan(1), visit);
        } else {
            std::string scratch;
            for (const JsonValue child : value.children()) {
                if (!isNoteKey(child.key(scratch)))
                    walk(child, value, steps.subspan(1), visit);
            }
        }
    }

    std::string m_text;
    std::vector<Step> m_steps;
    bool m_meansKeys = false;
};

} // namespace assay
