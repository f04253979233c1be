#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace assay::ui {

/// A tab that follows every edit while it is in front, and costs nothing while it is not.
class LiveView : public QWidget {
public:
    LiveView(Session& session, const char* name, const QString& title);

protected:
    [[nodiscard]] Session& session() const { return m_session; }
    virtual void refresh() = 0;

    /// Shows the cell in the inspector and leaves this view in front, so that an edit there is seen here.
    void inspect(const std::string& address) const;
    /// Opens the cell's table.
    void goTo(const std::string& address) const;

    void showEvent(QShowEvent* event) override;

private:
    Session& m_session;
};

} // namespace assay::ui
