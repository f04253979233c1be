#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <nlohmann/json.hpp>

using namespace assay::test;

class CommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* recipes = "{\n\t\"bar\": {\"in\": {\"iron_ore\": 2}, \"time\": 1.50}\n}";

    static TempProject smithy()
    {
        return TempProject(
            {{"project.assay",
              R"({"tables": {"materials": {"files": "materials.json"}, "recipes": {"files": "recipes.json"}},
                                "references": [{"table": "recipes", "path": "/in/@", "to": "materials"}]})"},
             {"materials.json", R"({"iron_ore": {}, "coal": {}})"},
             {"recipes.json", recipes}});
    }

private Q_SLOTS:
    void theShippedDataIsClean()
    {
        const ProgramRun run = runAssay({"validate", sourceDir() / "data", "--strict"});
        QVERIFY2(run.status == 0 && run.out.ends_with("no problems\n"), run.out.c_str());
    }

    void aMisspeltMaterialInTheSampleIsLocatedAndTheLikelyOneNamed()
    {
        const auto project = TempProject::sample();
        std::string text = project.read("recipes.json");
        const std::size_t offset = text.find("\"iron_ore\"", text.find("\"iron_bar\": {"));
        project.write("recipes.json", text.erase(offset + 3, 1));

        const ProgramRun run = runAssay({"validate", project.path(), "--format", "json"});
        QCOMPARE(run.status, 1);
        const nlohmann::json expected{{"code", "unknown-reference"},
                                      {"severity", "error"},
                                      {"file", "recipes.json"},
                                      {"line", std::count(text.data(), text.data() + offset, '\n') + 1},
                                      {"column", offset - text.rfind('\n', offset)},
                                      {"address", "recipes/iron_bar/input_materials/irn_ore"},
                                      {"message", R"(no material "irn_ore"; did you mean "iron_ore"?)"}};
        const auto report = nlohmann::json::parse(run.out);
        COMPARE_TEXT(report["diagnostics"].dump(), nlohmann::json::array({expected}).dump());
        QVERIFY(report["tables"]["materials"] >= 24);
    }

    void textShowsTheSourceLineWithAMark()
    {
        const auto project = smithy();
        project.replace("recipes.json", "iron_ore", "irn_ore");
        COMPARE_TEXT(
            runAssay({"validate", project.path()}).out,
            "recipes.json:2:17: error: no material \"irn_ore\"; did you mean \"iron_ore\"? [unknown-reference]\n"
            "    2 | \t\"bar\": {\"in\": {\"irn_ore\": 2}, \"time\": 1.50}\n"
            "      | \t               ^~~~~~~~~ recipes/bar/in/irn_ore\n"
            "3 rows in 2 tables: 1 error, 0 warnings\n");
    }

    void aMinifiedLineIsCutAndControlCharactersAreDefused()
    {
        const std::string padding(5000, ' ');
        const TempProject project({{"a.json", "[" + padding + "\x1b[2J" + padding + "]]"}, {"b.json", "{}"}});
        const ProgramRun run = runAssay({"validate", project.path()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.size() < 1000 && run.out.find('\x1b') == std::string::npos, run.out.c_str());
    }

    void warningsFailOnlyWhenStrict()
    {
        const TempProject project({{"a.json", "[9007199254740993]"}, {"b.json", "{}"}});
        QCOMPARE(runAssay({"validate", project.path(), "--dialect", "godot"}).status, 0);
        QCOMPARE(runAssay({"validate", project.path(), "--dialect", "godot", "--strict"}).status, 1);
    }

    void whatCannotRunExitsWithTwo()
    {
        const TempProject empty;
        QCOMPARE(runAssay({"validate", empty.path()}).status, 2);
        QCOMPARE(runAssay({"validate", empty.path() / "nowhere"}).status, 2);
        QCOMPARE(runAssay({"validate", "--format", "yaml"}).status, 2);
        QCOMPARE(runAssay({}).status, 2);
        COMPARE_TEXT(runAssay({"valdate"}).err, "assay: no command \"valdate\"; did you mean \"validate\"?\n");
    }

    void getPrintsValuesAsTheyAreSpelt()
    {
        const auto project = smithy();
        COMPARE_TEXT(runAssay({"get", project.path(), "recipes/bar/time"}).out, "1.50\n");
        QCOMPARE(nlohmann::json::parse(runAssay({"get", project.path(), "materials"}).out).size(), 2U);
        const ProgramRun miss = runAssay({"get", project.path(), "recipes/baar"});
        QCOMPARE(miss.status, 1);
        COMPARE_TEXT(miss.out + miss.err, "assay: no recipe \"baar\"; did you mean \"bar\"?\n");
    }

    void setAndRemoveChangeOnlyTheirBytes()
    {
        const auto project = smithy();
        QCOMPARE(runAssay({"set", project.path(), "recipes/bar/in/coal", "-1"}).status, 0);
        COMPARE_TEXT(project.read("recipes.json"),
                     "{\n\t\"bar\": {\"in\": {\"iron_ore\": 2, \"coal\": -1}, \"time\": 1.50}\n}");
        QCOMPARE(runAssay({"remove", project.path(), "recipes/bar/in/coal"}).status, 0);
        COMPARE_TEXT(project.read("recipes.json"), recipes);
    }

    void aDryRunShowsTheChangeAndWritesNothing()
    {
        const auto project = smithy();
        COMPARE_TEXT(runAssay({"set", project.path(), "recipes/bar/time", "2.50", "--dry-run"}).out,
                     "recipes.json:2\n- \t\"bar\": {\"in\": {\"iron_ore\": 2}, \"time\": 1.50}\n"
                     "+ \t\"bar\": {\"in\": {\"iron_ore\": 2}, \"time\": 2.50}\nDry run: nothing was written.\n");
        const auto report = nlohmann::json::parse(
            runAssay({"remove", project.path(), "materials/coal", "--dry-run", "--format", "json"}).out);
        QVERIFY(report["written"] == false && report["changes"][0]["file"] == "materials.json");
        COMPARE_TEXT(project.read("recipes.json"), recipes);
    }

    void anEditThatAddsAnErrorNeedsForceAndOldErrorsDoNot()
    {
        const auto project = smithy();
        const ProgramRun refused = runAssay({"remove", project.path(), "materials/iron_ore"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.find("recipes.json:2:17: error: no material") != std::string::npos);
        COMPARE_TEXT(project.read("materials.json"), R"({"iron_ore": {}, "coal": {}})");

        QCOMPARE(runAssay({"remove", project.path(), "materials/iron_ore", "--force"}).status, 0);
        QCOMPARE(runAssay({"set", project.path(), "materials/iron_ores", "{}"}).status, 0);
        COMPARE_TEXT(project.read("materials.json"), R"({"coal": {}, "iron_ores": {}})");
    }

    void anEditThatCannotBeCheckedNeedsForce()
    {
        const auto project = smithy();
        project.write("materials.json", "{");
        QCOMPARE(runAssay({"set", project.path(), "recipes/bar/in/nonsense", "1"}).status, 1);
        QCOMPARE(runAssay({"set", project.path(), "recipes/bar/time", "2"}).status, 0);
        project.replace("project.assay", "references", "refrences");
        QCOMPARE(runAssay({"set", project.path(), "recipes/bar/time", "3"}).status, 1);
    }

    void getDoesNotPassOverABrokenMod()
    {
        const auto project = smithy();
        const TempProject mod({{"recipes.json", R"({"bar": {"time": 9 "x": 1}})"}, {"readme.txt", ""}});
        QCOMPARE(runAssay({"get", project.path(), "recipes/bar/time", "--mod", mod.path()}).status, 1);
    }

    void theProgramLinksNoGuiLibrary()
    {
        const std::string program = readBytes(binDir() / "assay") + readBytes(binDir() / "../lib/libassay.so");
        QVERIFY(program.find("libQt6Core") != std::string::npos);
        QVERIFY(program.find("libQt6Gui") == std::string::npos && program.find("libQt6Widgets") == std::string::npos);
    }
};

ASSAY_TEST_SUITE(CommandsTest)
#include "commands_test.moc"
