#pragma once

// The single steps of which a save is made.

#include "base/result.h"

#include <filesystem>
#include <functional>
#include <set>
#include <string_view>
#include <vector>

namespace assay {

/// Changes to the disk, each atomic and on the disk when it returns.
class DiskSteps {
public:
    using Hook = std::function<Result<>()>;

    DiskSteps() = default;
    /// `beforeEach` runs ahead of every step and can fail it, which is how tests interrupt a save anywhere.
    explicit DiskSteps(Hook beforeEach) : m_beforeEach(std::move(beforeEach)) {}

    /// The file gets the owner and permissions of `model`, if that exists. `lastCheck` runs once the bytes are on the
    /// disk, just before they take the path, and can call it off.
    Result<> write(const std::filesystem::path& path, std::string_view bytes, const std::filesystem::path& model = {},
                   const Hook& lastCheck = {}) const;
    /// Gives a file a second name or, where the file system cannot, a copy.
    Result<> duplicate(const std::filesystem::path& from, const std::filesystem::path& to) const;
    Result<> rename(const std::filesystem::path& from, const std::filesystem::path& to) const;
    /// A file that is gone already is no failure.
    Result<> remove(const std::filesystem::path& path) const;

private:
    Result<> step(const std::filesystem::path& changed, const Hook& change) const;

    Hook m_beforeEach;
};

/// Keeps other Assay processes from writing to some folders, without writing anything itself. A process that dies gives
/// its locks up. Where a network file system has no locks, it does nothing.
class FolderLocks {
public:
    enum Purpose : bool { Reading, Writing };

    /// Waits until it has them all. They are taken in the set's order, so two processes never wait for each other.
    FolderLocks(const std::set<std::filesystem::path>& folders, Purpose purpose);
    FolderLocks(FolderLocks&&) = default;
    ~FolderLocks();

private:
    std::vector<int> m_handles;
};

/// Whether anything has that name, if only a broken link.
bool isPresent(const std::filesystem::path& path);

} // namespace assay
