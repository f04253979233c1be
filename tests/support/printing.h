#pragma once

// Lets QCOMPARE show both sides of a failed comparison of standard strings.

#include <QTest>

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

template <>
inline char* toString(const std::string_view& text)
{
    return qstrdup(std::string(text).c_str());
}

} // namespace QTest

/// Compares anything that a std::string can be made from.
#define COMPARE_TEXT(actual, expected) QCOMPARE(std::string(actual), std::string(expected))
