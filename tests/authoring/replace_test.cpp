#include "authoring/find_places.h"
#include "authoring/replace.h"
#include "support/suite.h"
#include "support/temp_project.h"

using namespace assay;

class ReplaceTest : public QObject {
    Q_OBJECT

    static test::TempProject smithy()
    {
        return test::TempProject(
            {{"project.assay", R"({"tables": {"items": {"files": "items.json"}, "recipes": {"files": "recipes.json"}},
                "references": [{"table": "recipes", "path": "/in/@", "to": "items"},
                               {"table": "recipes", "path": "/out", "to": "items"}]})"},
             {"items.json",
              R"({"tin": {"name": "Étain", "hp": 15, "mass": 1.5}, "lead": {"name": "Not tin", "tin": 1}})"},
             {"recipes.json", R"({"a": {"in": {"tin": 15}, "out": "tin"}, "b": {"in": {"tin": 1, "lead": 2}}})"}});
    }

    static std::string found(const TextQuery& query)
    {
        const Snapshot snapshot = Snapshot::load(smithy().path());
        std::string addresses;
        forEachFound(snapshot, {query},
                     [&](const FoundValue& one) { addresses += snapshot.addressOf(one.row, one.field) + ' '; });
        return addresses;
    }

    /// Saves the replacement, and gives the reasons for what stayed.
    static std::string replace(const test::TempProject& project, const TextQuery& query, const std::string& text,
                               bool renamesIds = true)
    {
        Workspace workspace = *Workspace::open(project.path());
        const ReplacePlan plan = *planReplace(workspace, {query}, text, renamesIds);
        workspace.apply(plan.change);
        workspace.save();
        std::string reasons;
        for (const CellChange& line : plan.leftAlone)
            reasons += line.address + ": " + line.after + '\n';
        return reasons;
    }

private Q_SLOTS:
    void findsIdsValuesAndKeysButNotColumns()
    {
        COMPARE_TEXT(found(TextQuery("TIN")),
                     "items/tin items/lead/name recipes/a/in/tin recipes/a/out recipes/b/in/tin ");
        COMPARE_TEXT(found(TextQuery("TIN", {.matchesCase = true})), "");
        COMPARE_TEXT(found(TextQuery("éTAIN")), "items/tin/name ");
        COMPARE_TEXT(found(TextQuery("1", {.isWholeValue = true})), "items/lead/tin recipes/b/in/tin ");
    }

    void aClosedModFollowsAnIdAndUndoRestoresIt()
    {
        const auto project = smithy();
        const std::string mod = R"({"c": {"out": "tin"}})";
        project.write("mods/frost/recipes.json", mod);
        Workspace workspace = *Workspace::open(project.path());
        const Change undo = workspace.apply(planReplace(workspace, {TextQuery("tin")}, "pot", true)->change);
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(project.read("mods/frost/recipes.json"), R"({"c": {"out": "pot"}})");
        workspace.apply(undo);
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(project.read("mods/frost/recipes.json"), mod);
    }

    void anIdTakesItsReferencesAlongAndIsReplacedOnce()
    {
        const auto project = smithy();
        COMPARE_TEXT(replace(project, TextQuery("tin"), "tin2"), "");
        COMPARE_TEXT(project.read("recipes.json"),
                     R"({"a": {"in": {"tin2": 15}, "out": "tin2"}, "b": {"in": {"tin2": 1, "lead": 2}}})");
        COMPARE_TEXT(project.read("items.json"),
                     R"({"tin2": {"name": "Étain", "hp": 15, "mass": 1.5}, "lead": {"name": "Not tin2", "tin": 1}})");
    }

    void anIdThatStaysKeepsItsReferences()
    {
        const auto project = smithy();
        const std::string recipes = project.read("recipes.json");
        QVERIFY(replace(project, TextQuery("tin"), "zinc", false).starts_with("items/tin: it is the row's id\n"));
        COMPARE_TEXT(project.read("recipes.json"), recipes);
    }

    void referencesMoveToARowThatExists()
    {
        const auto project = smithy();
        COMPARE_TEXT(replace(project, TextQuery("tin", {.isWholeValue = true}), "lead"),
                     "items/tin: items already has a row \"lead\"\nrecipes/b/in/tin: \"lead\" is there already\n");
        COMPARE_TEXT(project.read("recipes.json"),
                     R"({"a": {"in": {"lead": 15}, "out": "lead"}, "b": {"in": {"tin": 1, "lead": 2}}})");
    }

    void valuesKeepTheirTypes()
    {
        const auto project = smithy();
        QVERIFY(replace(project, TextQuery("5"), "x").starts_with("items/tin/hp: \"1x\" is not a whole number\n"));
        replace(project, TextQuery("1.5"), "2");
        replace(project, TextQuery("Étain"), "7");
        replace(project, TextQuery("Not"), "\"");
        COMPARE_TEXT(project.read("items.json"),
                     R"({"tin": {"name": "7", "hp": 15, "mass": 2.0}, "lead": {"name": "\" tin", "tin": 1}})");
    }

    void tooManyIdsAreRefused()
    {
        std::string rows = R"({"x": {})";
        for (int row = 0; row < 150; ++row)
            rows += R"(, "x)" + std::to_string(row) + R"(": {})";
        const test::TempProject project({{"rows.json", rows + '}'}});
        const auto plan = planReplace(*Workspace::open(project.path()), {TextQuery("x")}, "y", true);
        QVERIFY(!plan && plan.error().starts_with("151 ids match"));
    }

    void theClosestNameComesFirst()
    {
        const Snapshot snapshot = Snapshot::load(smithy().path());
        const std::vector<std::string> commands{"Edit: Setting"};
        const auto all = findDestinations(snapshot, commands, "tin", 9);
        QCOMPARE(all.size(), 3U);
        COMPARE_TEXT(snapshot.addressOf({all[0].index, all[0].row}), "items/tin");
        COMPARE_TEXT(snapshot.addressOf({all[1].index, all[1].row}), "items/lead");
        QVERIFY(all[2].kind == Destination::Kind::Action);
        const std::vector<std::string> deletions{"Table: Delete rows", "Table: Delete the table"};
        QCOMPARE(findDestinations(snapshot, deletions, "delete table", 9).front().index, 1U);
        const auto narrowed = findDestinations(snapshot, commands, "rec/b", 9);
        QCOMPARE(narrowed.size(), 1U);
        COMPARE_TEXT(snapshot.addressOf({narrowed[0].index, narrowed[0].row}), "recipes/b");
    }
};

ASSAY_TEST_SUITE(ReplaceTest)
#include "replace_test.moc"
