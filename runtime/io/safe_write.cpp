#include "io/safe_write.h"

#include "io/journal.h"

#include <map>

#include <sys/stat.h>
#include <unistd.h>

namespace assay {
namespace {

namespace fs = std::filesystem;

Result<> checkUnchanged(const DiskFolder& folder, const FileWrite& write)
{
    // A file that has gone holds nobody's work, and the edits have nowhere else to go.
    if (write.overwritesOthers || !folder.contains(write.path))
        return {};
    const auto onDisk = folder.read(write.path);
    if (onDisk && (*onDisk == write.expected || *onDisk == write.bytes))
        return {};
    if (!write.expected)
        return Failure{"it already exists"};
    return onDisk ? Failure{"another program has changed it since it was read"} : onDisk.failure();
}

/// The file that a write changes. A link is written through, but deleted itself.
Result<fs::path> targetOf(const DiskFolder& folder, const FileWrite& write)
{
    auto real = folder.resolve(write.path);
    if (!real)
        return real;
    // Version control marks files that are not checked out this way, and a rename would go straight past it.
    if (struct stat old{}; stat(real->c_str(), &old) == 0 && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
        return Failure{"it is read-only"};
    if (isPresent(*real) && access(real->c_str(), W_OK) != 0)
        return Failure{std::generic_category().message(errno)};
    if (write.bytes)
        return real;
    const auto parent = folder.resolve(fs::path(write.path).parent_path());
    return parent ? *parent / fs::path(write.path).filename() : parent;
}

/// A single file needs no journal, since one rename replaces it.
Result<> replaceAlone(const Replacement& one, const DiskSteps& disk)
{
    const auto isStillUnchanged = [&] {
        return fingerprintOf(one.file) == one.fingerprint ? Result<>()
                                                          : Failure{"another program changed it during the save"};
    };
    const auto done = one.bytes ? disk.write(one.file, *one.bytes, one.file, isStillUnchanged) : disk.remove(one.file);
    return done ? done : cannotSave(one.name, done.error());
}

} // namespace

WriteOutcome writeFolders(std::span<const FolderWrites> folders, const DiskSteps& disk)
{
    std::set<fs::path> roots;
    for (const FolderWrites& one : folders)
        roots.insert(one.folder.root());
    const auto locks = settleAndLock(roots, FolderLocks::Writing, disk);
    if (!locks)
        return {0, locks.failure()};

    std::vector<Replacement> replacements;
    std::map<fs::path, std::size_t> byFile;
    WriteOutcome refusal;
    for (const auto& [folder, writes, prefix] : folders) {
        for (const FileWrite& write : writes) {
            const std::string name = prefix + write.path;
            const auto file = targetOf(folder, write);
            if (!file)
                return {0, cannotSave(name, file.error())};
            if (const auto [first, isNew] = byFile.try_emplace(*file, replacements.size()); isNew) {
                replacements.push_back({folder.root(), *file, write.bytes, fingerprintOf(*file), name});
            } else if (const Replacement& twin = replacements[first->second]; twin.bytes != write.bytes) {
                return {0,
                        cannotSave(name, "a link makes it the same file as " + twin.name + ", which has other edits")};
            }
            if (const auto unchanged = checkUnchanged(folder, write); !unchanged) {
                refusal.failure = refusal.failure.value_or(cannotSave(name, unchanged.error()));
                refusal.conflicts.push_back(name);
            }
        }
    }
    if (refusal.failure || replacements.empty())
        return refusal;
    const auto done =
        replacements.size() == 1 ? replaceAlone(replacements.front(), disk) : replaceTogether(replacements, disk);
    return done ? WriteOutcome{replacements.size()} : WriteOutcome{0, done.failure()};
}

WriteOutcome writeFiles(const DiskFolder& folder, std::span<const FileWrite> writes)
{
    const FolderWrites only{folder, {writes.begin(), writes.end()}};
    return writeFolders({&only, 1});
}

Result<> writeFileAt(FileWrite write)
{
    // A DiskFolder refuses a link that leaves it.
    std::error_code reportedOnUse;
    const fs::path real = fs::weakly_canonical(fs::absolute(write.path, reportedOnUse), reportedOnUse);
    const fs::path path = real.empty() ? fs::path(write.path) : real;
    write.path = path.filename();
    const WriteOutcome outcome = writeFiles(DiskFolder(path.parent_path()), {&write, 1});
    return outcome.failure ? *outcome.failure : Result<>();
}

} // namespace assay
