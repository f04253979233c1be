#pragma once

#include "game/frame.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace assay {

/// Maps a space, such as the arena's, to a widget's logical pixels.
struct Camera {
    QPointF origin;
    double scale = 1;

    [[nodiscard]] QPointF toScreen(Vec2 point) const { return origin + QPointF(point.x, point.y) * scale; }
    [[nodiscard]] Vec2 toWorld(QPointF point) const
    {
        return Vec2{point.x() - origin.x(), point.y() - origin.y()} * (1 / scale);
    }
};

/// Draws any number of sprites as instances, in at most three calls. Its context must be current whenever it is made,
/// used or destroyed.
class SpriteRenderer : private QOpenGLExtraFunctions {
public:
    SpriteRenderer();

    /// Empty if the shaders were accepted.
    [[nodiscard]] QString error() const { return m_quads.isLinked() ? QString() : m_quads.log(); }

    /// Starts a frame on a surface of `size` logical pixels.
    void begin(QSize size, double pixelRatio);
    /// For the rest of the frame, areas and cameras are in units of this many logical pixels.
    void setZoom(double zoom) { m_pixelRatio *= zoom; }
    /// Until the next `fill`, drawing stays within `area`.
    void fill(const QRectF& area, Color color);
    void unclip();
    void draw(std::span<const Sprite> sprites, const Camera& camera);

    [[nodiscard]] int drawCallsInFrame() const { return m_drawCalls; }

private:
    void drawWith(QOpenGLShaderProgram& program, std::span<const Sprite> sprites, const Camera& camera);

    QOpenGLShaderProgram m_quads;
    QOpenGLShaderProgram m_points;
    double m_largestPoint = 0; ///< In device pixels.
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_instances;
    QSize m_pixelCount;
    double m_pixelRatio = 1;
    int m_drawCalls = 0;
};

} // namespace assay
