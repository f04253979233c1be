#pragma once

// Cells that hold a colour, or the path of an image.

#include "ui/cells/cell_info.h"

#include <QColor>
#include <QPixmap>

namespace assay::ui {

/// "#rrggbb" or "#rrggbbaa".
std::optional<QColor> colourIn(JsonValue value);
bool holdsColour(const CellInfo& info);
bool holdsImage(const CellInfo& info);

/// The image's path in the project folder. Games write it from there, from the data's own file, or from a root of their
/// own such as "res://", so each is tried.
std::optional<std::string> findImage(const ShownProject& project, const CellInfo& info);
/// Null if the image is not in the project folder, or cannot be read.
QPixmap thumbnailOf(const ShownProject& project, const CellInfo& info);

} // namespace assay::ui
