#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace assay::test {

/// A folder of real files that is deleted with this object.
class TempProject {
public:
    /// Holds the given files, by relative path.
    explicit TempProject(const std::map<std::string, std::string>& files = {});

    /// Holds a writable copy of `folder`.
    static TempProject copyOf(const std::filesystem::path& folder);

    /// Holds a copy of Bellhold's data.
    static TempProject sample();

    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] std::string read(const std::string& file) const;
    void write(const std::string& file, std::string_view bytes) const;

    /// Replaces the first `before` in the file. Throws if there is none, so a test cannot pass by changing nothing.
    void replace(const std::string& file, std::string_view before, std::string_view after) const;

private:
    QTemporaryDir m_folder;
};

std::string readBytes(const std::filesystem::path& file);

} // namespace assay::test
