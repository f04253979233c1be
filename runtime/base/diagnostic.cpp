#include "base/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace assay {

std::string_view codeName(Code code)
{
    switch (code) {
    case Code::Syntax: return "syntax";
    case Code::Precision: return "precision";
    case Code::DuplicateKey: return "duplicate-key";
    case Code::DuplicateId: return "duplicate-id";
    case Code::File: return "file";
    case Code::Project: return "project";
    case Code::Shape: return "shape";
    case Code::Schema: return "schema";
    case Code::BadSchema: return "bad-schema";
    case Code::UnknownReference: return "unknown-reference";
    case Code::UncheckedReference: return "unchecked-reference";
    case Code::MismatchedReference: return "mismatched-reference";
    case Code::InheritanceLoop: return "inheritance-loop";
    case Code::Mod: return "mod";
    case Code::Limit: return "limit";
    case Code::Formula: return "formula";
    case Code::Script: return "script";
    case Code::Behaviour: return "behaviour";
    case Code::GameRule: return "game-rule";
    case Code::MixedType: return "mixed-type";
    case Code::MisspeltField: return "misspelt-field";
    case Code::UnusedIgnore: return "unused-ignore";
    case Code::Unreachable: return "unreachable";
    case Code::GainfulLoop: return "gainful-loop";
    case Code::UnusedItem: return "unused-item";
    }
    return {};
}

std::string_view severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

std::size_t countOf(Severity severity, std::span<const Diagnostic> diagnostics)
{
    return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

bool hasErrors(std::span<const Diagnostic> diagnostics)
{
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

void sortByLocation(Diagnostics& diagnostics)
{
    const auto place = [](const Diagnostic& one) {
        return std::tie(one.where.file, one.where.line, one.where.column, one.code, one.message);
    };
    if (!std::ranges::is_sorted(diagnostics, {}, place))
        std::ranges::sort(diagnostics, {}, place);
}

std::string toLine(const Diagnostic& diagnostic)
{
    return fmt::format("{}:{}:{}: {}: {} [{}]", diagnostic.where.file, diagnostic.where.line, diagnostic.where.column,
                       severityName(diagnostic.severity), diagnostic.message, codeName(diagnostic.code));
}

} // namespace assay
