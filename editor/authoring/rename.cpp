#include "authoring/rename.h"

#include "authoring/closed_mods.h"
#include "authoring/project_mentions.h"
#include "authoring/row_edits.h"
#include "authoring/usages.h"
#include "authoring/words_in_code.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

class Renamer {
public:
    Renamer(const Workspace& workspace, const Snapshot& written, TableIndex table, std::string oldId, std::string newId)
        : m_workspace(workspace), m_written(written), m_table(table), m_oldId(std::move(oldId)),
          m_newId(std::move(newId))
    {
    }

    Result<RenamePlan> plan() &&
    {
        // What one mod overrides is hidden with all of them applied, so each layer is looked at in turn.
        for (std::size_t mods = 0; mods <= m_written.layout().mods.size(); ++mods) {
            if (const auto done = renameIn(m_written.withMods(mods)); !done)
                return done.failure();
        }
        renameInProjectFile();
        for (auto& [path, splices] : m_splices) {
            FileChange& change = m_plan.change.emplace_back(FileChange{path});
            for (auto& [offset, splice] : splices)
                change.splices.push_back(std::move(splice));
        }
        if (const auto moved = m_ownFile ? moveOwnFile() : Result<>(); !moved)
            return moved.failure();
        findMentionsInCode();
        return std::move(m_plan);
    }

private:
    void replace(const Location& where, const std::string& address, std::string json)
    {
        const auto begin = static_cast<ByteOffset>(where.byteOffset);
        if (m_splices[where.file]
                .try_emplace(begin, Splice{{begin, begin + static_cast<ByteOffset>(where.byteCount)}, std::move(json)})
                .second)
            m_plan.renamed.push_back({where, address});
    }

    void replaceId(const Location& where, const std::string& address)
    {
        const std::string& text = m_written.file(*m_written.findFile(where.file)).document->text();
        replace(where, address,
                idAsJson(m_newId, Document::read(text.substr(where.byteOffset, where.byteCount))->root()));
    }

    Result<> renameIn(const Snapshot& snapshot)
    {
        const Table& table = snapshot.table(m_table);
        if (table.find(m_newId))
            return Failure{fmt::format("{} already has a row {}", table.name(), quote(m_newId))};
        const auto row = table.find(m_oldId);
        if (!row)
            return {};
        if (table.ids().keys().isStandIn(*row))
            return Failure{"this row has no id but its position"};

        const ProjectFile& file = snapshot.file(table.partOf(*row).file);
        const std::string address = snapshot.addressOf({m_table, *row});
        const JsonValue value = table.row(*row);
        if (table.idField(*row))
            replaceId(file.locate(table.idRange(*row)), address);
        if (value.hasKey() && value.key() == m_oldId)
            replaceId(file.locate(value.keyRange()), address);
        else if (!table.idField(*row))
            m_ownFile = file.path;

        for (const Usage& usage : usagesOf(snapshot, {m_table, *row})) {
            if (auto done = renameUsage(snapshot, *row, usage); !done)
                return done;
        }
        return {};
    }

    Result<> renameUsage(const Snapshot& snapshot, RowIndex row, const Usage& usage)
    {
        const Table& table = snapshot.table(m_table);
        const ReferenceRule& rule = *usage.rule;
        if (!rule.field.empty() && table.row(row).member(rule.field) != table.idField(row))
            return {};
        const std::string address = snapshot.addressOf(usage.row, usage.field);
        if (rule.meansRowId || (usage.isKey && usage.field.empty()))
            return Failure{fmt::format("{} has this id as its own, and would have to be renamed with it",
                                       snapshot.addressOf(usage.row))};
        for (const std::string& other : rule.to) {
            const KeyIndex& ids = snapshot.table(*snapshot.findTable(other)).index(rule.field);
            if (other != table.name() && (ids.find(m_oldId) || ids.find(m_newId)))
                return Failure{fmt::format("{} could mean a row of {} as well as of {}", address, other, table.name())};
        }
        replaceId(locate(snapshot, usage), address);
        return {};
    }

    void renameInProjectFile()
    {
        const auto index = m_written.findFile(projectFileName);
        const JsonValue root = index ? m_written.file(*index).usableRoot() : JsonValue();
        const std::string prefix = escapeStep(m_written.table(m_table).name()) + '/';
        const std::string old = prefix + escapeStep(m_oldId);
        for (const JsonValue address : addressesOfRow(root, old))
            replace(m_written.file(*index).locate(address.range()), "",
                    jsonString(prefix + escapeStep(m_newId) + address.string().substr(old.size())));
    }

