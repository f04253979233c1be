#include "ui/views/add_code.h"

#include "authoring/row_edits.h"
#include "content/economy_content.h"
#include "ui/text.h"

#include <QInputDialog>

namespace assay::ui {
namespace {

std::optional<std::string> askForCodeKey(QWidget& parent)
{
    const QString typed = QInputDialog::getText(
        &parent, Session::tr("Add a code"),
        Session::tr(
            "The code as a player will type it. Only its hash is kept,\nso write the code down somewhere else."),
        QLineEdit::Normal, {}, nullptr, {}, Qt::ImhSensitiveData | Qt::ImhNoPredictiveText);
    return typed.trimmed().isEmpty() ? std::nullopt : std::optional(codeKey(typed.toStdString()));
}

} // namespace

void addCode(Session& session, QWidget& parent)
{
    const auto key = askForCodeKey(parent);
    const ShownProjectPtr project = session.project();
    const auto table = project->snapshot().findTable(GiftCode::table);
    if (!key || !table)
        return;
    const std::string address = std::string(GiftCode::table) + '/' + *key;
    const bool isKnown = project->table(*table).find(*key).has_value();
    if (!isKnown && !session.edit(Session::tr("%1 added").arg(qt(address)), address,
                                  editToAddRow(project->snapshot(), *table, *key, R"({"display_name": "Gift"})")))
        return;
    if (const auto cell = session.project()->cellAt(address + "/display_name"))
        Q_EMIT session.cellRequested(*cell, true);
    if (isKnown)
        Q_EMIT session.noticed(Session::tr("That code is there already"));
}

} // namespace assay::ui
