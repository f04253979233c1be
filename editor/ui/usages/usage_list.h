#pragma once

#include "ui/session/session.h"

#include <QListWidget>
#include <QTimer>

namespace assay::ui {

/// The references to the row that the cursor is in. Choosing one goes there.
class UsageList : public QListWidget {
    Q_OBJECT

public:
    explicit UsageList(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();

    Session& m_session;
    std::string m_rowAddress;
    QTimer m_pause; ///< Finding them reads every row that could refer, which must not slow the cursor.
};

} // namespace assay::ui
