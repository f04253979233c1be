#include "support/git_repository.h"
#include "support/program.h"
#include "support/suite.h"

#include <nlohmann/json.hpp>

using namespace assay::test;

class DiffTest : public QObject {
    Q_OBJECT

    static ProgramRun diffAfter(const char* edited, const char* format = "text")
    {
        const GitRepository repository(
            {{"project.assay",
              R"({"dialect": "jsonc", "tables": {"recipes": {"files": "r.json", "rows": "/all/*", "key": "id"}}})"},
             {"r.json",
              R"({"version": 1, "all": [{"id": "bar", "time": 5, "in": {"ore": 2}}, {"id": "rod", "time": 1}]})"}});
        repository.write("r.json", edited);
        return runAssay({"diff", "git:HEAD:" + repository.path().string(), repository.path(), "--format", format});
    }

private Q_SLOTS:
    void scriptsAndModsAreComparedToo()
    {
        const auto before = TempProject::sample();
        const auto after = TempProject::sample();
        after.replace("mods/winter/enemies.json", R"("speed": 20)", R"("speed": 21)");
        after.replace("mods/winter/scripts/roll.lua", "0.25", "0.5");
        COMPARE_TEXT(runAssay({"diff", before.path(), after.path()}).out,
                     "mods/winter/enemies.json#/snowball/speed: 20 to 21\nmods/winter/scripts/roll.lua: changed\n");
    }

    void aLinkInARevisionIsFollowed()
    {
        const GitRepository repository({{"t.json", R"({"a": {"x": 1}})"}, {"other.json", "{}"}});
        std::filesystem::create_symlink("t.json", repository.path() / "u.json");
        repository.commitAll();
        repository.replace("t.json", "1", "2");
        COMPARE_TEXT(runAssay({"diff", "git:HEAD:" + repository.path().string(), repository.path()}).out,
                     "t/a/x: 1 to 2\nu/a/x: 1 to 2\n");
    }

    void soIsALinkedFolder()
    {
        const GitRepository repository(
            {{"real/t.json", R"({"a": {"x": 1}})"},
             {"project.assay", R"({"tables": {"t": {"files": "sub/t.json"}, "all": {"files": "sub/*.json"}}})"}});
        std::filesystem::create_directory_symlink("real", repository.path() / "sub");
        repository.commitAll();
        const ProgramRun run = runAssay({"diff", "git:HEAD:" + repository.path().string(), repository.path()});
        COMPARE_TEXT(run.out + run.err, "");
    }

    void changesAreListedByTableRowAndField()
    {
        const ProgramRun run =
            diffAfter(R"({"version": 2, "all": [{"id": "pin"}, {"id": "bar", "time": 4, "in": {"coal": 1}}]})");
        QCOMPARE(run.status, 0);
        COMPARE_TEXT(run.out, R"(recipes/pin: added {"id": "pin"}
recipes/bar/time: 5 to 4
recipes/bar/in/coal: added 1
recipes/bar/in/ore: removed 2
recipes/rod: removed {"id": "rod", "time": 1}
r.json#/version: 1 to 2
)");
    }

    void layoutIsNoChangeButTheOrderOfRowsAndATypeAre()
    {
        COMPARE_TEXT(
            diffAfter(
                R"({"all": [ /* first */ {"in": {"ore": 2}, "time": 5, "id": "bar"}, {"id": "rod", "time": 1}], "version": 1})")
                .out,
            "");
        COMPARE_TEXT(
            diffAfter(
                R"({"version": 1, "all": [{"id": "rod", "time": 1.0}, {"id": "bar", "time": 5, "in": {"ore": 2}}]})")
                .out,
            "recipes/rod/time: 1 to 1.0\nrecipes: reordered\n");
    }

    void jsonAndMarkdownKeepTextAsText()
    {
        const char* edited =
            R"({"version": 1, "all": [{"id": "bar", "time": "`a|b` <i>", "in": {"ore": 2}}, {"id": "rod", "time": 1}]})";
        const auto change = nlohmann::json::parse(diffAfter(edited, "json").out).at("changes").at(0);
        QVERIFY(change.at("address") == "recipes/bar/time" && change.at("before") == 5 &&
                change.at("after") == "`a|b` <i>");
        QVERIFY(diffAfter(edited, "markdown")
                    .out.ends_with("| `bar` | `time` | changed | `5` | `` \"`a\\|b` <i>\" `` |\n"));
    }

    void aBrokenFileIsNotTakenForRemovedRows()
    {
        const ProgramRun run = diffAfter(R"({"version": 1, "all": [)");
        QCOMPARE(run.status, 2);
        QVERIFY(run.out.empty() && run.err.find("the new r.json") != std::string::npos);
    }

    void oneRowInsertedAmongNumberedOnesIsOneChange()
    {
        const TempProject folders({{"a/t.json", R"([{"v": 1}, {"v": 1}, {"v": 3}])"},
                                   {"b/t.json", R"([{"v": 1}, {"v": 1}, {"v": 1}, {"v": 3}])"}});
        COMPARE_TEXT(runAssay({"diff", folders.path() / "a", folders.path() / "b"}).out, "t/0: added {\"v\": 1}\n");
    }
};

ASSAY_TEST_SUITE(DiffTest)
#include "diff_test.moc"
