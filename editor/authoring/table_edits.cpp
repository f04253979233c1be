#include "authoring/table_edits.h"

#include "authoring/project_mentions.h"
#include "authoring/usages.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace assay {
namespace {

constexpr std::string_view newTableSchema = R"({
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "type": "object",
  "properties": {
    "name": { "type": "string" }
  },
  "additionalProperties": false
}
)";

std::optional<Failure> whyBadTableName(const Snapshot& snapshot, const std::string& name)
{
    if (name.empty())
        return Failure{"give the table a name"};
    if (name.find_first_of(std::string_view("/\\:*?\"<>|\t\n\0", 12)) != std::string::npos || name.starts_with('.') ||
        isNoteKey(name))
        return Failure{quote(name) + " cannot be a table's name"};
    if (snapshot.findTable(name))
        return Failure{"there is a table " + quote(name) + " already"};
    return std::nullopt;
}

std::optional<Failure> whyTableIsFixed(const Workspace& workspace, TableIndex table)
{
    const std::string& name = workspace.snapshot().table(table).name();
    if (isReadByGame(workspace, name))
        return Failure{"the game's code reads " + name + ", and would no longer find what it expects"};
    return whyTableIsLocked(workspace, table);
}

/// A draft in which the table has an entry of its own.
TextDraft draftWithEntry(const Workspace& workspace, TableIndex table)
{
    const Snapshot& snapshot = workspace.written();
    TextDraft draft(snapshot);
    if (const auto refusal = whyTableIsFixed(workspace, table))
        draft.fail(refusal->message);
    if (!declaresTables(snapshot))
        draft.fail("this folder's tables follow from its files; set the project up first");
    declareTable(draft, snapshot, snapshot.table(table).spec());
    return draft;
}

/// The part of a file that holds only the table's rows: the empty path for all of it.
std::optional<JsonPath> ownContainer(const Snapshot& snapshot, const Table& table, const TablePart& part)
{
    const Filter& filter = table.spec().filter;
    if (!part.pattern || !filter.where.empty() || !filter.unless.empty())
        return std::nullopt;
    const auto steps = part.pattern->steps();
    const auto firstAny = std::ranges::find(steps, true, &PathPattern::Step::isAny);
    if (!std::all_of(firstAny, steps.end(), std::mem_fn(&PathPattern::Step::isAny)))
        return std::nullopt;
    JsonPath path;
    std::transform(steps.begin(), firstAny, std::back_inserter(path), std::mem_fn(&PathPattern::Step::name));
    const bool isAlone = snapshot.layout().tablesOfFile[part.file].size() == 1;
    if (isAlone && path.size() == 1 && part.document->root().childCount() == 1)
        path.clear();
    return path.empty() && !isAlone ? std::nullopt : std::optional(path);
}

void removeRows(TextDraft& draft, const CheckedProject& project, TableIndex index)
{
    const Snapshot& snapshot = project.snapshot();
    const Table& table = snapshot.table(index);
    RemoveRows scattered{index};
    for (const TablePart& part : table.parts()) {
        const std::string& file = snapshot.file(part.file).path;
        if (const auto container = ownContainer(snapshot, table, part); container && container->empty()) {
            draft.erase(file);
        } else if (container) {
            draft.remove(file, *container);
        } else {
            for (RowIndex row = part.firstRow; row < part.endRow; ++row)
                scattered.rows.push_back(row);
        }
    }
    if (const auto change = planChange(project, std::array{Edit(scattered)}))
        draft.apply(*change);
    else
        draft.fail(change.error());
}

void removeSchemas(TextDraft& draft, const Snapshot& snapshot, const TableSpec& table)
{
    for (const std::string& schema : {table.schema, table.rowSchema}) {
        const auto usesIt = [&](const TableSpec& other) {
            return &other != &table && (other.schema == schema || other.rowSchema == schema);
        };
        const auto refersToIt = [&](const ProjectFile& other) {
            return other.role == FileRole::Schema && other.path != schema && other.document &&
                   other.document->text().find(std::filesystem::path(schema).filename().string()) != std::string::npos;
        };
        if (!schema.empty() && !snapshot.spec().isInferred && std::ranges::none_of(snapshot.spec().tables, usesIt) &&
            std::ranges::none_of(snapshot.files(), refersToIt))
            draft.erase(schema);
    }
}

} // namespace

Result<StructurePlan> planAddTable(const Workspace& workspace, const std::string& name)
{
    const Snapshot& snapshot = workspace.written();
    if (const auto refusal = whyBadTableName(snapshot, name))
        return *refusal;
    TextDraft draft(snapshot);
    const std::string file = name + ".json";
    draft.create(file, "{}\n");
    if (declaresTables(snapshot)) {
        const std::string schema = "schemas/" + name + ".schema.json";
        draft.create(schema, std::string(newTableSchema));
        draft.set(projectFileName, {"tables", name},
                  fmt::format(R"({{"files": [{}], "row_schema": {}}})", jsonString(file), jsonString(schema)));
    }
    return finishPlan(workspace, draft, {}, name);
}

Result<StructurePlan> planRenameTable(const Workspace& workspace, TableIndex table, const std::string& newName)
{
    const Snapshot& snapshot = workspace.written();
    const std::string& name = snapshot.table(table).name();
    TextDraft draft = draftWithEntry(workspace, table);
    if (const auto refusal = whyBadTableName(snapshot, newName))
        draft.fail(refusal->message);
    renameTableMentions(draft, name, newName);
    return finishPlan(workspace, draft, {.notes = notesOnMentionsInCode(snapshot, name)}, name);
}

Result<StructurePlan> planRetypeTable(const Workspace& workspace, TableIndex table, TableKind kind)
{
    const std::string& name = workspace.written().table(table).name();
    TextDraft draft = draftWithEntry(workspace, table);
    if (kind == TableKind::Settings)
        draft.set(projectFileName, {"tables", name, "kind"}, R"("settings")");
    else
        draft.remove(projectFileName, {"tables", name, "kind"});
    return finishPlan(workspace, draft, {}, name);
}

Result<StructurePlan> planDeleteTable(const Workspace& workspace, TableIndex table)
{
    const Snapshot& snapshot = workspace.state().snapshot();
    const Table& rows = snapshot.table(table);
    if (const auto refusal = whyTableIsFixed(workspace, table))
        return *refusal;
    if (snapshot.tableCount() == 1)
        return Failure{"a project needs at least one table"};
    TextDraft draft(workspace.written());
    removeRows(draft, workspace.state().checked(), table);
    removeSchemas(draft, snapshot, rows.spec());
    removeMentions(draft, mentionsOfTable(draft.root(projectFileName), rows.name()));
    if (!draft.root(projectFileName).member("tables").hasChildren())
        draft.remove(projectFileName, {"tables"});

    StructurePlan plan{.preview = {{rows.name(), counted(rows.rowCount(), "row"), "deleted"}},
                       .notes = notesOnMentionsInCode(snapshot, rows.name())};
    std::vector<RowIndex> all(rows.rowCount());
    std::iota(all.begin(), all.end(), RowIndex{0});
    for (const Usage& usage : usagesOf(snapshot, table, all)) {
        if (usage.row.table != table)
            plan.preview.push_back({snapshot.addressOf(usage.row, usage.field), "names one of its rows", "stays"});
    }
    return finishPlan(workspace, draft, std::move(plan), rows.name());
}

} // namespace assay
