#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>

#include <nlohmann/json.hpp>

#include <sys/stat.h>

using namespace assay::test;
using nlohmann::json;

/// Every run is capped in memory and processor time, so input that is not refused in good time fails by its status.
class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr const char* endless = "(function() while true do end end)()";

    static TempProject table(const std::string& rowSchema, const std::string& rows)
    {
        return TempProject({{"project.assay", R"({"tables": {"t": {"files": ["t.json"], "row_schema": "s.json"}}})"},
                            {"s.json", rowSchema},
                            {"t.json", rows}});
    }

    static TempProject sampleWith(const std::string& file, const json& patch)
    {
        TempProject project = TempProject::sample();
        json rows = json::parse(project.read(file));
        rows.merge_patch(patch);
        project.write(file, rows.dump(1));
        return project;
    }

    static json rowsOf(int count, const json& row)
    {
        json rows;
        for (int index = 0; index < count; ++index)
            rows[fmt::format("row{}", index)] = row;
        return rows;
    }

    static std::string nestedLists(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

    /// Each of `length` schemas names the next `width` times under `keyword`.
    static std::string chain(const char* keyword, int length, std::size_t width, const json& last)
    {
        json schema{{"$ref", "#/$defs/0"}};
        for (int index = 0; index < length; ++index)
            schema["$defs"][std::to_string(index)][keyword] =
                std::vector<json>(width, json{{"$ref", fmt::format("#/$defs/{}", index + 1)}});
        schema["$defs"][std::to_string(length)] = last;
        return schema.dump();
    }

    static void expect(const std::vector<std::string>& arguments, int status, std::string_view words)
    {
        const ProgramRun run = runUnder({.isCapped = true}, arguments);
        const std::string said = run.out + run.err;
        QVERIFY2(run.status == status && said.find(words) != std::string::npos,
                 fmt::format("wanted {:?}, got status {}: {}", words, run.status, said.substr(0, 600)).c_str());
    }

    static void expectError(const TempProject& project, std::string_view words)
    {
        expect({"validate", project.path()}, 1, words);
    }

private Q_SLOTS:
    void aFileThatIsTooLarge()
    {
        const TempProject project = table("{}", "{}");
        resize_file(project.path() / "t.json", std::uintmax_t{8} << 30U);
        const std::string file = project.path() / "t.json";
        expectError(project, "larger than the limit of 256 MiB [limit]");
        expect({"merge", file, file, file}, 2, "larger than the limit of 256 MiB");
        expect({"report", file}, 2, "larger than the limit of 256 MiB");
    }

    void nestingThatIsTooDeep()
    {
        const std::string deep = nestedLists(1'000'000);
        expectError(table("{}", deep), "deeper than the limit of 512 [limit]");
        expectError(table(deep, "{}"), "deeper than the limit of 512 [limit]");
        const TempProject project = TempProject::sample();
        project.write("deep.bellreplay", R"({"bellhold": "replay", "format": 1, "rules": )" + deep + '}');
        expect({"replay", project.path(), project.path() / "deep.bellreplay"}, 2, "the replay is damaged");
    }

    void filesThatWouldNeverEnd()
    {
        const TempProject project = table("{}", "{}");
        const std::filesystem::path file = project.path() / "t.json";
        remove(file);
        QCOMPARE(mkfifo(file.c_str(), 0600), 0);
        expectError(project, "this is not a regular file");
        expect({"import", project.path(), "t", file}, 2, "this is not a regular file");
        remove(file);
        create_symlink("/dev/zero", file);
        expectError(project, "leads outside the project folder");
        remove(file);
        create_symlink("t.json", file);
        expectError(project, "its symbolic links go round in a loop");
    }

    void aLinkToAFolderAboveIsNotEntered()
    {
        const TempProject project(std::map<std::string, std::string>{{"a/t.json", R"({"one": {"x": 1}})"}});
        create_symlink("..", project.path() / "a/up");
        expect({"validate", project.path()}, 0, "1 row in 1 table");
    }

    void referencesThatLoopOrMultiply()
    {
        const std::string row = R"({"a": 1})";
        expectError(table(R"({"$ref": "#"})", row), "leads back to itself");
        expectError(table(chain("allOf", 1, 300, {{"$ref", "#/$defs/0"}}), row), "leads back to itself");
        for (const char* keyword : {"allOf", "anyOf", "oneOf"}) {
            const TempProject project = table(chain(keyword, 14, 100, {{"type", "string"}}), row);
            expectError(project, "references multiply");
            expect({"set", project.path(), "t/a", "2"}, 1, "cannot be checked");
        }
    }

    void aLongListOfAlternativesIsNoRunaway()
    {
        json schema;
        for (int index = 0; index < 12'000; ++index)
            schema["items"]["oneOf"].push_back({{"const", index}});
        expect({"validate", table(schema.dump(), json{{"a", std::vector(100, 11'999)}}.dump()).path()}, 0,
               "no problems");
    }

    void aRecursiveSchemaThatDoublesAtEachLevel()
    {
        const std::string twice = R"({"allOf": [{"items": {"$ref": "#"}}, {"items": {"$ref": "#"}}])";
        const std::string rows = rowsOf(1000, json::parse(nestedLists(60))).dump();
        expectError(table(twice + '}', rows), "again and again [limit]");
        expectError(table(twice + R"(, "minItems": 2})", rows), "again and again");
    }

    void aRecursiveSchemaMayGoAsDeepAsTheDataButNotOverflowTheStack()
    {
        const std::string rows = R"({"a": )" + nestedLists(510) + '}';
        const json list{{"items", {{"$ref", "#/$defs/0"}}}};
        expect({"validate", table(chain("anyOf", 1, 1, list), rows).path()}, 0, "no problems");
        expectError(table(chain("anyOf", 14, 1, list), rows), "nest deeper than the limit of 1600");
    }

    void aRunawayPattern()
    {
        const std::string words = "takes too long to match";
        const std::string text = std::string(30, 'a') + '!';
        expectError(table(R"({"pattern": "^(a+)+$"})", rowsOf(10'000, text).dump()), words);
        expectError(table(R"({"patternProperties": {"^(a+)+$": {}}})", rowsOf(10'000, {{text, 1}}).dump()), words);
        expectError(table(R"({"pattern": "^(a+)+$"})", rowsOf(5000, std::string(2000, 'a') + '!').dump()),
                    "text after text");
        const std::string longRow = rowsOf(1, std::string(1'000'000, 'a')).dump();
        for (const char* pattern : {"(a|b)*[cd]", "(?=.*x)a", "(?=a*+x)a"})
            expectError(table(json{{"pattern", pattern}}.dump(), longRow), words);
        expect({"validate", table(R"({"pattern": "^[a-z]+=*$"})", longRow).path()}, 0, "no problems");
    }

    void aLimitOnTheSizeOfFilesIsReported()
    {
        const auto project = TempProject::sample();
        const std::string before = project.read("materials.json");
        QProcess shell;
        shell.start("sh", {"-c", R"(ulimit -f 1; exec "$0" set "$1" materials/dirt/terrain_hp 9)",
                           (binDir() / "assay").c_str(), project.path().c_str()});
        QVERIFY(shell.waitForFinished());
        COMPARE_TEXT(shell.readAllStandardError().toStdString(), "assay: cannot save materials.json: File too large\n");
        COMPARE_TEXT(project.read("materials.json"), before);
    }

    void aRunawayFormula()
    {
        const auto withHp = [](const std::string& hp) { return sampleWith("enemies.json", {{"blob", {{"hp", hp}}}}); };
        expectError(withHp(endless), "ran past its budget of 100000 instructions");
        expectError(withHp("(function() local function f() return 1 + f() end return f() end)()"), "200 nested calls");
        expectError(withHp("(function() local s = 'x' while true do s = s .. s end end)()"), "made a string longer");
        expectError(withHp("#string.rep('x', 1e9)"), R"(unknown name "string")");
        expectError(withHp("#('x'):rep(1e9)"), "attempt to index a string");
    }

    void thousandsOfRunawayFormulasOrScripts()
    {
        json moth = json::parse(TempProject::sample().read("enemies.json"))["moth"];
        moth["hp"] = endless;
        expectError(sampleWith("enemies.json", rowsOf(3000, moth)), ": 20 errors");

        const TempProject project = TempProject::sample();
        for (int index = 0; index < 100; ++index)
            project.write(fmt::format("scripts/spin{}.lua", index), "while true do end");
        expectError(project, "that makes 20 over budget, so those after it are not run");
    }

    void aWaveOfABillionEnemies()
    {
        const auto withCount = [](const json& count) {
            return sampleWith("waves.json", {{"small_blobs", {{"count", count}}}});
        };
        expect({"sim", withCount(1'000'000'000).path()}, 1, "expected at most 1000000");
        expect({"sim", withCount("10^9").path()}, 1, "the most allowed is 1000000");
        const json groups = rowsOf(2000, {{"enemy", "blob"}, {"count", 500'000}, {"first_wave", 900}});
        expect({"sim", sampleWith("waves.json", groups).path()}, 1, "wave 900 has more than the limit of 1000000");
    }

    void anEnemyThatSummonsItself()
    {
        const json summon{{"name", "summon"}, {"enemy", "blob"}, {"count", 1000}, {"interval", 0.1}};
        const TempProject project = sampleWith("enemies.json", {{"blob", {{"behaviours", json::array({summon})}}}});
        expect({"sim", project.path()}, 0, "left out the rest; the run was ended there");
    }
};

ASSAY_TEST_SUITE(LimitsTest)
#include "limits_test.moc"
