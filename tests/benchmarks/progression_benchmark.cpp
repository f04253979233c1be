#include "analysis/progression/progression.h"
#include "support/corpus.h"

#include <benchmark/benchmark.h>

namespace assay::test {
namespace {

/// Without reading and checking the files.
void analyzeGame(benchmark::State& state, const char* game, const char* folder)
{
    if (!corpusDir())
        return state.SkipWithError("set ASSAY_CORPUS_DIR");
    const ProjectState project(Snapshot::load(corpusGame(game, folder).path()));
    for ([[maybe_unused]] auto round : state) {
        if (!progression::analyze(project))
            state.SkipWithError("the analysis was refused");
    }
}

BENCHMARK_CAPTURE(analyzeGame, pyanodons, "factoriolab", "src/data/pysalf")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyzeGame, cataclysm, "cataclysm-dda", "json")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyzeGame, minecraft, "minecraft-data", "")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace assay::test
