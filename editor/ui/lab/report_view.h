#pragma once

#include "analysis/lab/report.h"
#include "ui/session/session.h"

#include <QScrollArea>

class QTreeWidget;

namespace assay::ui {

/// A report's conclusions, charts and tables. A line that names a row or a cell leads to it.
class ReportView : public QScrollArea {
public:
    explicit ReportView(Session& session);

    /// `extra` goes beneath the first section, and may be null.
    void present(const Report& report, QWidget* extra);

private:
    QWidget* makeSection(const ReportSection& section);
    QTreeWidget* makeTable(const ReportSection& section);

    Session& m_session;
};

/// A table in the lab's style, with room for that many lines.
QTreeWidget* makeLabTable(const QString& name, const QStringList& headings, int shownLines);

} // namespace assay::ui
