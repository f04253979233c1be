#include "support/bellhold.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "game/played_games.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class ReplayCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        Timeline recorded(contentOf(sampleData()), 3);
        playWithBot(recorded, *botNamed("balanced"), 1800);
        m_text = replayText(recorded.replay());
        m_hash = fmt::format("{:016x}", recorded.game().hash());
    }

    void playsOnItsOwnDataAfterTheProjectHasChanged()
    {
        const TempProject project = TempProject::sample();
        project.write("run.bellreplay", m_text);
        const std::vector<std::string> command{"replay", project.path(), project.path() / "run.bellreplay"};
        const ProgramRun same = runAssay(command);
        QCOMPARE(same.status, 0);
        QVERIFY2(same.out.ends_with("hash " + m_hash + "\nevery recorded hash matches\n"), same.out.c_str());

        // The first wave is in the arena by the first recorded hash, whatever the bot has done by then.
        project.replace("enemies.json", "round(1.0 * 1.6^tier)", "500");
        const ProgramRun own = runAssay(command);
        QCOMPARE(own.status, 0);
        QVERIFY(own.out.find("differs from the project's") != std::string::npos);

        const ProgramRun tried = runAssay({command[0], command[1], command[2], "--current-data", "--format", "json"});
        QCOMPARE(tried.status, 1);
        QCOMPARE(nlohmann::json::parse(tried.out)["divergence"].dump(), R"({"after_tick":0,"by_tick":120})");
    }

    void refusesABadFileAndLeavesIt()
    {
        const TempProject project = TempProject::sample();
        project.write("cut", m_text.substr(0, 1000));
        const std::map<std::string, std::string> causes{
            {"cut", "cut short"}, {"tools.json", "no Bellhold replay"}, {"absent", "absent"}};
        for (const auto& [file, cause] : causes) {
            const ProgramRun run = runAssay({"replay", project.path(), project.path() / file});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.find(cause) != std::string::npos, run.err.c_str());
        }
        QCOMPARE(project.read("cut"), m_text.substr(0, 1000));
    }

    void simPlaysWithTheChosenBot()
    {
        const TempProject project = TempProject::sample();
        const auto metrics = [&](const std::string& bot) {
            return nlohmann::json::parse(
                runAssay({"sim", project.path(), "--bot", bot, "--runs", "10", "--format", "json"}).out)["metrics"];
        };
        const nlohmann::json idle = metrics("idle");
        const nlohmann::json balanced = metrics("balanced");
        QVERIFY(idle["won"]["mean"] == 0 && balanced["won"]["mean"] > 0);
        QVERIFY(idle["survival_seconds"]["mean"] < balanced["survival_seconds"]["mean"]);

        const ProgramRun misspelt = runAssay({"sim", project.path(), "--bot", "gredy"});
        QVERIFY(misspelt.status == 2 && misspelt.err.find(R"(did you mean "greedy"?)") != std::string::npos);
        QCOMPARE(runAssay({"sim", project.path(), "--skill", "2"}).status, 2);
    }

private:
    std::string m_text;
    std::string m_hash;
};

ASSAY_TEST_SUITE(ReplayCommandTest)
#include "replay_test.moc"
