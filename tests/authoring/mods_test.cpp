#include "support/checked.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/row_edits.h"
#include "authoring/workspace.h"

using namespace assay;

class ModsTest : public QObject {
    Q_OBJECT

    /// A game in game/, with the given files beside it.
    static test::TempProject gameWith(std::map<std::string, std::string> files)
    {
        files.insert(
            {{"game/project.assay", R"({"tables": {"mobs": {"files": "mobs.json", "row_schema": "mob.schema.json"},
                          "zones": {"files": "zones.json", "rows": "/zones/*", "key": "id"}, "npcs": {"files": "npc/*.json", "rows": ""}},
                          "references": [{"table": "zones", "path": "/boss", "to": "mobs"}]})"},
             {"game/mob.schema.json", R"({"required": ["hp"], "properties": {"hp": {"minimum": 1}}})"},
             {"game/mobs.json", R"({"imp": {"hp": 4, "loot": {"gold": 1, "gem": 2}}, "orc": {"hp": 9}})"},
             {"game/zones.json", "{\"zones\": [\n{\"id\": \"cave\", \"boss\": \"orc\"}, {\"id\": \"pit\"}]}"},
             {"game/npc/ann.json", "{}"},
             {"a/readme.txt", ""},
             {"b/readme.txt", ""}});
        return test::TempProject(files);
    }

    static Workspace open(const test::TempProject& folder)
    {
        return *Workspace::open(folder.path() / "game", {.mods = {folder.path() / "a", folder.path() / "b"}});
    }

    static std::string fileIn(const Snapshot& snapshot, const char* path)
    {
        return strictText(snapshot.file(*snapshot.findFile(path)).usableRoot());
    }

    static void carryOut(Workspace& workspace, const Result<Edit>& edit)
    {
        workspace.apply(*workspace.plan({&*edit, 1}));
    }

private Q_SLOTS:
    void aModAddsPatchesAndRemovesRowsAndTheLaterWins()
    {
        const auto folder =
            gameWith({{"a/mobs.json", R"({"imp": {"hp": 5, "loot": {"gem": null}}, "elf": {"hp": 2, "x": null}})"},
                      {"a/zones.json", R"({"zones": {"pit": null, "cave": {"boss": "elf"}, "sky": {"boss": "imp"}}})"},
                      {"a/npc/bo.json", "{}"},
                      {"b/npc/ann.json", "null"},
                      {"b/mobs.json", R"({"imp": {"hp": 6}, "orc": null})"}});
        const Workspace workspace = open(folder);
        COMPARE_TEXT(fileIn(workspace.snapshot(), "mobs.json"),
                     R"({"imp": {"hp": 6, "loot": {"gold": 1}}, "elf": {"hp": 2}})");
        COMPARE_TEXT(fileIn(workspace.snapshot(), "zones.json"),
                     R"({"zones": [{"id": "cave", "boss": "elf"}, {"id": "sky", "boss": "imp"}]})");
        QCOMPARE(workspace.snapshot().table(2).rowCount(), 1U);
        COMPARE_TEXT(workspace.snapshot().table(2).id(0), "bo");
        COMPARE_TEXT(test::lines(workspace.state().diagnostics()),
                     R"(../a/mobs.json:1:60: warning: there is no "x" to remove [mod])");
    }

    void problemsPointIntoTheFileWhereTheyAreWritten()
    {
        const auto folder =
            gameWith({{"a/mobs.json", "{\"imp\": {\n  \"hp\": 0},\n\"elf\": {}, \"orc\": null, \"ipm\": null}"},
                      {"a/zones.json", R"({"zones": {"pit": {"size": 1}}})"},
                      {"b/mods.json", "{}"}});
        COMPARE_TEXT(test::lines(open(folder).state().diagnostics()),
                     R"(../a/mobs.json:2:9: error: expected at least 1, found 0 [schema]
../a/mobs.json:3:1: error: the field "hp" is missing [schema]
../a/mobs.json:3:25: warning: there is no "ipm" to remove; did you mean "imp"? [mod]
../b/mods.json:1:1: warning: the project has no table in "mods.json" for this file to patch; did you mean "mobs.json"? [mod]
zones.json:2:24: error: no mob "orc" [unknown-reference])");
    }

    void aBrokenPatchIsOneErrorAndTheRestApplies()
    {
        const auto folder = gameWith(
            {{"a/mobs.json", R"({"elf": {"hp": 1)"}, {"b/zones.json", R"({"zones": {"pit": {"boss": "elf"}}})"}});
        const Diagnostics problems = open(folder).state().diagnostics();
        QCOMPARE(countOf(Severity::Error, problems), 1U);
        COMPARE_TEXT(problems.front().where.file, "../a/mobs.json");
        QVERIFY(problems.back().code == Code::UncheckedReference);
    }

    void anEditThatAPatchCannotSayIsRefusedAndNoneIsDropped()
    {
        const auto folder = gameWith({{"game/zones.json", R"({"zones": [{"id": "cave"}, {"size": 1}, {"size": 2}]})"}});
        Workspace workspace = open(folder);
        carryOut(workspace, editToSet(workspace.snapshot(), "zones/1/size", "5"));
        carryOut(workspace, editToSet(workspace.snapshot(), "mobs/orc/_comment", R"("big")"));
        COMPARE_TEXT(fileIn(workspace.snapshot(), "zones.json"),
                     R"({"zones": [{"id": "cave"}, {"size": 5}, {"size": 2}]})");
        COMPARE_TEXT(workspace.snapshot().table(0).row(1).member("_comment").string(), "big");
        QVERIFY(workspace.plan({{*editToSet(workspace.snapshot(), "mobs/imp/loot", "null")}})
                    .error()
                    .starts_with("a mod cannot say"));
    }

    void editsGoToTheChosenLayerAndNowhereElse()
    {
        const auto folder = gameWith({{"a/mobs.json", R"({"_comment": "mine", "orc": {"hp": 9}})"}});
        const std::string base = folder.read("game/mobs.json");
        Workspace workspace = open(folder);
        carryOut(workspace, editToSet(workspace.snapshot(), "zones/pit/boss", R"("imp")"));
        workspace.setLayer(1);
        carryOut(workspace, editToRemove(workspace.snapshot(), "mobs/imp/loot/gem"));
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(folder.read("a/mobs.json"),
                     R"({"_comment": "mine", "orc": {"hp": 9}, "imp": {"loot": {"gem": null}}})");
        COMPARE_TEXT(folder.read("b/zones.json"), "{\n  \"zones\": {\"pit\": {\"boss\": \"imp\"}}\n}\n");
        COMPARE_TEXT(folder.read("game/mobs.json"), base);

        workspace.setLayer(0);
        carryOut(workspace, editToSet(workspace.snapshot(), "mobs/imp/hp", "7"));
        QCOMPARE(workspace.unsavedFiles(), std::vector<std::string>{"mobs.json"});
        COMPARE_TEXT(fileIn(workspace.state().snapshot(), "mobs.json"),
                     R"({"imp": {"hp": 7, "loot": {"gold": 1}}, "orc": {"hp": 9}})");
    }
};

ASSAY_TEST_SUITE(ModsTest)
#include "mods_test.moc"
