#include "authoring/column_edits.h"

#include "authoring/columns.h"
#include "authoring/project_mentions.h"
#include "authoring/schema_edits.h"
#include "authoring/table_formula.h"
#include "base/text.h"
#include "script/script_error.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// A schema that describes the object which holds the column.
struct SchemaPlace {
    std::string file;
    JsonPath path;
};

class ColumnPlanner {
public:
    ColumnPlanner(const Workspace& workspace, TableIndex table, JsonPath field)
        : m_workspace(workspace), m_project(workspace.state().checked()), m_index(table),
          m_table(m_project.snapshot().table(table)), m_field(std::move(field)), m_draft(workspace.written())
    {
        if (const auto locked = whyTableIsLocked(workspace, table))
            m_draft.fail(locked->message);
        // Inferred schemas follow from the rows.
        if (!isInferred())
            findSchemas();
    }

    Result<StructurePlan> add(const ColumnKind& kind, const std::string& typed) &&
    {
        if (const auto taken = whyNameIsTaken(name()))
            return *taken;
        const bool fillsRows = !typed.empty() || m_schemas.empty();
        const auto json = typed.empty() ? blankOf(kind.type)
                                        : convertedTo(kind.type, Document::read(asJson(typed, kind.type))->root());
        if (!json)
            return json.failure();
        std::vector<Edit> edits;
        for (RowIndex row = 0; fillsRows && row < m_table.rowCount(); ++row)
            edits.emplace_back(SetField{{m_index, row}, m_field, *json});
        editRows(edits);
        if (!m_schemas.empty())
            m_draft.set(m_schemas.front().file, m_schemas.front().path + "properties" + name(),
                        columnSchema(kind.type));
        addReferenceRule(kind);
        return finish();
    }

    Result<StructurePlan> rename(const std::string& newName) &&
    {
        if (const auto refusal = whyFixed().has_value() ? whyFixed() : whyNameIsTaken(newName))
            return *refusal;
        spliceCells([&](RowIndex row, JsonValue value) {
            m_plan.preview.push_back({addressOf(row), name(), newName});
            return Splice{value.keyRange(), jsonString(newName)};
        });
        for (const auto& [file, path] : m_schemas)
            renameInSchema(m_draft, file, path, name(), newName);
        if (isInferred() &&
            !mentionsOfField(m_project.snapshot().spec().sources.back()->root(), m_table.name(), m_field).empty())
            return Failure{"what was inferred about this field would no longer apply; set the project up first"};
        renameFieldMentions(m_draft, m_table.name(), m_field, newName);
        noteCode();
        return finish();
    }

    Result<StructurePlan> retype(const ColumnKind& kind) &&
    {
        if (const auto refusal = whyFixed())
            return *refusal;
        if (isInferred())
            return Failure{
                "a column's type is kept in a schema, and this folder has none yet; set the project up first"};
        spliceCells([&](RowIndex row, JsonValue value) {
            const auto json = convertedTo(kind.type, value);
            if (!json)
                m_draft.fail(addressOf(row) + ": " + json.error());
            else if (*json != value.source())
                m_plan.preview.push_back({addressOf(row), strictText(value), *json});
            return Splice{value.range(), json ? *json : std::string(value.source())};
        });
        for (const auto& [file, path] : m_schemas) {
            if (const JsonValue old = follow(m_draft.root(file), path + "properties" + name()))
                m_draft.set(file, path + "properties" + name(), columnSchema(kind.type, old));
        }
        retypeReferenceRules(kind);
        return finish();
    }

    Result<StructurePlan> remove() &&
    {
        if (const auto refusal = whyFixed())
            return *refusal;
        std::vector<Edit> edits;
        for (RowIndex row = 0; row < m_table.rowCount(); ++row) {
            if (follow(m_table.row(row), m_field))
                edits.emplace_back(RemoveField{{m_index, row}, m_field});
        }
        editRows(edits);
        for (const auto& [file, path] : m_schemas)
            removeFromSchema(m_draft, file, path, name());
        removeMentions(m_draft, mentions());
        noteCode();
        return finish();
    }

private:
    [[nodiscard]] bool isInferred() const { return m_project.snapshot().spec().isInferred; }
    [[nodiscard]] const std::string& name() const { return m_field.back(); }
    [[nodiscard]] std::span<const std::string> holder() const { return std::span(m_field).first(m_field.size() - 1); }
    [[nodiscard]] std::string addressOf(RowIndex row) const
    {
        return m_project.snapshot().addressOf({m_index, row}, m_field);
    }
    [[nodiscard]] std::vector<ProjectMention> mentions() const
    {
        return mentionsOfField(m_draft.root(projectFileName), m_table.name(), m_field);
    }