    Result<> moveOwnFile()
    {
        const auto added = editToAddRow(m_written, m_table, m_newId, "{}", m_written.table(m_table).find(m_oldId));
        if (!added)
            return added.failure();
        const std::string& path = std::get<AddFile>(*added).path;
        if (!m_written.file(*m_written.findFile(*m_ownFile)).document)
            return Failure{"this row is a mod's file; rename that by hand"};
        if (m_written.layout().folder->contains(path))
            return Failure{path + " exists already"};
        moveFile(*m_ownFile, path);
        // A patch that stayed behind would bring the old row back.
        for (const Mod& mod : m_written.layout().mods) {
            const auto patch = m_written.findFile(mod.pathOf(*m_ownFile));
            if (patch && m_written.file(*patch).document)
                moveFile(mod.pathOf(*m_ownFile), mod.pathOf(path));
        }
        return {};
    }

    void moveFile(const std::string& from, const std::string& to)
    {
        const std::string& old = m_written.file(*m_written.findFile(from)).document->text();
        const auto own = std::ranges::find(m_plan.change, from, &FileChange::path);
        const std::string text = own == m_plan.change.end() ? old : applySplices(old, own->splices);
        std::erase_if(m_plan.change, [&](const FileChange& change) { return change.path == from; });
        m_plan.change.push_back({from, {differenceBetween(old, "")}, false});
        m_plan.change.push_back({to, {{{}, text}}});
        m_plan.renamed.insert(m_plan.renamed.begin(), {{from}, ""});
    }

    void findMentionsInCode()
    {
        const auto findIn = [&](const std::string& path, const Document& document, std::string_view word) {
            for (const ByteOffset offset : offsetsOfWord(document.text(), word))
                m_plan.leftAlone.push_back(
                    {document.locate(path, {offset, offset + static_cast<ByteOffset>(word.size())}), ""});
        };
        for (const std::string& path : m_written.layout().list("scripts")) {
            if (auto text = m_written.layout().read(path))
                findIn(path, Document(std::move(*text), {}), m_oldId);
        }
        for (const ProjectFile& file : m_written.files()) {
            if (file.role == FileRole::Schema && file.document && !m_written.spec().isInferred)
                findIn(file.path, *file.document, jsonString(m_oldId));
            // Inference may have missed a reference, so whatever looks like one is listed.
            if (file.role == FileRole::Data && file.document && m_written.spec().isInferred)
                findIn(file.path, *file.document, jsonString(m_oldId));
            if (file.role == FileRole::Project)
                findInComputedColumns(file);
        }
        std::erase_if(m_plan.leftAlone, [&](const Mention& mention) {
            const auto inFile = m_splices.find(mention.where.file);
            return inFile != m_splices.end() &&
                   inFile->second.contains(static_cast<ByteOffset>(mention.where.byteOffset));
        });
        const CheckedProject& project = m_workspace.state().checked();
        for (TableIndex table = 0; table < project.snapshot().tableCount(); ++table) {
            for (RowIndex row = 0; row < project.snapshot().table(table).rowCount(); ++row) {
                const JsonValue value = project.snapshot().table(table).row(row);
                if (value.source().find(m_oldId) != std::string_view::npos)
                    findInFormulas({table, row}, value, project.rowSchema({table, row}), {});
            }
        }
    }

    void findInComputedColumns(const ProjectFile& file)
    {
        PathPattern::parse("/computed/*/*")->forEachMatch(file.usableRoot(), [&](JsonValue formula, JsonValue) {
            if (formula.isString() && !offsetsOfWord(formula.string(), m_oldId).empty())
                m_plan.leftAlone.push_back({file.locate(formula.range()), ""});
        });
    }

