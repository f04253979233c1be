#include "cli/ci_reports.h"

#include "check/codes.h"
#include "cli/output.h"
#include "io/folder.h"
#include "json/value.h"

#include <fmt/format.h>

#include <functional>
#include <locale>

namespace assay::cli {
namespace {

/// The git repository that holds the project, else the current folder if that does, else the project's own.
std::filesystem::path sourceRootOf(const std::filesystem::path& projectFolder)
{
    std::error_code error;
    for (auto above = projectFolder; above.has_relative_path(); above = above.parent_path()) {
        if (exists(above / ".git", error))
            return above;
    }
    const auto current = std::filesystem::current_path(error);
    const bool holdsProject = containedPath(projectFolder.lexically_relative(current).string()).has_value();
    return holdsProject && current.has_relative_path() ? current : projectFolder;
}

std::string pathFrom(const std::filesystem::path& root, const std::filesystem::path& file)
{
    return file.lexically_normal().lexically_proximate(root).generic_string();
}

std::string percentEncoded(std::string_view text, const std::function<bool(char)>& isSpecial)
{
    std::string encoded;
    for (const char letter : text)
        encoded += isSpecial(letter) ? fmt::format("%{:02X}", static_cast<unsigned char>(letter)) : std::string{letter};
    return encoded;
}

std::string asUriPath(std::string_view path)
{
    return percentEncoded(path, [](char letter) {
        return !std::isalnum(letter, std::locale::classic()) &&
               std::string_view("/-._~").find(letter) == std::string_view::npos;
    });
}

/// In a SARIF message, braces are placeholders and "[text](target)" is a link.
std::string asSarifMessage(std::string_view message)
{
    const bool looksLikeLink = message.find("](") != std::string_view::npos;
    std::string text;
    for (const char letter : message) {
        if (letter == '{' || letter == '}')
            text += letter;
        else if (looksLikeLink && (letter == '[' || letter == ']' || letter == '\\'))
            text += '\\';
        text += letter;
    }
    return jsonString(text);
}

std::string sarifResult(const std::string& path, const Diagnostic& diagnostic)
{
    const std::string logical =
        diagnostic.address.empty()
            ? ""
            : fmt::format(R"(, "logicalLocations": [{{"fullyQualifiedName": {}}}])", jsonString(diagnostic.address));
    return fmt::format(R"({{"ruleId": "{}", "ruleIndex": {}, "level": "{}", "message": {{"text": {}}}, )"
                       R"("locations": [{{"physicalLocation": {{"artifactLocation": {{"uri": "{}", "uriBaseId": )"
                       R"("SRCROOT"}}, "region": {{"startLine": {}, "startColumn": {}}}}}{}}}]}})",
                       codeName(diagnostic.code), static_cast<int>(diagnostic.code), severityName(diagnostic.severity),
                       asSarifMessage(diagnostic.message), asUriPath(path), diagnostic.where.line,
                       diagnostic.where.column, logical);
}

/// Percent-encodes the `special` letters, so that a file's text cannot end the command or start another.
std::string asCommandText(std::string_view text, std::string_view special)
{
    return printable(percentEncoded(text, [&](char letter) { return special.find(letter) != std::string_view::npos; }));
}

} // namespace

std::string sarifReport(const std::filesystem::path& projectFolder, std::span<const Diagnostic> diagnostics)
{
    const std::filesystem::path root = sourceRootOf(projectFolder);
    std::string rules;
    for (const Code code : allCodes())
        rules += fmt::format(R"({}      {{"id": "{}", "shortDescription": {{"text": {}}}}})",
                             rules.empty() ? "\n" : ",\n", codeName(code), jsonString(meaningOf(code)));
    std::string results;
    for (const Diagnostic& diagnostic : diagnostics) {
        results += results.empty() ? "\n      " : ",\n      ";
        results += sarifResult(pathFrom(root, projectFolder / diagnostic.where.file), diagnostic);
    }
    return fmt::format(R"({{
  "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
  "version": "2.1.0",
  "runs": [{{
    "tool": {{"driver": {{"name": "Assay", "version": "{}", "rules": [{}
    ]}}}},
    "originalUriBaseIds": {{"SRCROOT": {{"uri": "file://{}"}}}},
    "columnKind": "unicodeCodePoints",
    "results": [{}
    ]
  }}]
}}
)",
                       ASSAY_VERSION, rules, asUriPath((root / "").generic_string()), results);
}

std::string githubReport(const std::filesystem::path& projectFolder, std::span<const Diagnostic> diagnostics)
{
    const std::filesystem::path root = sourceRootOf(projectFolder);
    std::string report;
    for (const Diagnostic& diagnostic : diagnostics) {
        const Location& where = diagnostic.where;
        report += fmt::format("::{} file={},line={},col={},title={}::{}\n", severityName(diagnostic.severity),
                              asCommandText(pathFrom(root, projectFolder / where.file), "%\r\n:,"), where.line,
                              where.column, codeName(diagnostic.code), asCommandText(diagnostic.message, "%\r\n"));
    }
    return report;
}

} // namespace assay::cli
