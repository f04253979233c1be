#include "playtest/sprite_renderer.h"

#include <QFile>

namespace assay {
namespace {

QByteArray shaderSource(const QString& name, const char* definitions)
{
    QFile file(":/shaders/" + name);
    const QByteArray header = QOpenGLContext::currentContext()->isOpenGLES()
                                  ? "#version 300 es\nprecision highp float;\n"
                                  : "#version 330 core\n";
    return header + definitions + (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

void buildProgram(QOpenGLShaderProgram& program, const char* definitions)
{
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource("sprite.vert", definitions));
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource("sprite.frag", definitions));
    program.link();
}

/// The longest run of sprites that reach no further than `largestReach` from their centres, if it is a crowd.
std::span<const Sprite> findCrowd(std::span<const Sprite> sprites, double largestReach)
{
    constexpr std::ptrdiff_t smallestCrowd = 1000;
    const auto isLarge = [&](const Sprite& sprite) { return sprite.halfLength + sprite.halfWidth > largestReach; };
    std::span<const Sprite> crowd = sprites.last(0);
    for (auto first = sprites.begin(); first != sprites.end();) {
        const auto last = std::find_if(first, sprites.end(), isLarge);
        if (last - first > std::max(std::ssize(crowd), smallestCrowd))
            crowd = {first, last};
        first = std::find_if_not(last, sprites.end(), isLarge);
    }
    return crowd;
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
    buildProgram(m_quads, "");
    buildProgram(m_points, "#define AS_POINTS\n");
    std::array<GLfloat, 2> pointSizes{};
    const bool isEmbedded = QOpenGLContext::currentContext()->isOpenGLES();
    glGetFloatv(isEmbedded ? GL_ALIASED_POINT_SIZE_RANGE : GL_POINT_SIZE_RANGE, pointSizes.data());
    m_largestPoint = m_points.isLinked() ? pointSizes[1] : 0;
    if (!isEmbedded)
        glEnable(GL_PROGRAM_POINT_SIZE);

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
        ++location;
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
    // A software renderer draws a point much faster than two triangles, but points cannot be large.
    const std::span<const Sprite> crowd = findCrowd(sprites, (m_largestPoint / 2 - 1) / (camera.scale * m_pixelRatio));
    drawWith(m_quads, {sprites.data(), crowd.data()}, camera);
    drawWith(m_points, crowd, camera);
    drawWith(m_quads, {crowd.data() + crowd.size(), sprites.data() + sprites.size()}, camera);
}

void SpriteRenderer::drawWith(QOpenGLShaderProgram& program, std::span<const Sprite> sprites, const Camera& camera)
{
    if (sprites.empty() || !program.bind())
        return;
    // QPainter may have run since the last call, and leaves its own state behind.
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    program.setUniformValue("u_toPixels", QVector3D(camera.origin.x(), camera.origin.y(), camera.scale) * m_pixelRatio);
    program.setUniformValue("u_pixelCount", m_pixelCount);

    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_instances.bind();
    m_instances.allocate(sprites.data(), static_cast<int>(sprites.size_bytes()));
    const bool asPoints = &program == &m_points;
    for (GLuint location = 0; location < spriteAttributes.size(); ++location)
        glVertexAttribDivisor(location, asPoints ? 0 : 1);
    if (asPoints)
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(sprites.size()));
    else
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size()));
    ++m_drawCalls;
    m_instances.release();
    program.release();
}

} // namespace assay
