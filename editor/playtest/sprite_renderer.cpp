#include "playtest/sprite_renderer.h"

#include <QFile>

namespace assay {
namespace {

QByteArray shaderSource(const QString& name)
{
    QFile file(":/shaders/" + name);
    const char* header = QOpenGLContext::currentContext()->isOpenGLES() ? "#version 300 es\nprecision highp float;\n"
                                                                        : "#version 330 core\n";
    return header + (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

struct Attribute {
    GLint count;
    GLenum type;
    GLboolean isNormalized;
    std::size_t offset;
};

/// In the order of their locations in sprite.vert.
constexpr std::array<Attribute, 4> spriteAttributes{{{4, GL_FLOAT, GL_FALSE, offsetof(Sprite, x)},
                                                     {4, GL_FLOAT, GL_FALSE, offsetof(Sprite, directionX)},
                                                     {4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Sprite, color)},
                                                     {4, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Sprite, shape)}}};

} // namespace

SpriteRenderer::SpriteRenderer()
{
    initializeOpenGLFunctions();
    m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource("sprite.vert"));
    m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource("sprite.frag"));
    m_program.link();

    m_instances.create();
    m_instances.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_instances.bind();
    GLuint location = 0;
    for (const Attribute& attribute : spriteAttributes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
        const auto* offset = reinterpret_cast<const void*>(attribute.offset);
        glVertexAttribPointer(location, attribute.count, attribute.type, attribute.isNormalized, sizeof(Sprite),
                              offset);
        glVertexAttribDivisor(location++, 1);
    }
    m_instances.release();
}

void SpriteRenderer::begin(QSize size, double pixelRatio)
{
    m_pixelRatio = pixelRatio;
    m_pixelCount = size * pixelRatio;
    m_drawCalls = 0;
    glViewport(0, 0, m_pixelCount.width(), m_pixelCount.height());
}

void SpriteRenderer::fill(const QRectF& area, Color color)
{
    const QRect pixels = QRectF(area.topLeft() * m_pixelRatio, area.size() * m_pixelRatio).toRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x(), m_pixelCount.height() - pixels.y() - pixels.height(), pixels.width(), pixels.height());
    glClearColor(color.red / 255.0F, color.green / 255.0F, color.blue / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void SpriteRenderer::unclip()
{
    glDisable(GL_SCISSOR_TEST);
}

void SpriteRenderer::draw(std::span<const Sprite> sprites, const Camera& camera)
{
    if (sprites.empty() || !m_program.bind())
        return;
    // QPainter may have run since the last call, and leaves its own state behind.
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_program.setUniformValue("u_toPixels",
                              QVector3D(camera.origin.x(), camera.origin.y(), camera.scale) * m_pixelRatio);
    m_program.setUniformValue("u_pixelCount", m_pixelCount);

    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_instances.bind();
    m_instances.allocate(sprites.data(), static_cast<int>(sprites.size_bytes()));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size()));
    ++m_drawCalls;
    m_instances.release();
    m_program.release();
}

} // namespace assay
