#include "ui/views/background_job.h"

namespace assay::ui {

void BackgroundJob::start(Work work)
{
    cancel();
    m_stop = {};
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token()] {
        QMetaObject::invokeMethod(
            this,
            [stop, finish = work(stop)] {
                if (!stop.stop_requested())
                    finish();
            },
            Qt::QueuedConnection);
    });
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_thread.clear();
}

} // namespace assay::ui
