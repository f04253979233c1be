#include "ui/structure/table_actions.h"

#include "authoring/table_edits.h"
#include "ui/structure/structure_dialog.h"
#include "ui/text.h"

#include <QLineEdit>

namespace assay::ui {
namespace {

void showTableNamed(Session& session, const QString& name)
{
    if (const auto table = session.project()->snapshot().findTable(name.toStdString()))
        Q_EMIT session.tableRequested(*table);
}

} // namespace

void addTable(Session& session, QWidget& parent)
{
    StructureDialog dialog(parent, Session::tr("Add a table"));
    const QLineEdit* field = dialog.addField(Session::tr("The table's name, which is also its file's:"), {});
    const auto name = [field] { return field->text().trimmed(); };
    const auto plan = [&]() -> StructureDialog::Job {
        return name().isEmpty() ? StructureDialog::Job() : StructureDialog::job(planAddTable, name().toStdString());
    };
    if (dialog.carryOut(session, plan, [&] { return Session::tr("%1 added").arg(name()); }))
        showTableNamed(session, name());
}

void renameTable(Session& session, QWidget& parent, TableIndex table)
{
    const QString oldName = qt(session.project()->table(table).name());
    StructureDialog dialog(parent, Session::tr("Rename a table"));
    const QLineEdit* field =
        dialog.addField(Session::tr("The new name of %1. Its files keep theirs:").arg(oldName), oldName);
    const auto name = [field] { return field->text().trimmed(); };
    const auto plan = [&]() -> StructureDialog::Job {
        if (name() == oldName && !isReadByGame(*session.workspace(), oldName.toStdString()))
            return {};
        return StructureDialog::job(planRenameTable, table, name().toStdString());
    };
    if (dialog.carryOut(session, plan, [&] { return oldName + " → " + name(); }))
        showTableNamed(session, name());
}

void retypeTable(Session& session, QWidget& parent, TableIndex table)
{
    const TableSpec spec = session.project()->table(table).spec();
    const TableKind kind = spec.kind == TableKind::Rows ? TableKind::Settings : TableKind::Rows;
    const QString title =
        (kind == TableKind::Rows ? Session::tr("%1 as rows") : Session::tr("%1 as settings")).arg(qt(spec.name));
    StructureDialog(parent, title)
        .carryOut(
            session, [&] { return StructureDialog::job(planRetypeTable, table, kind); },
            [&] { return QString(title); });
}

void deleteTable(Session& session, QWidget& parent, TableIndex table)
{
    const QString name = qt(session.project()->table(table).name());
    StructureDialog(parent, Session::tr("Delete the table %1").arg(name))
        .carryOut(
            session, [&] { return StructureDialog::job(planDeleteTable, table); },
            [&] { return Session::tr("%1 deleted").arg(name); });
}

} // namespace assay::ui
