#include "ui/lab/report_view.h"

#include "ui/lab/chart_widgets.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

QLabel* makeLine(const char* name, const std::string& text, bool isBold)
{
    QLabel* label = makePlainLabel(name);
    label->setText(qt(text));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont font = label->font();
    font.setBold(isBold);
    label->setFont(font);
    return label;
}

} // namespace

QTreeWidget* makeLabTable(const QString& name, const QStringList& headings, int shownLines)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setResizeContentsPrecision(60);
    table->setStyleSheet(
        QString("QTreeView::item { height: %1px; padding-right: 10px; }").arg(lineHeightIn(*table) - 4));
    table->setFixedHeight((lineHeightIn(*table) - 4) * shownLines + lineHeightIn(*table) * 3 / 2 + 4);
    return table;
}

ReportView::ReportView(Session& session) : m_session(session)
{
    setObjectName("labReport");
    setAccessibleName(tr("Results"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void ReportView::present(const Report& report, QWidget* extra)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(makeLine("labTitle", report.title, false));
    for (const std::string& conclusion : report.conclusions)
        column->addWidget(makeLine("labConclusion", conclusion, true));
    for (const ReportSection& section : report.sections) {
        column->addWidget(makeSection(section));
        if (extra)
            column->addWidget(std::exchange(extra, nullptr));
    }
    delete extra;
    column->addStretch();
    // A result that follows an edit must not lose the place where the user is reading.
    const int place = verticalScrollBar()->value();
    setWidget(page);
    verticalScrollBar()->setValue(place);
}

QWidget* ReportView::makeSection(const ReportSection& section)
{
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(makeLine("labHeading", section.heading, true));
    if (!section.rows.empty())
        column->addWidget(makeTable(section));
    for (const LabChart& chart : section.charts)
        column->insertWidget(std::holds_alternative<HeatMap>(chart.shape) ? 1 : -1, makeChartWidget(chart));
    return widget;
}

QTreeWidget* ReportView::makeTable(const ReportSection& section)
{
    constexpr std::size_t mostShown = 10;
    QStringList headings;
    std::ranges::transform(section.columns, std::back_inserter(headings), qt);
    QTreeWidget* table =
        makeLabTable(qt(section.heading), headings, static_cast<int>(std::min(section.rows.size(), mostShown)));
    table->setObjectName("labTable");
    for (const std::vector<ReportCell>& row : section.rows) {
        auto* line = new QTreeWidgetItem(table);
        for (int column = 0; const ReportCell& cell : row) {
            line->setText(column, qt(section.textAt(&row - section.rows.data(), column)));
            if (!std::holds_alternative<std::string>(cell))
                line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            ++column;
        }
    }
    connect(table, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* line) {
        // The last step of a metric's name is no field of its row.
        if (auto cell = m_session.project()->cellAt(line->text(0).toStdString())) {
            if (!follow(m_session.project()->table(cell->row.table).row(cell->row.row), cell->field))
                cell->field.clear();
            Q_EMIT m_session.inspectorRequested(*cell);
        }
    });
    return table;
}

} // namespace assay::ui
