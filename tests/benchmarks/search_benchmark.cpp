// Finding and the source view, on the generated tables.

#include "authoring/find_places.h"
#include "authoring/find_values.h"
#include "benchmarks/generated_tables.h"
#include "ui/source/source_editor.h"
#include "ui/window/main_window.h"

#include <QTest>
#include <benchmark/benchmark.h>

namespace assay::test {
namespace {

void searchFindsText(benchmark::State& state)
{
    const Snapshot snapshot = Snapshot::load(generatedTables(state.range(0)).path());
    for ([[maybe_unused]] auto round : state)
        forEachFound(snapshot, {TextQuery("pearl")}, [](FoundValue found) { benchmark::DoNotOptimize(found); });
}

void searchRanksNames(benchmark::State& state)
{
    const Snapshot snapshot = Snapshot::load(generatedTables(state.range(0)).path());
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(findDestinations(snapshot, {}, "sa 12", 200));
}

void searchTypesInSource(benchmark::State& state, TableShape shape)
{
    ui::MainWindow window;
    window.openProject(generatedTables(state.range(0), shape).path());
    window.show();
    Q_EMIT window.session().viewRequested("source", "materials.json");
    std::ignore = QTest::qWaitForWindowExposed(&window);
    auto* source = window.findChild<ui::SourceEditor*>();
    const auto offset = static_cast<ByteOffset>(source->document().text().find("number"));
    source->reveal(ByteRange{offset, offset});
    for ([[maybe_unused]] auto round : state) {
        QTest::keyClick(source, 'x');
        QCoreApplication::processEvents();
    }
    window.session().history().setIndex(0);
    window.close();
}

void searchSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(20'000)->Arg(200'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(searchFindsText)->Apply(searchSizes);
BENCHMARK(searchRanksNames)->Apply(searchSizes);
BENCHMARK_CAPTURE(searchTypesInSource, indented, TableShape::Indented)->Apply(searchSizes);
BENCHMARK_CAPTURE(searchTypesInSource, minified, TableShape::Minified)->Apply(searchSizes);

} // namespace
} // namespace assay::test
