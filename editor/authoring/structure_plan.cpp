#include "authoring/structure_plan.h"

#include "authoring/words_in_code.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::string_view lineAround(std::string_view text, std::size_t offset)
{
    const std::size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
    return trimmed(text.substr(begin, text.find('\n', begin) - begin));
}

/// A line for each file that is not a table's, or that comes or goes.
std::vector<CellChange> previewOfFiles(const Snapshot& before, const Snapshot& after, const Change& change)
{
    std::vector<CellChange> lines;
    for (const FileChange& one : change) {
        const auto known = before.findFile(one.path);
        const DocumentPtr old = known ? before.file(*known).document : nullptr;
        const ProjectFile& now = after.file(*after.findFile(one.path));
        if (!old || !now.document) {
            lines.push_back({one.path, old ? "the file" : "", old ? "deleted" : "a new file"});
        } else if (now.role != FileRole::Data) {
            const Splice& splice = one.splices.front();
            const std::size_t start = splice.range.begin;
            const std::string place = fmt::format("{}:{}", one.path, old->positionOf(splice.range.begin).line);
            const std::string oldLine(lineAround(old->text(), start));
            if (splice.replacement.find('\n') != std::string::npos || splice.range.size() > oldLine.size())
                lines.push_back({place, "", "changed to match"});
            else
                lines.push_back({place, oldLine, std::string(lineAround(now.document->text(), start))});
        }
    }
    return lines;
}

std::optional<Failure> harmToOtherTables(const Snapshot& before, const Snapshot& after, const std::string& changed)
{
    for (TableIndex index = 0; index < before.tableCount(); ++index) {
        const Table& table = before.table(index);
        const auto now = after.findTable(table.name());
        if (table.name() != changed && (!now || after.table(*now).rowCount() != table.rowCount()))
            return Failure{"this would also change the rows of " + table.name()};
    }
    return std::nullopt;
}

} // namespace

std::optional<Failure> whyTableIsLocked(const Workspace& workspace, TableIndex table)
{
    const Snapshot& snapshot = workspace.state().snapshot();
    const Table& rows = snapshot.table(table);
    if (!rows.isComplete() || !workspace.state().checked().canCheck(table))
        return Failure{rows.name() + " or its schema cannot be read in full; mend that first"};
    for (const TablePart& part : rows.parts()) {
        if (snapshot.file(part.file).overlay)
            return Failure{"an open mod patches " + rows.name() + ", and would no longer fit it; close the mods first"};
    }
    return std::nullopt;
}

bool isReadByGame(const Workspace& workspace, const std::string& table, const JsonPath& field)
{
    const Snapshot& snapshot = workspace.written();
    if (snapshot.spec().game.empty())
        return false;
    // With no files at all, a game has just the tables and schemas that its code brings.
    const CheckedProject game(
        Snapshot::load(std::make_shared<MemoryFolder>(FileTexts()),
                       {.games = snapshot.layout().options->games, .assumedGame = snapshot.spec().game}));
    const auto index = game.snapshot().findTable(table);
    return index && (field.empty() || !game.rowSchema(*index).descend(field).isEmpty());
}

bool declaresTables(const Snapshot& snapshot)
{
    const JsonValue root = snapshot.spec().sources.front()->root();
    return root.member("tables").hasChildren() || !snapshot.spec().game.empty();
}

void declareTable(TextDraft& draft, const Snapshot& snapshot, const TableSpec& table)
{
    const auto declaresIt = [&](const DocumentPtr& source) {
        return static_cast<bool>(source->root().member("tables").member(table.name));
    };
    if (std::ranges::any_of(snapshot.spec().sources, declaresIt))
        return;
    std::string json = fmt::format(R"({{"files": [{}], "rows": {})", jsonString(table.files.front()),
                                   jsonString(table.rows.front().text()));
    if (!table.keys.empty())
        json += R"(, "key": )" + jsonString(table.keys.front().front());
    if (table.kind == TableKind::Settings)
        json += R"(, "kind": "settings")";
    draft.set(projectFileName, {"tables", table.name}, json + '}');
}

std::vector<std::string> notesOnMentionsInCode(const Snapshot& snapshot, const std::string& name)
{
    std::vector<std::string> places;
    for (const std::string& path : snapshot.layout().list("scripts")) {
        if (const auto text = snapshot.layout().read(path); text && !offsetsOfWord(*text, name).empty())
            places.push_back(path);
    }
    for (const JsonValue table : snapshot.spec().sources.front()->root().member("computed").children()) {
        for (const JsonValue column : table.children()) {
            if (column.isString() && !offsetsOfWord(column.string(), name).empty())
                places.push_back(fmt::format("the computed column {}/{}", table.key(), column.key()));
        }
    }
    if (places.empty())
        return {};
    return {fmt::format("The word {} also stands in {}; check that by hand.", quote(name), joinWords(places, "and"))};
}

Result<StructurePlan> finishPlan(const Workspace& workspace, const TextDraft& draft, StructurePlan plan,
                                 const std::string& changedTable)
{
    auto change = draft.change();
    if (!change)
        return change.failure();
    plan.change = std::move(*change);
    Workspace trial = workspace;
    trial.apply(plan.change);
    if (const auto harm = harmToOtherTables(workspace.state().snapshot(), trial.state().snapshot(), changedTable))
        return *harm;

    const Diagnostics caused = newErrors(workspace.state().diagnostics(), trial.state().diagnostics());
    for (const Diagnostic& error : caused) {
        if (error.code == Code::Project || error.code == Code::BadSchema || error.code == Code::Syntax ||
            error.code == Code::File || error.code == Code::Shape)
            return Failure{"this would cause a problem: " + toLine(error)};
    }
    if (!caused.empty())
        plan.notes.push_back(fmt::format("It causes {}, the first at {}: {}.", counted(caused.size(), "error"),
                                         caused.front().address, caused.front().message));
    const std::vector<CellChange> files = previewOfFiles(workspace.written(), trial.written(), plan.change);
    plan.preview.insert(plan.preview.begin(), files.begin(), files.end());
    return plan;
}

} // namespace assay
