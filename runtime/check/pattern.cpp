#include "check/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <map>

namespace assay {
namespace {

/// What each thread needs for matching.
struct MatchState {
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{pcre2_match_data_create(1, nullptr),
                                                                             pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};

    MatchState()
    {
        constexpr std::uint32_t backtrackingSteps = 1'000'000;
        pcre2_set_match_limit(context.get(), backtrackingSteps);
    }
};

/// PCRE2 knows Unicode's general categories only by their short names.
std::string withShortCategoryNames(std::string pattern)
{
    static const std::map<std::string_view, std::string_view> shortNames{{"Letter", "L"},
                                                                         {"Lowercase_Letter", "Ll"},
                                                                         {"Uppercase_Letter", "Lu"},
                                                                         {"Titlecase_Letter", "Lt"},
                                                                         {"Other_Letter", "Lo"},
                                                                         {"Modifier_Letter", "Lm"},
                                                                         {"Mark", "M"},
                                                                         {"Number", "N"},
                                                                         {"Decimal_Number", "Nd"},
                                                                         {"digit", "Nd"},
                                                                         {"Punctuation", "P"},
                                                                         {"Symbol", "S"},
                                                                         {"Separator", "Z"},
                                                                         {"Space_Separator", "Zs"},
                                                                         {"Control", "Cc"}};
    for (std::size_t at = pattern.find('\\'); at != std::string::npos; at = pattern.find('\\', at + 2)) {
        const std::string_view escape = std::string_view(pattern).substr(at + 1);
        if (!escape.starts_with("p{") && !escape.starts_with("P{"))
            continue;
        if (const auto name = shortNames.find(escape.substr(2, escape.find('}') - 2)); name != shortNames.end())
            pattern.replace(at + 3, name->first.size(), name->second);
    }
    return pattern;
}

} // namespace

Result<Pattern> Pattern::compile(std::string source)
{
    // JSON Schema's patterns are JavaScript's, where $ is the very end, \u is an escape and [^] is any character.
    constexpr std::uint32_t likeJavaScript =
        PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF;
    int error = 0;
    PCRE2_SIZE errorOffset = 0;
    const std::string adapted = withShortCategoryNames(source);
    pcre2_code* code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(adapted.c_str()), adapted.size(), likeJavaScript,
                                     &error, &errorOffset, nullptr);
    if (!code) {
        std::array<char, 256> message{};
        pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
        return Failure{message.data()};
    }
    Pattern pattern;
    pattern.m_source = std::move(source);
    pattern.m_code.reset(code, pcre2_code_free);
    pattern.m_isMachineCode = pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0;
    return pattern;
}

std::optional<bool> Pattern::isFoundIn(std::string_view text) const
{
    thread_local const MatchState state;
    const auto* code = static_cast<const pcre2_code*>(m_code.get());
    const auto* subject = reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
    int result = PCRE2_ERROR_JIT_STACKLIMIT;
    if (m_isMachineCode)
        result = pcre2_jit_match(code, subject, text.size(), 0, 0, state.data.get(), state.context.get());
    // The interpreter keeps its stack on the heap, so it copes with texts too long for the machine code.
    if (result == PCRE2_ERROR_JIT_STACKLIMIT)
        result = pcre2_match(code, subject, text.size(), 0, PCRE2_NO_JIT, state.data.get(), state.context.get());
    if (result < 0 && result != PCRE2_ERROR_NOMATCH)
        return std::nullopt;
    return result >= 0;
}

} // namespace assay
