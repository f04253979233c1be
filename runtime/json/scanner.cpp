#include "json/scanner.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace assay {
namespace {

constexpr bool isDecimalDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

constexpr auto endsToken = [] {
    std::array<bool, 256> table{};
    for (const unsigned char byte : std::string_view(" \t\r\n,;]}/\"\0", 11))
        table[byte] = true;
    return table;
}();

std::optional<unsigned> unicodeEscapeAt(const char* at, const char* end)
{
    unsigned unit = 0;
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u' || std::from_chars(at + 2, at + 6, unit, 16).ptr != at + 6)
        return std::nullopt;
    return unit;
}

std::string explainJunkValue(std::string_view junk)
{
    const std::string lower = asciiLower(junk);
    if (junk.empty())
        return "a value is missing here";
    if (lower == "true" || lower == "false" || lower == "null")
        return fmt::format("{} must be written in small letters: {}", junk, lower);
    if (junk.starts_with("```"))
        return "this is a Markdown code fence; delete the lines with ```";
    if (junk.starts_with('\''))
        return "strings take double quotes, not single ones";
    if (junk.starts_with("“") || junk.starts_with("”") || junk.starts_with("„"))
        return "strings take straight double quotes (\"), not typographic ones";
    if (junk.starts_with("\u00A0"))
        return "this is a no-break space, which JSON does not count as white space";
    if (isDecimalDigit(junk.front()) || junk.find_first_of("+-.") == 0 || lower == "nan" || lower == "infinity")
        return quote(junk) + " is not a JSON number";
    return quote(junk) + " is not a value; text needs double quotes";
}

} // namespace

void Scanner::skipComments()
{
    while (m_at[0] == '/' && (m_at[1] == '/' || m_at[1] == '*')) {
        const ByteOffset begin = offset();
        note(begin, Liberty::Comment);
        const std::string_view rest(m_at + 2, m_end);
        if (m_at[1] == '/') {
            m_at = std::ranges::find_if(rest, [](char letter) { return letter == '\n' || letter == '\r'; });
        } else if (const std::size_t close = rest.find("*/"); close != std::string_view::npos) {
            m_at = rest.data() + close + 2;
        } else {
            giveUp({begin, begin + 2}, "this comment is never closed with */");
        }
        m_at += std::strspn(m_at, " \n\t\r");
    }
}

/// The closing quote, or null. Godot lets a string run over several lines, but far more often a quote was forgotten:
/// what follows the next quote tells the two apart.
const char* Scanner::findStringEnd(const char* quote) const
{
    bool spansLines = false;
    const char* at = quote + 1;
    for (; at < m_end && *at != '"'; ++at) {
        spansLines = spansLines || *at == '\n';
        if (*at == '\\')
            ++at;
    }
    if (at >= m_end)
        return nullptr;
    const char next = at[1 + std::strspn(at + 1, " \t")];
    return !spansLines || std::strchr(",:]}/\r\n", next) ? at : nullptr;
}

Scanner::Token Scanner::readUnusualString(const char* quote)
{
    const ByteOffset begin = offset();
    const char* close = findStringEnd(quote);
    if (!close) {
        const char* lineEnd = std::find(quote, m_end, '\n');
        const std::string_view line = trimmed({quote, lineEnd});
        // Brackets on this line may have been meant to close something, and then the rest cannot be trusted.
        if (lineEnd == m_end || line.find_first_of("{}[]") != std::string_view::npos) {
            giveUp({begin, begin + 1}, "this string has no closing quote");
        } else {
            m_at = quote + line.size() - (line.ends_with(',') ? 1 : 0);
            error({begin, offset()}, "this string has no closing quote");
        }
        return {};
    }

    Token token{JsonKind::String};
    bool hasControl = false;
    for (++m_at; m_at < close;) {
        if (*m_at == '\\') {
            token.hasEscapes = true;
            if (!readEscape()) {
                token = {};
                break;
            }
            continue;
        }
        if (static_cast<unsigned char>(*m_at) < ' ' && !std::exchange(hasControl, true))
            note(offset(), Liberty::ControlCharacter);
        ++m_at;
    }
    m_at = std::max(m_at, close + 1);
    return token;
}

bool Scanner::readEscape()
{
    const ByteOffset begin = offset();
    if (m_at[1] != 'u') {
        if (std::string_view("\"\\/bfnrt").find(m_at[1]) == std::string_view::npos) {
            error({begin, begin + 1}, R"(unknown escape; a backslash itself is written \\)");
            return false;
        }
        m_at += 2;
        return true;
    }
    const auto unit = unicodeEscapeAt(m_at, m_end);
    if (!unit) {
        error({begin, begin + 2}, R"(\u needs four hexadecimal digits; a backslash itself is written \\)");
        return false;
    }
    constexpr unsigned halfMask = 0xFC00;
    constexpr unsigned firstHalf = 0xD800;
    constexpr unsigned secondHalf = 0xDC00;
    const bool isPair =
        (*unit & halfMask) == firstHalf && (unicodeEscapeAt(m_at + 6, m_end).value_or(0) & halfMask) == secondHalf;
    if (!isPair && ((*unit & halfMask) == firstHalf || (*unit & halfMask) == secondHalf)) {
        error({begin, begin + 6}, "this escape is half of a surrogate pair, and the other half is missing");
        return false;
    }
    m_at += isPair ? 12 : 6;
    return true;
}

