#include "ui/dialogs/preview_dialog.h"

#include "base/text.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QThreadPool>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {

PreviewDialog::PreviewDialog(QWidget& parent, const QString& title, const QStringList& headings)
    : QDialog(&parent), m_fields(new QVBoxLayout), m_summary(makePlainLabel("previewSummary")),
      m_lines(new QTreeWidget), m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    const int digit = fontMetrics().horizontalAdvance('0');
    resize(digit * 96, lineHeightIn(*this) * 19);
    m_lines->setAccessibleName(tr("Preview"));
    m_lines->setHeaderLabels(headings);
    m_lines->setRootIsDecorated(false);
    m_lines->setUniformRowHeights(true);
    m_lines->setColumnWidth(0, digit * 44);
    m_lines->setColumnWidth(1, digit * 24);
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Apply"));

    auto* column = new QVBoxLayout(this);
    column->addLayout(m_fields);
    column->addWidget(m_summary);
    column->addWidget(m_lines, 1);
    column->addWidget(m_buttons);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    m_poll.setInterval(20);
    connect(&m_poll, &QTimer::timeout, this, &PreviewDialog::collect);
    connect(&m_pause, &QTimer::timeout, this, &PreviewDialog::updatePreview);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &PreviewDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* PreviewDialog::addField(const QString& label, const QString& text, const QString& hint)
{
    auto* field = new QLineEdit(text);
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    field->selectAll();
    connect(field, &QLineEdit::textChanged, this, &PreviewDialog::scheduleUpdate);
    QLabel* caption = makePlainLabel("caption");
    caption->setText(label);
    addWidget(caption);
    addWidget(field);
    field->setFocus();
    return field;
}

void PreviewDialog::addWidget(QWidget* widget)
{
    m_fields->addWidget(widget);
}

void PreviewDialog::scheduleUpdate()
{
    // Enter straight after typing must reach `accept`, which waits for the preview.
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    m_pause.start();
}

bool PreviewDialog::confirm(Planner plan)
{
    m_plan = std::move(plan);
    updatePreview();
    return exec() == Accepted;
}

std::optional<Change> PreviewDialog::confirmChange(std::function<Planner()> plannerFor)
{
    m_plannerFor = std::move(plannerFor);
    return confirm({}) ? std::optional(m_pending.get()->change) : std::nullopt;
}

void PreviewDialog::accept()
{
    if (m_pause.isActive())
        updatePreview();
    if (m_poll.isActive() &&
        runOnWorker(
            this, windowTitle(), [pending = m_pending](Progress&) { pending.wait(); }, Cancel::Abandons))
        collect();
    if (m_canApply)
        QDialog::accept();
}

void PreviewDialog::updatePreview()
{
    m_pause.stop();
    if (m_plan)
        return showPreview(m_plan());
    m_task = std::make_shared<std::packaged_task<Result<Preview>()>>(m_plannerFor());
    m_pending = m_task->get_future();
    // One that a later preview replaces before its turn is not run.
    QThreadPool::globalInstance()->start([wanted = std::weak_ptr(m_task)] {
        if (const auto task = wanted.lock())
            (*task)();
    });
    m_poll.start();
    m_pending.wait_for(std::chrono::milliseconds(50));
    showPreview(Preview{tr("Working it out…"), {}, false});
    collect();
}

void PreviewDialog::collect()
{
    if (m_pending.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    m_poll.stop();
    showPreview(m_pending.get());
}

void PreviewDialog::showPreview(const Result<Preview>& preview)
{
    m_canApply = preview && preview->canApply;
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_canApply || m_poll.isActive() || m_pause.isActive());
    markInvalid(*m_summary, !preview);
    m_summary->setText(preview ? preview->summary : qt(preview.error()));
    m_lines->clear();
    if (!preview)
        return;
    constexpr std::size_t mostLines = 2000;
    constexpr std::size_t longestValue = 200;
    for (const CellChange& line : std::span(preview->lines).first(std::min(preview->lines.size(), mostLines))) {
        auto* item = new QTreeWidgetItem(
            m_lines, {qt(line.address), qt(shorten(line.before, longestValue)), qt(shorten(line.after, longestValue))});
        item->setForeground(1, colours::dim);
    }
    if (preview->lines.size() > mostLines)
        new QTreeWidgetItem(m_lines, {tr("and %1 more").arg(preview->lines.size() - mostLines)});
}

PreviewDialog::Preview previewOf(const PlannedEdits& plan)
{
    return {plan.edits.empty() ? PreviewDialog::tr("Nothing would change.")
                               : qt(counted(plan.preview.size(), "change")),
            plan.preview, !plan.edits.empty()};
}

Result<PreviewDialog::Preview> previewOf(const Workspace& workspace, const Result<PlannedEdits>& plan)
{
    auto change = plan ? workspace.plan(plan->edits) : plan.failure();
    if (!change)
        return change.failure();
    PreviewDialog::Preview preview = previewOf(*plan);
    preview.change = std::move(*change);
    return preview;
}

} // namespace assay::ui
