#include "authoring/inference/folder_tables.h"

#include "authoring/inference/field_shares.h"
#include "authoring/inference/file_tables.h"
#include "authoring/inference/keys.h"
#include "authoring/inference/typed_tables.h"
#include "authoring/inference/words.h"
#include "base/parallel.h"
#include "io/glob.h"

#include <algorithm>

namespace assay::inference {
namespace {

using Files = std::vector<const ProjectFile*>;

/// Some files that might be one table, and the pattern that would take in just them.
struct FileSet {
    JsonPath folder;
    std::string glob;
    Files files;

    /// A folder with a name of its own is a sign that its files belong together; one called "data" is not.
    [[nodiscard]] bool isNamed() const { return !folder.empty() && !isBlandName(folder.back()); }
    [[nodiscard]] Files filled() const
    {
        Files filled;
        std::ranges::copy_if(files, std::back_inserter(filled),
                             [](const ProjectFile* file) { return file->usableRoot().hasChildren(); });
        return filled;
    }
};

/// Whether each file or subfolder directly in the set's folder holds rows like those of the others.
bool partsAreAlike(const FileSet& set, const std::vector<GuessedRow>& rows)
{
    std::map<std::string, std::vector<GuessedRow>> byPart;
    const std::size_t prefix = globIn(set.folder, "").size();
    for (auto row = rows.begin(); row != rows.end();) {
        const auto next = std::find_if(row, rows.end(), [&](const GuessedRow& one) { return one.file != row->file; });
        std::vector<GuessedRow>& part = byPart[row->file->path.substr(0, row->file->path.find('/', prefix))];
        part.insert(part.end(), row, next);
        row = next;
    }
    if (byPart.size() < (set.isNamed() ? 2U : 3U))
        return set.isNamed();
    std::vector<FieldShares> fields;
    fields.reserve(byPart.size());
    for (const auto& [part, ownRows] : byPart)
        fields.emplace_back(ownRows);
    std::vector<double> likenesses = likenessToTheRest(fields);
    std::ranges::sort(likenesses);
    // Single rows differ more from each other than tables do.
    const bool areSingleRows = rows.size() < 2 * byPart.size();
    const double typical = set.isNamed() ? (areSingleRows ? 0.4 : 0.7) : (areSingleRows ? 0.6 : 0.88);
    return likenesses[likenesses.size() / 2] >= typical && likenesses[likenesses.size() / 8] >= typical * 0.6;
}

/// A pattern that takes in the series and no other of the files; empty if there is none.
std::string globOfSeries(const JsonPath& folder, const std::string& prefix, const Files& series, const Files& files)
{
    const std::size_t digits = namesOf(*series.front()).back().size() - prefix.size();
    for (const std::string& number : {std::string("*"), std::string(digits, '?')}) {
        std::string glob = globIn(folder, prefix).append(number).append(".json");
        Files taken;
        std::ranges::copy_if(files, std::back_inserter(taken),
                             [&](const ProjectFile* file) { return matchesGlob(glob, file->path); });
        if (taken == series)
            return glob;
    }
    return {};
}

class FolderSorter {
public:
    explicit FolderSorter(const Files& files)
    {
        for (const ProjectFile* file : files)
            m_alone[file];
        parallelFor(files.size(), [&](std::size_t index) {
            if (files[index]->usableRoot())
                m_alone.at(files[index]) = tablesInFile(*files[index]);
        });
    }

    std::vector<TableGuess> tables(Files files) &&
    {
        sortFolder({}, std::move(files));
        return std::move(m_tables);
    }

private:
    void sortFolder(const JsonPath& folder, Files files)
    {
        const auto split = [&] {
            const std::size_t prefix = globIn(folder, "").size();
            std::map<std::string, Files> byFolder;
            for (const ProjectFile* file : files) {
                const std::size_t slash = file->path.find('/', prefix);
                byFolder[slash == std::string::npos ? "" : file->path.substr(prefix, slash - prefix)].push_back(file);
            }
            return byFolder;
        };
        if (const auto parts = split(); parts.size() > 1 || parts.contains("")) {
            const std::size_t countBefore = files.size();
            std::ranges::move(takeTypedTables(folder, files), std::back_inserter(m_tables));
            if (files.size() == countBefore && parts.size() > 1 && join({folder, globIn(folder, "**/*.json"), files}))
                return;
        }
        for (auto& [name, inside] : split()) {
            if (!name.empty())
                sortFolder(folder + name, std::move(inside));
            else if (!join({folder, globIn(folder, "*.json"), inside}))
                addSeries(folder, inside);
        }
    }

    /// Files that differ only in a number, such as those of levels, may be a table amid other files.
    void addSeries(const JsonPath& folder, const Files& files)
    {
        constexpr std::size_t fewestInSeries = 3;
        std::map<std::string, Files> byPrefix;
        for (const ProjectFile* file : files) {
            const std::string stem = namesOf(*file).back();
            const std::size_t end = stem.find_last_not_of("0123456789") + 1;
            byPrefix[end < stem.size() ? stem.substr(0, end) : ""].push_back(file);
        }
        for (const auto& [prefix, series] : byPrefix) {
            const std::string name = prefix.substr(0, prefix.find_last_not_of("_-. ") + 1);
            const std::string glob =
                series.size() >= fewestInSeries && !name.empty() ? globOfSeries(folder, prefix, series, files) : "";
            if (glob.empty() || !join({folder + name, glob, series}))
                addAlone(series);
        }
    }

    void addAlone(const Files& files)
    {
        for (const ProjectFile* file : files)
            std::ranges::move(m_alone.at(file), std::back_inserter(m_tables));
    }

    bool join(const FileSet& set) { return joinAsRows(set) || (set.files.size() > 1 && joinAsParts(set)); }

