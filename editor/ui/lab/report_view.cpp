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

class LabTable : public QTreeWidget {
public:
    LabTable(const QString& name, const QStringList& headings, int shownLines)
    {
        setAccessibleName(name);
        setHeaderLabels(headings);
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setAlternatingRowColors(true);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setResizeContentsPrecision(60);
        setStyleSheet(QString("QTreeView::item { height: %1px; padding-right: 10px; }").arg(lineHeightIn(*this) - 4));
        setFixedHeight((lineHeightIn(*this) - 4) * shownLines + lineHeightIn(*this) * 3 / 2 + 4);
    }

    /// The verdict is the answer, so it stands beside what it is about, where a narrow tab still shows it.
    void bringVerdictForward(int column)
    {
        m_verdict = column;
        header()->moveSection(column, 1);
        for (const int words : {0, column})
            header()->setSectionResizeMode(words, QHeaderView::Interactive);
    }

protected:
    /// Long names and verdicts give way to the numbers, down to a width at which most can still be read.
    void resizeEvent(QResizeEvent* event) override
    {
        QTreeWidget::resizeEvent(event);
        if (!m_verdict)
            return;
        const int least = fontMetrics().horizontalAdvance("no clear difference") + lineHeightIn(*this);
        const auto fit = [&](int column, int room) {
            const int whole = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
            setColumnWidth(column, std::min(whole, std::max(room, least)));
        };
        const int room = viewport()->width() - header()->length() + columnWidth(0) + columnWidth(*m_verdict);
        fit(0, room - least);
        fit(*m_verdict, room - columnWidth(0));
    }

private:
    std::optional<int> m_verdict;
};

} // namespace

QTreeWidget* makeLabTable(const QString& name, const QStringList& headings, int shownLines)
{
    return new LabTable(name, headings, shownLines);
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
    auto* table =
        new LabTable(qt(section.heading), headings, static_cast<int>(std::min(section.rows.size(), mostShown)));
    table->setObjectName("labTable");
    for (const std::vector<ReportCell>& row : section.rows) {
        auto* line = new QTreeWidgetItem(table);
        for (int column = 0; const ReportCell& cell : row) {
            line->setText(column, qt(section.textAt(&row - section.rows.data(), column)));
            if (std::holds_alternative<std::string>(cell))
                line->setToolTip(column, plainToolTip(line->text(column)));
            else
                line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            ++column;
        }
    }
    if (headings.endsWith("verdict"))
        table->bringVerdictForward(static_cast<int>(headings.size()) - 1);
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
