#include "base/locale.h"
#include "playtest/opengl.h"
#include "ui/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    // Without a display, only the benchmarks that draw are skipped.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // The editor must neither read nor change the settings of whoever runs this.
    const QTemporaryDir settings;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, settings.path().toLocal8Bit());
    assay::prepareOpenGl();
    const QApplication application(argc, argv);
    assay::useNeutralNumberLocale();
    assay::ui::applyTheme();

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
