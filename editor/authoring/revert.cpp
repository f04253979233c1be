#include "authoring/revert.h"

#include "authoring/file_versions.h"
#include "authoring/row_edits.h"
#include "authoring/row_moves.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

/// Works on a copy, in steps, since each row that comes or goes moves those after it.
class Reverter {
public:
    Reverter(const Workspace& workspace, const Snapshot& before)
        : m_start(workspace), m_draft(workspace), m_before(before)
    {
    }

    Result<Change> run(std::span<const Difference> differences) &&
    {
        if (const Result<> done = revertRowsThatExist(differences); !done)
            return done.failure();
        for (const Difference& difference : differences) {
            if (const Result<> done = difference.newRow ? Result<>() : restoreRow(difference); !done)
                return done.failure();
        }
        Change change;
        for (const std::string& path : m_touched)
            change.push_back(changeBetween(path, m_start.currentDocument(path), m_draft.currentDocument(path)));
        return change;
    }

private:
    Result<> apply(const Result<Change>& change)
    {
        if (!change)
            return change.failure();
        if (!change->empty())
            m_draft.apply(*change);
        std::ranges::transform(*change, std::inserter(m_touched, m_touched.end()), &FileChange::path);
        return {};
    }

    Result<> revertRowsThatExist(std::span<const Difference> differences)
    {
        const Snapshot& now = m_start.snapshot();
        std::vector<Edit> edits;
        std::map<TableIndex, std::vector<RowIndex>> addedRows;
        for (const Difference& one : differences) {
            const auto table = now.findTable(one.table);
            if (!table || !one.row)
                return Failure{"only a row or a cell can be reverted; for " + one.address() +
                               ", use Undo or the source view"};
            if (!one.newRow)
                continue;
            if (one.kind != Difference::Added)
                edits.emplace_back(SetField{{*table, *one.newRow}, one.field, one.before});
            else if (!one.field.empty())
                edits.emplace_back(RemoveField{{*table, *one.newRow}, one.field});
            else
                addedRows[*table].push_back(*one.newRow);
        }
        if (Result<> done = apply(m_draft.plan(std::exchange(edits, {}))); !done)
            return done;
        restoreSpellings(differences);
        for (const auto& [table, rows] : addedRows) {
            const Result<Edit> removal = editToRemoveRows(m_draft.snapshot(), table, rows);
            if (!removal)
                return removal.failure();
            edits.push_back(*removal);
        }
        return apply(m_draft.plan(edits));
    }

    /// An edit keeps the style of the value that it replaces, so 9 in place of 9.0 would come out as 9.0 again.
    void restoreSpellings(std::span<const Difference> differences)
    {
        const Snapshot& draft = m_draft.snapshot();
        std::map<std::string, std::map<ByteOffset, Splice>> byFile;
        for (const Difference& one : m_draft.layer() == 0 ? differences : std::span<const Difference>()) {
            const Table& table = draft.table(*draft.findTable(one.table));
            if (!one.oldRow || !one.newRow || *one.newRow >= table.rowCount())
                continue;
            const JsonValue old = follow(m_before.table(*m_before.findTable(one.table)).row(*one.oldRow), one.field);
            const JsonValue value = follow(table.row(*one.newRow), one.field);
            if (old && value && old.source() != value.source() && sameValue(old, value))
                byFile[draft.file(table.partOf(*one.newRow).file).path][value.range().begin] = {
                    value.range(), std::string(old.source())};
        }
        Change change;
        for (const auto& [path, splices] : byFile) {
            change.push_back({path});
            for (const auto& [offset, splice] : splices)
                change.back().splices.push_back(splice);
        }
        std::ignore = apply(change);
    }

    /// The row comes back after the nearest of its old predecessors that is there, or else first.
    Result<> restoreRow(const Difference& difference)
    {
        const TableIndex table = *m_draft.snapshot().findTable(difference.table);
        const Table& oldRows = m_before.table(*m_before.findTable(difference.table));
        std::optional<RowIndex> after;
        for (RowIndex row = *difference.oldRow; row > 0 && !after; --row)
            after = m_draft.snapshot().table(table).find(oldRows.id(row - 1));
        const bool goesFirst = !after && m_draft.snapshot().table(table).rowCount() > 0;
        const Result<Edit> edit =
            editToAddRow(m_draft.snapshot(), table, isKeyedByPosition(oldRows) ? "-" : *difference.row,
                         difference.before, goesFirst ? std::optional<RowIndex>(0) : after);
        if (Result<> added = apply(edit ? m_draft.plan({&*edit, 1}) : edit.failure()); !added)
            return added;
        // Where rows cannot move, as in a mod, the second place will do.
        if (goesFirst)
            std::ignore = apply(planRowMove(m_draft, table, 1, 1, MoveDirection::Up));
        restoreText(table, *difference.row, oldRows.row(*difference.oldRow));
        return {};
    }

    /// A new row is laid out like its neighbours, but this one should leave git nothing to show.
    void restoreText(TableIndex index, const std::string& id, JsonValue old)
    {
        const Table& table = m_draft.snapshot().table(index);
        const auto row = table.find(id);
        if (m_draft.layer() == 0 && row && sameValue(table.row(*row), old))
            std::ignore = apply(Change{{m_draft.snapshot().file(table.partOf(*row).file).path,
                                        {{table.row(*row).range(), std::string(old.source())}}}});
    }

    const Workspace& m_start;
    Workspace m_draft;
    const Snapshot& m_before;
    std::set<std::string> m_touched;
};

} // namespace

Result<Change> planRevert(const Workspace& workspace, const Snapshot& before, std::span<const Difference> differences)
{
    return Reverter(workspace, before).run(differences);
}

} // namespace assay
