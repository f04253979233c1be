#include "ui/tables/table_page.h"

#include "ui/changes/merge_conflicts.h"
#include "ui/grid/column_layout.h"
#include "ui/grid/grid_actions.h"
#include "ui/inspector/field_form.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolBar>
#include <QVBoxLayout>

#include <algorithm>

namespace assay::ui {

TablePage::TablePage(Session& session, TableIndex table)
    : m_session(session), m_table(table), m_banner(makePlainLabel("banner")),
      m_resolve(new QPushButton(tr("Resolve the conflicts…")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    m_resolve->setObjectName("resolve");
    column->addWidget(m_resolve);
    connect(m_resolve, &QPushButton::clicked, this, [&session, this] { resolveMergeConflicts(session, *window()); });
    if (session.project()->table(table).spec().kind == TableKind::Rows) {
        addGrid(*column);
    } else {
        m_form = new FieldForm(session);
        m_form->tree().fields().show(table, std::nullopt);
        column->addWidget(m_form, 1);
        setFocusProxy(m_form);
    }
    updateBanner();
    connect(&session, &Session::changed, this, &TablePage::updateBanner);
}

void TablePage::addGrid(QVBoxLayout& column)
{
    m_grid = new GridView(m_session, m_table);
    m_filter = new QLineEdit;
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter: text, or a test such as count >= 3"));
    m_filter->setAccessibleName(tr("Filter rows"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_filter->setMaximumWidth(fontMetrics().averageCharWidth() * 52);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const auto applied = m_grid->grid().setFilter(text);
        markInvalid(*m_filter, !applied);
        Q_EMIT m_session.noticed(applied ? QString() : tr("Not filtered: %1").arg(qt(applied.error())));
    });
    connect(m_filter, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Find, this, m_filter, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_filter);
    addGridActions(m_session, *m_grid, *bar);
    manageColumns(m_session, *m_grid);
    column.addWidget(bar);
    column.addWidget(m_grid, 1);
    setFocusProxy(m_grid);
}

void TablePage::reveal(const Cell& cell, bool takeFocus)
{
    if (takeFocus)
        setFocus();
    if (m_form)
        return m_form->tree().reveal(cell);

    if (!m_grid->grid().indexOf(cell).isValid())
        m_filter->clear();
    m_grid->selectionModel()->setCurrentIndex(m_grid->grid().indexOf(cell), QItemSelectionModel::ClearAndSelect);
    m_grid->scrollTo(m_grid->currentIndex());
    const bool isBeyondGrid = !cell.field.empty() && m_grid->currentCell() != cell;
    if (takeFocus && isBeyondGrid)
        Q_EMIT m_session.inspectorRequested(cell);
    else
        Q_EMIT m_session.cellChosen(cell);
}

void TablePage::announceCell()
{
    if (m_grid && m_grid->currentCell())
        m_grid->announceCell();
    else
        Q_EMIT m_session.nothingChosen();
}

void TablePage::updateBanner()
{
    const ShownProject& project = *m_session.project();
    const Table& table = project.table(m_table);
    m_banner->setVisible(!table.isComplete());
    m_resolve->setVisible(!table.isComplete() && hasMergeConflicts(*m_session.workspace()));
    if (table.isComplete())
        return;
    const auto cause = std::ranges::find_if(project.diagnostics(), [&](const Diagnostic& problem) {
        const auto file = project.snapshot().findFile(problem.where.file);
        const bool isOurs = (file && table.partIn(*file)) || problem.address == escapeStep(table.name());
        return isOurs && (problem.code == Code::Syntax || problem.code == Code::File || problem.code == Code::Shape ||
                          problem.code == Code::Limit);
    });
    m_banner->setText(
        (cause == project.diagnostics().end() ? tr("This table cannot be read in full.") : qt(toLine(*cause))) + '\n' +
        (m_resolve->isVisibleTo(this)
             ? tr("Git has left a conflict here.")
             : tr("Assay leaves the file as it is. Click the problem below to repair it in the source view.")));
}

} // namespace assay::ui
