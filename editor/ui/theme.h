#pragma once

#include "base/diagnostic.h"

#include <QColor>
#include <QIcon>

namespace assay::ui {

/// The colours that mean something, beyond the palette's.
namespace colours {
constexpr QColor dim(0x80, 0x89, 0x9a);
constexpr QColor reference(0x86, 0xbd, 0xf7);
constexpr QColor formula(0xd3, 0xb0, 0xf7);
constexpr QColor accent(0xf0, 0xb8, 0x4e);
constexpr QColor error(0xff, 0x74, 0x7c);
constexpr QColor warning(0xf0, 0xb8, 0x4e);
} // namespace colours

QColor colourOf(Severity severity);

/// One of resources/icons, by its stem.
QIcon icon(const QString& name);

/// The height of a row in a grid, list or tree.
int lineHeightIn(const QWidget& view);

/// Call once, after constructing the QApplication.
void applyTheme();

} // namespace assay::ui
