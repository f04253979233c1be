#pragma once

#include <QIcon>

namespace assay::ui {

using Recolour = QByteArray (*)(QByteArray svg);

/// Draws an SVG file as `recolour` rewrites it. Clearing QPixmapCache makes it ask again.
QIcon themedIcon(const QString& path, Recolour recolour);

} // namespace assay::ui
