#include "ui/inspector/inspector_panel.h"

#include "ui/text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace assay::ui {

InspectorPanel::InspectorPanel(Session& session) : m_session(session), m_title(makePlainLabel("inspectorTitle"))
{
    setObjectName("inspector");
    auto* form = new FieldForm(session);
    m_tree = &form->tree();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(form, 1);

    setFocusProxy(m_tree);

    FieldModel& fields = m_tree->fields();
    connect(&session, &Session::cellChosen, this, &InspectorPanel::showCell);
    connect(&session, &Session::inspectorRequested, this, &InspectorPanel::editCell);
    connect(&session, &Session::nothingChosen, &fields, &FieldModel::clear);
    connect(&session, &Session::changed, this, &InspectorPanel::updateTitle);
    connect(&fields, &FieldModel::modelReset, this, &InspectorPanel::updateTitle);
    updateTitle();
}

void InspectorPanel::showCell(const Cell& cell)
{
    m_tree->fields().show(cell.row.table, cell.row.row);
    if (!cell.field.empty())
        m_tree->fields().alsoList(cell.field.front());
    m_tree->reveal(cell);
}

void InspectorPanel::editCell(const Cell& cell)
{
    showCell(cell);
    // The user came for what is inside.
    const QModelIndex container = m_tree->currentIndex().siblingAtColumn(0);
    if (m_tree->fields().rowCount(container) > 0 && !cell.isKey)
        m_tree->setCurrentIndex(m_tree->fields().index(0, FieldModel::Value, container));
    m_tree->activateWindow();
    m_tree->setFocus();
}

void InspectorPanel::updateTitle()
{
    const FieldModel& fields = m_tree->fields();
    m_title->setText(fields.row() ? qt(fields.project()->snapshot().addressOf(*fields.row())) : tr("No row chosen"));
    m_title->setEnabled(fields.row().has_value());
}

} // namespace assay::ui
