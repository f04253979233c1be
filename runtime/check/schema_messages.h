#pragma once

// The wording of schema findings.

#include "check/schema.h"

#include <span>
#include <string>

namespace assay {

std::string wrongType(TypeSet expected, JsonValue found);
std::string notAChoice(std::span<const JsonValue> choices, JsonValue found);
std::string wrongCount(CountRange expected, std::size_t found, std::string_view noun);
std::string patternMismatch(const Pattern& pattern, std::string_view text, bool wasDecided);
std::string repeatedElement(JsonValue element);
std::string missingField(const Schema& schema, JsonValue object, const std::string& name);
std::string missingDependent(std::string_view name, std::string_view presentField);
std::string wrongContainedCount(const Schema& schema, std::size_t found);
std::string unevaluatedField(const Schema& schema, JsonValue object, std::string_view key);

} // namespace assay
