#include "support/checked.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/column_edits.h"
#include "authoring/columns.h"
#include "authoring/project_mentions.h"
#include "authoring/row_moves.h"
#include "authoring/table_edits.h"

using namespace assay;
using test::TempProject;

class StructureTest : public QObject {
    Q_OBJECT

    static TempProject smithy()
    {
        return TempProject({{"project.assay", R"({
  "tables": {
    "items": {"files": ["items.json"], "key": "id"},
    "crafts": {"files": ["crafts.json"], "row_schema": "craft.schema.json"}
  },
  "references": [
    {"table": "crafts", "path": "/needs/@", "to": ["items"]},
    {"table": "crafts", "each": "/gives", "path": "/item", "to": ["items", "crafts"]}
  ],
  "ignore": [{"code": "unknown-reference", "at": "crafts/rust/needs/air", "reason": "free"}]
})"},
                            {"items.json", R"([{"id": "ore", "price": "3"}, {"id": "bar", "price": 8.0}])"},
                            {"craft.schema.json", R"({
  "required": ["needs"],
  "additionalProperties": false,
  "properties": {
    "needs": {"type": "object"},
    "gives": {"$ref": "#/$defs/gift"},
    "time": {"title": "Time", "type": "number", "minimum": 0, "default": 1.0}
  },
  "$defs": {"gift": {"properties": {"item": {}}, "additionalProperties": false}}
})"},
                            {"crafts.json", R"({
  "smelt": {"needs": {"ore": 2}, "gives": {"item": "bar"}, "time": 4.0},
  "rust": {"needs": {"air": 1}}
})"}});
    }

    static TableIndex tableIn(const Workspace& workspace, const char* name)
    {
        return workspace.snapshot().findTable(name).value();
    }

    /// Saves the plan, and gives what is wrong with the project when it is opened again.
    static std::string saveAndReopen(Workspace& workspace, const Result<StructurePlan>& plan)
    {
        if (!plan)
            return plan.error();
        workspace.apply(plan->change);
        const std::string shown = test::lines(workspace.state().diagnostics());
        if (const WriteOutcome outcome = workspace.save(); outcome.failure)
            return outcome.failure->message;
        const std::string reopened = test::lines(Workspace::open(workspace.folder())->state().diagnostics());
        return shown == reopened ? shown : "on screen: " + shown + "reopened: " + reopened;
    }

    static bool holds(const TempProject& folder, const char* file, const char* text)
    {
        return folder.read(file).find(text) != std::string::npos;
    }

    static std::string afterMove(const std::string& text, RowIndex first, RowIndex last, MoveDirection direction)
    {
        const TempProject folder(
            {{"project.assay", R"({"dialect": "jsonc", "tables": {"t": {"files": "t.json"}}})"}, {"t.json", text}});
        Workspace workspace = *Workspace::open(folder.path());
        const auto change = planRowMove(workspace, 0, first, last, direction);
        if (!change)
            return change.error();
        workspace.apply(*change);
        return workspace.currentDocument("t.json")->text();
    }

