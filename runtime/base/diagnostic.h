#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// What kind of problem a diagnostic is. Users' scripts rely on the names that `codeName` gives.
enum class Code : std::uint8_t {
    Syntax,
    Precision,
    DuplicateKey,
    DuplicateId,
    File,
    Project,
    Shape,
    Schema,
    BadSchema,
    UnknownReference,
    UncheckedReference,
    MismatchedReference,
    InheritanceLoop,
    Mod,
    Limit,
    Formula,
    Script,
    Behaviour,
    GameRule,
    MixedType,
    MisspeltField,
    UnusedIgnore,
    Unreachable,
    GainfulLoop,
    UnusedItem,
};

enum class Severity : std::uint8_t { Error, Warning };

/// A place in a project's file. Lines and columns count from 1, and a column counts characters, not bytes.
struct Location {
    std::string file; ///< Relative to the project folder, with forward slashes.
    int line = 1;
    int column = 1;
    std::size_t byteOffset = 0;
    std::size_t byteCount = 0;

    bool operator==(const Location&) const = default;
};

struct Diagnostic {
    Code code = Code::Syntax;
    Severity severity = Severity::Error;
    Location where;
    std::string address; ///< TABLE/ROW/FIELD/..., as far as it is known; empty outside every table.
    std::string message;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

std::string_view codeName(Code code);
std::string_view severityName(Severity severity);

std::size_t countOf(Severity severity, std::span<const Diagnostic> diagnostics);
bool hasErrors(std::span<const Diagnostic> diagnostics);

/// Orders by file, then by place in the file.
void sortByLocation(Diagnostics& diagnostics);

/// "recipes.json:14:7: error: no material ... [unknown-reference]"
std::string toLine(const Diagnostic& diagnostic);

} // namespace assay
