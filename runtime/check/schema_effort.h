#pragma once

#include "json/value.h"

namespace assay {

/// Ends a check that has got out of hand. A recursive schema that applies twice to each level of a value takes time
/// exponential in its depth, and one with a long chain at each level would overflow the stack.
class SchemaEffort {
public:
    /// Thrown, since nothing that the check has found so far is of use.
    struct Spent {
        JsonValue value;
        const char* reason;
    };

    void noteCheck() { ++m_steps; }
    /// The same fault may be found millions of times, and each takes memory.
    void noteFinding() { m_steps += 200; }

    /// Each such text is a finding of its own, but a table full of them would take minutes.
    void noteRunawayPattern(JsonValue value)
    {
        constexpr int mostRunaways = 5;
        if (++m_runawayPatterns == mostRunaways)
            throw Spent{value, "a pattern takes too long to match against text after text"};
    }

    /// Runs `check`, which applies further schemas to a value that already has one.
    template <typename Check>
    void meter(JsonValue value, const Check& check)
    {
        constexpr int deepest = 1600;
        constexpr std::size_t stepsForAnyValue = 5'000'000;
        constexpr std::size_t stepsPerByte = 2000;
        if (++m_depth > deepest)
            throw Spent{value, "its schemas nest deeper than the limit of 1600"};
        const std::size_t before = m_steps;
        check();
        --m_depth;
        if (m_steps - before > stepsForAnyValue && m_steps - before > stepsPerByte * value.range().size())
            throw Spent{value, "its schema applies to the same parts of it again and again"};
    }

private:
    std::size_t m_steps = 0;
    int m_depth = 0;
    int m_runawayPatterns = 0;
};

} // namespace assay
