#pragma once

// What names hint at. A hint only ever tips the balance of evidence in the data, which needs no English.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace assay::inference {

using Words = std::vector<std::string>;

/// "requiredTechs" and "required_techs" both give "required" and "tech".
Words wordsOf(std::string_view name);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices);

/// "id", "slug" and their like.
bool isIdWord(std::string_view word);
/// "name" in several languages.
bool isNameWord(std::string_view word);
/// What recipes call the things that go in, and those that come out.
bool isInputWord(std::string_view word);
bool isOutputWord(std::string_view word);
/// "extends", "copy-from" and their like.
bool isInheritanceName(std::string_view name);
/// A name such as "data", which says nothing of what the folder, file or member holds.
bool isBlandName(std::string_view name);

} // namespace assay::inference
