// Whole processes, as users run them.

#include "benchmarks/generated_tables.h"
#include "benchmarks/growth.h"
#include "game/played_games.h"
#include "support/bellhold.h"
#include "support/corpus.h"
#include "support/program.h"

#include <QProcess>

namespace assay::test {
namespace {

/// A program and its arguments, run in a project's folder.
struct CommandLine {
    std::filesystem::path folder;
    QStringList words;

    [[nodiscard]] double milliseconds(benchmark::State& state) const
    {
        return millisecondsOf([&] { std::ignore = run(state, words); });
    }

    /// By GNU time, since a child of this large process would inherit its peak.
    [[nodiscard]] double peakMebibytes(benchmark::State& state) const
    {
        return run(state, QStringList{"time", "--format=\n%M"} + words).trimmed().split('\n').last().toDouble() / 1024;
    }

private:
    [[nodiscard]] QByteArray run(benchmark::State& state, const QStringList& all) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.c_str());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(all.first(), all.mid(1));
        // 1 is for problems in the data, which real games and some shapes have, and for a target that is not met.
        const bool mayFindProblems = all.contains("validate") || all.contains("analyze") || all.contains("tune");
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() > (mayFindProblems ? 1 : 0))
            state.SkipWithError(qPrintable(all.join(' ') + " failed"));
        return process.readAllStandardError();
    }
};

CommandLine assayIn(const TempProject& project, const QString& arguments)
{
    return {project.path(), QStringList((binDir() / "assay").c_str()) + arguments.split(' ')};
}

/// Sourcemeta's `jsonschema` takes one schema at a time, checks no references and with --fast locates nothing.
void besidePeer(benchmark::State& state, TableShape shape)
{
    const QString peer = qEnvironmentVariable("ASSAY_PEER_VALIDATOR");
    if (peer.isEmpty())
        return state.SkipWithError("set ASSAY_PEER_VALIDATOR to Sourcemeta's jsonschema program");
    const TempProject& project = generatedTables(state.range(0), shape);
    const CommandLine ours = assayIn(project, "validate .");
    const auto peerOn = [&](const QString& table) {
        return CommandLine{project.path(), {peer, "validate", "--fast", table + ".schema.json", table + ".json"}};
    };
    const std::array theirs{peerOn("materials"), peerOn("recipes")};
    const std::vector<double> medians =
        mediansInTurn(state, {[&] { return ours.milliseconds(state); },
                              [&] { return theirs[0].milliseconds(state) + theirs[1].milliseconds(state); }});
    state.counters = {{"ms", medians[0]},
                      {"peer_ms", medians[1]},
                      {"times_as_fast", medians[1] / medians[0]},
                      {"MiB", ours.peakMebibytes(state)},
                      {"peer_MiB", std::max(theirs[0].peakMebibytes(state), theirs[1].peakMebibytes(state))}};
}

