#include "json/reader.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"
#include "json/root_cause.h"
#include "json/scanner.h"
#include "json/value.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <forward_list>

namespace assay {
namespace {

/// The same for equal keys that are written alike, and rarely for others. Taken while the key is in the cache, it
/// spares nearly every object a real comparison of its keys.
[[gnu::always_inline]] inline std::uint64_t fingerprint(std::string_view quotedKey)
{
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    std::uint64_t print = quotedKey.size();
    const auto mixIn = [&](auto word, std::size_t offset) {
        std::memcpy(&word, quotedKey.data() + offset, sizeof word);
        print = (std::rotl(print, 29) ^ word) * mixer;
    };
    const auto mixInAll = [&](auto word) {
        for (std::size_t offset = 0; offset + sizeof word < quotedKey.size(); offset += sizeof word)
            mixIn(word, offset);
        mixIn(word, quotedKey.size() - sizeof word);
    };
    quotedKey.size() >= sizeof(std::uint64_t) ? mixInAll(std::uint64_t{}) : mixInAll(std::uint16_t{});
    return print;
}

bool hasRepeats(std::span<const std::uint64_t> prints)
{
    constexpr std::size_t mostComparedInPairs = 48;
    if (prints.size() > mostComparedInPairs)
        return boost::unordered_flat_set<std::uint64_t>(prints.begin(), prints.end(), prints.size()).size() <
               prints.size();
    bool found = false;
    for (std::size_t later = 1; later < prints.size(); ++later) {
        for (const std::uint64_t earlier : prints.first(later))
            found |= earlier == prints[later];
    }
    return found;
}

class Reader {
public:
    Reader(const std::string& text, ByteOffset offset, int depth, Reading& out)
        : m_text(text), m_scanner(text, offset, out), m_out(out), m_depth(depth)
    {
    }

    void readDocument()
    {
        m_scanner.skipBlank();
        readElement();
        m_scanner.skipBlank();
        if (!m_scanner.atEnd())
            m_scanner.giveUp(here(), "unexpected text after the end of the JSON; is there a closing bracket too many?");
    }

    bool readRun(const ChildRun& run)
    {
        const bool isObject = run.containerKind == JsonKind::Object;
        const char close = isObject ? '}' : ']';
        bool hasChild = run.followsChild ? stepToNextChild(close) : stepToFirstChild(close);
        for (; hasChild && m_scanner.offset() < run.range.end; hasChild = stepToNextChild(close))
            isObject ? readMember() : readElement();
        return hasChild == run.precedesChild && m_scanner.offset() == run.range.end && m_out.errors.empty();
    }

private:
    [[nodiscard]] ByteRange here() const
    {
        return {m_scanner.offset(), m_scanner.offset() + (m_scanner.atEnd() ? 0 : 1)};
    }
    [[nodiscard]] bool atClose() const
    {
        return m_scanner.peek() == '}' || m_scanner.peek() == ']' || m_scanner.atEnd();
    }

    void readElement() { readValue({m_scanner.offset(), m_scanner.offset()}, false); }

    [[gnu::always_inline]] void readValue(ByteRange key, bool keyHasEscapes)
    {
        const ByteOffset begin = m_scanner.offset();
        const char first = m_scanner.peek();
        const bool isContainer = first == '{' || first == '[';
        const Scanner::Token token =
            isContainer ? Scanner::Token{first == '{' ? JsonKind::Object : JsonKind::Array} : m_scanner.readScalar();
        m_out.nodes.emplace_back() = Node{.start = key.begin,
                                          .keyEnd = key.end,
                                          .keyHasEscapes = keyHasEscapes,
                                          .hasEscapes = token.hasEscapes,
                                          .isShadowed = false,
                                          .begin = begin,
                                          .end = m_scanner.offset(),
                                          .subtreeSize = 1,
                                          .kind = token.kind};
        if (isContainer)
            readContainer(first == '{');
    }

