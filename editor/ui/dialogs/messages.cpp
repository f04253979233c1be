#include "ui/dialogs/messages.h"

#include <QAbstractButton>

namespace assay::ui {

int ask(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual,
        const QMap<QMessageBox::StandardButton, QString>& labels)
{
    QMessageBox box(buttons == QMessageBox::Ok ? QMessageBox::Warning : QMessageBox::Question, "Assay", text, buttons,
                    &parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(QMessageBox::tr("&Discard the edits"));
    for (const auto [button, label] : labels.asKeyValueRange())
        box.button(button)->setText(label);
    return box.exec();
}

void explain(QWidget& parent, const QString& text)
{
    ask(parent, text, QMessageBox::Ok, QMessageBox::Ok);
}

void inform(QWidget& parent, const QString& text)
{
    QMessageBox box(QMessageBox::NoIcon, "Assay", text, QMessageBox::Ok, &parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace assay::ui
