#pragma once

#include <QMap>
#include <QMessageBox>

namespace assay::ui {

// Message boxes that show their text as it is.

/// `labels` name buttons by what they do.
int ask(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual,
        const QMap<QMessageBox::StandardButton, QString>& labels = {});
void explain(QWidget& parent, const QString& text);
/// For good news.
void inform(QWidget& parent, const QString& text);

} // namespace assay::ui