private Q_SLOTS:
    void aDeletedColumnTakesItsSchemaAndRulesWithIt()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteColumn(workspace, tableIn(workspace, "crafts"), {"needs"})),
                     "");
        COMPARE_TEXT(folder.read("crafts.json"),
                     "{\n  \"smelt\": {\"gives\": {\"item\": \"bar\"}, \"time\": 4.0},\n  \"rust\": {}\n}");
        QVERIFY(!holds(folder, "craft.schema.json", "needs") && !holds(folder, "craft.schema.json", "required"));
        QVERIFY(!holds(folder, "project.assay", "needs") && holds(folder, "project.assay", "/gives"));
    }

    void aRenamedColumnIsFollowedEverywhere()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        const TableIndex crafts = tableIn(workspace, "crafts");
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, crafts, {"needs"}, "a/b")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, crafts, {"gives", "item"}, "what")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, crafts, {"gives"}, "out")), "");
        QVERIFY(holds(folder, "crafts.json", R"({"a/b": {"ore": 2}, "out": {"what": "bar"}, "time": 4.0})"));
        QVERIFY(holds(folder, "craft.schema.json", R"("required": ["a/b"])"));
        QVERIFY(holds(folder, "project.assay", R"("path": "/a~1b/@")"));
        QVERIFY(holds(folder, "project.assay", R"("each": "/out", "path": "/what")"));
        QVERIFY(holds(folder, "project.assay", "crafts/rust/a~1b/air"));
        COMPARE_TEXT(planRenameColumn(workspace, crafts, {"out"}, "time").error(),
                     R"(crafts already has a field "time")");
    }

    void retypingConvertsValuesOrNamesTheOneThatWouldLoseSomething()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        const TableIndex items = tableIn(workspace, "items");
        COMPARE_TEXT(planRetypeColumn(workspace, items, {"price"}, {ColumnType::Flag}).error(),
                     R"(items/ore/price: the string "3" is not a check box)");
        COMPARE_TEXT(saveAndReopen(workspace, planRetypeColumn(workspace, items, {"price"}, {ColumnType::Integer})),
                     "");
        COMPARE_TEXT(folder.read("items.json"), R"([{"id": "ore", "price": 3}, {"id": "bar", "price": 8}])");

        const TableIndex crafts = tableIn(workspace, "crafts");
        COMPARE_TEXT(saveAndReopen(workspace, planRetypeColumn(workspace, crafts, {"time"}, {ColumnType::Text})), "");
        QVERIFY(holds(folder, "craft.schema.json", R"({"title": "Time", "type": "string", "default": "1.0"})"));
        COMPARE_TEXT(
            saveAndReopen(workspace, planRetypeColumn(workspace, crafts, {"gives", "item"}, {ColumnType::List})), "");
        QVERIFY(holds(folder, "crafts.json", R"({"item": ["bar"]})") && holds(folder, "project.assay", "/item/*"));
    }

    void conditionsChoicesAndRecipeValuesFollowTheirColumn()
    {
        const TempProject folder(
            {{"project.assay", R"({"tables": {"t": {"files": "t.json", "row_schema": "row.json"}},
                "recipes": [{"table": "t", "value": "/cost", "outputs": [{"item": "#id", "to": ["t"]}]}]})"},
             {"row.json",
              R"({"properties": {"tier": {"enum": [1, 2]}}, "if": {"required": ["tier"]}, "then": {"required": ["cost"]}, "dependentRequired": {"cost": ["tier"]}})"},
             {"t.json", R"({"a": {"tier": 1, "cost": 2}})"}});
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, 0, {"cost"}, "price")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planRetypeColumn(workspace, 0, {"tier"}, {ColumnType::Text})), "");
        QVERIFY(!holds(folder, "row.json", "cost") && holds(folder, "row.json", R"(["1", "2"])") &&
                holds(folder, "project.assay", "/price"));
        COMPARE_TEXT(planDeleteColumn(workspace, 0, {"price"}).error(),
                     "row.json has a rule about it at then/required/0; change that first");
    }

    void aNewReferenceColumnIsChecked()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        const auto plan =
            planAddColumn(workspace, tableIn(workspace, "crafts"), "tool", {ColumnType::Reference, "items"}, "bat");
        QVERIFY(plan->notes.front().starts_with("It causes 2 errors"));
        QVERIFY(saveAndReopen(workspace, plan).find(R"(no item "bat"; did you mean "bar"?)") != std::string::npos);
    }

    void withoutASchemaANewColumnLivesInTheRows()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(
            saveAndReopen(workspace, planAddColumn(workspace, tableIn(workspace, "items"), "rare", {ColumnType::Flag})),
            "");
        QVERIFY(holds(folder, "items.json", R"({"id": "bar", "price": 8.0, "rare": false})"));
    }

    void aDeletedTableTakesItsFileSchemaAndRules()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        const std::string before = folder.read("project.assay");
        const auto plan = planDeleteTable(workspace, tableIn(workspace, "crafts"));
        const Change undo = workspace.written().inverseOf(plan->change);
        COMPARE_TEXT(saveAndReopen(workspace, plan), "");
        QCOMPARE(workspace.snapshot().tableCount(), 1U);
        QVERIFY(!exists(folder.path() / "crafts.json") && !exists(folder.path() / "craft.schema.json"));
        QVERIFY(!holds(folder, "project.assay", "crafts"));

        COMPARE_TEXT(saveAndReopen(workspace, StructurePlan{undo}), "");
        COMPARE_TEXT(folder.read("project.assay"), before);
        QCOMPARE(workspace.snapshot().table(tableIn(workspace, "crafts")).rowCount(), 2U);
    }

    void aTableThatSharesItsFileLeavesTheRest()
    {
        const TempProject folder({{"project.assay", R"({"tables": {"a": {"files": "all.json", "rows": "/a/*"},
            "b": {"files": "all.json", "rows": "/b/*", "where": {"kind": "b"}}, "c": {"files": "all.json", "rows": "/b/*", "where": {"kind": "c"}}}})"},
                                  {"all.json", R"({"a": [{}], "b": [{"kind": "b"}, {"kind": "c"}]})"}});
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(planDeleteColumn(workspace, tableIn(workspace, "b"), {"kind"}).error(),
                     "project.assay needs it, at tables/b/where/kind");
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteTable(workspace, tableIn(workspace, "a"))), "");
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteTable(workspace, tableIn(workspace, "b"))), "");
        COMPARE_TEXT(folder.read("all.json"), R"({"b": [{"kind": "c"}]})");
    }

    void renamesAreFollowedInEveryFormOfRecipeRule()
    {
        const TempProject folder({{"project.assay", R"({
  "tables": {"items": {"files": ["items.json"]}, "crafts": {"files": ["crafts.json"]}},
  "recipes": [{
    "table": "crafts",
    "inputs": [{"each": "/needs/*", "any_of": "/*", "unless": {"kept": true}, "item": "/id", "to": ["items"]}],
    "outputs": {"item": "/gives", "to": ["items"]}
  }],
  "sources": [{"table": "items", "path": "#id", "where": {"wild": true}}],
  "start": [{"table": "items", "path": "#id", "where": {"given": true}}]
})"},
                                  {"items.json", R"({"ore": {"wild": true}, "axe": {"given": true}, "bar": {}})"},
                                  {"crafts.json", R"({"smelt": {"needs": [[{"id": "ore"}]], "gives": "bar"}})"}});
        Workspace workspace = *Workspace::open(folder.path());
        const TableIndex items = tableIn(workspace, "items");
        const TableIndex crafts = tableIn(workspace, "crafts");

        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, items, {"wild"}, "found")), "");
        QVERIFY(holds(folder, "project.assay", R"("where": {"found": true})"));
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, items, {"given"}, "owned")), "");
        QVERIFY(holds(folder, "project.assay", R"("where": {"owned": true})"));
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, crafts, {"gives"}, "makes")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planRenameTable(workspace, items, "goods")), "");
        QVERIFY(holds(folder, "project.assay", R"("outputs": {"item": "/makes", "to": ["goods"]})"));
        QVERIFY(holds(folder, "project.assay", R"("start": [{"table": "goods")"));

        // A condition beside "any_of" is about each alternative.
        const DocumentPtr settings = workspace.currentDocument("project.assay");
        QCOMPARE(mentionsOfField(settings->root(), "crafts", {"needs", "*", "*", "kept"}).size(), 1U);
    }

    void aRenamedTableKeepsItsFileAndItsReferences()
    {
        const auto folder = smithy();
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(saveAndReopen(workspace, planRenameTable(workspace, tableIn(workspace, "crafts"), "jobs")), "");
        QVERIFY(holds(folder, "project.assay", R"("jobs": {"files": ["crafts.json"])"));
        QVERIFY(holds(folder, "project.assay", R"("to": ["items", "jobs"])") &&
                holds(folder, "project.assay", "jobs/rust"));
        COMPARE_TEXT(
            saveAndReopen(workspace, planRetypeTable(workspace, tableIn(workspace, "jobs"), TableKind::Settings)), "");
        QCOMPARE(workspace.snapshot().table(tableIn(workspace, "jobs")).spec().kind, TableKind::Settings);
    }

    void whatTheGameReadsIsRefusedAndTheDesignersOwnIsNot()
    {
        const auto folder = TempProject::sample();
        Workspace workspace = *Workspace::open(folder.path());
        const auto recipes = [&] { return tableIn(workspace, "recipes"); };
        const std::string refusal =
            R"(the game's code reads "craft_time" of recipes, and would no longer find what it expects)";
        COMPARE_TEXT(planRenameColumn(workspace, recipes(), {"craft_time"}, "time").error(), refusal);
        COMPARE_TEXT(planRetypeColumn(workspace, recipes(), {"craft_time"}, {ColumnType::Text}).error(), refusal);
        COMPARE_TEXT(planDeleteColumn(workspace, recipes(), {"craft_time"}).error(), refusal);
        QVERIFY(!planDeleteTable(workspace, recipes()) && !planRenameTable(workspace, recipes(), "crafts"));

        const std::string schema = folder.read("schemas/recipes.schema.json");
        const std::string rows = folder.read("recipes.json");
        COMPARE_TEXT(saveAndReopen(workspace, planAddTable(workspace, "quests")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planAddColumn(workspace, recipes(), "fun", {ColumnType::Number}, "1,5")),
                     "");
        QVERIFY(holds(folder, "recipes.json", R"("fun": 1.5)") && workspace.state().content());
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, recipes(), {"fun"}, "joy")), "");
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteColumn(workspace, recipes(), {"joy"})), "");
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteTable(workspace, tableIn(workspace, "quests"))), "");
        COMPARE_TEXT(folder.read("schemas/recipes.schema.json") + folder.read("recipes.json"), schema + rows);
    }

    void withoutAProjectFileOnlyTheDataChanges()
    {
        const TempProject folder({{"imps.json", R"({"a": {"hp": 1, "mp": 1}, "b": {"hp": 2, "mp": 2}})"},
                                  {"bats.json", R"({"c": {"wings": 2}, "d": {"wings": 4}})"}});
        Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(saveAndReopen(workspace, planRenameColumn(workspace, tableIn(workspace, "imps"), {"hp"}, "life")),
                     "");
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteColumn(workspace, tableIn(workspace, "imps"), {"mp"})), "");
        QVERIFY(Columns(workspace.edited(), tableIn(workspace, "imps")).paths() == std::vector<JsonPath>{{"life"}});
        COMPARE_TEXT(saveAndReopen(workspace, planDeleteTable(workspace, tableIn(workspace, "bats"))), "");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }

    void aNewTableNeverReplacesAFile()
    {
        const auto folder = smithy();
        folder.write("notes.json", "[]");
        const Workspace workspace = *Workspace::open(folder.path());
        COMPARE_TEXT(planAddTable(workspace, "notes").error(), "notes.json exists already");
        COMPARE_TEXT(planAddTable(workspace, "../up").error(), R"("../up" cannot be a table's name)");
    }

    void rowsMoveWithTheirComments()
    {
        const std::string rows = "{\n  // first\n  \"a\": 1, // one\n\n  \"b\": 2,\n  \"c\": [3] // three\n}";
        COMPARE_TEXT(afterMove(rows, 0, 1, MoveDirection::Down),
                     "{\n  \"c\": [3], // three\n\n  // first\n  \"a\": 1, // one\n  \"b\": 2\n}");
        COMPARE_TEXT(afterMove(rows, 0, 0, MoveDirection::Up), rows);
        COMPARE_TEXT(afterMove("[1, // one\n 2]", 1, 1, MoveDirection::Up), "[2, // one\n 1]");
    }
};

ASSAY_TEST_SUITE(StructureTest)
#include "structure_test.moc"
