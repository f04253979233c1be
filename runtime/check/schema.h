#pragma once

#include "check/pattern.h"
#include "json/value.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace assay {

enum class SchemaType : std::uint8_t { Null, Boolean, Integer, Number, String, Array, Object };

class TypeSet {
public:
    static constexpr TypeSet all() { return TypeSet(0x7F); }
    constexpr TypeSet() = default;

    /// Every integer is a number, so adding `Number` adds both.
    constexpr void add(SchemaType type)
    {
        m_bits |= bit(type) | (type == SchemaType::Number ? bit(SchemaType::Integer) : 0U);
    }
    [[nodiscard]] constexpr bool has(SchemaType type) const { return (m_bits & bit(type)) != 0; }
    [[nodiscard]] bool admits(JsonValue value) const;
    /// "a number or a string"
    [[nodiscard]] std::string description() const;

    constexpr TypeSet operator|(TypeSet other) const { return TypeSet(m_bits | other.m_bits); }
    constexpr TypeSet operator&(TypeSet other) const { return TypeSet(m_bits & other.m_bits); }
    bool operator==(const TypeSet&) const = default;

private:
    explicit constexpr TypeSet(unsigned bits) : m_bits(bits) {}
    static constexpr unsigned bit(SchemaType type) { return 1U << static_cast<unsigned>(type); }

    unsigned m_bits = 0;
};

struct CountRange {
    std::size_t least = 0;
    std::size_t most = std::numeric_limits<std::size_t>::max();

    [[nodiscard]] bool holds(std::size_t count) const { return least <= count && count <= most; }
    bool operator==(const CountRange&) const = default;
};

struct NumberBound {
    double value = 0;
    bool isLower = true;
    bool isExclusive = false;

    [[nodiscard]] bool holds(double number) const
    {
        return number == value ? !isExclusive : (number > value) == isLower;
    }
    /// "at least 1"
    [[nodiscard]] std::string description() const;
};

/// One compiled JSON Schema. It points to other schemas, and into the documents, of the CompiledSchema that owns it.
struct Schema {
    struct Property {
        std::string name;
        const Schema* schema = nullptr; ///< Null for a name that is only required.
        bool isRequired = false;
    };

    struct PatternProperty {
        Pattern pattern;
        const Schema* schema;
    };

    /// What else must hold of an object that has `field`.
    struct Dependency {
        std::string field;
        std::vector<std::string> required;
        const Schema* schema = nullptr;
    };

    bool isNever = false; ///< The schema `false`.
    /// Has a keyword, such as `oneOf`, under which an edit to one part of a value can change what is found in another.
    bool judgesWhole = false;
    TypeSet types = TypeSet::all();
    std::vector<std::vector<JsonValue>> choices; ///< From `enum` and `const`: the value must be in each list.

    std::vector<NumberBound> bounds;
    std::optional<double> multipleOf;

    CountRange length;
    std::optional<Pattern> pattern;

    std::vector<const Schema*> prefixItems;
    const Schema* items = nullptr;
    CountRange itemCount;
    bool uniqueItems = false;
    const Schema* contains = nullptr;
    CountRange containedCount;
    const Schema* unevaluatedItems = nullptr;

    std::vector<Property> properties; ///< In the order of the schema's text.
    std::unordered_map<std::string_view, std::size_t> propertyIndex;
    std::size_t requiredCount = 0;
    std::vector<PatternProperty> patternProperties;
    const Schema* additionalProperties = nullptr;
    const Schema* propertyNames = nullptr;
    CountRange propertyCount;
    std::vector<Dependency> dependencies;
    const Schema* unevaluatedProperties = nullptr;

    std::vector<const Schema*> allOf; ///< The target of a `$ref` too.
    std::vector<const Schema*> anyOf;
    std::vector<const Schema*> oneOf;
    const Schema* forbidden = nullptr;
    const Schema* condition = nullptr;
    const Schema* whenTrue = nullptr;
    const Schema* whenFalse = nullptr;

    JsonValue source; ///< As written, for the annotations.

    [[nodiscard]] const Property* findProperty(std::string_view name) const;
    [[nodiscard]] const Schema* forUnevaluatedIn(JsonValue value) const
    {
        return value.isObject() ? unevaluatedProperties : value.isArray() ? unevaluatedItems : nullptr;
    }
};

} // namespace assay
