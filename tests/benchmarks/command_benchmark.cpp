// Whole processes, as users run them.

#include "benchmarks/generated_tables.h"
#include "support/paths.h"

#include <QProcess>
#include <benchmark/benchmark.h>

namespace assay::test {
namespace {

void runProcess(benchmark::State& state, const QString& program, const QStringList& arguments, int expectedStatus = 0)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != expectedStatus)
        state.SkipWithError("the program failed");
}

void validate(benchmark::State& state, TableShape shape)
{
    const QString folder = generatedTables(state.range(0), shape).path().c_str();
    for ([[maybe_unused]] auto round : state)
        runProcess(state, (binDir() / "assay").c_str(), {"validate", folder},
                   shape == TableShape::EveryRecipeWrong ? 1 : 0);
}

/// Sourcemeta's `jsonschema`, which takes one schema at a time, checks no references and with --fast locates nothing.
void validateWithPeer(benchmark::State& state, TableShape shape)
{
    const QString peer = qEnvironmentVariable("ASSAY_PEER_VALIDATOR");
    if (peer.isEmpty())
        return state.SkipWithError("set ASSAY_PEER_VALIDATOR to Sourcemeta's jsonschema program");
    const QString folder = generatedTables(state.range(0), shape).path().c_str();
    for ([[maybe_unused]] auto round : state) {
        for (const QString& table : {folder + "/materials", folder + "/recipes"})
            runProcess(state, peer, {"validate", "--fast", table + ".schema.json", table + ".json"});
    }
}

void setAndSave(benchmark::State& state)
{
    const auto project = TempProject::copyOf(generatedTables(state.range(0)).path());
    int seconds = 0;
    for ([[maybe_unused]] auto round : state)
        runProcess(state, (binDir() / "assay").c_str(),
                   {"set", project.path().c_str(), "recipes/recipe_7/seconds", QString::number(++seconds)});
}

void commandSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(1'000)->Arg(20'000)->Arg(200'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(validate, indented, TableShape::Indented)->Apply(commandSizes);
BENCHMARK_CAPTURE(validateWithPeer, indented, TableShape::Indented)->Apply(commandSizes);
BENCHMARK_CAPTURE(validate, minified, TableShape::Minified)->Apply(commandSizes);
BENCHMARK_CAPTURE(validateWithPeer, minified, TableShape::Minified)->Apply(commandSizes);
BENCHMARK_CAPTURE(validate, everyRecipeWrong, TableShape::EveryRecipeWrong)->Apply(commandSizes);
BENCHMARK(setAndSave)->Apply(commandSizes);

} // namespace
} // namespace assay::test