    void findInFormulas(RowRef row, JsonValue value, const SchemaView& schema, const JsonPath& field)
    {
        const Snapshot& snapshot = m_workspace.state().snapshot();
        if (value.isString() && value.string() != m_oldId && schema.annotation("x-formula").isTrue() &&
            !offsetsOfWord(value.string(), m_oldId).empty())
            m_plan.leftAlone.push_back(
                {snapshot.file(snapshot.table(row.table).partOf(row.row).file).locate(value.range()),
                 snapshot.addressOf(row, field)});
        for (std::size_t position = 0; const JsonValue child : schema.isEmpty() ? JsonChildren() : value.children()) {
            const std::string step = child.hasKey() ? child.key() : std::to_string(position++);
            findInFormulas(row, child, schema.child(step), field + step);
        }
    }

    const Workspace& m_workspace;
    const Snapshot& m_written;
    TableIndex m_table;
    std::string m_oldId;
    std::string m_newId;
    std::optional<std::string> m_ownFile; ///< Set where the row's id is the name of its file.
    std::map<std::string, std::map<ByteOffset, Splice>> m_splices;
    RenamePlan m_plan;
};

/// Adds the mods and variants that the project keeps in its own folder, though they are not open.
Result<> renameInClosedMods(const Workspace& workspace, const Table& table, const std::string& oldId,
                            const std::string& newId, RenamePlan& plan)
{
    for (const Snapshot& written : withEachClosedMod(workspace, oldId)) {
        const Mod& mod = written.layout().mods.back();
        const auto isInMod = [&](const std::string& path) { return written.layout().modOf(path) == &mod; };
        for (const ProjectFile& file : written.files()) {
            if (isInMod(file.path) && file.document && file.document->hasSyntaxErrors())
                return Failure{"not every reference can be found until " + file.path + " is mended"};
        }
        const auto inMod = Renamer(workspace, written, *written.findTable(table.name()), oldId, newId).plan();
        if (!inMod)
            return Failure{"with " + mod.path + ", " + inMod.error()};
        for (FileChange one : inMod->change) {
            if (!isInMod(one.path))
                continue;
            if (const auto file = written.findFile(one.path))
                one.unreadBase = written.file(*file).document;
            plan.change.push_back(std::move(one));
        }
        std::ranges::copy_if(inMod->renamed, std::back_inserter(plan.renamed),
                             [&](const Mention& mention) { return isInMod(mention.where.file); });
    }
    return {};
}

/// Problems that name the old id will name the new one, so they are compared by their number of each kind.
std::optional<Diagnostic> firstNewProblem(const Diagnostics& before, const Diagnostics& after)
{
    std::map<Code, std::ptrdiff_t> growth;
    for (const Diagnostic& problem : before)
        --growth[problem.code];
    for (const Diagnostic& problem : after)
        ++growth[problem.code];
    for (const Diagnostic& problem : after) {
        if (growth[problem.code] > 0 && std::ranges::count(before, problem.message, &Diagnostic::message) == 0)
            return problem;
    }
    return std::nullopt;
}

} // namespace

Result<RenamePlan> planRename(const Workspace& workspace, std::string_view rowAddress, const std::string& newId)
{
    const Snapshot& snapshot = workspace.state().snapshot();
    const auto row = parseRowRef(snapshot, rowAddress);
    if (!row)
        return row.failure();
    if (newId.empty() || isNoteKey(newId))
        return Failure{quote(newId) + " cannot be a row's id"};
    if (workspace.state().gameData() && snapshot.table(row->table).spec().kind == TableKind::Settings)
        return Failure{"the game reads this section by its name"};
    for (const Diagnostic& problem : workspace.state().checked().diagnostics()) {
        const auto file = workspace.written().findFile(problem.where.file);
        const bool hidesRows = problem.code == Code::Project || problem.code == Code::Shape ||
                               (file && (!workspace.written().file(*file).document ||
                                         workspace.written().file(*file).document->hasSyntaxErrors()));
        if (hidesRows)
            return Failure{"not every reference can be found until this is mended: " + toLine(problem)};
    }

    const std::string oldId(snapshot.table(row->table).id(row->row));
    auto plan = Renamer(workspace, workspace.written(), row->table, oldId, newId).plan();
    if (!plan)
        return plan;
    if (const auto added = renameInClosedMods(workspace, snapshot.table(row->table), oldId, newId, *plan); !added)
        return added.failure();
    Workspace trial = workspace;
    trial.apply(plan->change);
    if (const auto problem = firstNewProblem(workspace.state().diagnostics(), trial.state().diagnostics()))
        return Failure{"the rename would cause a problem: " + toLine(*problem)};
    return plan;
}

} // namespace assay
