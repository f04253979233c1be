#include "io/safe_write.h"

#include <QFileInfo>
#include <QSaveFile>

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <memory>
#include <vector>

namespace assay {
namespace {

namespace fs = std::filesystem;

class OpenDirectory {
public:
    explicit OpenDirectory(const fs::path& path) : m_handle(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}
    ~OpenDirectory() { close(m_handle); }
    OpenDirectory(const OpenDirectory&) = delete;
    OpenDirectory& operator=(const OpenDirectory&) = delete;

    // Some network file systems offer neither, and saving must still work there.
    void lock() const { flock(m_handle, LOCK_EX); }
    void sync() const { fsync(m_handle); }

private:
    int m_handle;
};

Result<> checkUnchanged(const DiskFolder& folder, const FileWrite& write)
{
    // A file that has gone holds nobody's work, and the edits have nowhere else to go.
    if (write.overwritesOthers || !folder.contains(write.path))
        return {};
    if (!write.expected)
        return Failure{"it already exists"};
    const auto onDisk = folder.read(write.path);
    if (!onDisk)
        return onDisk.failure();
    if (*onDisk != *write.expected && *onDisk != write.bytes)
        return Failure{"another program has changed it since it was read"};
    return {};
}

/// Writes the bytes beside the file, ready to take its place. Dropping the result removes them again. Null for a
/// deletion.
Result<std::unique_ptr<QSaveFile>> stage(const DiskFolder& folder, const FileWrite& write)
{
    const auto real = folder.resolve(write.path);
    if (!real)
        return real.failure();
    struct stat old {};
    const bool exists = stat(real->c_str(), &old) == 0;
    // Version control marks files that are not checked out this way, and root would write straight past it.
    if (exists && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
        return Failure{"it is read-only"};
    if (!write.bytes)
        return std::unique_ptr<QSaveFile>();
    std::error_code reportedByOpen;
    fs::create_directories(real->parent_path(), reportedByOpen);

    auto file = std::make_unique<QSaveFile>(QFile::decodeName(real->c_str()));
    const auto size = static_cast<qint64>(write.bytes->size());
    // commit() ignores a failed flush and a failed sync, and would put a cut-off file in place.
    if (!file->open(QIODevice::WriteOnly) || file->write(write.bytes->data(), size) != size || !file->flush())
        return Failure{file->errorString().toStdString()};
    if (fsync(file->handle()) != 0)
        return Failure{std::generic_category().message(errno)};
    if (exists) {
        // Only root may give a file away; for anyone else the new file is theirs, as with any editor.
        std::ignore = fchown(file->handle(), old.st_uid, old.st_gid);
    }
    return file;
}

Result<> commit(const fs::path& path, QSaveFile* staged)
{
    if (staged && !staged->commit())
        return Failure{staged->errorString().toStdString()};
    if (std::error_code error; !staged && !fs::remove(path, error) && error)
        return Failure{error.message()};
    OpenDirectory(staged ? QFileInfo(staged->fileName()).filesystemAbsolutePath() : path.parent_path()).sync();
    return {};
}

Failure cannotSave(const FileWrite& write, std::string_view reason)
{
    return {fmt::format("cannot save {}: {}", write.path, reason)};
}

} // namespace

WriteOutcome writeFiles(const DiskFolder& folder, std::span<const FileWrite> writes)
{
    // Keeps a second Assay from writing between this one's check and its rename.
    const OpenDirectory root(folder.root());
    root.lock();

    std::vector<std::unique_ptr<QSaveFile>> staged;
    for (const FileWrite& write : writes) {
        auto file = stage(folder, write);
        if (!file)
            return {0, cannotSave(write, file.error())};
        staged.push_back(std::move(*file));
    }
    WriteOutcome refusal;
    for (const FileWrite& write : writes) {
        if (const auto unchanged = checkUnchanged(folder, write); !unchanged) {
            refusal.failure = refusal.failure.value_or(cannotSave(write, unchanged.error()));
            refusal.conflicts.push_back(write.path);
        }
    }
    if (refusal.failure)
        return refusal;
    for (std::size_t index = 0; index < staged.size(); ++index) {
        if (const auto done = commit(folder.root() / writes[index].path, staged[index].get()); !done)
            return {index, cannotSave(writes[index], done.error())};
    }
    return {writes.size(), std::nullopt};
}

} // namespace assay
