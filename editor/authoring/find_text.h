#pragma once

#include "json/node.h"

#include <optional>
#include <string>
#include <string_view>

namespace assay {

/// What a user looks for in UTF-8 text. Empty text matches nothing.
class TextQuery {
public:
    struct Options {
        bool matchesCase = false;
        bool isWholeValue = false;
    };

    TextQuery(std::string text, Options options);
    explicit TextQuery(std::string text) : TextQuery(std::move(text), Options{}) {}

    /// The first match that starts at or after `from`.
    [[nodiscard]] std::optional<ByteRange> firstIn(std::string_view text, ByteOffset from = 0) const;
    [[nodiscard]] std::string replacedIn(std::string_view text, std::string_view replacement) const;

private:
    [[nodiscard]] std::optional<ByteRange> matchAt(std::string_view text, std::size_t offset) const;

    std::string m_text;
    std::u32string m_folded;
    Options m_options;
};

/// Decodes the character at `offset` and steps past it. A byte that is not UTF-8 reads as U+FFFD.
char32_t takeCharacter(std::string_view text, std::size_t& offset);

} // namespace assay
