#include "ui/text.h"

#include <QLabel>
#include <QTextDocument>

namespace assay::ui {

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&");
}

QLabel* makePlainLabel(const char* objectName)
{
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace assay::ui
