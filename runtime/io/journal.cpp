#include "io/journal.h"

#include "base/hasher.h"

#include <QUuid>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr const char* planName = ".assay-save-plan";
constexpr const char* journalName = ".assay-save";
constexpr int journalFormat = 1;
constexpr std::string_view absent = "absent";

std::string fingerprintOfBytes(std::optional<std::string_view> bytes)
{
    return bytes ? fmt::format("{}-{:016x}", bytes->size(), hashOf(*bytes)) : std::string(absent);
}

/// A file in a save. An absent version is kept as an empty file, so that no file is ever touched on a journal's word
/// alone: one that came with a download cannot reach into folders that the download had no files in.
struct JournalEntry {
    fs::path folder;
    fs::path file;
    std::string before;
    std::string after;
    std::string name;
};

struct Journal {
    std::string id;
    std::set<fs::path> folders;
    std::vector<JournalEntry> entries;

    [[nodiscard]] fs::path beside(const JournalEntry& entry, std::string_view version) const
    {
        return entry.file.parent_path() /
               fmt::format(".assay-{}-{:016x}.{}", id, hashOf(entry.file.filename().native()), version);
    }
    [[nodiscard]] bool hasBegun() const
    {
        return std::ranges::any_of(folders, [](const fs::path& folder) { return isPresent(folder / journalName); });
    }
};

/// Paths are relative, so that a project can be moved before it is opened again, and escaped, as they may be any bytes.
std::string storedPath(const fs::path& path, const fs::path& folder)
{
    return QByteArray::fromStdString(path.lexically_relative(folder).native()).toPercentEncoding("/").toStdString();
}

fs::path pathFromStored(const nlohmann::json& stored)
{
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(stored.get<std::string>())).toStdString();
}

/// Each folder's part names only that folder's files.
std::string textOfPart(const Journal& journal, const fs::path& folder)
{
    nlohmann::json part{{"format", journalFormat}, {"id", journal.id}};
    for (const fs::path& other : journal.folders)
        part["folders"].push_back(storedPath(other, folder));
    for (const JournalEntry& entry : journal.entries) {
        if (entry.folder == folder)
            part["files"][storedPath(entry.file, folder)] = {{"before", entry.before}, {"after", entry.after}};
    }
    return part.dump(1) + '\n';
}

