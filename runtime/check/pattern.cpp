#include "check/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <map>

namespace assay {
namespace {

std::size_t stepsAllowedFor(std::size_t byteCount)
{
    return std::min(10'000 + 200 * byteCount, 5'000'000 + 10 * byteCount);
}

/// PCRE2's own limit starts anew at each place where a match could begin, and takes a scan to the end of the text as
/// one step. On a long text that leaves room for hours of work.
struct StepMeter {
    std::size_t stepsLeft = 0;
    std::size_t position = 0;

    static int charge(pcre2_callout_block* step, void* erased)
    {
        auto& meter = *static_cast<StepMeter*>(erased);
        const std::size_t cost = 1 + step->current_position - std::min(step->current_position, meter.position);
        meter.position = step->current_position;
        if (cost > meter.stepsLeft)
            return PCRE2_ERROR_CALLOUT;
        meter.stepsLeft -= cost;
        return 0;
    }
};

/// What each thread needs for matching.
struct MatchState {
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{pcre2_match_data_create(1, nullptr),
                                                                             pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
    StepMeter meter;

    MatchState()
    {
        constexpr std::uint32_t heapKibibytes = 64 << 10;
        pcre2_set_heap_limit(context.get(), heapKibibytes);
        pcre2_set_callout(context.get(), StepMeter::charge, &meter);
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
    const auto compileWith = [&](std::uint32_t options) {
        return pcre2_compile(reinterpret_cast<PCRE2_SPTR>(adapted.c_str()), adapted.size(), likeJavaScript | options,
                             &error, &errorOffset, nullptr);
    };
    pcre2_code* code = compileWith(0);
    if (!code) {
        std::array<char, 256> message{};
        pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
        return Failure{message.data()};
    }
    Pattern pattern;
    pattern.m_source = std::move(source);
    pattern.m_code.reset(code, pcre2_code_free);
    pattern.m_meteredCode.reset(compileWith(PCRE2_AUTO_CALLOUT), pcre2_code_free);
    pattern.m_isMachineCode = pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0;
    return pattern;
}

std::optional<bool> Pattern::isFoundIn(std::string_view text) const
{
    constexpr std::size_t longestUnmetered = 1000;
    thread_local MatchState state;
    state.meter = {stepsAllowedFor(text.size())};
    pcre2_set_match_limit(state.context.get(), static_cast<std::uint32_t>(state.meter.stepsLeft));
    // A very large pattern may not compile with the meter's calls in it.
    const bool isMetered = text.size() > longestUnmetered && m_meteredCode;
    const auto* code = static_cast<const pcre2_code*>((isMetered ? m_meteredCode : m_code).get());
    const auto* subject = reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
    int result = PCRE2_ERROR_JIT_STACKLIMIT;
    if (m_isMachineCode && !isMetered)
        result = pcre2_jit_match(code, subject, text.size(), 0, 0, state.data.get(), state.context.get());
    // The interpreter keeps its stack on the heap, so it copes with texts too long for the machine code.
    if (result == PCRE2_ERROR_JIT_STACKLIMIT)
        result = pcre2_match(code, subject, text.size(), 0, PCRE2_NO_JIT, state.data.get(), state.context.get());
    if (result < 0 && result != PCRE2_ERROR_NOMATCH)
        return std::nullopt;
    return result >= 0;
}

} // namespace assay
