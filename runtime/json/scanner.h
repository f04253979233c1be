#pragma once

#include "json/reading.h"

#include <bit>
#include <cstring>
#include <string>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace assay {

/// Reads single tokens, and records their liberties and errors. The reader builds the structure on top of it.
class Scanner {
public:
    /// Relies on the zero byte that ends every std::string.
    Scanner(const std::string& text, ByteOffset offset, Reading& out)
        : m_text(text.data()), m_end(text.data() + text.size()), m_at(m_text + offset), m_out(out)
    {
    }

    struct Token {
        JsonKind kind = JsonKind::Invalid;
        bool hasEscapes = false;
    };

    [[nodiscard]] ByteOffset offset() const { return static_cast<ByteOffset>(m_at - m_text); }
    [[nodiscard]] char peek() const { return *m_at; }
    [[nodiscard]] bool atEnd() const { return m_at == m_end; }
    [[nodiscard]] std::string_view textSince(ByteOffset begin) const { return {m_text + begin, m_at}; }
    void advance() { ++m_at; }

    /// Skips white space and comments.
    [[gnu::always_inline]] void skipBlank()
    {
        const char* at = m_at;
        while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')
            ++at;
        m_at = at;
        if (*at == '/')
            skipComments();
    }

    /// Reads the string whose opening quote is next.
    Token readString()
    {
        const char* at = endOfPlainText(m_at + 1);
        if (*at != '"')
            return readUnusualString(m_at);
        m_at = at + 1;
        return {JsonKind::String};
    }
    /// Reads any value that is no container. One that is not JSON is reported, skipped and `Invalid`.
    Token readScalar() { return peek() == '"' ? readString() : readBareValue(); }

    /// Skips text that is no JSON: up to the next comma, bracket, line end or one of `alsoStopAt`.
    void skipJunk(std::string_view alsoStopAt = {});

    void error(ByteRange range, std::string message);
    /// Reports an error after which reading on would only invent more, and skips to the end.
    void giveUp(ByteRange range, std::string message, Code code = Code::Syntax);
    void note(ByteOffset at, Liberty liberty) { m_out.liberties.push_back({at, liberty}); }

private:
    /// The first quote, backslash or control character. A loop over single bytes would mispredict each string's end.
    [[nodiscard]] const char* endOfPlainText(const char* at) const
    {
#ifdef __SSE2__
        using Bytes = unsigned char __attribute__((vector_size(16)));
        for (Bytes bytes; m_end - at >= static_cast<std::ptrdiff_t>(sizeof bytes); at += sizeof bytes) {
            std::memcpy(&bytes, at, sizeof bytes);
            const auto stops = (bytes == '"') | (bytes == '\\') | (bytes < ' ');
            if (const unsigned mask = _mm_movemask_epi8(std::bit_cast<__m128i>(stops)))
                return at + std::countr_zero(mask);
        }
#endif
        while (*at != '"' && *at != '\\' && static_cast<unsigned char>(*at) >= ' ')
            ++at;
        return at;
    }

    Token readBareValue();
    void skipComments();
    Token readUnusualString(const char* quote);
    const char* findStringEnd(const char* quote) const;
    bool readEscape();
    JsonKind readNumber();
    JsonKind checkUnusualNumber(ByteOffset begin, JsonKind kind);
    bool readWord(std::string_view word);
    void reportJunkValue();

    const char* m_text;
    const char* m_end;
    const char* m_at;
    Reading& m_out;
};

} // namespace assay
