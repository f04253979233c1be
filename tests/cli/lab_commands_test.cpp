#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>

#include <nlohmann/json.hpp>

#include <csignal>

using namespace assay::test;

#define VERIFY_SAYS(text, part) QVERIFY2((text).find(part) != std::string::npos, (text).c_str())

class LabCommandsTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    /// Runs a command on the project with a few short games that nobody plays.
    static ProgramRun quick(const std::string& command, const TempProject& project, Words options)
    {
        options.insert(options.begin(), {command, project.path(), "--bot", "idle", "--runs", "8", "--seconds", "20"});
        return runAssay(options);
    }

    static nlohmann::json rowsOf(const std::string& command, const TempProject& project, Words options)
    {
        options.insert(options.end(), {"--format", "json"});
        return nlohmann::json::parse(quick(command, project, options).out)["rows"];
    }

    static int runIn(const TempProject& project, const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(project.path().c_str());
        process.start(program, arguments);
        return process.waitForFinished(-1) ? process.exitCode() : -1;
    }

    static TempProject sampleWithTargets(const std::string& targets)
    {
        TempProject project = TempProject::sample();
        project.write("project.assay", R"({"game": "bellhold", "targets": )" + targets + "}");
        return project;
    }

private Q_SLOTS:
    void shardsFromGnuParallelJoinToExactlyOneBigRun()
    {
        const auto project = TempProject::sample();
        const QString sim =
            QString("'%1' sim . --bot balanced --runs 7 --seconds 40").arg((binDir() / "assay").c_str());
        QCOMPARE(runIn(project, "parallel", {sim + " --threads 1 --shard {}/3 --out {}.runs", ":::", "1", "2", "3"}),
                 0);
        const auto shard = [&](const char* name) { return (project.path() / name).string(); };
        const Words whole{"sim", project.path(), "--bot", "balanced", "--runs",
                          "7",   "--seconds",    "40",    "--format", "json"};
        const ProgramRun joined =
            runAssay({"report", shard("3.runs"), shard("1.runs"), shard("2.runs"), "--format", "json"});
        QCOMPARE(joined.status, 0);
        COMPARE_TEXT(joined.out, runAssay(whole).out);

        const auto refusal = [&](Words names) {
            std::ranges::transform(names, names.begin(), [&](const std::string& name) { return shard(name.c_str()); });
            names.insert(names.begin(), "report");
            const ProgramRun run = runAssay(names);
            return run.status == 2 && run.out.empty() ? run.err : "not refused";
        };
        VERIFY_SAYS(refusal({"1.runs", "3.runs"}), "shard 2/3 is missing");
        VERIFY_SAYS(refusal({"1.runs", "2.runs", "3.runs", "2.runs"}), "are both shard 2/3");
        VERIFY_SAYS(refusal({"balance.json"}), "not a file from assay sim");
        QCOMPARE(runIn(project, "sh", {"-c", sim + " --shard 3/3 --out 3.runs --set balance/tower/hp=1"}), 0);
        VERIFY_SAYS(refusal({"1.runs", "2.runs", "3.runs"}), "3.runs was played on other data");
        QCOMPARE(runIn(project, "sh", {"-c", sim + " --shard 3/3 --out 3.runs --seed 2"}), 0);
        VERIFY_SAYS(refusal({"1.runs", "2.runs", "3.runs"}), "in its seed: 2 against 1");
    }

    void ctrlCKeepsTheFinishedRuns()
    {
        const auto project = TempProject::sample();
        const std::string file = project.path() / "kept.runs";
        QProcess sim;
        sim.start((binDir() / "assay").c_str(), {"sim", project.path().c_str(), "--runs", "1000000", "--seconds", "15",
                                                 "--threads", "1", "--out", file.c_str()});
        const auto catchesCtrlC = [&] {
            QFile status(QString("/proc/%1/status").arg(sim.processId()));
            const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
            const qulonglong caught = text.section("SigCgt:\t", 1).left(16).toULongLong(nullptr, 16);
            return text.startsWith("Name:\tassay") && (caught & (1U << (SIGINT - 1))) != 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(catchesCtrlC(), 60'000);
        QTest::qWait(500);
        kill(static_cast<pid_t>(sim.processId()), SIGINT);
        QVERIFY(sim.waitForFinished(-1) && sim.exitStatus() == QProcess::NormalExit && sim.exitCode() == 2);

        VERIFY_SAYS(runAssay({"report", file}).err, "was interrupted");
        const auto kept = nlohmann::json::parse(runAssay({"report", file, "--partial", "--format", "json"}).out);
        QVERIFY(kept["runs"] > 0 && kept["interrupted"] == true && kept["metrics"]["survival_seconds"]["mean"] == 15);
    }

    void compareSeesAChangeSinceARevisionAndNoneWhereThereIsNone()
    {
        const auto project = TempProject::sample();
        QCOMPARE(runIn(project, "sh",
                       {"-c", "git init -q && git add . && git -c user.name=t -c user.email=t@example.com "
                              "-c commit.gpgsign=false commit -qm data"}),
                 0);
        const auto sinceHead = [&](const std::string& revision = "HEAD") {
            return runAssay({"compare", "git:" + revision + ':' + project.path().string(), project.path(), "--bot",
                             "idle", "--runs", "12", "--seconds", "20"});
        };
        VERIFY_SAYS(sinceHead().out, "no clear difference; every run ended the same");
        QCOMPARE(runAssay({"set", project.path(), "balance/tower/fire_rate", "0.5"}).status, 0);
        const QString changed = sinceHead().out.c_str();
        QVERIFY2(changed.contains(QRegularExpression("kills .* lower\n")) &&
                     changed.contains(QRegularExpression("won .* no clear difference\n")),
                 qPrintable(changed));
        VERIFY_SAYS(sinceHead("nowhere").err, "git says");
    }

    void variantsAreKeptComparedAndPromoted()
    {
        const auto project = TempProject::sample();
        for (const std::string rate : {"0", "0.5"})
            QCOMPARE(runAssay({"variant", "save", project.path(), "rate " + rate, "--set",
                               "balance/tower/fire_rate=" + rate})
                         .status,
                     0);
        COMPARE_TEXT(runAssay({"variant", "list", project.path()}).out, "rate 0\nrate 0.5\n");
        const auto rows =
            rowsOf("compare", project, {"--variant", "rate 0", "--variant", "rate 0.5", "--metric", "kills"});
        QVERIFY(rows.size() == 2 && rows[0]["after"] == 0 && rows[1]["after"] > 0 && rows[1]["high"] < 0);
        VERIFY_SAYS(quick("compare", project, {"--variant", "rate0"}).err, R"(did you mean "rate 0")");

        QCOMPARE(runAssay({"variant", "promote", project.path(), "rate 0.5"}).status, 0);
        COMPARE_TEXT(runAssay({"get", project.path(), "balance/tower/fire_rate"}).out, "0.5\n");
    }

    void aSweepPlaysEveryPointOfTwoCells()
    {
        const auto project = TempProject::sample();
        const auto rows = rowsOf("sweep", project,
                                 {"--cell", "balance/tower/fire_rate=0..2", "--steps", "3", "--cell",
                                  "enemies/blob/hp=x1,50", "--metric", "kills", "--html", project.path() / "s.html"});
        QVERIFY(rows.size() == 6 && rows[0]["mean"] == 0 && rows[1]["mean"] < rows[2]["mean"] &&
                rows[5]["mean"] < rows[2]["mean"]);
        VERIFY_SAYS(project.read("s.html"), "<svg");

        for (const auto& [cell, message] : {std::pair{"balance/tower/fire_rat=1..2", R"(did you mean "fire_rate")"},
                                            {"enemies/blob/hp=1..2", "is a formula"},
                                            {"balance/tower/hp=-5,5", "with balance/tower/hp=-5: balance.json:"},
                                            {"balance/tower=1..2", "is not one cell"}}) {
            const ProgramRun run = quick("sweep", project, {"--cell", cell});
            QVERIFY2(run.status == 2 && run.out.empty() && run.err.find(message) != std::string::npos, run.err.c_str());
        }
    }

    void theRankingPutsTheCellThatMattersFirst()
    {
        const auto project = TempProject::sample();
        const auto rows = rowsOf("rank", project,
                                 {"--metric", "kills", "--cells", "balance/miner", "--cells", "balance/tower/fire_rate",
                                  "--set", "balance/tower/fire_rate=1"});
        QVERIFY(rows[0]["cell"] == "balance/tower/fire_rate" && rows[0]["verdict"] == "higher");
        QVERIFY(rows[1]["difference"] == 0 && rows[1]["verdict"] == "no clear difference");
    }

    void tuneWritesOnlyAConfirmedResultAndOnlyWhenAsked()
    {
        const auto project = sampleWithTargets(
            R"([{"metric": "kills", "min": 18, "max": 24, "bot": "idle", "seconds": 20, "runs": 4}])");
        const std::string before = project.read("balance.json");
        const auto tune = [&](const std::string& range, Words more = {}) {
            more.insert(more.begin(), {"tune", project.path(), "--cell", "balance/tower/fire_rate=" + range});
            return runAssay(more).status;
        };
        QVERIFY(tune("0..3") == 0 && tune("0..3", {"--apply", "--dry-run"}) == 0 &&
                tune("0..3", {"--bot", "idle"}) == 2 && tune("0..0.1", {"--apply"}) == 1 &&
                project.read("balance.json") == before);
        QCOMPARE(runAssay({"check", project.path()}).status, 1);
        QCOMPARE(tune("0..3", {"--apply"}), 0);
        QCOMPARE(runAssay({"check", project.path()}).status, 0);
    }

    void checkPointsAtAPlantedOverpoweredWeapon()
    {
        const auto project =
            sampleWithTargets(R"([{"metric": "weapons/*/strength", "max": 3, "runs": 1, "seconds": 700}])");
        QCOMPARE(runAssay({"check", project.path()}).status, 0);
        const std::string cell = "weapons/blasting_cap/behaviours/0/amount";
        QCOMPARE(runAssay({"set", project.path(), cell, R"("100 * tier")"}).status, 0);
        const ProgramRun run = runAssay({"check", project.path(), "--format", "json"});
        const auto findings = nlohmann::json::parse(run.out)["diagnostics"];
        QVERIFY2(run.status == 1 && findings.size() == 1 && findings[0]["address"] == cell, run.out.c_str());
    }

    void theShippedTargetsCatchAWeaponThatIsTooStrongOnlyAgainstLoneEnemies()
    {
        const auto blamed = [](const std::string& metric, const std::string& setting) {
            const ProgramRun run = runAssay({"check", sourceDir() / "data", "--runs", "1", "--metric", metric, "--set",
                                             setting, "--format", "json"});
            return nlohmann::json::parse(run.out)["diagnostics"].at(0).at("address").get<std::string>();
        };
        COMPARE_TEXT(blamed("weapons/rime/kill_speed", R"(weapons/rime/behaviours/0/amount="500 * tier")"),
                     "weapons/rime/behaviours/0/amount");
        COMPARE_TEXT(blamed("weapons/*/kill_speed", "weapons/death_knell/behaviours/0/below=1"), "weapons/death_knell");
        COMPARE_TEXT(blamed("weapons/impact/strength", R"(weapons/impact/behaviours/0/amount="200 * tier")"),
                     "weapons/impact/behaviours/0/amount");
    }

    void promotingKeepsLaterEditsToTheSameList()
    {
        const auto project = TempProject::sample();
        const std::string list = "weapons/ricochet/behaviours/";
        QCOMPARE(runAssay({"variant", "save", project.path(), "a", "--set", list + "1/count=2"}).status, 0);
        QCOMPARE(runAssay({"set", project.path(), list + "2/count", "5"}).status, 0);
        QCOMPARE(runAssay({"variant", "promote", project.path(), "a"}).status, 0);
        COMPARE_TEXT(runAssay({"get", project.path(), list + "1/count"}).out +
                         runAssay({"get", project.path(), list + "2/count"}).out,
                     "2\n5\n");
    }

    void aSoftLockIsPlayedAndTheBotSaysWhatItLacked()
    {
        const auto project = sampleWithTargets(R"([{"metric": "won", "min": 0.1, "runs": 1}])");
        QCOMPARE(runAssay({"set", project.path(), "materials/iron_ore/material_tier", "9", "--force"}).status, 0);
        VERIFY_SAYS(runAssay({"check", project.path()}).err, "the longest wait is materials/iron_");
    }

    void theShippedTargetsAreSoundAndNoWeaponIsUselessOrDominant()
    {
        const ProgramRun run = runAssay(
            {"check", sourceDir() / "data", "--metric", "weapons/*/strength", "--metric", "weapons/*/kill_speed"});
        QVERIFY2(run.status == 0, (run.out + run.err).c_str());
    }

    void aFaultyTargetIsReportedAtItsPlaceBeforeAnyRun()
    {
        const auto project =
            sampleWithTargets(R"([{"metric": "wonn", "min": 0}, {"metric": "won", "max": 1, "bot": "gredy"}])");
        const ProgramRun run = runAssay({"check", project.path()});
        QVERIFY(run.status == 2 && run.out.empty());
        for (const char* part : {"project.assay:1:", R"(did you mean "won")", R"(did you mean "greedy")"})
            VERIFY_SAYS(run.err, part);
    }

    void resultsGoToCsvAndToOnePage()
    {
        const auto project = TempProject::sample();
        const auto path = project.path();
        QCOMPARE(
            quick("sim", project, {"--csv", path / "a.csv", "--runs-csv", path / "b.csv", "--html", path / "c.html"})
                .status,
            0);
        VERIFY_SAYS(project.read("a.csv"), "Overall,survival_seconds,20,20,20,20,20,20,");
        QCOMPARE(std::ranges::count(project.read("b.csv"), '\n'), 9);
        const QString page = project.read("c.html").c_str();
        QVERIFY(page.count("<svg") > 3 && !page.contains(QRegularExpression("src=|href=|<script|[>\"]-?(nan|inf)")));
    }
};

ASSAY_TEST_SUITE(LabCommandsTest)
#include "lab_commands_test.moc"
