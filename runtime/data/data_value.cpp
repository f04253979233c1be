#include "data/data_value.h"

#include "json/path.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace assay {
namespace {

const nlohmann::json* childOf(const nlohmann::json* parent, std::string_view step)
{
    if (parent && parent->is_object()) {
        const auto member = parent->find(step);
        return member == parent->end() ? nullptr : &*member;
    }
    const auto index = parseIndex(step);
    return parent && parent->is_array() && index && *index < parent->size() ? &(*parent)[*index] : nullptr;
}

bool isWholeNumber(const nlohmann::json& value)
{
    constexpr double firstTooLarge = 0x1p63;
    return value.is_number() && std::floor(value.get<double>()) == value.get<double>() &&
           std::abs(value.get<double>()) < firstTooLarge;
}

} // namespace

DataValue::DataValue(const nlohmann::json* written, SchemaView schema, std::string key, std::string address)
    : m_written(written), m_schema(std::move(schema)), m_key(std::move(key)), m_address(std::move(address))
{
    if (const JsonValue value = m_schema.annotation("default"))
        m_default = std::make_shared<nlohmann::json>(toJson(value));
}

const nlohmann::json& DataValue::raw() const
{
    static const auto nothing = nlohmann::json::object();
    return m_written ? *m_written : nothing;
}

const nlohmann::json& DataValue::json() const
{
    static const nlohmann::json null;
    if (m_written)
        return *m_written;
    return m_default ? *m_default : null;
}

DataValue DataValue::operator[](std::string_view field) const
{
    DataValue child(childOf(m_written, field), m_schema.child(field), std::string(field),
                    m_address + '/' + escapeStep(field));
    // The default of a whole missing value says more than those of its parts.
    if (const nlohmann::json* part = m_written ? nullptr : childOf(m_default.get(), field))
        child.m_default = {m_default, part};
    return child;
}

std::vector<DataValue> DataValue::children() const
{
    std::vector<DataValue> all;
    if (!json().is_structured())
        return all;
    for (const auto& item : json().items()) {
        if (!isNoteKey(item.key()))
            all.push_back((*this)[item.key()]);
    }
    return all;
}

const nlohmann::json* DataValue::firstWhere(bool (*hasType)(const nlohmann::json&)) const
{
    for (const nlohmann::json* candidate : {m_written, m_default.get()}) {
        if (candidate && hasType(*candidate))
            return candidate;
    }
    return nullptr;
}

double DataValue::number(double fallback) const
{
    const nlohmann::json* value = firstWhere([](const nlohmann::json& one) { return one.is_number(); });
    return value ? value->get<double>() : fallback;
}

std::int64_t DataValue::integer(std::int64_t fallback) const
{
    const nlohmann::json* value = firstWhere(isWholeNumber);
    return value ? value->get<std::int64_t>() : fallback;
}

bool DataValue::flag(bool fallback) const
{
    const nlohmann::json* value = firstWhere([](const nlohmann::json& one) { return one.is_boolean(); });
    return value ? value->get<bool>() : fallback;
}

std::string DataValue::text(std::string_view fallback) const
{
    const nlohmann::json* value = firstWhere([](const nlohmann::json& one) { return one.is_string(); });
    return value ? value->get<std::string>() : std::string(fallback);
}

} // namespace assay
