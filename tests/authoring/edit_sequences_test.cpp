#include "support/checked.h"
#include "support/random_json.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/column_edits.h"
#include "authoring/rename.h"
#include "authoring/row_edits.h"
#include "authoring/row_moves.h"

#include <nlohmann/json.hpp>

using namespace assay;

namespace {

/// Makes random gestures both on a workspace and on a plain value of its one table.
class TwinEditor {
public:
    TwinEditor(Workspace& workspace, unsigned seed)
        : m_workspace(workspace), m_random(seed), m_plain(toJson(workspace.currentDocument("rows.json")->root()))
    {
    }

    [[nodiscard]] const nlohmann::json& plain() const { return m_plain; }

    /// A gesture that is refused leaves both as they were.
    Result<Change> next()
    {
        const nlohmann::json before = m_plain;
        auto change =
            gesture(static_cast<RowIndex>(m_random.below(m_plain.size())), m_random.oneOf({"hp", "mp", "tags", "é/~"}));
        if (!change)
            m_plain = before;
        return change;
    }

private:
    Result<Change> planned(const Result<Edit>& edit) { return edit ? m_workspace.plan({&*edit, 1}) : edit.failure(); }

    template <typename Plan>
    static Result<Change> changeOf(const Result<Plan>& plan)
    {
        return plan ? Result(plan->change) : plan.failure();
    }

    Result<Change> gesture(RowIndex row, const std::string& field)
    {
        const std::string id = m_random.oneOf({"a", "b", "c", "d", "e", "f"});
        const nlohmann::json value = m_random.value(2);
        switch (m_random.below(9)) {
        case 0:
            m_plain[row][field] = value;
            return planned(Edit(SetField{{0, row}, {field}, m_random.text(value, true)}));
        case 1: m_plain[row]["next"] = id; return planned(Edit(SetField{{0, row}, {"next"}, jsonString(id)}));
        case 2: m_plain[row].erase(field); return planned(Edit(RemoveField{{0, row}, {field}}));
        case 3:
            m_plain.insert(m_plain.begin() + row + 1, nlohmann::json::object({{"id", id}, {field, value}}));
            return planned(
                editToAddRow(m_workspace.snapshot(), 0, id, nlohmann::json::object({{field, value}}).dump(), row));
        case 4:
            m_plain.erase(row);
            return m_plain.empty() ? Failure() : planned(editToRemoveRows(m_workspace.snapshot(), 0, {row}));
        case 5:
            std::swap(m_plain[row], m_plain[row > 0 ? row - 1 : 0]);
            return planRowMove(m_workspace, 0, row, row, MoveDirection::Up);
        case 6: return renameRow(m_plain[row]["id"], id);
        case 7: return renameColumn(field, m_random.oneOf({"hp", "mp", "tags"}));
        default:
            for (nlohmann::json& each : m_plain)
                each.erase(field);
            return changeOf(planDeleteColumn(m_workspace, 0, {field}));
        }
    }

    Result<Change> renameRow(const std::string& oldId, const std::string& newId)
    {
        for (nlohmann::json& row : m_plain) {
            for (const char* field : {"id", "next"}) {
                if (row.value(field, "") == oldId)
                    row[field] = newId;
            }
        }
        return changeOf(planRename(m_workspace, "rows/" + oldId, newId));
    }

    Result<Change> renameColumn(const std::string& oldName, const std::string& newName)
    {
        for (nlohmann::json& row : m_plain) {
            if (row.contains(oldName)) {
                row[newName] = nlohmann::json(row[oldName]);
                row.erase(oldName);
            }
        }
        return changeOf(planRenameColumn(m_workspace, 0, {oldName}, newName));
    }

    Workspace& m_workspace;
    test::RandomJson m_random;
    nlohmann::json m_plain;
};

} // namespace

class EditSequencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySequenceMatchesAPlainValueAndAFreshCheckAndUndoesToTheSameBytes()
    {
        const auto rows = nlohmann::json::parse(
            R"([{"id": "a", "hp": 1, "next": "b"}, {"id": "b", "tags": []}, {"id": "c", "hp": -1}])");
        std::size_t madeCount = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const test::TempProject folder(
                {{"project.assay",
                  R"({"dialect": "lenient", "tables": {"rows": {"files": "rows.json", "key": "id", "row_schema": "row.json"}},
                                       "references": [{"table": "rows", "path": "/next", "to": "rows"}]})"},
                 {"row.json",
                  R"({"required": ["hp"], "properties": {"hp": {"type": "number", "minimum": 0}, "tags": {"type": "array"}}})"},
                 {"rows.json", test::RandomJson(seed).text(rows, true)}});
            Workspace workspace = *Workspace::open(folder.path());
            TwinEditor editor(workspace, seed);
            std::vector<Change> undos;
            for (int step = 0; step < 30; ++step) {
                if (const auto change = editor.next())
                    undos.push_back(workspace.apply(*change));
                QVERIFY2(toJson(workspace.currentDocument("rows.json")->root()) == editor.plain(),
                         (workspace.currentDocument("rows.json")->text() + "\n" + editor.plain().dump()).c_str());
                FileTexts texts;
                for (const ProjectFile& file : workspace.written().files())
                    texts[file.path] = file.document->text();
                COMPARE_TEXT(test::lines(workspace.state().diagnostics()),
                             test::lines(test::checked(texts).diagnostics()));
            }
            madeCount += undos.size();
            for (; !undos.empty(); undos.pop_back())
                workspace.apply(undos.back());
            QVERIFY(workspace.unsavedFiles().empty());
        }
        QVERIFY(madeCount > 1000);
    }
};

ASSAY_TEST_SUITE(EditSequencesTest)
#include "edit_sequences_test.moc"
