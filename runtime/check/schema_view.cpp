#include "check/schema_view.h"

#include <algorithm>

namespace assay {
namespace {

/// The bounds end the loops of a schema that the compiler has refused.
TypeSet typesOf(const Schema& schema, int& visitsLeft, int depthLeft = 8)
{
    TypeSet types = schema.isNever ? TypeSet() : schema.types;
    if (depthLeft == 0 || --visitsLeft < 0)
        return types;
    for (const Schema* part : schema.allOf)
        types = types & typesOf(*part, visitsLeft, depthLeft - 1);
    for (const auto* branches : {&schema.anyOf, &schema.oneOf}) {
        TypeSet offered;
        for (const Schema* branch : *branches)
            offered = offered | typesOf(*branch, visitsLeft, depthLeft - 1);
        if (!branches->empty())
            types = types & offered;
    }
    return types;
}

TypeSet typesOf(const Schema& schema)
{
    int visitsLeft = 10'000;
    return typesOf(schema, visitsLeft);
}

} // namespace

SchemaView::SchemaView(const Schema* schema)
{
    add(schema, true);
}

void SchemaView::add(const Schema* schema, bool isCertain)
{
    constexpr std::size_t mostParts = 256;
    if (!schema || m_parts.size() == mostParts || std::ranges::count(m_parts, schema, &Part::schema) > 0)
        return;
    m_parts.push_back({schema, isCertain});
    for (const Schema* part : schema->allOf)
        add(part, isCertain);
    for (const auto* branches : {&schema->anyOf, &schema->oneOf}) {
        for (const Schema* branch : *branches)
            add(branch, false);
    }
}

void SchemaView::merge(const SchemaView& other)
{
    for (const Part& part : other.m_parts)
        add(part.schema, part.isCertain);
}

SchemaView SchemaView::child(std::string_view step) const
{
    SchemaView view;
    const auto index = step == "-" ? std::numeric_limits<std::size_t>::max() : parseIndex(step);
    for (const auto& [schema, isCertain] : m_parts) {
        const Schema::Property* property = schema->findProperty(step);
        bool isDescribed = property && property->schema;
        if (isDescribed)
            view.add(property->schema, isCertain);
        for (const Schema::PatternProperty& rule : schema->patternProperties) {
            if (rule.pattern.isFoundIn(step).value_or(false)) {
                view.add(rule.schema, isCertain);
                isDescribed = true;
            }
        }
        if (!isDescribed && schema->additionalProperties && !schema->additionalProperties->isNever)
            view.add(schema->additionalProperties, isCertain);
        if (index)
            view.add(*index < schema->prefixItems.size() ? schema->prefixItems[*index] : schema->items, isCertain);
    }
    return view;
}

SchemaView SchemaView::descend(std::span<const std::string> path) const
{
    SchemaView view = *this;
    for (const std::string& step : path)
        view = view.child(step);
    return view;
}

SchemaView SchemaView::anyChild() const
{
    SchemaView view;
    for (const auto& [schema, isCertain] : m_parts) {
        for (const Schema* any : {schema->additionalProperties, schema->items}) {
            if (any && !any->isNever)
                view.add(any, isCertain);
        }
        for (const Schema::PatternProperty& rule : schema->patternProperties)
            view.add(rule.schema, isCertain && schema->patternProperties.size() == 1);
    }
    return view;
}

SchemaView SchemaView::keys() const
{
    SchemaView view;
    for (const auto& [schema, isCertain] : m_parts)
        view.add(schema->propertyNames, isCertain);
    return view;
}

std::vector<std::string> SchemaView::fieldNames() const
{
    std::vector<std::string> names;
    for (const Part& part : m_parts) {
        for (const Schema::Property& property : part.schema->properties) {
            if (std::ranges::count(names, property.name) == 0)
                names.push_back(property.name);
        }
    }
    return names;
}

bool SchemaView::isRequired(std::string_view field) const
{
    return std::ranges::any_of(m_parts, [&](const Part& part) {
        const Schema::Property* property = part.schema->findProperty(field);
        return part.isCertain && property && property->isRequired;
    });
}

bool SchemaView::allowsOtherFields() const
{
    return std::ranges::none_of(m_parts, [](const Part& part) {
        const Schema* other = part.schema->additionalProperties;
        if (!other)
            other = part.schema->unevaluatedProperties;
        return part.isCertain && other && other->isNever && part.schema->patternProperties.empty();
    });
}

TypeSet SchemaView::types() const
{
    TypeSet certain = TypeSet::all();
    TypeSet possible;
    for (const Part& part : m_parts) {
        if (part.isCertain)
            certain = certain & typesOf(*part.schema);
        possible = possible | typesOf(*part.schema);
    }
    return isEmpty() ? certain : certain & possible;
}

std::span<const JsonValue> SchemaView::choices() const
{
    for (const Part& part : m_parts) {
        if (part.isCertain && !part.schema->choices.empty())
            return part.schema->choices.front();
    }
    return {};
}

std::vector<NumberBound> SchemaView::bounds() const
{
    std::vector<NumberBound> all;
    for (const Part& part : m_parts) {
        if (part.isCertain)
            all.insert(all.end(), part.schema->bounds.begin(), part.schema->bounds.end());
    }
    return all;
}

JsonValue SchemaView::annotation(std::string_view keyword) const
{
    for (const Part& part : m_parts) {
        if (const JsonValue value = part.schema->source.member(keyword))
            return value;
    }
    return {};
}

std::string SchemaView::text(std::string_view keyword) const
{
    const JsonValue value = annotation(keyword);
    return value.isString() ? value.string() : std::string();
}

std::vector<JsonValue> SchemaView::sources() const
{
    std::vector<JsonValue> written;
    written.reserve(m_parts.size());
    for (const Part& part : m_parts)
        written.push_back(part.schema->source);
    return written;
}

} // namespace assay