    void readContainer(bool isObject)
    {
        const auto index = static_cast<NodeIndex>(m_out.nodes.size() - 1);
        const char close = isObject ? '}' : ']';
        if (++m_depth > maxNesting)
            m_scanner.giveUp(here(), fmt::format("values nest deeper than the limit of {}", maxNesting), Code::Limit);
        else
            m_scanner.advance();

        const std::size_t firstKey = m_keyPrints.size();
        for (bool hasChild = stepToFirstChild(close); hasChild; hasChild = stepToNextChild(close))
            isObject ? readMember() : readElement();
        readClose(close, m_out.nodes[index].begin);

        --m_depth;
        m_out.nodes[index].end = m_scanner.offset();
        m_out.nodes[index].subtreeSize = m_out.nodes.size() - index;
        if (hasRepeats(std::span(m_keyPrints).subspan(firstKey)))
            findDuplicateKeys(m_text, index, m_out);
        m_keyPrints.resize(firstKey);
    }

    void readClose(char close, ByteOffset open)
    {
        if (m_scanner.peek() == close)
            m_scanner.advance();
        else if (m_scanner.atEnd())
            m_scanner.giveUp({open, open + 1}, fmt::format("the file ends before this '{}' is closed", m_text[open]));
        else
            m_scanner.giveUp(here(), fmt::format("expected '{}' but found '{}'", close, m_scanner.peek()));
    }

    [[gnu::always_inline]] void readMember()
    {
        const ByteOffset begin = m_scanner.offset();
        const Scanner::Token key = m_scanner.peek() == '"' ? m_scanner.readString() : readBadKey();
        if (key.kind != JsonKind::String) {
            skipRestOfMember();
            return;
        }
        const ByteRange keyRange{begin, m_scanner.offset()};
        m_keyPrints.push_back(fingerprint(m_scanner.textSince(begin)));
        // With escapes one key can be written in two ways, so a repeat is feigned to force the real comparison.
        if (key.hasEscapes)
            m_keyPrints.push_back(m_keyPrints.back());
        m_scanner.skipBlank();
        if (m_scanner.peek() == ':')
            m_scanner.advance();
        else if (!recoverFromMissingColon(keyRange))
            return;
        m_scanner.skipBlank();
        readValue(keyRange, key.hasEscapes);
    }

    [[gnu::cold]] Scanner::Token readBadKey()
    {
        const ByteOffset begin = m_scanner.offset();
        m_scanner.skipJunk(":");
        const std::string_view junk = trimmed(m_scanner.textSince(begin));
        m_scanner.error({begin, begin + static_cast<ByteOffset>(junk.size())},
                        explainBadKey(m_text, begin, junk, m_scanner.peek() == ':'));
        return {};
    }

    /// Reads the value after a broken key only to get past it.
    [[gnu::cold]] void skipRestOfMember()
    {
        if (m_scanner.peek() == ':') {
            m_scanner.advance();
            m_scanner.skipBlank();
        } else if (m_scanner.peek() != '{' && m_scanner.peek() != '[') {
            return;
        }
        const std::size_t kept = m_out.nodes.size();
        readElement();
        m_out.nodes.resize(kept);
    }

    /// Returns whether a value follows.
    [[gnu::cold]] bool recoverFromMissingColon(ByteRange key)
    {
        if (m_scanner.atEnd())
            return false;
        m_scanner.error({key.end, key.end}, "expected ':' after this key");
        if (m_scanner.peek() == '=')
            m_scanner.advance();
        return m_scanner.peek() != ',' && !atClose();
    }

    [[gnu::always_inline]] bool stepToFirstChild(char close)
    {
        m_scanner.skipBlank();
        if (m_scanner.peek() == ',')
            skipSpareCommas();
        return m_scanner.peek() != close && !atClose();
    }

    [[gnu::always_inline]] bool stepToNextChild(char close)
    {
        const ByteOffset childEnd = m_scanner.offset();
        const std::size_t libertiesBefore = m_out.liberties.size();
        m_scanner.skipBlank();
        if (m_scanner.peek() != ',') {
            if (atClose())
                return false;
            return recoverFromMissingComma(childEnd, libertiesBefore, close);
        }
        const ByteOffset comma = m_scanner.offset();
        const std::size_t libertiesBeforeComma = m_out.liberties.size();
        m_scanner.advance();
        if (stepToFirstChild(close))
            return true;
        if (m_scanner.peek() == close)
            noteBefore(libertiesBeforeComma, {comma, Liberty::TrailingComma});
        return false;
    }

