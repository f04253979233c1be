#include "ui/themed_icon.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>

namespace assay::ui {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString path, Recolour recolour) : m_path(std::move(path)), m_recolour(recolour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(m_path, m_recolour); }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize square = actualSize(size, mode, state);
        const QString key = QString("%1 %2 %3").arg(m_path).arg(square.width()).arg(static_cast<int>(mode));
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn) && !square.isEmpty()) {
            drawn = QApplication::style()->generatedIconPixmap(mode, render(square), nullptr);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    [[nodiscard]] QPixmap render(QSize size) const
    {
        QFile file(m_path);
        const QByteArray svg = m_recolour(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        return drawn;
    }

    QString m_path;
    Recolour m_recolour;
};

} // namespace

QIcon themedIcon(const QString& path, Recolour recolour)
{
    return QIcon(new ThemedIcon(path, recolour));
}

} // namespace assay::ui
