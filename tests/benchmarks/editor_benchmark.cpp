// The real window, from a gesture until it is painted.

#include "benchmarks/generated_tables.h"
#include "benchmarks/growth.h"
#include "ui/cells/cell_edits.h"
#include "ui/grid/grid_view.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTest>
#include <benchmark/benchmark.h>

namespace assay::test {
namespace {

void showWindow(ui::MainWindow& window, const TempProject& project)
{
    window.openProject(project.path());
    window.show();
    std::ignore = QTest::qWaitForWindowExposed(&window);
    QCoreApplication::processEvents();
}

/// What opening costs before any data is read.
void editorStarts(benchmark::State& state)
{
    const TempProject project({{"one.json", R"({"row": {"field": 1}})"}, {"project.assay", "{}"}});
    for ([[maybe_unused]] auto round : state) {
        ui::MainWindow window;
        showWindow(window, project);
    }
}

void editorOpens(benchmark::State& state, TableShape shape)
{
    measureGrowth(state, [shape](std::int64_t rows) {
        const TempProject& project = generatedTables(rows, shape);
        std::optional<ui::MainWindow> window;
        return millisecondsOf([&] { showWindow(window.emplace(), project); });
    });
}

/// Each round types one of two texts into a cell, in turn.
void typeInTurn(benchmark::State& state, const TempProject& project, const char* address,
                const std::array<QString, 2>& texts)
{
    ui::MainWindow window;
    showWindow(window, project);
    ui::Session& session = window.session();
    const ui::Cell cell = *session.project()->cellAt(address);
    Q_EMIT session.cellRequested(cell, true);
    std::size_t turn = 0;
    std::chrono::duration<double, std::milli> beforePainting{};
    for ([[maybe_unused]] auto round : state) {
        const auto start = std::chrono::steady_clock::now();
        if (!ui::typeIntoCell(session, cell, texts.at(turn++ % 2)))
            state.SkipWithError("the edit was refused");
        beforePainting += std::chrono::steady_clock::now() - start;
        QCoreApplication::processEvents();
    }
    state.counters["msBeforePainting"] = {beforePainting.count(), benchmark::Counter::kAvgIterations};
    // Otherwise the next window on this project could stop to offer the recovery of these edits.
    session.history().setIndex(0);
    window.close();
}

void editorTakesAnEdit(benchmark::State& state, TableShape shape)
{
    typeInTurn(state, generatedTables(state.range(0), shape), "materials/salt_3/price", {"7", "1234"});
}

/// With the game's own checks, the new content in the running game, and a frame of the playtest drawn.
void editReachesThePlaytest(benchmark::State& state)
{
    typeInTurn(state, TempProject::sample(), "enemies/blob/hp", {"round(2 * 1.6^tier)", "round(30 * 1.6^tier)"});
}

void editorFiltersRows(benchmark::State& state)
{
    ui::MainWindow window;
    showWindow(window, generatedTables(state.range(0)));
    std::size_t turn = 0;
    for ([[maybe_unused]] auto round : state) {
        if (!window.findChild<ui::GridView*>()->grid().setFilter(turn++ % 2 == 0 ? "heavy" : "tier >= 3"))
            state.SkipWithError("the filter was refused");
        QCoreApplication::processEvents();
    }
}

void editorSortsRows(benchmark::State& state)
{
    ui::MainWindow window;
    showWindow(window, generatedTables(state.range(0)));
    int turn = 0;
    for ([[maybe_unused]] auto round : state) {
        window.findChild<ui::GridView*>()->sortByColumn(turn++ % 2, Qt::AscendingOrder);
        QCoreApplication::processEvents();
    }
}

void editorSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(1'000)->Arg(20'000)->Arg(200'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(editorStarts)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editorOpens, indented, TableShape::Indented)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, minified, TableShape::Minified)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, everyRowWrong, TableShape::EveryRowWrong)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, undeclared, TableShape::Undeclared)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, tinyFiles, TableShape::TinyFiles)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, wideRows, TableShape::WideRows)->Apply(inRounds);
BENCHMARK_CAPTURE(editorOpens, deepRows, TableShape::DeepRows)->Apply(inRounds);
BENCHMARK_CAPTURE(editorTakesAnEdit, clean, TableShape::Indented)->Apply(editorSizes);
BENCHMARK_CAPTURE(editorTakesAnEdit, everyRowWrong, TableShape::EveryRowWrong)->Apply(editorSizes);
BENCHMARK(editorFiltersRows)->Apply(editorSizes);
BENCHMARK(editorSortsRows)->Apply(editorSizes);
BENCHMARK(editReachesThePlaytest)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace assay::test
