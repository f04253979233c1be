#include "fuzz/targets/mutator.h"

#include <fmt/format.h>

#include <set>

namespace assay::fuzz {
namespace {

void collectWords(std::string_view text, std::string_view separators, std::set<std::string>& words)
{
    constexpr std::size_t longestWord = 48;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::string_view word = text.substr(begin, text.find_first_of(separators, begin) - begin);
        if (!word.empty() && word.size() <= longestWord && word.find_first_of("0123456789- ") != 0)
            words.emplace(word);
        begin += word.size() + 1;
    }
}

} // namespace

Mutator::Mutator(const Target& target)
{
    std::set<std::string> words;
    collectWords(target.words, " ", words);
    for (const std::string& seed : target.seeds())
        collectWords(seed, "\"\\,;:{}[]\t\r\n\x1e", words);
    m_words.assign(words.begin(), words.end());
}

std::string Mutator::mutated(std::string_view input, unsigned seed)
{
    m_random = test::RandomJson(seed);
    Parts parts = partsOf(input);
    std::string& part = parts[m_random.below(parts.size())];
    part = mutatedText(part);
    return inputOf(parts);
}

std::string Mutator::mutatedText(const std::string& text)
{
    const DocumentPtr document = Document::read(text);
    const bool hasValues = document->root().isContainer() && !document->reading().isGarbled;
    return applySplices(text, Splices{hasValues ? spliceOfValue(*document) : spliceOfCell(text)});
}

Splice Mutator::spliceOfValue(const Document& document)
{
    const JsonValue value = anyValueOf(document);
    const ByteRange member = value.memberRange();
    const std::string_view text = document.text();
    // A replay holds its save and its data as strings.
    if (value.isString() && value.source().size() > 100)
        return {value.range(), jsonString(mutatedText(value.string()))};
    if (value.isNumber() && !m_random.oneIn(4))
        return {value.range(), anyNumber()};
    if (value.isString() && m_random.oneIn(2))
        return {value.range(), jsonString(anyWord())};

    switch (m_random.below(7)) {
    case 0: return {{member.begin, member.end + (text.substr(member.end).starts_with(',') ? 1 : 0)}, ""};
    case 1: return {{member.begin, member.begin}, fmt::format("{},", text.substr(member.begin, member.size()))};
    case 2: return {value.range(), std::string(anyValueOf(document).source())};
    case 3: return {value.keyRange(), value.hasKey() ? jsonString(anyWord()) : anyJson() + ","};
    case 4:
        return {{member.begin, member.begin}, (value.hasKey() ? jsonString(anyWord()) + ":" : "") + anyJson() + ","};
    case 5: return {value.range(), fmt::format("{{{}:{}}}", jsonString(anyWord()), value.source())};
    default: return {value.range(), anyJson()};
    }
}

Splice Mutator::spliceOfCell(const std::string& text)
{
    constexpr std::string_view separators = ",;\t\n";
    const std::size_t begin = text.find_last_of(separators, m_random.below(text.size() + 1)) + 1;
    const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
    const ByteRange cell{static_cast<ByteOffset>(begin), static_cast<ByteOffset>(end)};
    return {cell, m_random.oneIn(2) ? anyWord() : anyJson()};
}

JsonValue Mutator::anyValueOf(const Document& document)
{
    // Half the time by going down from the top, or one long list would take nearly every turn.
    if (m_random.oneIn(2))
        return document.valueAt(m_random.below(document.reading().nodes.size()));
    JsonValue value = document.root();
    do {
        JsonChildren child = value.children();
        const std::size_t count = value.childCount();
        if (count == 0)
            break;
        for (std::size_t skipped = m_random.below(count); skipped > 0; --skipped)
            ++child;
        value = *child;
    } while (!m_random.oneIn(6));
    return value;
}

std::string Mutator::anyWord()
{
    return m_random.oneIn(10) ? m_random.key() : m_words[m_random.below(m_words.size())];
}

std::string Mutator::anyNumber()
{
    if (m_random.oneIn(2))
        return std::to_string(static_cast<int>(m_random.below(40)) - 2);
    return m_random.oneOf({"0",
                           "-0.0",
                           "0.5",
                           "1e-9",
                           "5e-324",
                           "255",
                           "1000",
                           "65536",
                           "1000000",
                           "1e9",
                           "1073741823",
                           "2147483647",
                           "-2147483648",
                           "4294967296",
                           "9007199254740993",
                           "4611686018427387903",
                           "9223372036854775807",
                           "-9223372036854775808",
                           "18446744073709551615",
                           "1e30",
                           "-1e30",
                           "1.7e308",
                           "-1.7e308"});
}

std::string Mutator::anyJson()
{
    switch (m_random.below(6)) {
    case 0: return anyNumber();
    case 1: return jsonString(anyWord());
    case 2: return fmt::format("[{}]", anyJson());
    case 3: {
        const std::string key = jsonString(anyWord());
        return fmt::format("{{{}:{}}}", key, anyJson());
    }
    default: return m_random.oneOf({"null", "true", "false", "[]", "{}", "\"\""});
    }
}

} // namespace assay::fuzz
