#pragma once

#include "base/result.h"
#include "json/value.h"

#include <array>

namespace assay {

enum class ColumnType : std::uint8_t { Text, Integer, Number, Flag, Colour, Image, Reference, List, Map };

inline constexpr std::array allColumnTypes{ColumnType::Text,      ColumnType::Integer, ColumnType::Number,
                                           ColumnType::Flag,      ColumnType::Colour,  ColumnType::Image,
                                           ColumnType::Reference, ColumnType::List,    ColumnType::Map};

/// "whole number", as a user would call it.
std::string_view columnTypeName(ColumnType type);

/// The schema of a column of the type. It keeps what still holds of `old`, the column's schema so far.
std::string columnSchema(ColumnType type, JsonValue old = {});

/// The value as JSON of that type. Fails where that would lose something, as rounding or dropping elements does.
Result<std::string> convertedTo(ColumnType type, JsonValue value);

/// What a cell of the type holds before anyone has typed in it.
std::string blankOf(ColumnType type);

} // namespace assay