    static std::string asJson(const std::string& typed, ColumnType type)
    {
        const bool isContainer =
            (type == ColumnType::List || type == ColumnType::Map) && !Document::read(typed)->hasSyntaxErrors();
        return isContainer ? typed : jsonString(typed);
    }

    void findSchemas()
    {
        const std::vector<JsonValue> sources = m_project.rowSchema(m_index).descend(holder()).sources();
        for (const JsonValue source : sources) {
            for (const ProjectFile& file : m_project.snapshot().files()) {
                if (file.role != FileRole::Schema || !file.document || !source.isObject())
                    continue;
                const auto& nodes = file.document->reading().nodes;
                if (std::less()(&source.node(), nodes.data()) ||
                    !std::less()(&source.node(), nodes.data() + nodes.size()))
                    continue;
                const SchemaPlace place{file.path, PathCursor(file.document->root()).pathTo(source.range().begin)};
                // A new field goes where the others are listed.
                const bool listsFirst = source.member("properties") && !std::exchange(m_listsFields, true);
                m_schemas.insert(listsFirst ? m_schemas.begin() : m_schemas.end(), place);
            }
        }
        for (TableIndex other = 0; other < m_project.snapshot().tableCount() && m_sharer.empty(); ++other) {
            const auto isShared = [&](JsonValue source) {
                return source.member("properties").member(name()) && std::ranges::count(sources, source) > 0;
            };
            if (other != m_index &&
                std::ranges::any_of(m_project.rowSchema(other).descend(holder()).sources(), isShared))
                m_sharer = m_project.snapshot().table(other).name();
        }
    }

    [[nodiscard]] std::optional<Failure> whyFixed() const
    {
        if (isReadByGame(m_workspace, m_table.name(), m_field))
            return Failure{fmt::format("the game's code reads {} of {}, and would no longer find what it expects",
                                       quote(joinSteps(m_field)), m_table.name())};
        if (!m_sharer.empty())
            return Failure{fmt::format("{} has this field from the same schema, and would no longer fit it", m_sharer)};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Failure> whyNameIsTaken(const std::string& wanted) const
    {
        if (wanted.empty() || isNoteKey(wanted))
            return Failure{"give the column a name"};
        bool isTaken = !isInferred() &&
                       std::ranges::count(m_project.rowSchema(m_index).descend(holder()).fieldNames(), wanted) > 0;
        for (RowIndex row = 0; row < m_table.rowCount() && !isTaken; ++row)
            isTaken = static_cast<bool>(follow(m_table.row(row), holder()).member(wanted));
        if (isTaken)
            return Failure{fmt::format("{} already has a field {}", m_table.name(), quote(wanted))};
        return std::nullopt;
    }

    void editRows(const std::vector<Edit>& edits)
    {
        for (const Edit& edit : edits)
            m_plan.preview.push_back(previewOf(m_project.snapshot(), edit));
        if (const auto change = planChange(m_project, edits))
            m_draft.apply(*change);
        else
            m_draft.fail(change.error());
    }

    /// A repeated key is changed each time that it is written, or the earlier one would come to light.
    void spliceCells(const std::function<Splice(RowIndex, JsonValue)>& spliceFor)
    {
        for (const TablePart& part : m_table.parts()) {
            FileChange change{m_project.snapshot().file(part.file).path};
            for (RowIndex row = part.firstRow; row < part.endRow; ++row) {
                for (const JsonValue value : follow(m_table.row(row), holder()).writtenChildren()) {
                    if (value.hasKey() && value.key() == name())
                        change.splices.push_back(spliceFor(row, value));
                }
            }
            if (!change.splices.empty())
                m_draft.apply({change});
        }
    }

    void addReferenceRule(const ColumnKind& kind)
    {
        const Snapshot& snapshot = m_project.snapshot();
        if (kind.type != ColumnType::Reference)
            return;
        const auto target = snapshot.findTable(kind.target);
        if (!target)
            return m_draft.fail("choose the table that the column refers to");
        if (!declaresTables(snapshot))
            return m_draft.fail("a reference is kept in the project file, and this folder's tables are not in one yet; "
                                "set the project up first");
        declareTable(m_draft, snapshot, m_table.spec());
        declareTable(m_draft, snapshot, snapshot.table(*target).spec());
        m_draft.set(projectFileName, {"references", "-"},
                    fmt::format(R"({{"table": {}, "path": {}, "to": [{}]}})", jsonString(m_table.name()),
                                jsonString('/' + joinSteps(m_field)), jsonString(kind.target)));
    }

    /// References that become a list are references still.
    void retypeReferenceRules(const ColumnKind& kind)
    {
        std::vector<ProjectMention> rules = mentions();
        std::erase_if(rules, [](const ProjectMention& one) {
            return one.at.front() != "references" || (one.at.back() != "path" && one.at.back() != "each");
        });
        if (kind.type == ColumnType::List) {
            for (const ProjectMention& rule : rules) {
                if (rule.field() == m_field)
                    m_draft.set(projectFileName, rule.at, jsonString(rule.text + "/*"));
            }
        } else if (kind.type != ColumnType::Map) {
            if (!rules.empty() && kind.type != ColumnType::Reference)
                m_plan.notes.emplace_back("Its values will no longer be checked as references.");
            removeMentions(m_draft, rules);
            addReferenceRule(kind);
        }
    }

    void noteCode()
    {
        m_plan.notes = notesOnMentionsInCode(m_project.snapshot(), name());
        if (m_project.snapshot().spec().game.empty())
            m_plan.notes.emplace_back("Assay cannot see your game's code, which must follow if it reads this field.");
    }

    Result<StructurePlan> finish() { return finishPlan(m_workspace, m_draft, std::move(m_plan), m_table.name()); }

    const Workspace& m_workspace;
    const CheckedProject& m_project;
    TableIndex m_index;
    const Table& m_table;
    JsonPath m_field;
    TextDraft m_draft;
    std::vector<SchemaPlace> m_schemas;
    bool m_listsFields = false;
    std::string m_sharer; ///< Another table whose rows have the field from one of those schemas.
    StructurePlan m_plan;
};

const Failure notAField{"this column is the rows themselves, not a field of them"};

} // namespace

