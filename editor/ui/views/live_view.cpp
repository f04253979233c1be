#include "ui/views/live_view.h"

#include "ui/theme.h"

namespace assay::ui {

LiveView::LiveView(Session& session, const char* name, const QString& title) : m_session(session)
{
    setObjectName(name);
    setWindowTitle(title);
    const auto refreshIfSeen = [this] {
        if (isVisible())
            refresh();
    };
    connect(&session, &Session::changed, this, refreshIfSeen);
    onThemeChange(this, refreshIfSeen);
}

void LiveView::inspect(const std::string& address) const
{
    if (const auto cell = m_session.project()->cellAt(address))
        Q_EMIT m_session.inspectorRequested(*cell);
}

void LiveView::goTo(const std::string& address) const
{
    if (const auto cell = m_session.project()->cellAt(address))
        Q_EMIT m_session.cellRequested(*cell, true);
}

void LiveView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace assay::ui