Scanner::Token Scanner::readBareValue()
{
    const char first = peek();
    if (isDecimalDigit(first) || first == '-')
        return {readNumber()};
    if (readWord("true") || readWord("false"))
        return {JsonKind::Boolean};
    if (readWord("null"))
        return {JsonKind::Null};
    reportJunkValue();
    return {};
}

JsonKind Scanner::readNumber()
{
    const ByteOffset begin = offset();
    const char* at = m_at + (*m_at == '-' ? 1 : 0);
    const auto skipDigits = [&at] {
        const char* first = at;
        while (isDecimalDigit(*at))
            ++at;
        return at - first;
    };
    const bool leadingZero = at[0] == '0' && isDecimalDigit(at[1]);
    const auto wholeDigits = skipDigits();
    const bool hasPoint = *at == '.';
    at += hasPoint ? 1 : 0;
    const auto fractionDigits = skipDigits();
    const bool hasExponent = *at == 'e' || *at == 'E';
    if (hasExponent)
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
    if (wholeDigits + fractionDigits == 0 || (hasExponent && skipDigits() == 0) ||
        !endsToken[static_cast<unsigned char>(*at)]) {
        reportJunkValue();
        return JsonKind::Invalid;
    }

    m_at = at;
    if (leadingZero)
        note(begin, Liberty::LeadingZero);
    if (hasPoint && (wholeDigits == 0 || fractionDigits == 0))
        note(begin, Liberty::BareDecimalPoint);
    const JsonKind kind = hasPoint || hasExponent ? JsonKind::Float : JsonKind::Integer;
    constexpr int alwaysExactDigits = 15;
    return hasExponent || wholeDigits > alwaysExactDigits ? checkUnusualNumber(begin, kind) : kind;
}

JsonKind Scanner::checkUnusualNumber(ByteOffset begin, JsonKind kind)
{
    const std::string_view text = textSince(begin);
    double number = 0;
    const bool outOfRange = std::from_chars(text.data(), m_at, number).ec != std::errc();
    const bool isTiny = text.find('-', 1) != std::string_view::npos;
    if (outOfRange && !isTiny) {
        error({begin, offset()}, "this number is too large; the largest is about 1.8e308");
        return JsonKind::Invalid;
    }
    std::uint64_t magnitude = ~std::uint64_t{0};
    std::from_chars(text.data() + (text.starts_with('-') ? 1 : 0), m_at, magnitude);
    if (kind == JsonKind::Integer && magnitude > std::uint64_t{1} << 53U)
        note(begin, Liberty::HugeInteger);
    return kind;
}

bool Scanner::readWord(std::string_view word)
{
    if (!std::string_view(m_at, m_end).starts_with(word) || !endsToken[static_cast<unsigned char>(m_at[word.size()])])
        return false;
    m_at += word.size();
    return true;
}

void Scanner::reportJunkValue()
{
    const ByteOffset begin = offset();
    skipJunk();
    const std::string_view junk = trimmed(textSince(begin));
    error({begin, begin + static_cast<ByteOffset>(junk.size())}, explainJunkValue(junk));
}

void Scanner::skipJunk(std::string_view alsoStopAt)
{
    const auto stops = [&](char letter) {
        return std::string_view(",[]{}\n").find(letter) != std::string_view::npos ||
               alsoStopAt.find(letter) != std::string_view::npos;
    };
    if (peek() == '\'') {
        const char* close = std::find_if(m_at + 1, m_end, [](char letter) { return letter == '\'' || letter == '\n'; });
        if (*close == '\'')
            m_at = close + 1;
    }
    m_at = std::find_if(m_at, m_end, stops);
}

void Scanner::error(ByteRange range, std::string message)
{
    if (m_out.isGarbled)
        return;
    if (m_out.errors.size() == maxSyntaxErrors)
        giveUp(range, fmt::format("more than {} syntax errors; the rest of the file was not read", maxSyntaxErrors));
    else
        m_out.errors.push_back({range, std::move(message)});
}

void Scanner::giveUp(ByteRange range, std::string message, Code code)
{
    if (!std::exchange(m_out.isGarbled, true))
        m_out.errors.push_back({range, std::move(message), code});
    m_at = m_end;
}

} // namespace assay
