#pragma once

#include <QMessageBox>

namespace assay::ui {

// Message boxes that show their text as it is.

int ask(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual);
void explain(QWidget& parent, const QString& text);

} // namespace assay::ui