Result<StructurePlan> planAddColumn(const Workspace& workspace, TableIndex table, const std::string& name,
                                    const ColumnKind& kind, const std::string& value)
{
    return ColumnPlanner(workspace, table, {name}).add(kind, value);
}

Result<StructurePlan> planRenameColumn(const Workspace& workspace, TableIndex table, const JsonPath& field,
                                       const std::string& newName)
{
    return field.empty() ? notAField : ColumnPlanner(workspace, table, field).rename(newName);
}

Result<StructurePlan> planRetypeColumn(const Workspace& workspace, TableIndex table, const JsonPath& field,
                                       const ColumnKind& kind)
{
    return field.empty() ? notAField : ColumnPlanner(workspace, table, field).retype(kind);
}

Result<StructurePlan> planDeleteColumn(const Workspace& workspace, TableIndex table, const JsonPath& field)
{
    return field.empty() ? notAField : ColumnPlanner(workspace, table, field).remove();
}

Result<StructurePlan> planFormulaColumn(const Workspace& workspace, TableIndex index, const ComputedColumn& column,
                                        const std::string& oldName)
{
    constexpr RowIndex mostShown = 200;
    const CheckedProject& project = workspace.edited();
    const Table& table = project.snapshot().table(index);
    const Columns fields(project, index);
    if (std::ranges::count(fields.paths(), JsonPath{column.name}) > 0)
        return Failure{table.name() + " already has a field " + quote(column.name)};
    const auto formula = TableFormula::compile(project, index, column.formula);
    if (!formula)
        return formula.failure();
    const auto change = planComputedColumn(workspace.written(), table.name(), column, oldName);
    if (!change)
        return change.failure();
    StructurePlan plan{*change};
    for (RowIndex row = 0; row < std::min(table.rowCount(), mostShown); ++row) {
        const auto json = formula->evaluate(row);
        if (!json && isAboutUnknownName(json.error()))
            return json.failure();
        plan.preview.push_back({project.snapshot().addressOf({index, row}), "", json ? *json : json.error()});
    }
    return plan;
}

} // namespace assay
