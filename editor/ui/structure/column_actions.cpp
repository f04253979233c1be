#include "ui/structure/column_actions.h"

#include "authoring/column_edits.h"
#include "authoring/computed_columns.h"
#include "base/text.h"
#include "ui/cells/cell_pictures.h"
#include "ui/structure/structure_dialog.h"
#include "ui/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace assay::ui {
namespace {

std::string typedIn(const QLineEdit* field)
{
    return field->text().trimmed().toStdString();
}

QString stepName(const GridView& view, const std::string& column, const QString& what)
{
    return qt(view.grid().table().name() + ": " + column + ' ') + what;
}

/// A column's type and, for a reference, its table.
class KindChooser : public QWidget {
public:
    KindChooser(const Snapshot& snapshot, PreviewDialog& dialog, const ColumnKind& first)
        : m_type(new QComboBox), m_target(new QComboBox)
    {
        m_type->setObjectName("columnType");
        m_target->setObjectName("columnTarget");
        for (const ColumnType type : allColumnTypes)
            m_type->addItem(qt(columnTypeName(type)));
        m_type->setCurrentIndex(static_cast<int>(first.type));
        for (const TableSpec& table : snapshot.spec().tables)
            m_target->addItem(qt(table.name));
        m_target->setCurrentText(qt(first.target));
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->addRow(GridView::tr("&Type:"), m_type);
        form->addRow(GridView::tr("Names a &row of:"), m_target);
        const auto showTarget = [this, form] { form->setRowVisible(1, kind().type == ColumnType::Reference); };
        showTarget();
        connect(m_type, &QComboBox::currentIndexChanged, this, showTarget);
        const auto takeChoice = [this, &dialog] {
            m_wasTouched = true;
            dialog.scheduleUpdate();
        };
        for (const QComboBox* box : {m_type, m_target}) {
            connect(box, &QComboBox::currentIndexChanged, this, takeChoice);
            connect(box, &QComboBox::activated, this, takeChoice);
        }
        dialog.addWidget(this);
    }

    [[nodiscard]] bool wasTouched() const { return m_wasTouched; }
    [[nodiscard]] ColumnKind kind() const
    {
        return {allColumnTypes.at(m_type->currentIndex()), m_target->currentText().toStdString()};
    }

private:
    QComboBox* m_type;
    QComboBox* m_target;
    bool m_wasTouched = false;
};

ColumnType typeOfCell(const CellInfo& info)
{
    const JsonValue value = info.shown() ? info.shown() : info.example;
    if (value.isContainer())
        return value.isArray() ? ColumnType::List : ColumnType::Map;
    if (!info.rows.tables.empty())
        return ColumnType::Reference;
    if (holdsColour(info) || holdsImage(info))
        return holdsColour(info) ? ColumnType::Colour : ColumnType::Image;
    if (value.isNumber())
        return value.is(JsonKind::Integer) ? ColumnType::Integer : ColumnType::Number;
    return info.isFlag() ? ColumnType::Flag : ColumnType::Text;
}

void editComputedColumn(Session& session, GridView& view, const std::string& oldName)
{
    const auto columns = computedColumns(session.project()->snapshot(), view.grid().table().name());
    const auto old = std::ranges::find(columns, oldName, &ComputedColumn::name);
    StructureDialog dialog(view, GridView::tr("Computed column"));
    QLineEdit* name = dialog.addField(GridView::tr("Name:"), qt(oldName));
    const QLineEdit* formula = dialog.addField(
        GridView::tr("A formula over the row's fields. items[id].price reads the row of another table, and "
                     "weighted(amounts, items, \"price\") adds up a map of amounts:"),
        old == columns.end() ? QString() : qt(old->formula));
    if (oldName.empty())
        name->setFocus();
    const auto plan = [&]() -> StructureDialog::Job {
        if (typedIn(formula).empty())
            return {};
        return StructureDialog::job(planFormulaColumn, view.grid().tableIndex(),
                                    ComputedColumn{typedIn(name), typedIn(formula)}, oldName);
    };
    if (dialog.carryOut(session, plan, [&] { return stepName(view, typedIn(name), "= " + formula->text()); }))
        view.goToColumn('/' + typedIn(name));
}

/// The current column if it is a field. A computed one is opened for editing instead.
std::optional<JsonPath> fieldToChange(Session& session, GridView& view)
{
    const std::optional<GridColumn> column = view.currentColumn();
    if (column && column->derived && column->derived->isComputed)
        editComputedColumn(session, view, column->derived->name);
    return column && !column->derived ? std::optional(column->field) : std::nullopt;
}

void forgetColumn(GridView& view, const JsonPath& field)
{
    view.grid().changeColumns([&](GridColumns& columns) { columns.setKept(field, false); });
}

} // namespace

