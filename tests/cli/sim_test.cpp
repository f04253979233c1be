#include "support/bellhold.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "game/game.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class SimTest : public QObject {
    Q_OBJECT

    static ProgramRun sim(std::vector<std::string> options, const std::filesystem::path& folder = sourceDir() / "data")
    {
        options.insert(options.begin(), {"sim", folder.string()});
        return runAssay(options);
    }

    static nlohmann::json report(std::vector<std::string> options)
    {
        options.insert(options.end(), {"--format", "json"});
        return nlohmann::json::parse(sim(options).out);
    }

private Q_SLOTS:
    void renamingAMaterialChangesNoResult()
    {
        const auto project = TempProject::sample();
        const auto metrics = [&] {
            const std::vector<std::string> options{"--bot",    "balanced", "--runs",   "2",
                                                   "--metric", "*",        "--format", "json"};
            return nlohmann::json::parse(sim(options, project.path()).out)["metrics"].dump();
        };
        const std::string before = metrics();
        QCOMPARE(runAssay({"rename", project.path(), "materials/clay", "z_clay"}).status, 0);
        COMPARE_TEXT(metrics(), before);
    }

    void itsHashCoversEveryRunsFinalStateInSeedOrder()
    {
        Hasher expected;
        for (const std::uint64_t seed : {7, 8, 9}) {
            Game game(contentOf(sampleData()), seed);
            game.playUntil(30 * ticksPerSecond);
            expected.add(game.hash());
        }
        const nlohmann::json result = report({"--runs", "3", "--seed", "7", "--seconds", "30"});
        COMPARE_TEXT(result["hash"], fmt::format("{:016x}", expected.value()));
        QVERIFY(result["runs"] == 3 && result["metrics"]["survival_seconds"]["mean"] == 30);
    }

    void theNumberOfThreadsChangesNothing()
    {
        const nlohmann::json result = report({"--runs", "6", "--threads", "1"});
        QVERIFY(result == report({"--runs", "6", "--threads", "4"}));
        const nlohmann::json& survival = result["metrics"]["survival_seconds"];
        QVERIFY(survival["low"] < survival["mean"] && survival["mean"] < survival["high"]);
        QVERIFY(survival["p10"] < survival["p90"] && result["metrics"]["lost"]["mean"] == 1);
    }

    void setChangesTheRunAndNotTheFiles()
    {
        const TempProject project = TempProject::sample();
        const std::string before = project.read("balance.json");
        const ProgramRun run = sim(
            {"--set", "balance/tower/fire_rate=0", "--set", "balance/tower/hp=1", "--format", "json"}, project.path());
        const nlohmann::json metrics = nlohmann::json::parse(run.out)["metrics"];
        QVERIFY(metrics["kills"]["mean"] == 0 && metrics["survival_seconds"]["mean"] < 20);
        QCOMPARE(project.read("balance.json"), before);
    }

    void playsTheExampleMod()
    {
        const std::string mod = sourceDir() / "data/mods/winter";
        const nlohmann::json modded = report({"--mod", mod, "--seconds", "60"});
        QVERIFY(modded["diagnostics"].empty() && modded["hash"] != report({"--seconds", "60"})["hash"]);
        QVERIFY(modded["hash"] !=
                report({"--mod", mod, "--seconds", "60", "--set", "enemies/snowball/behaviours/1/gain=0"})["hash"]);
        QCOMPARE(runAssay({"validate", sourceDir() / "data", "--mod", mod, "--strict"}).status, 0);
    }

    void badArgumentsAndBadDataAreRefusedBeforeAnyRun()
    {
        const TempProject scratch({{"notes.json", "{}"}, {"other", ""}});
        const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
            {{"--runs", "0"}, 2, "--runs must be"},
            {{"--seed", "-1"}, 2, "--seed must be"},
            {{"--seconds", "nan"}, 2, "--seconds must be"},
            {{"--bot", "balancd"}, 2, R"(did you mean "balanced")"},
            {{"--metric", "survival"}, 2, R"(did you mean "survival_seconds")"},
            {{"--until", "wan=0.1"}, 2, R"(did you mean "won")"},
            {{"--shard", "3/2", "--out", scratch.path() / "x"}, 2, "--shard must be"},
            {{"--html", scratch.path() / "no/x.html"}, 2, "cannot write"},
            {{"--out", scratch.path() / "notes.json"}, 2, "will not be replaced"},
            {{"--set", "balance/towr/hp=3"}, 1, R"(did you mean "tower")"},
            {{"--set", "balance/tower/hpp=3"}, 1, R"(did you mean "hp")"},
            {{"--set", "enemies/blob/hp"}, 1, "ADDRESS=JSON"},
            {{"--set", "enemies/blobb/hp=2"}, 1, R"(did you mean "blob")"},
            {{"--set", R"(enemies/blob/hp="1 +")"}, 1, "enemies.json:4:"}};
        for (const auto& [options, status, message] : cases) {
            const ProgramRun run = sim(options);
            QVERIFY2(run.status == status && run.out.empty() && run.err.find(message) != std::string::npos,
                     run.err.c_str());
        }
    }

    void aScriptThatFailsInTheGameIsNamedAndTheRunGoesOn()
    {
        const TempProject mod(
            {{"enemies.json", R"({"blob": {"behaviours": [{"name": "late"}]}})"},
             {"scripts/late.lua",
              "return {holder = 'enemy', on_tick = function(self, game)\n  while game.time > 5 do end\nend}"}});
        const ProgramRun run = sim({"--mod", mod.path(), "--seconds", "10", "--runs", "2"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.find("scripts/late.lua:2:3: error: ran past its budget") != std::string::npos,
                 run.err.c_str());
        QVERIFY2(run.out.find("10 to 10") != std::string::npos, run.out.c_str());
    }
};

ASSAY_TEST_SUITE(SimTest)
#include "sim_test.moc"
