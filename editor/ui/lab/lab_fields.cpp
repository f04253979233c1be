#include "ui/lab/lab_fields.h"

#include "bots/bot.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QAction>
#include <QCompleter>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace assay::ui {

PlanFields::PlanFields(int usualRuns, bool choosesBot)
    : m_bot(new QComboBox(this)), m_skill(new QDoubleSpinBox(this)),
      m_runs(makeCountField("labRunCount", tr("Runs"), 1, BatchPlan::mostRuns, usualRuns)),
      m_seconds(makeCountField("labSeconds", tr("Seconds"), 1, 86'400, static_cast<int>(BatchPlan().seconds))),
      m_seed(makeCountField("labSeed", tr("First seed"), 0, 999'999'999, 1))
{
    m_bot->setAccessibleName(tr("Bot"));
    for (const std::string& name : botNames())
        m_bot->addItem(qt(name));
    m_bot->setCurrentText(qt(BatchPlan().bot));
    m_skill->setAccessibleName(tr("Skill"));
    m_skill->setRange(0, 1);
    m_skill->setSingleStep(0.1);
    m_skill->setValue(BatchPlan().skill);
    m_bot->setVisible(choosesBot);
    m_skill->setVisible(choosesBot);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    if (choosesBot)
        column->addWidget(labelledRow({m_bot, m_skill}));
    column->addWidget(labelledRow({m_runs, m_seconds, m_seed}));
}

BatchPlan PlanFields::plan() const
{
    return {.firstSeed = static_cast<std::uint64_t>(m_seed->value()),
            .runs = static_cast<std::size_t>(m_runs->value()),
            .seconds = static_cast<double>(m_seconds->value()),
            .bot = m_bot->currentText().toStdString(),
            .skill = m_skill->value()};
}

QComboBox* makeMetricField(const Session& session)
{
    auto* field = new QComboBox;
    field->setObjectName("labMetric");
    field->setAccessibleName(QObject::tr("Metric"));
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(22);
    field->completer()->setFilterMode(Qt::MatchContains);
    field->completer()->setCompletionMode(QCompleter::PopupCompletion);
    const ContentPtr& content = session.project()->state().content();
    for (const Metric& metric : content ? metricsOf(content) : std::vector<Metric>())
        field->addItem(qt(metric.name));
    field->setCurrentText("won");
    return field;
}

QSpinBox* makeCountField(const char* name, const QString& title, int least, int most, int usual)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setRange(least, most);
    field->setValue(usual);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setMaximumWidth(field->fontMetrics().horizontalAdvance('0') * 11);
    return field;
}

QLineEdit* makeCellField(Session& session, const char* name, const QString& example)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(QObject::tr("Cells, such as %1").arg(example));
    field->setPlaceholderText(example);
    QAction* take = field->addAction(icon("add"), QLineEdit::TrailingPosition);
    take->setText(QObject::tr("Put in the cell that was chosen last in a table"));
    take->setEnabled(false);
    QObject::connect(&session, &Session::cellChosen, take, [take, &session](const Cell& cell) {
        take->setData(qt(session.project()->addressOf(cell)));
        take->setEnabled(true);
    });
    QObject::connect(take, &QAction::triggered, field, [take, field, example] {
        field->insert(take->data().toString() + (example.contains('=') ? "=" : ""));
        field->setFocus();
    });
    return field;
}

QWidget* labelledRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    for (QWidget* widget : widgets) {
        line->addWidget(new QLabel(widget->accessibleName()));
        line->addWidget(widget);
        line->addSpacing(8);
    }
    line->addStretch();
    return row;
}

} // namespace assay::ui
