#pragma once

#include "io/folder.h"

#include <memory>

namespace assay {

/// A folder as a git revision has it. It asks the `git` program, and leaves the work tree alone.
class GitFolder final : public Folder {
public:
    /// `directory` is a path in a work tree, where it need not exist any more.
    static Result<std::shared_ptr<const GitFolder>> open(const std::string& revision,
                                                         const std::filesystem::path& directory);

    [[nodiscard]] bool contains(const std::string& path) const override;
    [[nodiscard]] bool isTooLarge(const std::string& path) const override;
    [[nodiscard]] Result<std::string> read(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& directory, int depth) const override;

private:
    struct Blob {
        std::string id;
        std::size_t size = 0;
        bool isLink = false;
        std::optional<std::string> bytes;
    };

    void fetchSmallFiles();
    /// The path with every link in it followed.
    [[nodiscard]] Result<std::string> resolve(std::string path) const;
    [[nodiscard]] Result<std::string> bytesOf(const Blob& blob) const;

    std::filesystem::path m_workTree; ///< Any folder in it.
    std::map<std::string, Blob> m_blobs;
};

} // namespace assay
