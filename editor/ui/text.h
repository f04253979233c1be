#pragma once

#include <QString>

#include <string_view>

class QLabel;

namespace assay::ui {

inline QString qt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// Qt guesses whether a text is markup, and reads & as a shortcut. Whatever comes from a user's files goes through
// these.

QString plainToolTip(const QString& text);
QString plainMenuText(QString text);
/// A wrapping label that shows tags as they are, and never makes its panel wider.
QLabel* makePlainLabel(const char* objectName);

} // namespace assay::ui
