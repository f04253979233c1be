#pragma once

// Between JSON and the text that a person sees and types in a cell.

#include "base/result.h"
#include "check/schema_view.h"

#include <optional>
#include <string>

namespace assay {

/// What a cell's editor starts with: a string without its quotes, a number as it is written, anything else as JSON.
std::string editableText(JsonValue value);

/// The JSON that typed text stands for in a place that takes `types`; nothing if it asks for the field to be unset.
/// `example` is the value there now, or one like it, and settles the type where the schema leaves it open.
Result<std::optional<std::string>> jsonFromTypedText(std::string_view text, TypeSet types, JsonValue example);

/// The JSON for something new: the schema's default, else the plainest value that it allows, else a blank `example`.
std::string starterJson(const SchemaView& schema, JsonValue example = {});

} // namespace assay
