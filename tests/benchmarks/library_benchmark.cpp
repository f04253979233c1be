// What a game that links the runtime waits for.

#include "benchmarks/generated_tables.h"
#include "benchmarks/growth.h"
#include "check/checked_project.h"
#include "rules/rules.h"
#include "support/paths.h"

namespace assay::test {
namespace {

void libraryChecks(benchmark::State& state, TableShape shape)
{
    measureGrowth(state, [shape](std::int64_t rows) {
        const TempProject& project = generatedTables(rows, shape);
        return millisecondsOf([&] { benchmark::DoNotOptimize(CheckedProject(Snapshot::load(project.path()))); });
    });
}

void libraryLoadsBellhold(benchmark::State& state)
{
    for ([[maybe_unused]] auto round : state) {
        if (!checkContent(DataRegistry::load(sourceDir() / "data")).content)
            state.SkipWithError("the data has errors");
    }
}

BENCHMARK_CAPTURE(libraryChecks, indented, TableShape::Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(libraryChecks, everyRowWrong, TableShape::EveryRowWrong)->Apply(inRounds);
BENCHMARK_CAPTURE(libraryChecks, tinyFiles, TableShape::TinyFiles)->Apply(inRounds);
BENCHMARK(libraryLoadsBellhold)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace assay::test
