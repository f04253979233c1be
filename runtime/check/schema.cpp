#include "check/schema.h"

#include "base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {

bool TypeSet::admits(JsonValue value) const
{
    switch (value.kind()) {
    case JsonKind::Null: return has(SchemaType::Null);
    case JsonKind::Boolean: return has(SchemaType::Boolean);
    case JsonKind::Integer: return has(SchemaType::Integer);
    case JsonKind::Float:
        return has(SchemaType::Number) || (has(SchemaType::Integer) && std::floor(value.number()) == value.number());
    case JsonKind::String: return has(SchemaType::String);
    case JsonKind::Array: return has(SchemaType::Array);
    case JsonKind::Object: return has(SchemaType::Object);
    case JsonKind::Invalid: return true;
    }
    return false;
}

std::string TypeSet::description() const
{
    std::vector<std::string> names;
    if (has(SchemaType::Integer))
        names.emplace_back(has(SchemaType::Number) ? "a number" : "an integer");
    for (const auto& [type, name] : {std::pair{SchemaType::String, "a string"},
                                     {SchemaType::Boolean, "a boolean"},
                                     {SchemaType::Array, "an array"},
                                     {SchemaType::Object, "an object"},
                                     {SchemaType::Null, "null"}}) {
        if (has(type))
            names.emplace_back(name);
    }
    return names.empty() ? "no value" : joinWords(names, "or");
}

std::string NumberBound::description() const
{
    if (isExclusive)
        return fmt::format("{} than {}", isLower ? "more" : "less", value);
    return fmt::format("at {} {}", isLower ? "least" : "most", value);
}

const Schema::Property* Schema::findProperty(std::string_view name) const
{
    const auto entry = propertyIndex.find(name);
    return entry == propertyIndex.end() ? nullptr : &properties[entry->second];
}

} // namespace assay
