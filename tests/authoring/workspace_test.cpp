#include "support/checked.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/row_edits.h"
#include "authoring/workspace.h"

using namespace assay;

class WorkspaceTest : public QObject {
    Q_OBJECT

    static test::TempProject shapes()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {
            "items": {"files": "items.json", "key": "id", "row_schema": "item.schema.json", "inherits": "from"},
            "npcs": {"files": "npc/*.json", "rows": "", "key": "slug"},
            "steps": {"files": "steps.json"}, "broken": {"files": "broken.json"}}})"},
             {"item.schema.json", R"({"properties": {"count": {"type": "integer"}, "tags": {"default": ["a", "b"]}}})"},
             {"items.json", R"([{"id": 1, "count": 1.5, "at": {"x": 1, "y": 2}}, {"id": 2, "from": 1}])"},
             {"npc/ann.json", "{\n\t\"slug\": \"ann\"\n}\n"},
             {"steps.json", "[]"},
             {"broken.json", R"({"a": {"x": 1 "y": 2}})"}});
    }

    /// Applies the edit and gives its inverse, or records why it was refused.
    Change applied(Workspace& workspace, const Result<Edit>& edit)
    {
        const auto change = edit ? workspace.plan({&*edit, 1}) : edit.failure();
        m_refusal = change ? "" : change.error();
        return change ? workspace.apply(*change) : Change();
    }

    Change set(Workspace& workspace, std::string_view address, const std::string& json)
    {
        return applied(workspace, editToSet(workspace.snapshot(), address, json));
    }

    std::string m_refusal;

private Q_SLOTS:
    void editSaveUndoSaveGivesTheOriginalBytes()
    {
        const auto project = shapes();
        const std::string original = project.read("items.json");
        Workspace workspace = *Workspace::open(project.path());

        const Change undo = set(workspace, "items/1/at/x", "100");
        QCOMPARE(workspace.unsavedFiles(), std::vector<std::string>{"items.json"});
        QVERIFY(!workspace.save().failure);
        QVERIFY(workspace.unsavedFiles().empty() && project.read("items.json") != original);
        workspace.apply(undo);
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(project.read("items.json"), original);
    }

    void undoingAnUnsavedEditLeavesNothingToSave()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        workspace.apply(set(workspace, "items/1/at/x", "100"));
        QVERIFY(workspace.unsavedFiles().empty());
    }

    void rowsAreAddedInTheShapeOfTheirTable()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "items/7", R"({"count": 3})");
        set(workspace, "npcs/bo", R"({"hp": 3})");
        set(workspace, "steps/-", "5");
        QVERIFY(!workspace.save().failure);

        QVERIFY(project.read("items.json").ends_with(R"(, {"id": 7, "count": 3}])"));
        COMPARE_TEXT(project.read("npc/bo.json"), "{\n\t\"slug\": \"bo\",\n\t\"hp\": 3\n}\n");
        COMPARE_TEXT(project.read("steps.json"), "[5]");
    }

    void aRowThatIsAFileIsRemovedAndComesBack()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        const Change undo = applied(workspace, editToRemove(workspace.snapshot(), "npcs/ann"));
        QCOMPARE(workspace.snapshot().table(1).rowCount(), 0U);
        QVERIFY(!workspace.save().failure && !exists(project.path() / "npc/ann.json"));
        workspace.apply(undo);
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(project.read("npc/ann.json"), "{\n\t\"slug\": \"ann\"\n}\n");
    }

    void anIntegerColumnDoesNotKeepAFloat()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "items/1/count", "2");
        COMPARE_TEXT(workspace.snapshot().table(0).row(0).member("count").source(), "2");
    }

    void changingPartOfAnInheritedFieldKeepsItsOtherParts()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "items/2/at/x", "9");
        COMPARE_TEXT(workspace.snapshot().table(0).row(1).source(), R"({"id": 2, "from": 1, "at": {"x": 9, "y": 2}})");
    }

    void changingPartOfADefaultKeepsItsOtherParts()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "items/2/tags/-", R"("c")");
        applied(workspace, editToRemove(workspace.snapshot(), "items/2/at/x"));
        COMPARE_TEXT(workspace.snapshot().table(0).row(1).source(),
                     R"({"id": 2, "from": 1, "tags": ["a", "b", "c"], "at": {"y": 2}})");
        set(workspace, "items/1/tags/7", "1");
        QVERIFY(m_refusal.starts_with("the array has 2 elements"));
    }

    void doubtfulEditsAreRefusedWithTheReason()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "broken/a/x", "2");
        COMPARE_TEXT(m_refusal, "cannot edit broken.json until line 1 is repaired: a comma is missing here");
        set(workspace, "npcs/anm/hp", "2");
        COMPARE_TEXT(m_refusal, R"(no npc "anm"; did you mean "ann"?)");
        set(workspace, "npcs/..~1x", "{}");
        COMPARE_TEXT(m_refusal, R"(each row of npcs is a file, and "../x" cannot be a file's name)");
        set(workspace, "items/8", R"({"id": 9})");
        COMPARE_TEXT(m_refusal, R"(the address says "8" but the row's id is "9")");
        set(workspace, "items/1/count", "three");
        COMPARE_TEXT(m_refusal, R"(the value is not JSON: "three" is not a value; text needs double quotes)");
        QVERIFY(workspace.unsavedFiles().empty());
    }

    void aRefusedSaveKeepsTheEdits()
    {
        const auto project = shapes();
        Workspace workspace = *Workspace::open(project.path());
        set(workspace, "steps/-", "1");
        project.write("steps.json", "[2]");
        set(workspace, "items/1/count", "5");
        project.write("items.json", "[]");
        const std::vector<std::string> both{"items.json", "steps.json"};
        QCOMPARE(workspace.save().conflicts, both);
        QCOMPARE(workspace.save(std::span(both).first(1)).conflicts, std::vector<std::string>{"steps.json"});
        COMPARE_TEXT(project.read("steps.json"), "[2]");
        QVERIFY(!workspace.save(both).failure);
        COMPARE_TEXT(project.read("steps.json"), "[1]");
    }
};

ASSAY_TEST_SUITE(WorkspaceTest)
#include "workspace_test.moc"
