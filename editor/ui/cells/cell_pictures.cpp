#include "ui/cells/cell_pictures.h"

#include "ui/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QPixmapCache>
#include <QRegularExpression>

namespace assay::ui {
namespace {

bool namesImage(JsonValue value)
{
    static const QRegularExpression ending(R"(\.(png|jpe?g|gif|bmp|webp)$)", QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longestPath = 500;
    return value.isString() && value.source().size() < longestPath && qt(value.string()).contains(ending);
}

QImage readThumbnail(const ShownProject& project, const std::string& path)
{
    constexpr int side = 48;
    constexpr int widestRead = 4096;
    const auto bytes = project.snapshot().layout().read(path);
    QBuffer buffer;
    buffer.setData(bytes ? QByteArray::fromStdString(*bytes) : QByteArray());
    QImageReader reader(&buffer);
    // An SVG, whatever the file is called, could name other files to be read.
    if (reader.format().startsWith("svg") || reader.size().width() > widestRead || reader.size().height() > widestRead)
        return {};
    const QImage image = reader.read();
    // Pixel art stays sharp when it grows.
    const auto mode = image.width() > side ? Qt::SmoothTransformation : Qt::FastTransformation;
    return image.isNull() ? image : image.scaled(side, side, Qt::KeepAspectRatio, mode);
}

} // namespace

std::optional<QColor> colourIn(JsonValue value)
{
    const std::size_t length = value.isString() ? value.source().size() - 2 : 0;
    if ((length != 7 && length != 9) || value.source()[1] != '#')
        return std::nullopt;
    // Qt would read the alpha first.
    const QString digits = qt(value.string()).mid(1);
    const QColor colour('#' + digits.mid(6) + digits.left(6));
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

bool holdsColour(const CellInfo& info)
{
    return info.schema.text("format") == "color" || colourIn(info.shown() ? info.shown() : info.example);
}

bool holdsImage(const CellInfo& info)
{
    return info.schema.text("format") == "image" || namesImage(info.shown() ? info.shown() : info.example);
}

std::optional<std::string> findImage(const ShownProject& project, const CellInfo& info)
{
    if (!info.shown().isString() || !holdsImage(info))
        return std::nullopt;
    const Snapshot& snapshot = project.snapshot();
    const std::filesystem::path file =
        snapshot.file(project.table(info.cell.row.table).partOf(info.cell.row.row).file).path;
    const std::string written = info.shown().string();
    std::vector<std::string> candidates{written, (file.parent_path() / written).generic_string()};
    for (std::size_t slash = written.find('/'); slash != std::string::npos; slash = written.find('/', slash + 1))
        candidates.push_back(written.substr(slash + 1));
    for (const std::string& candidate : candidates) {
        if (auto path = containedPath(candidate); path && !path->empty() && snapshot.layout().folder->contains(*path))
            return path;
    }
    return std::nullopt;
}

QPixmap thumbnailOf(const ShownProject& project, const CellInfo& info)
{
    const auto path = findImage(project, info);
    if (!path)
        return {};
    const QString key = "thumbnail " + qt(*path);
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        const QImage image = readThumbnail(project, *path);
        // A single pixel records that there is none, so that the file is not read at every paint.
        thumbnail = image.isNull() ? QPixmap(1, 1) : QPixmap::fromImage(image);
        QPixmapCache::insert(key, thumbnail);
    }
    return thumbnail.size() == QSize(1, 1) ? QPixmap() : thumbnail;
}

} // namespace assay::ui
