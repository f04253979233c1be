#include "io/disk_steps.h"

#include "io/folder.h"

#include <QFile>
#include <QSaveFile>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace assay {
namespace {

namespace fs = std::filesystem;

int openDirectory(const fs::path& path)
{
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

Result<> outcomeOfCall(int status)
{
    return status == 0 ? Result<>() : Failure{std::generic_category().message(errno)};
}

void copyOwnerAndPermissions(const fs::path& model, int handle)
{
    struct stat old {};
    if (stat(model.c_str(), &old) != 0)
        return;
    // Only root may give a file away; for anyone else the new file is theirs, as with any editor.
    std::ignore = fchown(handle, old.st_uid, old.st_gid);
    fchmod(handle, old.st_mode & ALLPERMS);
}

/// The file gets its name only once it is whole.
Result<> create(const fs::path& path, std::string_view bytes, const fs::path& model, const DiskSteps::Hook& lastCheck)
{
    QSaveFile file(QFile::decodeName(path.c_str()));
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly))
        return Failure{file.errorString().toStdString()};
    // commit() ignores a failed flush and a failed sync, and would put a cut-off file in place. Qt gives no reason for
    // a write that fails part-way.
    if (file.write(bytes.data(), size) != size || !file.flush())
        return outcomeOfCall(-1);
    copyOwnerAndPermissions(model, file.handle());
    if (auto synced = outcomeOfCall(fsync(file.handle())); !synced)
        return synced;
    if (auto wanted = lastCheck ? lastCheck() : Result<>(); !wanted)
        return wanted;
    return file.commit() ? Result<>() : Failure{file.errorString().toStdString()};
}

} // namespace

Result<> DiskSteps::step(const fs::path& changed, const Hook& change) const
{
    if (auto allowed = m_beforeEach ? m_beforeEach() : Result<>(); !allowed)
        return allowed;
    if (auto done = change(); !done)
        return done;
    // Some network file systems cannot sync a folder, and saving must still work there.
    if (const int directory = openDirectory(changed.parent_path()); directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return {};
}

Result<> DiskSteps::write(const fs::path& path, std::string_view bytes, const fs::path& model,
                          const Hook& lastCheck) const
{
    return step(path, [&]() -> Result<> {
        std::error_code reportedByOpen;
        fs::create_directories(path.parent_path(), reportedByOpen);
        if (!isPresent(path))
            return create(path, bytes, model, lastCheck);
        // QSaveFile would follow a link at the path, and a kill would leave its own copy where a table's glob finds it.
        const fs::path hidden =
            path.parent_path() / (".assay-" + QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".new");
        auto done = create(hidden, bytes, model, lastCheck);
        if (done)
            done = outcomeOfCall(::rename(hidden.c_str(), path.c_str()));
        if (!done)
            unlink(hidden.c_str());
        return done;
    });
}

Result<> DiskSteps::duplicate(const fs::path& from, const fs::path& to) const
{
    if (step(to, [&] { return outcomeOfCall(link(from.c_str(), to.c_str())); }))
        return {};
    const auto bytes = readFile(from);
    return bytes ? write(to, *bytes, from) : bytes.failure();
}

Result<> DiskSteps::rename(const fs::path& from, const fs::path& to) const
{
    return step(to, [&] { return outcomeOfCall(::rename(from.c_str(), to.c_str())); });
}

Result<> DiskSteps::remove(const fs::path& path) const
{
    return isPresent(path) ? step(path, [&] { return outcomeOfCall(unlink(path.c_str())); }) : Result<>();
}

FolderLocks::FolderLocks(const std::set<fs::path>& folders, Purpose purpose)
{
    for (const fs::path& folder : folders) {
        const int handle = openDirectory(folder);
        if (handle < 0)
            continue;
        m_handles.push_back(handle);
        while (flock(handle, purpose == Writing ? LOCK_EX : LOCK_SH) != 0 && errno == EINTR) {
        }
    }
}

FolderLocks::~FolderLocks()
{
    for (const int handle : m_handles)
        close(handle);
}

bool isPresent(const fs::path& path)
{
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

} // namespace assay
