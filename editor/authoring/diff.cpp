#include "authoring/diff.h"

#include "authoring/row_edits.h"
#include "io/glob.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace assay {
namespace {

using RowPair = std::pair<std::optional<RowIndex>, std::optional<RowIndex>>;

/// Rows that only have positions are paired from both ends, so that one inserted row is one difference.
std::vector<RowPair> pairByPosition(const Table& before, const Table& now)
{
    const RowIndex shortest = std::min(before.rowCount(), now.rowCount());
    RowIndex alikeAtEnd = 0;
    while (before.rowCount() != now.rowCount() && alikeAtEnd < shortest &&
           sameValue(before.row(before.rowCount() - 1 - alikeAtEnd), now.row(now.rowCount() - 1 - alikeAtEnd)))
        ++alikeAtEnd;
    const auto ifWithin = [&](const Table& table, RowIndex row) {
        return row < table.rowCount() - alikeAtEnd ? std::optional(row) : std::nullopt;
    };
    std::vector<RowPair> pairs;
    for (RowIndex row = 0; row < std::max(before.rowCount(), now.rowCount()) - alikeAtEnd; ++row)
        pairs.emplace_back(ifWithin(before, row), ifWithin(now, row));
    return pairs;
}

/// Of rows with one id, the first is paired with the first.
std::vector<RowPair> pairById(const Table& before, const Table& now)
{
    std::map<std::string_view, std::set<RowIndex>> repeated;
    for (const auto& [earlier, later] : before.ids().repeats())
        repeated[before.id(later)].insert({earlier, later});
    std::vector<bool> isPaired(before.rowCount());
    std::vector<RowPair> pairs;
    for (RowIndex row = 0; row < now.rowCount(); ++row) {
        auto old = row < before.rowCount() && repeated.empty() && before.id(row) == now.id(row)
                       ? row
                       : before.find(now.id(row));
        if (const auto twins = repeated.find(now.id(row)); twins != repeated.end() && !twins->second.empty())
            old = twins->second.extract(twins->second.begin()).value();
        pairs.emplace_back(old && !isPaired[*old] ? old : std::nullopt, row);
        if (old)
            isPaired[*old] = true;
    }
    for (RowIndex row = 0; row < before.rowCount(); ++row) {
        if (!isPaired[row])
            pairs.emplace_back(row, std::nullopt);
    }
    return pairs;
}

/// A value with the project and file that it is in.
struct Side {
    const Snapshot* snapshot;
    FileIndex file = 0;
    JsonValue value;

    [[nodiscard]] Side at(JsonValue other) const { return {snapshot, file, other}; }

    [[nodiscard]] bool isRow() const
    {
        const auto row = value ? snapshot->rowAt(file, value.range().begin) : std::nullopt;
        return row && snapshot->table(row->table).row(row->row) == value;
    }

    /// Those that are not rows of a table, which speaks for them itself.
    [[nodiscard]] std::vector<JsonValue> ownChildren(bool mayHoldRows) const
    {
        std::vector<JsonValue> children;
        for (const JsonValue child : value.children()) {
            if (!mayHoldRows || !at(child).isRow())
                children.push_back(child);
        }
        return children;
    }
};

class ProjectDiffer {
public:
    ProjectDiffer(const Snapshot& before, const Snapshot& now) : m_before(before), m_now(now) {}

    Result<std::vector<Difference>> run() &&
    {
        for (const Snapshot* side : {&m_before, &m_now}) {
            for (const ProjectFile& file : side->files()) {
                const bool isUnread = !file.document && !file.isRemoved && side->layout().folder->contains(file.path);
                if ((isUnread || (file.document && file.document->hasSyntaxErrors())) && !isSameOnBothSides(file.path))
                    return Failure{fmt::format("the {} {} cannot be read without errors, so it cannot be compared",
                                               side == &m_before ? "old" : "new", file.path)};
            }
        }
        for (TableIndex table = 0; table < m_now.tableCount(); ++table)
            compareTable(m_now.table(table));
        for (const TableSpec& table : m_before.spec().tables) {
            if (!m_now.findTable(table.name))
                m_found.push_back({.kind = Difference::Removed, .table = table.name, .file = table.files.front()});
        }
        std::set<std::string> paths;
        for (const Snapshot* side : {&m_before, &m_now})
            std::ranges::transform(side->files(), std::inserter(paths, paths.end()), &ProjectFile::path);
        for (const std::string& path : paths)
            compareOutsideTables(path);
        if (m_before.layout().folder != m_now.layout().folder) {
            for (const std::string& path : filesBesideProjects())
                compareOtherFile(path);
        }
        return std::move(m_found);
    }

private:
    static const ProjectFile* fileOf(const Snapshot& snapshot, const std::string& path)
    {
        const auto index = snapshot.findFile(path);
        return index && snapshot.file(*index).document && !snapshot.file(*index).isBuiltIn ? &snapshot.file(*index)
                                                                                           : nullptr;
    }

    [[nodiscard]] bool isSameOnBothSides(const std::string& path) const
    {
        const ProjectFile* old = fileOf(m_before, path);
        const ProjectFile* fresh = fileOf(m_now, path);
        return old && fresh ? old->document == fresh->document || old->document->text() == fresh->document->text()
                            : old == fresh;
    }

