#include "json/root_cause.h"

#include "base/text.h"
#include "base/unicode.h"
#include "json/value.h"

#include <QByteArrayView>

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

constexpr std::string_view unquotedKey = "keys need double quotes";
constexpr std::string_view hjsonMessage =
    "this looks like Hjson, JSON5 or YAML, not JSON: its keys are not in double quotes";

ByteRange byteAt(std::size_t offset)
{
    return {static_cast<ByteOffset>(offset), static_cast<ByteOffset>(offset + 1)};
}

std::size_t firstInvalidByte(std::string_view text)
{
    const auto isAscii = [](unsigned char byte) { return byte < 0x80; };
    for (const auto* run = text.begin(); run != text.end();) {
        run = std::find_if_not(run, text.end(), isAscii);
        const auto* runEnd = std::find_if(run, text.end(), isAscii);
        if (!isUtf8({run, runEnd}))
            return static_cast<std::size_t>(run - text.begin());
        run = runEnd;
    }
    return 0;
}

std::optional<SyntaxError> findConflictMarker(std::string_view text)
{
    const std::size_t lineBreak = text.find("\n<<<<<<<");
    const bool isFirstLine = text.substr(byteOrderMarkSize(text)).starts_with("<<<<<<<");
    if (!isFirstLine && lineBreak == std::string_view::npos)
        return std::nullopt;
    const auto begin = static_cast<ByteOffset>(isFirstLine ? byteOrderMarkSize(text) : lineBreak + 1);
    return SyntaxError{{begin, begin + 7}, "the file has git conflict markers; finish the merge first"};
}

/// The first line from `offset` on that is not blank or a # comment.
std::string_view firstLineOfData(std::string_view text, std::size_t offset)
{
    while (offset < text.size()) {
        const std::size_t end = std::min(text.find('\n', offset), text.size());
        if (const std::string_view line = trimmed(text.substr(offset, end - offset)); !line.empty() && line[0] != '#')
            return line;
        offset = end + 1;
    }
    return {};
}

std::optional<SyntaxError> findHjson(std::string_view text, const Reading& reading)
{
    const SyntaxError& first = reading.errors.front();
    const std::string_view line = firstLineOfData(text, first.range.begin);
    const bool lacksOuterBraces = reading.nodes.front().kind == JsonKind::Invalid &&
                                  line.substr(0, line.find_first_of("{[,")).find(':') != std::string_view::npos;
    const auto isUnquoted = [](const SyntaxError& error) { return error.message.starts_with(unquotedKey); };
    const bool hasQuotedKeys = text.find("\":") != std::string_view::npos;
    const int tooManyForSlips = hasQuotedKeys ? 3 : 2;
    if (lacksOuterBraces || std::ranges::count_if(reading.errors, isUnquoted) >= tooManyForSlips)
        return SyntaxError{first.range, std::string(hjsonMessage)};
    return std::nullopt;
}

/// How far the text at `offset` is indented, if it is the first thing on its line.
std::optional<std::size_t> indentOf(std::string_view text, ByteOffset offset)
{
    const std::size_t before = offset == 0 ? std::string_view::npos : text.find_last_not_of(" \t", offset - 1);
    if (before == std::string_view::npos || text[before] != '\n')
        return std::nullopt;
    return offset - before - 1;
}

/// A forgotten closing bracket is only noticed at the end of the file, but the indentation shows where it belongs:
/// before the first child that is indented no further than its parent.
std::optional<SyntaxError> findForgottenClose(std::string_view text, JsonValue container)
{
    const auto indent = indentOf(text, container.memberRange().begin);
    for (const JsonValue child : container.writtenChildren()) {
        const auto childIndent = indentOf(text, child.memberRange().begin);
        if (indent > 0U && childIndent && childIndent <= indent) {
            return SyntaxError{byteAt(container.range().begin),
                               fmt::format("this '{}' is never closed; by the indentation, a '{}' is missing before {}",
                                           container.source().front(), container.isObject() ? '}' : ']',
                                           child.hasKey() ? quote(child.key()) : "the next element")};
        }
        if (auto found = findForgottenClose(text, child))
            return found;
    }
    return std::nullopt;
}

} // namespace

std::optional<SyntaxError> findUnreadableText(std::string_view text)
{
    if (text.find_first_not_of(" \t\r\n", byteOrderMarkSize(text)) == std::string_view::npos)
        return SyntaxError{{}, "the file is empty; a table with no rows is written {} or []"};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        text.substr(0, 2).find('\0') != std::string_view::npos)
        return SyntaxError{{}, "the file is UTF-16 or UTF-32; save it as UTF-8"};
    if (!isUtf8(text))
        return SyntaxError{byteAt(firstInvalidByte(text)), "this character is not UTF-8; save the file as UTF-8"};
    return std::nullopt;
}

void reduceToRootCause(std::string_view text, Reading& reading)
{
    auto cause = findConflictMarker(text);
    if (!cause)
        cause = findHjson(text, reading);
    if (cause) {
        reading = {.errors = {std::move(*cause)}, .isGarbled = true};
        return;
    }
    if (!reading.isGarbled)
        return;

    // Once the structure is lost, these are more likely its echoes than mistakes of their own.
    reading.liberties.clear();
    reading.duplicates.clear();
    if (reading.errors.back().code == Code::Syntax)
        cause = findForgottenClose(text, JsonValue(text.data(), reading.nodes.data()));
    if (cause) {
        std::erase_if(reading.errors, [&](const SyntaxError& error) {
            return error.range.begin >= cause->range.begin || &error == &reading.errors.back();
        });
        reading.errors.push_back(std::move(*cause));
    } else if (reading.errors.size() <= maxSyntaxErrors) {
        reading.errors.resize(1);
    }
}

std::string explainBadKey(std::string_view text, ByteOffset offset, std::string_view junk, bool colonFollows)
{
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    if (junk.starts_with("\u00A0"))
        return "this is a no-break space, which JSON does not count as white space";
    if (colonFollows && !junk.empty())
        return fmt::format("{}: {}", unquotedKey, shorten(junk, 40));
    if (offset >= 2 && offset < text.size() && isDigit(text[offset]) && text[offset - 1] == ',' &&
        isDigit(text[offset - 2]))
        return "a number cannot contain a comma; write decimals with a point, and no thousands separator";
    if (junk.starts_with('#'))
        return "'#' does not start a comment in JSON";
    return "expected a key in double quotes";
}

std::string explainTextAfterValue(std::string_view text, ByteOffset valueEnd, ByteOffset offset, char close)
{
    if (offset == valueEnd && text[valueEnd - 1] == '"' && text[offset] != ';' && text[offset] != ':')
        return R"(the string ends before this; a quote inside a string is written \")";
    return fmt::format("expected ',' or '{}' after the value", close);
}

} // namespace assay
