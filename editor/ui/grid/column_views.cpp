#include "ui/grid/column_views.h"

#include "ui/text.h"

namespace assay::ui {
namespace {

void setSplit(GridView& view, const JsonPath& field, bool isSplit)
{
    std::set<JsonPath> fields = view.grid().columns().splitFields();
    isSplit ? void(fields.insert(field)) : void(fields.erase(field));
    view.grid().changeColumns([&](GridColumns& columns) { columns.setSplitFields(fields); });
}

} // namespace

void splitColumn(Session& session, GridView& view)
{
    const std::optional<GridColumn> column = view.currentColumn();
    if (!column || column->derived || view.grid().columns().partsOf(column->field).empty()) {
        Q_EMIT session.noticed(GridView::tr("Only a column of lists or maps can be split."));
        return;
    }
    setSplit(view, column->field, true);
    view.goToColumn(joinSteps(column->field + view.grid().columns().partsOf(column->field).front()));
}

void joinColumns(Session& /*session*/, GridView& view)
{
    const std::optional<GridColumn> column = view.currentColumn();
    if (!column || column->field.empty())
        return;
    const JsonPath whole(column->field.begin(), column->field.end() - 1);
    setSplit(view, whole, false);
    view.goToColumn(joinSteps(whole));
}

void plotColumn(Session& session, GridView& view)
{
    if (const std::optional<GridColumn> column = view.currentColumn()) {
        const std::string name = column->derived ? escapeStep(column->derived->name) : column->name();
        Q_EMIT session.viewRequested("curves", qt(escapeStep(view.grid().table().name()) + '/' + name));
    }
}

} // namespace assay::ui
