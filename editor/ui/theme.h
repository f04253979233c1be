#pragma once

#include "base/diagnostic.h"

#include <QColor>
#include <QIcon>

#include <functional>

namespace assay::ui {

/// The colours that mean something. They change with the theme, so read them when painting, or see `onThemeChange`.
namespace colours {
extern const QColor& text;
extern const QColor& background; ///< Of grids, lists and charts.
extern const QColor& gridLine;
extern const QColor& dim;
extern const QColor& reference;
extern const QColor& formula;
extern const QColor& accent;
extern const QColor& error;
extern const QColor& warning;
extern const QColor& good;
} // namespace colours

QColor colourOf(Severity severity);
/// For the lines of a chart. They repeat after six.
QColor seriesColour(int index);

/// One of resources/icons, by its stem. It follows the theme.
QIcon icon(const QString& name);

/// The height of a row in a grid, list or tree.
int lineHeightIn(const QWidget& view);

/// Shows a label's or field's text in the colour of errors, or as usual again.
void markInvalid(QWidget& widget, bool isInvalid);

enum class Theme : std::uint8_t { System, Light, Dark };

/// Call once, after constructing the QApplication.
void applyTheme();
Theme chosenTheme();
/// Takes effect at once, and is remembered.
void chooseTheme(Theme theme);

/// Calls `refresh` after each change of theme, for as long as `context` lives.
void onThemeChange(QObject* context, std::function<void()> refresh);

} // namespace assay::ui
