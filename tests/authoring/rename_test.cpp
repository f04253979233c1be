#include "authoring/recovery_file.h"
#include "authoring/rename.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

using namespace assay::test;

class RenameTest : public QObject {
    Q_OBJECT

    static TempProject forge()
    {
        return TempProject(
            {{"game/project.assay",
              R"({"tables": {"items": {"files": "items.json"}, "tools": {"files": "tools.json", "key": "id"},
                  "npcs": {"files": "npc/*.json", "rows": ""}, "recipes": {"files": "recipes.json", "row_schema": "recipe.schema.json"}},
                "references": [{"table": "recipes", "path": "/in/@", "to": "items"}, {"table": "recipes", "path": "/out", "to": ["items", "tools"]},
                               {"table": "recipes", "path": "/by", "to": "npcs"}, {"table": "items", "path": "/from", "to": "items"}],
                "ignore": [{"code": "unknown-reference", "at": "items/ore/from", "reason": "later"}]})"},
             {"game/recipe.schema.json", R"({"properties": {"time": {"x-formula": true}}})"},
             {"game/items.json", R"({"ore": {"from": "vein"}, "saw": {}, "ore_dust": {"note": "ore"}})"},
             {"game/tools.json", R"([{"id": 3}, {"id": "saw"}])"},
             {"game/npc/ann.json", "{ }\n"},
             {"game/recipes.json",
              R"({"a": {"in": {"ore": 1}, "out": 3, "by": "ann"}, "b": {"out": "saw", "time": "2 * ore"}})"},
             {"mod/items.json", R"({"ore": {"hp": 2}})"},
             {"mod/recipes.json", R"({"a": {"in": {"ore": 5}}, "c": {"out": "ore"}})"}});
    }