    void compareTable(const Table& now)
    {
        const auto index = m_before.findTable(now.name());
        if (!index)
            return m_found.push_back(
                {.kind = Difference::Added, .table = now.name(), .file = now.spec().files.front()});
        const Table& before = m_before.table(*index);
        if (&before == &now)
            return;
        std::optional<RowIndex> lastOld;
        bool isReordered = false;
        for (const auto& [old, fresh] : isKeyedByPosition(now) ? pairByPosition(before, now) : pairById(before, now)) {
            if (old && fresh)
                isReordered = isReordered || *old < std::exchange(lastOld, old).value_or(0);
            if (old && fresh && before.row(*old).source() == now.row(*fresh).source())
                continue;
            const Side left = old ? Side{&m_before, before.partOf(*old).file, before.row(*old)} : Side{&m_before};
            const Side right = fresh ? Side{&m_now, now.partOf(*fresh).file, now.row(*fresh)} : Side{&m_now};
            m_here = {.table = now.name(),
                      .row = std::string(fresh ? now.id(*fresh) : before.id(*old)),
                      .file = fresh ? m_now.file(right.file).path : m_before.file(left.file).path,
                      .oldRow = old,
                      .newRow = fresh};
            m_mayHoldRows = fresh && m_now.layout().tablesOfFile[right.file].size() > 1;
            compare(left, right);
        }
        if (isReordered)
            m_found.push_back({.kind = Difference::Reordered, .table = now.name(), .file = now.spec().files.front()});
    }

    void compareOutsideTables(const std::string& path)
    {
        if (isSameOnBothSides(path))
            return;
        const ProjectFile* old = fileOf(m_before, path);
        const ProjectFile* fresh = fileOf(m_now, path);
        if (!old || !fresh) {
            if ((old ? old : fresh)->role != FileRole::Data)
                m_found.push_back({.kind = old ? Difference::Removed : Difference::Added, .file = path});
            return;
        }
        const Side left{&m_before, *m_before.findFile(path), old->document->root()};
        const Side right{&m_now, *m_now.findFile(path), fresh->document->root()};
        m_here = {.file = path};
        m_mayHoldRows = true;
        if (!left.isRow() && !right.isRow())
            compare(left, right);
    }

    /// Scripts, and JSON that neither version reads, such as that of a mod which is not open.
    [[nodiscard]] std::set<std::string> filesBesideProjects() const
    {
        std::set<std::string> paths;
        for (const Snapshot* side : {&m_before, &m_now}) {
            for (const std::string& path : expandGlob(*side->layout().folder, "**/*")) {
                if ((matchesGlob("**/*.json", path) || matchesGlob("**/scripts/*.lua", path)) &&
                    !matchesGlob("**/node_modules/**", path) && !m_before.findFile(path) && !m_now.findFile(path))
                    paths.insert(path);
            }
        }
        return paths;
    }

    void compareOtherFile(const std::string& path)
    {
        auto old = m_before.layout().folder->read(path);
        auto fresh = m_now.layout().folder->read(path);
        if (old && fresh ? *old == *fresh : !old && !fresh)
            return;
        m_here = {.kind = !old ? Difference::Added : !fresh ? Difference::Removed : Difference::Changed, .file = path};
        if (!old || !fresh)
            return m_found.push_back(m_here);
        const DocumentPtr left = Document::read(std::move(*old));
        const DocumentPtr right = Document::read(std::move(*fresh));
        m_mayHoldRows = false;
        if (left->hasSyntaxErrors() || right->hasSyntaxErrors())
            m_found.push_back(m_here);
        else
            compare({&m_before, 0, left->root()}, {&m_now, 0, right->root()});
    }

    void compare(const Side& left, const Side& right)
    {
        const JsonValue old = left.value;
        const JsonValue fresh = right.value;
        if (old && fresh && old.source() == fresh.source())
            return;
        const bool areAlike = old && fresh && old.kind() == fresh.kind();
        if (areAlike && (old.isContainer() ? compareChildren(left, right) : sameValue(old, fresh)))
            return;
        Difference& found = m_found.emplace_back(m_here);
        found.kind = !old ? Difference::Added : !fresh ? Difference::Removed : Difference::Changed;
        found.before = old ? strictText(old) : "";
        found.after = fresh ? strictText(fresh) : "";
    }

    /// Returns false for lists of different lengths, which are one difference as a whole.
    bool compareChildren(const Side& left, const Side& right)
    {
        const std::vector<JsonValue> olds = left.ownChildren(m_mayHoldRows);
        const std::vector<JsonValue> freshes = right.ownChildren(m_mayHoldRows);
        const auto compareAt = [&](std::string step, JsonValue old, JsonValue fresh) {
            m_here.field.push_back(std::move(step));
            compare(left.at(old), right.at(fresh));
            m_here.field.pop_back();
        };
        if (left.value.isArray()) {
            for (std::size_t index = 0; olds.size() == freshes.size() && index < olds.size(); ++index)
                compareAt(std::to_string(index), olds[index], freshes[index]);
            return olds.size() == freshes.size();
        }
        std::map<std::string, JsonValue> unmatched;
        for (const JsonValue old : olds)
            unmatched[old.key()] = old;
        for (const JsonValue fresh : freshes) {
            const auto old = unmatched.extract(fresh.key());
            compareAt(fresh.key(), old ? old.mapped() : JsonValue(), fresh);
        }
        for (const auto& [key, old] : unmatched)
            compareAt(key, old, {});
        return true;
    }

    const Snapshot& m_before;
    const Snapshot& m_now;
    Difference m_here;
    bool m_mayHoldRows = false;
    std::vector<Difference> m_found;
};

} // namespace

std::string Difference::address() const
{
    const std::string inside = field.empty() ? "" : '/' + joinSteps(field);
    if (table.empty())
        return inside.empty() ? file : file + '#' + inside;
    return escapeStep(table) + (row ? '/' + escapeStep(*row) : "") + inside;
}

Result<std::vector<Difference>> differencesBetween(const Snapshot& before, const Snapshot& now)
{
    return ProjectDiffer(before, now).run();
}

} // namespace assay
