#include "check/codes.h"

namespace assay {

std::vector<Code> allCodes()
{
    std::vector<Code> codes;
    while (!codeName(static_cast<Code>(codes.size())).empty())
        codes.push_back(static_cast<Code>(codes.size()));
    return codes;
}

std::string_view meaningOf(Code code)
{
    switch (code) {
    case Code::Syntax: return "The text is not JSON, or takes a liberty that the project's dialect forbids.";
    case Code::Precision: return "An integer is too large for the game's engine to read exactly.";
    case Code::DuplicateKey: return "An object has the same key twice.";
    case Code::DuplicateId: return "Two rows of a table have the same id.";
    case Code::File: return "A file is missing or cannot be read.";
    case Code::Project: return "The project file has a mistake.";
    case Code::Shape: return "A file has no array or object where its table's rows should be.";
    case Code::Schema: return "A value breaks its table's schema.";
    case Code::BadSchema: return "A schema is faulty, or uses a keyword that Assay refuses.";
    case Code::UnknownReference: return "An id names no row.";
    case Code::UncheckedReference: return "References lead into a table that cannot be read in full.";
    case Code::MismatchedReference: return "A field does not agree with the row that is referred to.";
    case Code::InheritanceLoop: return "A row inherits from itself.";
    case Code::Mod: return "A mod patches or removes something that is not there.";
    case Code::Limit: return "A file is too large or too deeply nested.";
    case Code::Formula: return "A formula fails, or gives a value out of range.";
    case Code::Script: return "A script fails or overruns its budget.";
    case Code::Behaviour: return "A behaviour or one of its parameters is unknown.";
    case Code::GameRule: return "The data breaks one of the game's own rules.";
    case Code::MixedType: return "A value's type differs from the rest of its column.";
    case Code::MisspeltField: return "A field's name is a near miss of a column's.";
    case Code::UnusedIgnore: return "An ignore entry in the project file matches no problem.";
    case Code::Unreachable: return "The player can never obtain or make this.";
    case Code::GainfulLoop: return "A loop of recipes gives back more than it uses.";
    case Code::UnusedItem: return "Nothing makes or uses this item.";
    }
    return {};
}

} // namespace assay