void peerSizes(benchmark::internal::Benchmark* benchmark)
{
    for (const std::int64_t rows : rowCounts)
        benchmark->Arg(rows);
    benchmark->Iterations(15)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(besidePeer, indented, TableShape::Indented)->Apply(peerSizes);
BENCHMARK_CAPTURE(besidePeer, minified, TableShape::Minified)->Apply(peerSizes);

/// The recipes after a colleague's work, as CSV.
const TempProject& editedSheet(std::int64_t rows)
{
    static std::map<std::int64_t, TempProject> made;
    if (!made.contains(rows)) {
        const std::string sheet =
            runAssay({"export", generatedTables(rows, TableShape::Rebalanced).path(), "recipes"}).out;
        made[rows].write("recipes.csv", sheet);
    }
    return made.at(rows);
}

/// Each run gets a fresh copy, and really writes. The words in capitals stand for folders with other versions.
void command(benchmark::State& state, const char* arguments, TableShape shape)
{
    const auto measure = [&](std::int64_t rows, const auto& how) {
        QString line = arguments;
        for (const auto& [name, other] : {std::pair("ORIGINAL", TableShape::Indented),
                                          {"REBALANCED", TableShape::Rebalanced},
                                          {"EXTENDED", TableShape::Extended}}) {
            if (line.contains(name))
                line.replace(name, generatedTables(rows, other).path().c_str());
        }
        if (line.contains("SHEET"))
            line.replace("SHEET", editedSheet(rows).path().c_str());
        if (line.startsWith("validate"))
            return std::invoke(how, assayIn(generatedTables(rows, shape), line), state);
        return std::invoke(how, assayIn(TempProject::copyOf(generatedTables(rows, shape).path()), line), state);
    };
    measureGrowth(state, [&](std::int64_t rows) { return measure(rows, &CommandLine::milliseconds); });
    const double most = measure(rowCounts[2], &CommandLine::peakMebibytes);
    state.counters["MiB_200k"] = most;
    state.counters["memory_growth"] = most / measure(rowCounts[1], &CommandLine::peakMebibytes);
}

void onSample(benchmark::State& state, const char* arguments)
{
    static const std::string replay = [] {
        Timeline timeline(contentOf(sampleData()), 1);
        playWithBot(timeline, *botNamed("balanced"), std::numeric_limits<std::int64_t>::max());
        return replayText(timeline.replay());
    }();
    const auto trial = [&] {
        const auto project = TempProject::sample();
        project.write("run.bellreplay", replay);
        const TempProject elsewhere;
        return assayIn(project, QString(arguments).replace("ELSEWHERE", elsewhere.path().c_str())).milliseconds(state);
    };
    state.counters["ms"] = mediansInTurn(state, {trial}).front();
}

void onGame(benchmark::State& state, const char* game, const char* folder)
{
    if (!corpusDir())
        return state.SkipWithError("set ASSAY_CORPUS_DIR");
    const TempProject declared = corpusGame(game, folder);
    const auto bare = TempProject::copyOf(corpusDir().value() / "games" / game / folder);
    const auto trialOf = [&](const TempProject& project, const char* arguments) {
        return [&state, line = assayIn(project, arguments)] { return line.milliseconds(state); };
    };
    const std::vector<double> medians = mediansInTurn(
        state, {trialOf(declared, "validate ."), trialOf(bare, "validate ."), trialOf(bare, "init . --dry-run")});
    state.counters = {{"validate_ms", medians[0]}, {"inferred_ms", medians[1]}, {"init_ms", medians[2]}};
}

using enum TableShape;
BENCHMARK_CAPTURE(command, validate, "validate .", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateMinified, "validate .", Minified)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateEveryRowWrong, "validate .", EveryRowWrong)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateTinyFiles, "validate .", TinyFiles)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateWideRows, "validate .", WideRows)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateDeepRows, "validate .", DeepRows)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateUniqueList, "validate .", UniqueList)->Apply(inRounds);
BENCHMARK_CAPTURE(command, validateUndeclared, "validate .", Undeclared)->Apply(inRounds);
BENCHMARK_CAPTURE(command, init, "init .", Undeclared)->Apply(inRounds);
BENCHMARK_CAPTURE(command, get, "get . recipes/recipe_7", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, set, "set . recipes/recipe_7/seconds 77", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, setMinified, "set . recipes/recipe_7/seconds 77", Minified)->Apply(inRounds);
BENCHMARK_CAPTURE(command, remove, "remove . recipes/recipe_7", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, rename, "rename . materials/salt_3 brine", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, usages, "usages . materials/salt_3", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, export, "export . recipes", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, import, "import . recipes SHEET/recipes.csv", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, diff, "diff . REBALANCED", Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(command, merge, "merge ORIGINAL/recipes.json recipes.json EXTENDED/recipes.json", Rebalanced)
    ->Apply(inRounds);

BENCHMARK_CAPTURE(onSample, validate, "validate .")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, set, "set . recipes/iron_bar/craft_time 4")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, analyze, "analyze .")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, ttk, "ttk .")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, sim, "sim . --bot balanced --runs 20")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, compare, "compare . --set balance/tower/hp=250 --runs 10")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, sweep, "sweep . --cell balance/tower/hp=100..300 --steps 3 --metric won --runs 6")
    ->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, rank, "rank . --metric won --cells balance/tower/hp --runs 6")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, tune, "tune . --cell balance/tower/hp=20..400 --target won=0.05..0.3 --runs 8")
    ->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, replay, "replay . run.bellreplay")->Apply(inRounds);
BENCHMARK_CAPTURE(onSample, pack, "pack . ELSEWHERE/pack")->Apply(inRounds);

BENCHMARK_CAPTURE(onGame, cataclysm, "cataclysm-dda", "json")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, pyanodons, "factoriolab", "src/data/pysalf")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, minecraft, "minecraft-data", "")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, survival, "open-world-survival", "")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, tuxemon, "tuxemon", "mods/tuxemon/db")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, unciv, "unciv", "android/assets/jsons/Civ V - Vanilla")->Apply(inRounds);
BENCHMARK_CAPTURE(onGame, vcmi, "vcmi", "config")->Apply(inRounds);

} // namespace
} // namespace assay::test
