#include "ui/cells/cell_edits.h"

#include "authoring/cell_text.h"
#include "authoring/row_edits.h"
#include "authoring/typed_text.h"
#include "base/text.h"
#include "ui/text.h"

namespace assay::ui {
namespace {

Cell parentOf(const Cell& cell)
{
    return {cell.row, JsonPath(cell.field.begin(), cell.field.end() - 1)};
}

bool carryOut(Session& session, const QString& summary, const Cell& cell, const Edit& edit)
{
    const std::string address = session.project()->addressOf(cell);
    return session.edit(qt(address) + summary, address, edit);
}

Result<std::optional<std::string>> jsonForText(const ShownProject& project, const CellInfo& info, const QString& text)
{
    return TableCells(project.checked(), info.cell.row.table)
        .jsonFor(info.cell.row.row, info.cell.field, text.toStdString());
}

bool typeKey(Session& session, const Cell& cell, const std::string& key)
{
    const ShownProjectPtr project = session.project();
    const CellInfo object = describeCell(*project, parentOf(cell));
    if (key.empty())
        return true;
    if (!object.shown().member(cell.field.back()) || cell.field.back().empty()) {
        if (object.shown().member(key))
            return session.edit({}, {}, Failure{quote(key) + " is there already"});
        const CellInfo added = describeChild(*project, object, key);
        return setCell(session, added.cell, starterJson(added.schema, added.example));
    }
    return carryOut(session, " → " + qt(key), cell, RenameKey{cell.row, cell.field, key});
}

} // namespace

QString textToEdit(const CellInfo& info)
{
    if (info.cell.isKey)
        return qt(info.cell.field.back());
    return info.shown() ? qt(editableText(info.shown())) : info.help.defaultText;
}

Result<> checkTypedText(const ShownProject& project, const CellInfo& info, const QString& text)
{
    const auto json = info.cell.isKey ? std::optional<std::string>() : jsonForText(project, info, text);
    return json ? Result<>() : json.failure();
}

bool typeIntoCell(Session& session, const Cell& cell, const QString& text)
{
    const ShownProjectPtr project = session.project();
    const CellInfo info = describeCell(*project, cell);
    // Opening an editor and closing it again must not write a default into the row, or respell a value.
    if (text == textToEdit(info))
        return true;
    if (cell.isKey)
        return typeKey(session, cell, text.trimmed().toStdString());
    const auto json = jsonForText(*project, info, text);
    if (!json)
        return session.edit({}, {}, json.failure());
    return *json ? setCell(session, cell, **json) : clearCell(session, cell);
}

bool typeAndCreateRow(Session& session, const Cell& cell, const QString& id, TableIndex table)
{
    const std::string address = escapeStep(session.project()->table(table).name()) + '/' + escapeStep(id.toStdString());
    const auto addition = [&] {
        const CheckedProject& project = session.project()->checked();
        const Table& rows = project.snapshot().table(table);
        const JsonValue last = rows.rowCount() > 0 ? rows.row(rows.rowCount() - 1) : JsonValue();
        return editToAddRow(project.snapshot(), table, id.toStdString(), blankRow(project, table, last));
    };
    if (const auto possible = addition(); !possible)
        return session.edit({}, {}, possible);
    const QString summary = Session::tr("%1 added").arg(qt(address));
    session.history().beginMacro(QString(summary).replace('\n', ' ') + '\n' + Session::tr("Edit"));
    // The cell comes first, since a new row could move it.
    const bool isDone = typeIntoCell(session, cell, id) && session.edit(summary, {}, addition());
    session.history().endMacro();
    if (isDone)
        Q_EMIT session.noticed(summary);
    return isDone;
}

bool setCell(Session& session, const Cell& cell, const std::string& json)
{
    return carryOut(session, " = " + qt(shorten(json, 60)), cell, SetField{cell.row, cell.field, json});
}

bool clearCell(Session& session, const Cell& cell)
{
    const ShownProjectPtr project = session.project();
    const Cell value{cell.row, cell.field};
    if (cell.field.empty())
        return true;
    const CellInfo info = describeCell(*project, value);
    const bool isPartOfCopy =
        cell.field.size() > 1 && describeCell(*project, parentOf(cell)).shown().child(cell.field.back());
    if (!info.isOwn() && !isPartOfCopy)
        return true;
    return carryOut(session, Session::tr(" removed"), value, RemoveField{cell.row, cell.field});
}

} // namespace assay::ui