private Q_SLOTS:
    void aModInTheProjectsFolderFollowsThoughItIsNotOpen()
    {
        const auto folder = forge();
        folder.write("game/mods/frost/recipes.json", R"({"c": {"out": "ore", "note": "ore"}})");
        folder.write("game/variants/rich/items.json", R"({"ore": {"hp": 9}})");
        QCOMPARE(runAssay({"rename", folder.path() / "game", "items/ore", "pebble"}).status, 0);
        COMPARE_TEXT(folder.read("game/mods/frost/recipes.json") + folder.read("game/variants/rich/items.json"),
                     R"({"c": {"out": "pebble", "note": "ore"}}{"pebble": {"hp": 9}})");
    }

    void aClosedModThatChangesAfterThePreviewIsAConflict()
    {
        const auto folder = forge();
        folder.write("game/mods/frost/recipes.json", R"({"c": {"out": "ore", "time": 1}})");
        assay::Workspace workspace = *assay::Workspace::open(folder.path() / "game");
        const assay::Change change = assay::planRename(workspace, "items/ore", "pebble")->change;
        const std::string ofTheSameSize = R"({"c": {"out": "ore", "time": 2}})";
        folder.write("game/mods/frost/recipes.json", ofTheSameSize);
        workspace.apply(change);
        QCOMPARE(workspace.save().conflicts, std::vector<std::string>{"mods/frost/recipes.json"});
        COMPARE_TEXT(folder.read("game/mods/frost/recipes.json"), ofTheSameSize);
    }

    void everyReferenceFollowsAndLookalikesStay()
    {
        const auto folder = forge();
        const ProgramRun run =
            runAssay({"rename", folder.path() / "game", "items/ore", "rock", "--mod", folder.path() / "mod"});
        QCOMPARE(run.status, 0);
        COMPARE_TEXT(folder.read("game/items.json"),
                     R"({"rock": {"from": "vein"}, "saw": {}, "ore_dust": {"note": "ore"}})");
        COMPARE_TEXT(folder.read("game/recipes.json"),
                     R"({"a": {"in": {"rock": 1}, "out": 3, "by": "ann"}, "b": {"out": "saw", "time": "2 * ore"}})");
        COMPARE_TEXT(folder.read("mod/items.json") + folder.read("mod/recipes.json"),
                     R"({"rock": {"hp": 2}}{"a": {"in": {"rock": 5}}, "c": {"out": "rock"}})");
        QVERIFY(folder.read("game/project.assay").find("\"items/rock/from\"") != std::string::npos);
        COMPARE_TEXT(run.err, "recipes.json:1:78: note: the old id is here too, and is left as it is\n");
    }

    void aNumberStaysANumberAndAFileIsRenamedWithItsRow()
    {
        const auto folder = forge();
        QCOMPARE(runAssay({"rename", folder.path() / "game", "tools/3", "4"}).status, 0);
        QCOMPARE(runAssay({"rename", folder.path() / "game", "npcs/ann", "bo"}).status, 0);
        QVERIFY(folder.read("game/recipes.json").find(R"("out": 4, "by": "bo")") != std::string::npos);
        COMPARE_TEXT(folder.read("game/npc/bo.json"), "{ }\n");
        QVERIFY(!exists(folder.path() / "game/npc/ann.json"));
    }

    void thePatchesOfARowThatIsAFileMoveWithIt()
    {
        const auto folder = forge();
        folder.write("mod/npc/ann.json", R"({"age": 3})");
        folder.write("game/mods/frost/npc/ann.json", R"({"coat": 1})");
        QCOMPARE(runAssay({"rename", folder.path() / "game", "npcs/ann", "bo", "--mod", folder.path() / "mod"}).status,
                 0);
        COMPARE_TEXT(folder.read("mod/npc/bo.json") + folder.read("game/mods/frost/npc/bo.json"),
                     R"({"age": 3}{"coat": 1})");
        QVERIFY(!exists(folder.path() / "mod/npc/ann.json") && !exists(folder.path() / "game/mods/frost/npc/ann.json"));
    }

    void theEditOfAClosedModIsRecoveredAfterACrash()
    {
        const auto folder = forge();
        folder.write("game/mods/frost/recipes.json", R"({"c": {"out": "ore"}})");
        assay::Workspace crashed = *assay::Workspace::open(folder.path() / "game");
        crashed.apply(assay::planRename(crashed, "items/ore", "pebble")->change);
        folder.write("game/mods/frost/recipes.json", R"({"c": {"out": "ore", "time": 2}})");

        assay::Workspace next = *assay::Workspace::open(folder.path() / "game");
        const auto files = assay::readRecoveryText(next, assay::recoveryText(assay::unsavedVersions(crashed)));
        next.apply(assay::reconcile(next, *files, {}).change);
        QVERIFY(!next.save().failure);
        COMPARE_TEXT(folder.read("game/mods/frost/recipes.json"), R"({"c": {"out": "pebble", "time": 2}})");
    }

    void whatIsInDoubtIsRefusedWhole()
    {
        const auto folder = forge();
        const auto refusal = [&](const char* row, const char* id) {
            return runAssay({"rename", folder.path() / "game", row, id}).err;
        };
        COMPARE_TEXT(refusal("items/saw", "blade"),
                     "assay: recipes/b/out could mean a row of tools as well as of items\n");
        COMPARE_TEXT(refusal("items/ore", "saw"), "assay: items already has a row \"saw\"\n");
        folder.write("game/recipes.json", "{");
        QVERIFY(refusal("items/ore", "rock").starts_with("assay: not every reference can be found"));
        COMPARE_TEXT(folder.read("game/items.json"), forge().read("game/items.json"));
    }

    void theSampleTakesARenameButNotOfWhatItsCodeReads()
    {
        const auto project = TempProject::sample();
        QCOMPARE(runAssay({"rename", project.path(), "materials/iron_ore", "bog_iron"}).status, 0);
        QCOMPARE(runAssay({"validate", project.path(), "--strict"}).status, 0);
        COMPARE_TEXT(runAssay({"get", project.path(), "recipes/iron_bar/input_materials/bog_iron"}).out, "2\n");
        COMPARE_TEXT(runAssay({"rename", project.path(), "balance/crafting", "craft"}).err,
                     "assay: the game reads this section by its name\n");
    }

    void usagesAreListedWithTheirPlaces()
    {
        const auto folder = forge();
        COMPARE_TEXT(runAssay({"usages", folder.path() / "game", "items/ore", "--mod", folder.path() / "mod"}).out,
                     "../mod/recipes.json:1:15: recipes/a/in/ore\n../mod/recipes.json:1:40: recipes/c/out\n");
    }
};

ASSAY_TEST_SUITE(RenameTest)
#include "rename_test.moc"
