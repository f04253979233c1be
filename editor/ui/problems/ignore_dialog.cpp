#include "ui/problems/ignore_dialog.h"

#include "authoring/ignore_entry.h"
#include "ui/text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace assay::ui {

void askToIgnore(QWidget& parent, Session& session, const Diagnostic& problem)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(QDialog::tr("Ignore a problem"));
    QLabel* message = makePlainLabel("message");
    message->setText(qt(problem.message));
    auto* places = new QComboBox;
    places->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& place : ignorablePlaces(problem))
        places->addItem(qt(place));
    auto* reason = new QLineEdit;
    reason->setPlaceholderText(QDialog::tr("Such as: kept for old saves"));
    QLabel* effect = makePlainLabel("quiet");
    effect->setText(session.project()->snapshot().layout().hasProjectFile
                        ? QDialog::tr("This goes into project.assay when you save.")
                        : QDialog::tr("Saving will create a project.assay to hold this."));
    if (session.project()->state().gameData() && problem.severity == Severity::Error)
        effect->setText(effect->text() + ' ' +
                        QDialog::tr("The playtest still stops at data that the game cannot use."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ignore = buttons->button(QDialogButtonBox::Ok);
    ignore->setText(QDialog::tr("&Ignore"));
    ignore->setEnabled(false);
    QObject::connect(reason, &QLineEdit::textChanged, ignore,
                     [ignore](const QString& text) { ignore->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->setVerticalSpacing(10);
    form->addRow(message);
    form->addRow(QDialog::tr("Every %1 &at").arg(qt(codeName(problem.code))), places);
    form->addRow(QDialog::tr("&Reason"), reason);
    form->addRow(effect);
    form->addRow(buttons);
    dialog.setMinimumWidth(dialog.fontMetrics().horizontalAdvance('0') * 76);
    reason->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        session.change(QDialog::tr("Ignore %1 at %2").arg(qt(codeName(problem.code)), places->currentText()), {},
                       planIgnore(session.workspace()->written(), problem.code, places->currentText().toStdString(),
                                  reason->text().toStdString()));
}

} // namespace assay::ui
