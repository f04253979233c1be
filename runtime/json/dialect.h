#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace assay {

/// Something beyond RFC 8259 that the reader accepts and records. The dialect decides whether it is an error.
enum class Liberty : std::uint8_t {
    Comment,
    TrailingComma,
    ControlCharacter,
    LeadingZero,
    BareDecimalPoint,
    MissingComma,
    /// Plain JSON, but Godot reads every number as a double and would round it.
    HugeInteger,
};

enum class Dialect : std::uint8_t { Strict, Jsonc, Godot, Lenient };

inline constexpr std::array allDialects{Dialect::Strict, Dialect::Jsonc, Dialect::Godot, Dialect::Lenient};

bool allows(Dialect dialect, Liberty liberty);

std::string_view dialectName(Dialect dialect);
std::optional<Dialect> dialectNamed(std::string_view name);

/// A noun phrase: "a trailing comma".
std::string_view describe(Liberty liberty);

} // namespace assay
