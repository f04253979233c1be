#include "playtest/opengl.h"

#include <QGuiApplication>
#include <QOpenGLContext>

namespace assay {

void prepareOpenGl()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

bool isOpenGlAvailable()
{
    // These platforms may hand out a context, but cannot show a widget that uses it.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return false;
    QOpenGLContext probe;
    return probe.create() && probe.format().version() >= (probe.isOpenGLES() ? qMakePair(3, 0) : qMakePair(3, 3));
}

} // namespace assay
