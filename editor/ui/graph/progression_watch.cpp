#include "ui/graph/progression_watch.h"

#include "ui/text.h"

namespace assay::ui {

ProgressionWatch::ProgressionWatch(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &ProgressionWatch::start);
    connect(&session, &Session::opened, this, [this] {
        m_latest = nullptr;
        m_failure.clear();
        start();
    });
    connect(&session, &Session::changed, this, [this] {
        m_job.cancel();
        m_pause.start();
    });
}

void ProgressionWatch::start()
{
    m_job.start([this, state = m_session.project()->state()](const std::stop_token& stop) {
        auto result = progression::analyze(state, stop);
        const QString failure = result ? QString() : qt(result.error());
        const ProgressionPtr shared = result ? std::make_shared<progression::Progression>(std::move(*result)) : nullptr;
        return [this, shared, failure] { finish(shared, failure); };
    });
}

void ProgressionWatch::finish(ProgressionPtr result, const QString& failure)
{
    m_latest = std::move(result);
    m_failure = failure;
    m_session.setFindings(m_latest ? m_latest->findings : Diagnostics());
    Q_EMIT updated();
}

} // namespace assay::ui
