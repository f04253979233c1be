#include "content/archive.h"

#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace assay {

Archive Archive::operator[](std::string_view key) const
{
    if (!isReading())
        return writing((*m_target)[key]);
    const auto member = m_source->find(key);
    if (member == m_source->end())
        refuse("lacks " + quote(key));
    return {nullptr, &*member, fmt::format("{}/{}", m_path, key), m_missing};
}

bool Archive::has(std::string_view key) const
{
    return m_source->contains(key);
}

Archive Archive::element(std::size_t index) const
{
    if (!isReading())
        return writing((*m_target)[index]);
    return {nullptr, &(*m_source)[index], fmt::format("{}/{}", m_path, index), m_missing};
}

std::vector<std::string> Archive::keys() const
{
    std::vector<std::string> all;
    if (!isReading()) {
        *m_target = nlohmann::json::object();
        return all;
    }
    if (!m_source->is_object())
        refuse("is not an object");
    for (const auto& member : m_source->items())
        all.push_back(member.key());
    return all;
}

void Archive::flag(bool& value) const
{
    if (!isReading())
        *m_target = value;
    else if (m_source->is_boolean())
        value = m_source->get<bool>();
    else
        refuse("is not true or false");
}

void Archive::text(std::string& value) const
{
    if (!isReading())
        *m_target = value;
    else if (m_source->is_string())
        value = m_source->get<std::string>();
    else
        refuse("is not a string");
}

void Archive::number(double& value, double low, double high) const
{
    if (!isReading()) {
        *m_target = value;
        return;
    }
    if (!m_source->is_number())
        refuse("is not a number");
    value = m_source->get<double>();
    if (value < low || value > high)
        refuse(fmt::format("is {}, outside {} to {}", value, low, high));
}

void Archive::bits(std::uint64_t& value) const
{
    std::string digits = fmt::format("{:016x}", value);
    text(digits);
    const char* end = digits.data() + digits.size();
    if (digits.size() != 16 || std::from_chars(digits.data(), end, value, 16).ptr != end)
        refuse("is not 16 hex digits");
}

void Archive::random(Random& generator) const
{
    std::uint64_t state = generator.state();
    bits(state);
    generator.resume(state);
}

std::int64_t Archive::transferWhole(std::int64_t value, std::int64_t low, std::int64_t high) const
{
    if (!isReading()) {
        *m_target = value;
        return value;
    }
    // Compared as a double first, since a number above 2^63 would wrap.
    if (!m_source->is_number_integer() || m_source->get<double>() > static_cast<double>(high) ||
        m_source->get<std::int64_t>() > high || m_source->get<std::int64_t>() < low)
        refuse(fmt::format("is not a whole number from {} to {}", low, high));
    return m_source->get<std::int64_t>();
}

std::size_t Archive::transferChoice(std::size_t index, std::span<const std::string_view> names) const
{
    std::string name(names[index]);
    text(name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        refuse("has the unknown value " + quote(name));
    return static_cast<std::size_t>(found - names.begin());
}

std::size_t Archive::transferLength(std::size_t length) const
{
    if (!isReading()) {
        *m_target = nlohmann::json::array();
        return length;
    }
    if (!m_source->is_array())
        refuse("is not an array");
    return m_source->size();
}

void Archive::noteMissing(std::string_view noun, std::string_view name) const
{
    if (m_missing)
        m_missing->insert(fmt::format("{} {}", noun, quote(name)));
}

void Archive::refuse(std::string_view why) const
{
    throw DamagedArchive(fmt::format("{} {}", m_path.empty() ? "it" : shorten(m_path, 120), why));
}

void hashJson(Hasher& hasher, const nlohmann::json& value)
{
    if (value.is_string())
        hasher.add(std::string_view(value.get_ref<const std::string&>()));
    else if (value.is_number_float())
        hasher.add(value.get<double>());
    else if (value.is_number())
        hasher.add(value.get<std::int64_t>());
    else if (value.is_boolean())
        hasher.add(value.get<bool>());
    else
        hasher.add(value.size());
    for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
        if (value.is_object())
            hasher.add(std::string_view(member.key()));
        hashJson(hasher, *member);
    }
}

} // namespace assay