std::optional<Journal> readPart(const fs::path& folder)
try {
    const DiskFolder inside(folder);
    const auto text = inside.read(isPresent(folder / journalName) ? journalName : planName);
    const nlohmann::json part = nlohmann::json::parse(text ? *text : "");
    Journal journal{.id = part.at("id"), .folders = {folder}};
    if (part.at("format") != journalFormat || journal.id.find_first_not_of("0123456789abcdef") != std::string::npos)
        return std::nullopt;
    for (const nlohmann::json& other : part.at("folders"))
        journal.folders.insert(DiskFolder(folder / pathFromStored(other)).root());
    for (const auto& [stored, versions] : part.at("files").items()) {
        const fs::path path = pathFromStored(stored);
        const auto parent = inside.resolve(path.parent_path());
        if (!parent)
            return std::nullopt;
        journal.entries.push_back(
            {folder, *parent / path.filename(), versions.at("before"), versions.at("after"), path});
    }
    return journal;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

/// The whole of the save that `part` belongs to. Another folder counts only if it holds a part of the same save.
Journal withOtherParts(const Journal& part)
{
    Journal whole{.id = part.id};
    for (const fs::path& folder : part.folders) {
        if (const auto other = readPart(folder); other && other->id == part.id) {
            whole.folders.insert(folder);
            whole.entries.insert(whole.entries.end(), other->entries.begin(), other->entries.end());
        }
    }
    return whole;
}

Result<> naming(std::string_view name, const Result<>& outcome)
{
    return outcome ? outcome : cannotSave(name, outcome.error());
}

/// Puts a version in the place of each file that still holds the other one.
Result<> moveInto(const Journal& journal, bool isForward, const DiskSteps& disk)
{
    for (const JournalEntry& entry : journal.entries) {
        const auto& [from, to] = isForward ? std::tie(entry.before, entry.after) : std::tie(entry.after, entry.before);
        const fs::path version = journal.beside(entry, isForward ? "new" : "old");
        if (!isPresent(version) || from == to || fingerprintOf(entry.file) != from)
            continue;
        if (const auto moved = to == absent ? disk.remove(entry.file) : disk.rename(version, entry.file); !moved)
            return naming(entry.name, moved);
    }
    return {};
}

/// The file, if any, that rules out completing the save: it has been changed before its turn, or is rolled back.
const JournalEntry* findObstacle(const Journal& journal)
{
    const auto found = std::ranges::find_if(journal.entries, [&](const JournalEntry& entry) {
        const std::string now = fingerprintOf(entry.file);
        return now != entry.after && (now == entry.before) != isPresent(journal.beside(entry, "new"));
    });
    return found == journal.entries.end() ? nullptr : &*found;
}

Result<> renameParts(const Journal& journal, const char* from, const char* to, const DiskSteps& disk)
{
    for (const fs::path& folder : journal.folders) {
        if (auto renamed = isPresent(folder / from) ? disk.rename(folder / from, folder / to) : Result<>(); !renamed)
            return naming((folder / to).string(), renamed);
    }
    return {};
}

/// Stops at the first failure, which leaves the plans for another try.
Result<> tidy(const Journal& journal, const DiskSteps& disk)
{
    if (auto ended = renameParts(journal, journalName, planName, disk); !ended)
        return ended;
    std::vector<fs::path> leftovers;
    for (const JournalEntry& entry : journal.entries)
        leftovers.insert(leftovers.end(), {journal.beside(entry, "new"), journal.beside(entry, "old")});
    for (const fs::path& folder : journal.folders)
        leftovers.push_back(folder / planName);
    std::ignore = std::ranges::all_of(leftovers, [&](const fs::path& path) { return disk.remove(path).ok(); });
    return {};
}

Result<> prepare(const Journal& journal, std::span<const Replacement> replacements, const DiskSteps& disk)
{
    for (const fs::path& folder : journal.folders) {
        // Removed first, so that a kill cannot leave a hidden copy that no plan names.
        const auto cleared = disk.remove(folder / planName);
        if (auto planned = cleared ? disk.write(folder / planName, textOfPart(journal, folder)) : cleared; !planned)
            return naming("in " + folder.string(), planned);
    }
    for (std::size_t index = 0; index < replacements.size(); ++index) {
        const JournalEntry& entry = journal.entries[index];
        const fs::path old = journal.beside(entry, "old");
        auto kept = disk.write(journal.beside(entry, "new"), replacements[index].bytes.value_or(""), entry.file);
        if (kept)
            kept = entry.before == absent ? disk.write(old, "") : disk.duplicate(entry.file, old);
        if (!kept)
            return naming(entry.name, kept);
    }
    if (const JournalEntry* changed = findObstacle(journal))
        return naming(changed->name, Failure{"another program changed it during the save"});
    return renameParts(journal, planName, journalName, disk);
}

Result<> settle(const fs::path& folder, const DiskSteps& disk)
{
    const auto part = readPart(folder);
    const FolderLocks locks(part ? part->folders : std::set{folder}, FolderLocks::Writing);
    // If its writer was alive, the save has ended during the wait for the locks.
    const Journal journal = part ? withOtherParts(*part) : Journal();
    if (!part && isPresent(folder / journalName) && !readPart(folder))
        return Failure{fmt::format("its journal is damaged or from a newer Assay; check the files, and delete {}",
                                   (folder / journalName).string())};
    if (!journal.hasBegun())
        return tidy(journal, disk);
    if (findObstacle(journal) || !moveInto(journal, true, disk)) {
        if (auto undone = moveInto(journal, false, disk); !undone)
            return undone;
    }
    return tidy(journal, disk);
}

} // namespace

Failure cannotSave(std::string_view name, std::string_view reason)
{
    return {fmt::format("cannot save {}: {}", name, reason)};
}

std::string fingerprintOf(const fs::path& file)
{
    if (!isPresent(file))
        return std::string(absent);
    const auto bytes = readFile(file);
    return bytes ? fingerprintOfBytes(*bytes) : "unreadable";
}

Result<> replaceTogether(std::span<const Replacement> replacements, const DiskSteps& disk)
{
    Journal journal{.id = QUuid::createUuid().toString(QUuid::Id128).toStdString()};
    for (const Replacement& one : replacements) {
        journal.folders.insert(one.folder);
        journal.entries.push_back({one.folder, one.file, one.fingerprint, fingerprintOfBytes(one.bytes), one.name});
    }
    Result<> outcome = prepare(journal, replacements, disk);
    if (outcome) {
        outcome = moveInto(journal, true, disk);
        if (const JournalEntry* changed = outcome ? findObstacle(journal) : nullptr)
            outcome = naming(changed->name, Failure{"another program changed it during the save"});
        if (!outcome && !moveInto(journal, false, disk))
            return Failure{outcome.error() + "; the save will be completed or rolled back at the next save or open"};
    }
    std::ignore = tidy(journal, disk);
    return outcome;
}

Result<FolderLocks> settleAndLock(const std::set<fs::path>& folders, FolderLocks::Purpose purpose,
                                  const DiskSteps& disk)
{
    const auto hasJournal = [](const fs::path& folder) { return isPresent(folder / journalName); };
    // It goes round again only if another writer has died between the settling and the locking.
    while (true) {
        for (const fs::path& folder : folders) {
            if (!hasJournal(folder) && !isPresent(folder / planName))
                continue;
            if (const auto settled = settle(folder, disk); !settled)
                return Failure{fmt::format("a save in {} was interrupted, and cannot be completed or rolled back: {}",
                                           folder.string(), settled.error())};
        }
        if (FolderLocks locks(folders, purpose); std::ranges::none_of(folders, hasJournal))
            return locks;
    }
}

} // namespace assay
