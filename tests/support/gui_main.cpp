#include "support/suite.h"

#include "base/locale.h"
#include "playtest/opengl.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Tests must neither read nor change the settings of whoever runs them.
    const QTemporaryDir settings;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, settings.path().toLocal8Bit());

    assay::prepareOpenGl();
    const QApplication application(argc, argv);
    assay::useNeutralNumberLocale();
    return assay::test::runSuites(argc, argv);
}
