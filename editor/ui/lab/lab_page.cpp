#include "ui/lab/lab_page.h"

#include "content/content.h"
#include "ui/dialogs/chosen_file.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace assay::ui {

LabPage::LabPage(Session& session, WatchReplay watch, const char* name, const QString& title,
                 const QString& introduction)
    : m_session(session), m_watch(std::move(watch)), m_form(new QFormLayout), m_buttons(new QHBoxLayout),
      m_stop(new QPushButton(tr("Stop"))), m_export(new QPushButton(tr("Export…"))), m_progress(new QProgressBar),
      m_status(makePlainLabel("labStatus")), m_view(new ReportView(session))
{
    setObjectName(name);
    setWindowTitle(title);
    m_stop->setObjectName("labStop");
    m_export->setObjectName("labExport");
    m_export->setEnabled(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_buttons->addWidget(m_stop);
    m_buttons->addWidget(m_progress, 1);
    m_buttons->addStretch();
    m_buttons->addWidget(m_export);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form);
    column->addLayout(m_buttons);
    column->addWidget(m_status);
    column->addWidget(m_view, 1);
    m_view->present({introduction.toStdString()}, nullptr);
    setRunning(false);
    showStatus();

    connect(m_stop, &QPushButton::clicked, this, [this] { m_state->isStopped = true; });
    connect(m_export, &QPushButton::clicked, this, &LabPage::exportResult);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_progress->setValue(qRound(m_state->share * 100)); });
    connect(&session, &Session::changed, this, [this] {
        if (!m_hasFailed)
            showStatus();
    });
}

LabPage::~LabPage() = default;

bool LabPage::isCurrent() const
{
    const ContentPtr& now = m_session.project()->state().content();
    return m_result && now && now->version() == m_resultContent->version();
}

QPushButton* LabPage::addButton(const char* name, const QString& text, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, onClick);
    m_buttons->insertWidget(m_ownButtonCount++, button);
    return button;
}

void LabPage::start(Job job)
{
    const auto content = contentOf(m_session.workspace()->state());
    if (!content) {
        m_job.cancel();
        setRunning(false);
        return showFailure(content.error());
    }
    m_state = std::make_shared<JobState>();
    setRunning(true);
    showStatus();
    m_job.start([this, job = std::move(job), workspace = *m_session.workspace(),
                 state = m_state](const std::stop_token& stop) {
        const auto done = std::make_shared<Result<LabResult>>(job(workspace, [&](std::size_t part, std::size_t whole) {
            state->share = static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
            return !state->isStopped && !stop.stop_requested();
        }));
        return [this, done, played = workspace.state().content()] { finish(std::move(*done), played); };
    });
}

void LabPage::finish(Result<LabResult> result, ContentPtr content)
{
    setRunning(false);
    if (!result)
        return showFailure(result.error());
    m_result = std::move(*result);
    m_resultContent = std::move(content);
    const auto batches = std::make_shared<std::vector<PlayedBatch>>(m_result->batches);
    for (const PlayedBatch& one : *batches) {
        for (const Diagnostic& notice : one.played.batch.diagnostics())
            m_result->report.conclusions.push_back(toLine(notice));
    }
    m_view->present(m_result->report, batches->empty() ? nullptr : makeRunList(batches, m_watch));
    m_export->setEnabled(true);
    showStatus();
    resultChanged();
}

void LabPage::setRunning(bool isRunning)
{
    m_stop->setVisible(isRunning);
    m_progress->setVisible(isRunning);
    m_progress->setValue(0);
    isRunning ? m_poll.start(100) : m_poll.stop();
}

void LabPage::showStatus()
{
    m_hasFailed = false;
    markInvalid(*m_status, false);
    m_status->setText(tr("The data has changed since these results."));
    m_status->setVisible(m_result && !isCurrent() && !m_poll.isActive());
}

void LabPage::showFailure(const std::string& reason)
{
    m_hasFailed = true;
    markInvalid(*m_status, true);
    m_status->setText(qt(reason));
    m_status->show();
}

void LabPage::exportResult()
{
    const QString page = tr("A report with charts (*.html)");
    const QString tables = tr("The tables (*.csv)");
    const QString runs = tr("Each run's metrics (*.csv)");
    const LabResult exported = *m_result;
    QFileDialog dialog(this, tr("Export the results"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(exported.batches.size() == 1 ? QStringList{page, tables, runs} : QStringList{page, tables});
    dialog.setDefaultSuffix("html");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter == page ? "html" : "csv"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    const std::string text = dialog.selectedNameFilter() == runs ? runsAsCsv(exported.batches.front().played.batch)
                             : path.endsWith(".csv", Qt::CaseInsensitive) ? reportAsCsv(exported.report)
                                                                          : reportAsHtml(exported.report);
    writeChosenFile(*this, path.toStdString(), text);
}

} // namespace assay::ui