    [[nodiscard]] TableGuess tableOf(const FileSet& set) const
    {
        return {.origin = set.folder.empty() ? JsonPath{"rows"} : set.folder, .files = {set.glob}};
    }

    /// Whether a file is mostly tables whose rows have ids, which the lists in one row seldom are.
    [[nodiscard]] bool isMostlyTables(const ProjectFile* file) const
    {
        std::size_t bytes = 0;
        for (const TableGuess& table : m_alone.at(file)) {
            for (const GuessedRow& row : table.rows) {
                if (!table.isSettings && (row.value.hasKey() || (!table.keys.empty() && isKeyName(table.keys[0]))))
                    bytes += row.value.memberRange().size();
            }
        }
        return bytes * 2 > file->usableRoot().range().size();
    }

    /// Each file is a row, or a list of such rows.
    bool joinAsRows(const FileSet& set)
    {
        TableGuess table = tableOf(set);
        std::vector<GuessedRow> wholeFiles;
        for (const ProjectFile* file : set.filled()) {
            const JsonValue root = file->usableRoot();
            if (root.isObject())
                table.rows.push_back(wholeFiles.emplace_back(GuessedRow{root, file}));
            else
                std::ranges::copy(rowsIn(root, *file), std::back_inserter(table.rows));
        }
        table.keys = wholeFiles.empty() ? table.keys : guessKeys(table.rows);
        const bool hasKey = !table.keys.empty() && isKeyName(table.keys[0]);
        const auto tableFiles = std::ranges::count_if(wholeFiles, [&](auto& row) { return isMostlyTables(row.file); });
        // Members that are all objects are fields if every file has them, and otherwise rows.
        const bool membersAreFields =
            wholeFiles.size() > 3 && FieldShares(wholeFiles).recurrence() > 0.9 &&
            std::ranges::all_of(wholeFiles, [&](const GuessedRow& row) {
                return row.value.childCount() > 1 && std::ranges::none_of(row.value.children(), &JsonValue::isArray);
            });
        if (wholeFiles.empty() ||
            (!hasKey && tableFiles * 2 >= std::ssize(wholeFiles) && (!membersAreFields || joinsAsParts(set))) ||
            (table.rows.size() == 1 ? !hasKey : FieldShares(table.rows).recurrence() < 0.5) ||
            shareOfOwnIds(table) < 0.8 || !partsAreAlike(set, table.rows))
            return false;
        const bool hasLists = std::ranges::any_of(set.files, [](auto* file) { return file->usableRoot().isArray(); });
        table.patterns = hasLists ? std::vector<std::string>{"", "/*"} : std::vector<std::string>{""};
        m_tables.push_back(std::move(table));
        return true;
    }

    /// The tables of the files, joined by where their rows are; none unless all of them can be.
    [[nodiscard]] std::vector<TableGuess> joinedParts(const FileSet& set) const
    {
        const Files filled = set.filled();
        std::map<std::string, TableGuess> byPattern;
        for (const ProjectFile* file : filled) {
            const std::vector<TableGuess>& parts = m_alone.at(file);
            if (parts.size() == 1 && parts[0].isSettings)
                return {};
            for (const TableGuess& part : parts) {
                if (part.isSettings)
                    continue;
                TableGuess& table = byPattern.try_emplace(part.patterns[0], tableOf(set)).first->second;
                table.patterns = part.patterns;
                std::ranges::copy(part.rows, std::back_inserter(table.rows));
            }
        }
        std::vector<TableGuess> tables;
        for (auto& [pattern, table] : byPattern) {
            const bool isList = std::ranges::none_of(table.rows, [](auto& row) { return row.value.hasKey(); });
            table.keys = isList ? guessKeys(table.rows) : table.keys;
            // Files whose rows have ids, but the same ones, are versions of one table rather than its parts.
            const bool lostKey = isList && table.keys.empty() && hasKeyedPart(filled, pattern);
            if (lostKey || !partsAreAlike(set, table.rows) ||
                (!(isList && table.keys.empty()) && shareOfOwnIds(table) < 0.9))
                return {};
            if (const JsonPath steps = splitSteps(pattern.substr(1)); byPattern.size() > 1 && steps.size() > 1)
                table.origin.push_back(steps[steps.size() - 2]);
            tables.push_back(std::move(table));
        }
        // The same file would otherwise be read both as rows and as a wrapper around them.
        return tables.size() > 1 && (byPattern.contains("/*") || byPattern.contains("/*/*")) ? std::vector<TableGuess>()
                                                                                             : std::move(tables);
    }

    [[nodiscard]] bool hasKeyedPart(const Files& files, const std::string& pattern) const
    {
        return std::ranges::any_of(files, [&](const ProjectFile* file) {
            return std::ranges::any_of(m_alone.at(file), [&](const TableGuess& part) {
                return part.patterns[0] == pattern && !part.keys.empty() && isKeyName(part.keys[0]);
            });
        });
    }

    [[nodiscard]] bool joinsAsParts(const FileSet& set) const { return !joinedParts(set).empty(); }

    /// Each file holds some rows of the same table, or of the same few tables.
    bool joinAsParts(const FileSet& set)
    {
        std::vector<TableGuess> tables = joinedParts(set);
        std::ranges::move(tables, std::back_inserter(m_tables));
        return !tables.empty();
    }

    std::map<const ProjectFile*, std::vector<TableGuess>> m_alone; ///< What each file would be by itself.
    std::vector<TableGuess> m_tables;
};

} // namespace

std::vector<TableGuess> tablesInFolder(std::vector<const ProjectFile*> files)
{
    FolderSorter sorter(files);
    return std::move(sorter).tables(std::move(files));
}

} // namespace assay::inference