void addColumn(Session& session, GridView& view)
{
    StructureDialog dialog(view, GridView::tr("Add a column"));
    QLineEdit* name = dialog.addField(GridView::tr("The field's name in the file:"), {});
    const auto* kind = new KindChooser(session.project()->snapshot(), dialog, {});
    const QLineEdit* value = dialog.addField(GridView::tr("A value for every row:"), {}, GridView::tr("optional"));
    name->setFocus();
    const auto plan = [&]() -> StructureDialog::Job {
        if (typedIn(name).empty())
            return {};
        return StructureDialog::job(planAddColumn, view.grid().tableIndex(), typedIn(name), kind->kind(),
                                    typedIn(value));
    };
    if (dialog.carryOut(session, plan, [&] { return stepName(view, typedIn(name), GridView::tr("added")); }))
        view.goToColumn(escapeStep(typedIn(name)));
}

void addComputedColumn(Session& session, GridView& view)
{
    editComputedColumn(session, view, {});
}

void renameColumn(Session& session, GridView& view)
{
    const auto field = fieldToChange(session, view);
    if (!field)
        return;
    const std::string oldName = field->empty() ? std::string() : field->back();
    StructureDialog dialog(view, GridView::tr("Rename a column"));
    const QLineEdit* name =
        dialog.addField(GridView::tr("The new name of %1:").arg(qt(joinSteps(*field))), qt(oldName));
    const auto plan = [&]() -> StructureDialog::Job {
        // A refusal should not wait until the user has thought of a name.
        if (typedIn(name) == oldName && !isReadByGame(*session.workspace(), view.grid().table().name(), *field))
            return {};
        return StructureDialog::job(planRenameColumn, view.grid().tableIndex(), *field, typedIn(name));
    };
    if (!dialog.carryOut(session, plan, [&] { return stepName(view, oldName, "→ " + name->text()); }))
        return;
    forgetColumn(view, *field);
    view.goToColumn(joinSteps(JsonPath(field->begin(), field->end() - 1) + typedIn(name)));
}

void retypeColumn(Session& session, GridView& view)
{
    const auto field = fieldToChange(session, view);
    if (!field)
        return;
    StructureDialog dialog(view, GridView::tr("Change the type of %1").arg(qt(joinSteps(*field))));
    const CellInfo info = view.currentCell() ? view.grid().infoAt(view.currentIndex()) : CellInfo();
    const auto* kind = new KindChooser(
        session.project()->snapshot(), dialog,
        {typeOfCell(info), info.rows.tables.empty() ? "" : session.project()->table(info.rows.tables.front()).name()});
    const auto plan = [&]() -> StructureDialog::Job {
        // Enter on the dialog as it opens must not rewrite a schema or a rule that says more than the type does.
        if (!kind->wasTouched() && !isReadByGame(*session.workspace(), view.grid().table().name(), *field))
            return {};
        return StructureDialog::job(planRetypeColumn, view.grid().tableIndex(), *field, kind->kind());
    };
    dialog.carryOut(session, plan, [&] {
        return stepName(view, joinSteps(*field), GridView::tr("as %1").arg(qt(columnTypeName(kind->kind().type))));
    });
}

void deleteColumn(Session& session, GridView& view)
{
    const std::optional<GridColumn> column = view.currentColumn();
    if (!column || (column->derived && !column->derived->isComputed))
        return;
    const std::string name = column->derived ? column->derived->name : column->name();
    const QString summary = stepName(view, name, GridView::tr("deleted"));
    if (column->derived) {
        session.change(summary, {},
                       planRemoveComputedColumn(session.workspace()->written(), view.grid().table().name(), name));
        return;
    }
    StructureDialog(view, GridView::tr("Delete the column %1").arg(qt(name)))
        .carryOut(
            session, [&] { return StructureDialog::job(planDeleteColumn, view.grid().tableIndex(), column->field); },
            [&] { return QString(summary); });
    forgetColumn(view, column->field);
}

} // namespace assay::ui
