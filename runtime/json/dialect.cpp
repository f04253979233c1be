#include "json/dialect.h"

namespace assay {

bool allows(Dialect dialect, Liberty liberty)
{
    if (dialect == Dialect::Lenient)
        return true;
    switch (liberty) {
    case Liberty::Comment: return dialect == Dialect::Jsonc;
    case Liberty::TrailingComma: return dialect != Dialect::Strict;
    case Liberty::ControlCharacter:
    case Liberty::LeadingZero:
    case Liberty::BareDecimalPoint: return dialect == Dialect::Godot;
    case Liberty::MissingComma: return false;
    case Liberty::HugeInteger: return true;
    }
    return false;
}

std::string_view dialectName(Dialect dialect)
{
    constexpr std::array names{"strict", "jsonc", "godot", "lenient"};
    return names.at(static_cast<std::size_t>(dialect));
}

std::optional<Dialect> dialectNamed(std::string_view name)
{
    for (const Dialect dialect : allDialects) {
        if (dialectName(dialect) == name)
            return dialect;
    }
    return std::nullopt;
}

std::string_view describe(Liberty liberty)
{
    switch (liberty) {
    case Liberty::Comment: return "a comment";
    case Liberty::TrailingComma: return "a trailing comma";
    case Liberty::ControlCharacter: return "a raw tab, line break or other control character in a string";
    case Liberty::LeadingZero: return "a number with a leading zero";
    case Liberty::BareDecimalPoint: return "a decimal point without a digit on each side";
    case Liberty::MissingComma: return "a missing comma at the end of a line";
    case Liberty::HugeInteger: return "an integer above 2^53";
    }
    return {};
}

} // namespace assay
