#include "support/bellhold.h"

#include "playtest/game_view.h"
#include "playtest/opengl.h"

#include <QTest>
#include <benchmark/benchmark.h>

using namespace assay;

namespace {

/// One whole frame of a 1500 by 880 window, from the game's state to the screen, with this many enemies in it.
void viewFrame(benchmark::State& state)
{
    if (!isOpenGlAvailable()) {
        state.SkipWithError("needs a display with OpenGL; try xvfb-run");
        return;
    }
    PlaySession session;
    session.setWatched(false);
    session.setContent(test::quietContent(R"({"enemies": {"blob": {"contact_damage": 0}}})"));
    // They walk in a few at a time, and so cover the arena.
    constexpr int arrivals = 500;
    for (int arrival = 0; arrival < arrivals; ++arrival) {
        (void)session.apply(SpawnEnemy{"blob", 0, static_cast<int>(state.range(0)) / arrivals});
        session.stepOnce();
    }
    GameView view(session);
    view.resize(1500, 880);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        state.SkipWithError("the window did not appear");

    int frames = 0;
    QObject::connect(&view, &QOpenGLWidget::frameSwapped, &view, [&] { ++frames; });
    for ([[maybe_unused]] auto round : state) {
        view.update();
        const int before = frames;
        while (frames == before)
            QCoreApplication::processEvents();
    }
    state.counters["entities"] = static_cast<double>(session.game()->arena().world().size());
    state.counters["draw_calls"] = view.drawCalls();
}
BENCHMARK(viewFrame)->Arg(0)->Arg(10'000)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