    [[gnu::cold]] bool recoverFromMissingComma(ByteOffset childEnd, std::size_t libertiesBefore, char close)
    {
        if (m_scanner.textSince(childEnd).find('\n') != std::string_view::npos) {
            noteBefore(libertiesBefore, {childEnd, Liberty::MissingComma});
            return true;
        }
        const bool followsError = !m_out.errors.empty() && m_out.errors.back().range.end >= childEnd;
        const std::string_view childStarts = close == '}' ? "\"" : "\"{[-0123456789tfn";
        if (childStarts.find(m_scanner.peek()) != std::string_view::npos) {
            if (!followsError)
                m_scanner.error({childEnd, childEnd}, "a comma is missing here");
            return true;
        }
        if (!followsError)
            m_scanner.error(here(), explainTextAfterValue(m_text, childEnd, m_scanner.offset(), close));
        const ByteOffset junk = m_scanner.offset();
        m_scanner.skipJunk(m_scanner.peek() == ';' ? "\"" : "");
        if (m_scanner.offset() == junk)
            skipRestOfMember();
        m_scanner.skipBlank();
        if (m_scanner.peek() == ',')
            m_scanner.advance();
        return stepToFirstChild(close);
    }

    [[gnu::cold]] void skipSpareCommas()
    {
        while (m_scanner.peek() == ',') {
            m_scanner.error(here(), "this comma follows no value");
            if (!m_scanner.atEnd())
                m_scanner.advance();
            m_scanner.skipBlank();
        }
    }

    /// Keeps the liberties in the order of the text, though comments after a comma are met before it is known to trail.
    [[gnu::cold]] void noteBefore(std::size_t position, LibertyTaken liberty)
    {
        m_out.liberties.insert(m_out.liberties.begin() + static_cast<std::ptrdiff_t>(position), liberty);
    }

    const std::string& m_text;
    Scanner m_scanner;
    Reading& m_out;
    int m_depth;
    std::vector<std::uint64_t> m_keyPrints; ///< Of the members read so far in each open object.
};

} // namespace

Reading readJson(const std::string& text)
{
    Reading reading;
    if (auto unreadable = findUnreadableText(text)) {
        reading.errors.push_back(std::move(*unreadable));
        reading.isGarbled = true;
        return reading;
    }
    // Enough for all but dense arrays of numbers. Pages that stay untouched cost nothing.
    constexpr std::size_t bytesPerNode = 12;
    reserveLarge(reading.nodes, text.size() / bytesPerNode + 1);
    mapPagesNow(reading.nodes.data(), text.size() / 2);

    Reader(text, static_cast<ByteOffset>(byteOrderMarkSize(text)), 0, reading).readDocument();
    if (!reading.errors.empty())
        reduceToRootCause(text, reading);
    return reading;
}

std::optional<Reading> readChildRun(const std::string& text, const ChildRun& run)
{
    Reading reading;
    if (!isUtf8(std::string_view(text).substr(run.range.begin, run.range.size())) ||
        !Reader(text, run.range.begin, run.depth, reading).readRun(run))
        return std::nullopt;
    return reading;
}

void findDuplicateKeys(const std::string& text, NodeIndex object, Reading& reading)
{
    const JsonValue parent(text.data(), &reading.nodes[object]);
    boost::unordered_flat_map<std::string_view, JsonValue> lastWithKey(
        static_cast<std::size_t>(std::ranges::distance(parent.writtenChildren())));
    std::forward_list<std::string> decodedKeys;
    for (const JsonValue member : parent.writtenChildren()) {
        std::string unused;
        const std::string_view key = member.key(member.node().keyHasEscapes ? decodedKeys.emplace_front() : unused);
        const auto [entry, isNew] = lastWithKey.emplace(key, member);
        if (isNew)
            continue;
        const JsonValue earlier = std::exchange(entry->second, member);
        reading.nodes[&earlier.node() - reading.nodes.data()].isShadowed = true;
        reading.duplicates.push_back({earlier.keyRange(), member.keyRange()});
    }
}

} // namespace assay
