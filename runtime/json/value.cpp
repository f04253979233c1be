#include "json/value.h"

#include "base/text.h"

#include <QString>

#include <boost/container_hash/hash.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace assay {
namespace {

template <typename Number>
std::optional<Number> parseWhole(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

/// Decodes the run of \uXXXX escapes that `escaped` starts with, as one piece since a pair may be one character.
void decodeUnicodeEscapes(std::string_view& escaped, std::string& out)
{
    QString units;
    for (; escaped.starts_with("\\u"); escaped.remove_prefix(6)) {
        std::uint16_t unit = 0;
        std::from_chars(escaped.data() + 2, escaped.data() + 6, unit, 16);
        units += QChar(unit);
    }
    out += units.toStdString();
}

/// Wide enough on the usual machines to tell 64-bit integers apart, which a double cannot.
long double exactNumber(JsonValue value)
{
    if (value.is(JsonKind::Integer)) {
        if (const auto small = parseWhole<std::int64_t>(value.source()))
            return static_cast<long double>(*small);
        if (const auto large = parseWhole<std::uint64_t>(value.source()))
            return static_cast<long double>(*large);
    }
    return value.number();
}

std::vector<std::pair<std::string, JsonValue>> sortedMembers(JsonValue object)
{
    std::vector<std::pair<std::string, JsonValue>> members;
    for (const JsonValue member : object.children())
        members.emplace_back(member.key(), member);
    std::ranges::sort(members, {}, &std::pair<std::string, JsonValue>::first);
    return members;
}

/// Repairs the spellings that Godot allows: 007, 2. and -.5.
std::string strictNumber(std::string_view written)
{
    std::string text(written);
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    const auto isDigit = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
    while (text[first] == '0' && isDigit(first + 1))
        text.erase(first, 1);
    if (text[first] == '.')
        text.insert(first, "0");
    if (const std::size_t point = text.find('.'); point != std::string::npos && !isDigit(point + 1))
        text.insert(point + 1, "0");
    return text;
}

void appendStrict(JsonValue value, std::string& out)
{
    if (!value.isContainer()) {
        const bool hasRawControl = std::ranges::any_of(value.source(), [](unsigned char byte) { return byte < ' '; });
        if (value.isNumber())
            out += strictNumber(value.source());
        else if (value.is(JsonKind::Invalid))
            out += "null";
        else
            out += hasRawControl ? jsonString(value.string()) : std::string(value.source());
        return;
    }
    out += value.isObject() ? '{' : '[';
    std::string_view separator;
    for (const JsonValue child : value.children()) {
        out += std::exchange(separator, ", ");
        if (value.isObject())
            out += jsonString(child.key()) + ": ";
        appendStrict(child, out);
    }
    out += value.isObject() ? '}' : ']';
}

/// Several times faster for the few digits that most tables are full of. Up to 15 digits and a power of ten are both
/// exact as doubles, so their quotient is rounded correctly.
std::optional<double> shortNumber(std::string_view text)
{
    constexpr std::size_t mostExactDigits = 15;
    if (text.size() > mostExactDigits)
        return std::nullopt;
    const bool isNegative = text.starts_with('-');
    std::int64_t digits = 0;
    std::int64_t divisor = 0;
    for (const char letter : text.substr(isNegative ? 1 : 0)) {
        if (letter == '.') {
            divisor = 1;
        } else if (letter >= '0' && letter <= '9') {
            digits = digits * 10 + (letter - '0');
            divisor *= 10;
        } else {
            return std::nullopt;
        }
    }
    if (divisor == 0)
        return static_cast<double>(isNegative ? -digits : digits);
    const double magnitude = static_cast<double>(digits) / static_cast<double>(divisor);
    return isNegative ? -magnitude : magnitude;
}

} // namespace

double JsonValue::number() const
{
    if (const auto number = shortNumber(source()))
        return *number;
    // Left at zero by a number too small for a double; the reader has refused those that are too large.
    double number = 0;
    std::from_chars(m_text + m_node->begin, m_text + m_node->end, number);
    return number;
}

std::string JsonValue::string() const
{
    std::string scratch;
    return std::string(string(scratch));
}

std::string JsonValue::key() const
{
    std::string scratch;
    return std::string(key(scratch));
}

JsonValue JsonValue::keyAsValue(Node& storage) const
{
    storage = Node{.start = m_node->start,
                   .keyEnd = m_node->start,
                   .hasEscapes = m_node->keyHasEscapes,
                   .begin = m_node->start,
                   .end = m_node->keyEnd,
                   .subtreeSize = 1,
                   .kind = JsonKind::String};
    return {m_text, &storage};
}

std::size_t JsonValue::childCount() const
{
    return static_cast<std::size_t>(std::ranges::distance(children()));
}

JsonValue JsonValue::member(std::string_view name) const
{
    if (!isObject())
        return {};
    std::string scratch;
    for (const JsonValue candidate : children()) {
        if (candidate.key(scratch) == name)
            return candidate;
    }
    return {};
}

JsonValue JsonValue::element(std::size_t index) const
{
    if (!isArray())
        return {};
    for (const JsonValue candidate : children()) {
        if (index-- == 0)
            return candidate;
    }
    return {};
}

JsonValue JsonValue::child(std::string_view step) const
{
    if (!isArray())
        return member(step);
    const auto index = parseIndex(step);
    return index ? element(*index) : JsonValue();
}

// The reader has checked every escape, so none is cut short or unknown.
std::string_view JsonValue::decode(std::string_view escaped, std::string& scratch)
{
    constexpr std::string_view letters = "bfnrt\"\\/";
    constexpr std::string_view meanings = "\b\f\n\r\t\"\\/";
    scratch.clear();
    for (std::size_t slash = escaped.find('\\'); slash != std::string_view::npos; slash = escaped.find('\\')) {
        scratch += escaped.substr(0, slash);
        escaped.remove_prefix(slash);
        if (escaped[1] == 'u') {
            decodeUnicodeEscapes(escaped, scratch);
        } else {
            scratch += meanings[letters.find(escaped[1])];
            escaped.remove_prefix(2);
        }
    }
    return scratch += escaped;
}

std::optional<std::size_t> parseIndex(std::string_view step)
{
    if (step.size() > 1 && step.front() == '0')
        return std::nullopt;
    return parseWhole<std::size_t>(step);
}

bool sameValue(JsonValue left, JsonValue right)
{
    if (!left || !right)
        return !left && !right;
    constexpr std::size_t digitsOfWidestInteger = 20;
    if (left.is(JsonKind::Integer) && right.is(JsonKind::Integer) && left.source().size() >= digitsOfWidestInteger)
        return strictNumber(left.source()) == strictNumber(right.source());
    if (left.isNumber() && right.isNumber())
        return exactNumber(left) == exactNumber(right);
    if (left.kind() != right.kind())
        return false;
    if (left.isArray())
        return std::ranges::equal(left.children(), right.children(), sameValue);
    if (left.isObject()) {
        return std::ranges::equal(sortedMembers(left), sortedMembers(right), [](const auto& one, const auto& other) {
            return one.first == other.first && sameValue(one.second, other.second);
        });
    }
    if (left.node().hasEscapes || right.node().hasEscapes)
        return left.string() == right.string();
    return left.source() == right.source();
}

std::size_t hashValue(JsonValue value)
{
    std::string scratch;
    if (value.isNumber())
        return std::hash<double>()(value.number());
    if (!value.isContainer())
        return std::hash<std::string_view>()(value.isString() ? value.string(scratch) : value.source());

    std::size_t hash = 0;
    for (const JsonValue child : value.children()) {
        std::size_t childHash = value.isObject() ? std::hash<std::string_view>()(child.key(scratch)) : hash;
        boost::hash_combine(childHash, hashValue(child));
        hash += childHash;
    }
    return hash;
}

std::string describe(JsonValue value)
{
    switch (value.kind()) {
    case JsonKind::String: return "the string " + quote(value.string());
    case JsonKind::Integer:
    case JsonKind::Float: return "the number " + shorten(value.source(), 40);
    case JsonKind::Array: return "an array";
    case JsonKind::Object: return "an object";
    default: return shorten(value.source(), 40);
    }
}

nlohmann::json toJson(JsonValue value)
{
    if (value.isObject()) {
        auto object = nlohmann::json::object();
        for (const JsonValue member : value.children())
            object.emplace(member.key(), toJson(member));
        return object;
    }
    if (value.isArray()) {
        auto array = nlohmann::json::array();
        for (const JsonValue element : value.children())
            array.push_back(toJson(element));
        return array;
    }
    if (value.is(JsonKind::Integer)) {
        if (const auto natural = parseWhole<std::uint64_t>(value.source()))
            return *natural;
        if (const auto negative = parseWhole<std::int64_t>(value.source()))
            return *negative;
    }
    if (value.isNumber())
        return value.number();
    if (value.isString())
        return value.string();
    return value.is(JsonKind::Boolean) ? nlohmann::json(value.isTrue()) : nlohmann::json();
}

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string strictText(JsonValue value)
{
    std::string text;
    appendStrict(value, text);
    return text;
}

} // namespace assay
