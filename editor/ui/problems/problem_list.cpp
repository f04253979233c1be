#include "ui/problems/problem_list.h"

#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace assay::ui {
namespace {

class ProblemModel : public QAbstractTableModel {
public:
    ProblemModel(Session& session, QObject* parent) : QAbstractTableModel(parent)
    {
        const auto follow = [this, &session] {
            beginResetModel();
            m_project = session.project();
            endResetModel();
        };
        connect(&session, &Session::opened, this, follow);
        connect(&session, &Session::changed, this, follow);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return m_project && !parent.isValid() ? static_cast<int>(m_project->diagnostics().size()) : 0;
    }

    [[nodiscard]] int columnCount(const QModelIndex&) const override { return ProblemList::ColumnCount; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Diagnostic& problem = m_project->diagnostics()[index.row()];
        const bool isMessage = index.column() == ProblemList::Message;
        switch (role) {
        case Qt::DisplayRole: return textOf(problem, index.column());
        case Qt::ToolTipRole: return plainToolTip(qt(toLine(problem)));
        case Qt::DecorationRole: return isMessage ? icon(qt(severityName(problem.severity))) : QVariant();
        case Qt::ForegroundRole:
            return isMessage ? QVariant() : index.column() == ProblemList::Address ? colours::reference : colours::dim;
        default: return {};
        }
    }

private:
    static QString textOf(const Diagnostic& problem, int column)
    {
        switch (column) {
        case ProblemList::Message: return qt(problem.message);
        case ProblemList::Address: return qt(problem.address);
        case ProblemList::Place:
            return qt(problem.where.file) + QString(":%1:%2").arg(problem.where.line).arg(problem.where.column);
        default: return qt(codeName(problem.code));
        }
    }

    ShownProjectPtr m_project;
};

} // namespace

ProblemList::ProblemList(Session& session) : m_session(session)
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setModel(new ProblemModel(session, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(lineHeightIn(*this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(Message, QHeaderView::Stretch);
    connect(this, &QTableView::clicked, this, &ProblemList::goTo);
    connect(this, &QTableView::activated, this, &ProblemList::goTo);
}

void ProblemList::goToNext()
{
    if (const int count = model()->rowCount(); count > 0) {
        // An edit empties the selection. If it mended the problem, the next has moved up into its line.
        const int next = currentIndex().isValid() || count >= m_countWhenVisited ? m_visitedRow + 1 : m_visitedRow;
        setCurrentIndex(model()->index(next % count, 0));
        goTo(currentIndex());
    }
}

void ProblemList::goTo(const QModelIndex& index)
{
    const ShownProjectPtr project = m_session.project();
    const Diagnostic& problem = project->diagnostics().at(index.row());
    m_visitedRow = index.row();
    m_countWhenVisited = model()->rowCount();
    if (const auto cell = project->cellOf(problem))
        Q_EMIT m_session.cellRequested(*cell, true);
    else if (const auto table = project->snapshot().findTable(splitSteps(problem.address).front()))
        Q_EMIT m_session.tableRequested(*table);
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours::dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, problemSummary({}));
    }
}

void ProblemList::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(Address, width() * 30 / 100);
    setColumnWidth(Place, std::min(width() * 18 / 100, letter * 30));
    setColumnHidden(CodeName, width() < letter * 160);
    setColumnWidth(CodeName, letter * 22);
}

QString problemSummary(const Diagnostics& diagnostics)
{
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const std::size_t count = countOf(severity, diagnostics))
            counts << qt(counted(count, severityName(severity)));
    }
    return counts.isEmpty() ? ProblemList::tr("No problems") : counts.join(", ");
}

} // namespace assay::ui
