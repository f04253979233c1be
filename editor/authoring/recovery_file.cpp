#include "authoring/recovery_file.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr int recoveryFormat = 1;

} // namespace

std::vector<FileVersions> unsavedVersions(const Workspace& workspace)
{
    std::vector<FileVersions> files;
    for (const std::string& path : workspace.unsavedFiles())
        files.push_back({path, workspace.savedDocument(path), workspace.currentDocument(path)});
    return files;
}

std::string recoveryText(std::span<const FileVersions> files)
{
    const auto asJson = [](const DocumentPtr& document) { return document ? jsonString(document->text()) : "null"; };
    std::vector<std::string> entries;
    for (const FileVersions& file : files)
        entries.push_back(fmt::format(R"({}: {{"saved": {}, "edited": {}}})", jsonString(file.path), asJson(file.base),
                                      asJson(file.ours)));
    return fmt::format("{{\"format\": {}, \"files\": {{\n{}\n}}}}\n", recoveryFormat, fmt::join(entries, ",\n"));
}

Result<std::vector<FileVersions>> readRecoveryText(const Workspace& workspace, std::string text)
{
    const DocumentPtr recovery = Document::read(std::move(text));
    const JsonValue format = recovery->root().member("format");
    if (recovery->hasSyntaxErrors() || !format.isNumber() || format.number() != recoveryFormat)
        return Failure{"it is damaged, or from a newer Assay"};
    const auto asDocument = [](JsonValue value) { return value.isString() ? Document::read(value.string()) : nullptr; };
    std::vector<FileVersions> files;
    for (const JsonValue file : recovery->root().member("files").children()) {
        FileVersions& versions =
            files.emplace_back(FileVersions{file.key(), asDocument(file.member("saved")),
                                            asDocument(file.member("edited")), workspace.currentDocument(file.key())});
        // A rename reaches the files of mods that are not open.
        if (versions.base && !workspace.written().findFile(versions.path)) {
            if (auto bytes = workspace.written().layout().read(versions.path))
                versions.theirs = Document::read(std::move(*bytes));
        }
    }
    return files;
}

} // namespace assay
