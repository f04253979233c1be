#include "ui/problems/problem_list.h"

#include "authoring/fixes.h"
#include "authoring/ignore_entry.h"
#include "base/text.h"
#include "check/codes.h"
#include "ui/problems/ignore_dialog.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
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
            m_fixes.emplace(session.workspace()->written());
            m_fixSummaries.clear();
            endResetModel();
        };
        connect(&session, &Session::opened, this, follow);
        connect(&session, &Session::changed, this, follow);
        connect(&session, &Session::findingsChanged, this, follow);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return m_project && !parent.isValid() ? static_cast<int>(m_project->diagnostics().size()) : 0;
    }

    [[nodiscard]] int columnCount(const QModelIndex&) const override { return ProblemList::ColumnCount; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Diagnostic& problem = m_project->diagnostics()[index.row()];
        switch (role) {
        case Qt::DisplayRole: return textAt(index);
        case Qt::ToolTipRole: return plainToolTip(toolTipAt(index));
        case Qt::DecorationRole:
            return index.column() == ProblemList::Message ? icon(qt(severityName(problem.severity))) : QVariant();
        case Qt::ForegroundRole: return colourAt(index);
        default: return {};
        }
    }

private:
    /// Empty if the problem has no safe fix.
    const QString& fixSummaryAt(int row) const
    {
        const auto [entry, isNew] = m_fixSummaries.try_emplace(row);
        if (const auto fix = isNew ? m_fixes->of(m_project->diagnostics()[row]) : std::nullopt)
            entry->second = qt(fix->summary);
        return entry->second;
    }

    QString textAt(const QModelIndex& index) const
    {
        const Diagnostic& problem = m_project->diagnostics()[index.row()];
        switch (index.column()) {
        case ProblemList::Message: return qt(problem.message);
        case ProblemList::Address: return qt(problem.address);
        case ProblemList::Place:
            return qt(problem.where.file) + QString(":%1:%2").arg(problem.where.line).arg(problem.where.column);
        case ProblemList::CodeName: return qt(codeName(problem.code));
        default:
            if (!fixSummaryAt(index.row()).isEmpty())
                return ProblemList::tr("Fix");
            return isIgnorable(problem) ? ProblemList::tr("Ignore…") : QString();
        }
    }

    QString toolTipAt(const QModelIndex& index) const
    {
        const Diagnostic& problem = m_project->diagnostics()[index.row()];
        switch (index.column()) {
        case ProblemList::CodeName: return qt(meaningOf(problem.code));
        case ProblemList::Remedy: return fixSummaryAt(index.row());
        default: return qt(toLine(problem));
        }
    }

    QVariant colourAt(const QModelIndex& index) const
    {
        switch (index.column()) {
        case ProblemList::Message: return {};
        case ProblemList::Address: return colours::reference;
        case ProblemList::Remedy: return fixSummaryAt(index.row()).isEmpty() ? colours::reference : colours::good;
        default: return colours::dim;
        }
    }

    mutable std::optional<SafeFixes> m_fixes;
    mutable std::map<int, QString> m_fixSummaries;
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
    if (!index.isValid())
        return;
    const ShownProjectPtr project = m_session.project();
    // A copy, since a check in the background may replace the list while a dialog is open.
    const Diagnostic problem = project->diagnostics().at(index.row());
    m_visitedRow = index.row();
    m_countWhenVisited = model()->rowCount();
    // A fault of the text cannot be seen or mended in a cell, even where it lies in one.
    const bool isOfText = problem.code == Code::Syntax || problem.code == Code::DuplicateKey;
    if (index.column() == Remedy && !index.data().toString().isEmpty())
        remedy(problem);
    else if (const auto cell = isOfText ? std::nullopt : project->cellOf(problem))
        Q_EMIT m_session.cellRequested(*cell, true);
    else
        Q_EMIT m_session.locationRequested(problem.where);
}

void ProblemList::remedy(const Diagnostic& problem)
{
    if (const auto fix = SafeFixes(m_session.workspace()->written()).of(problem))
        m_session.change(tr("%1 in %2").arg(qt(fix->summary), qt(problem.where.file)), {}, Change{fix->change});
    else
        askToIgnore(*this, m_session, problem);
}

void ProblemList::fixAll()
{
    const Change change = SafeFixes(m_session.workspace()->written()).ofAll(m_session.project()->diagnostics());
    if (change.empty())
        Q_EMIT m_session.noticed(tr("No problem has a safe fix."));
    else
        m_session.change(tr("Safe fixes in %1").arg(qt(counted(change.size(), "file"))), {}, change);
}

void ProblemList::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    const Diagnostic problem = m_session.project()->diagnostics().at(index.row());
    QMenu menu(this);
    if (const auto fix = SafeFixes(m_session.workspace()->written()).of(problem))
        menu.addAction(qt(fix->summary), this, [&] { remedy(problem); });
    menu.addAction(tr("Make &All Safe Fixes"), this, &ProblemList::fixAll);
    menu.addAction(tr("&Ignore…"), this, [&] { askToIgnore(*this, m_session, problem); })
        ->setEnabled(isIgnorable(problem));
    menu.addSeparator();
    menu.addAction(tr("Show in the &Source"), this, [&] { Q_EMIT m_session.locationRequested(problem.where); });
    menu.addAction(tr("&Copy"), this, [&] { QGuiApplication::clipboard()->setText(qt(toLine(problem))); });
    menu.exec(event->globalPos());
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
    setColumnWidth(Address, width() * 24 / 100);
    setColumnWidth(Place, std::min(width() * 18 / 100, letter * 30));
    setColumnHidden(CodeName, width() < letter * 160);
    setColumnWidth(CodeName, letter * 22);
    setColumnWidth(Remedy, fontMetrics().horizontalAdvance(tr("Ignore…")) + letter * 3);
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
