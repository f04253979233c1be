#pragma once

#include "fuzz/targets/targets.h"
#include "support/random_json.h"
#include "json/document.h"

namespace assay::fuzz {

/// Changes an input a value or a cell at a time, so that it gets past the syntax. Changing bytes seldom does.
class Mutator {
public:
    /// Takes its words from the target and its seeds.
    explicit Mutator(const Target& target);

    [[nodiscard]] std::span<const std::string> words() const { return m_words; }

    /// The same input and seed always give the same result.
    std::string mutated(std::string_view input, unsigned seed);

private:
    std::string mutatedText(const std::string& text);
    Splice spliceOfValue(const Document& document);
    Splice spliceOfCell(const std::string& text);
    JsonValue anyValueOf(const Document& document);
    std::string anyWord();
    std::string anyNumber();
    std::string anyJson();

    std::vector<std::string> m_words;
    test::RandomJson m_random{0};
};

} // namespace assay::fuzz
