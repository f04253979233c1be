#pragma once

#include "base/result.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

constexpr std::size_t maxFileBytes = std::size_t{256} << 20U;
/// "the limit of 256 MiB", for messages.
std::string fileSizeLimit();

/// Files by relative path, with forward slashes.
using FileTexts = std::map<std::string, std::string, std::less<>>;

/// Where a project's files come from. Safe to use from several threads.
class Folder {
public:
    virtual ~Folder() = default;

    [[nodiscard]] virtual bool contains(const std::string& path) const = 0;
    [[nodiscard]] virtual bool isTooLarge(const std::string& /*path*/) const { return false; }
    [[nodiscard]] virtual Result<std::string> read(const std::string& path) const = 0;

    /// The sorted paths of the files at most `depth` levels beneath `directory` ("" is the top), without hidden ones.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& directory, int depth) const = 0;
};

class DiskFolder final : public Folder {
public:
    explicit DiskFolder(const std::filesystem::path& root);

    [[nodiscard]] const std::filesystem::path& root() const { return m_root; }

    /// Where `path` really is. Refuses a path that leaves the folder, by ".." or through a link.
    [[nodiscard]] Result<std::filesystem::path> resolve(const std::string& path) const;

    [[nodiscard]] bool contains(const std::string& path) const override;
    [[nodiscard]] bool isTooLarge(const std::string& path) const override;
    [[nodiscard]] Result<std::string> read(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& directory, int depth) const override;

private:
    std::filesystem::path m_root;
};

class MemoryFolder final : public Folder {
public:
    explicit MemoryFolder(FileTexts files) : m_files(std::move(files)) {}

    [[nodiscard]] bool contains(const std::string& path) const override;
    [[nodiscard]] Result<std::string> read(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& directory, int depth) const override;

private:
    FileTexts m_files;
};

/// Reads a regular file of up to `maxFileBytes`, wherever it is.
Result<std::string> readFile(const std::filesystem::path& path);

/// `path` without "." and "..", or nothing if it is absolute or climbs out of the folder it is relative to.
std::optional<std::string> containedPath(std::string_view path);

/// The files beneath a folder of Qt resources, such as ":/bellhold".
FileTexts embeddedFiles(const std::string& resourceFolder);

} // namespace assay
