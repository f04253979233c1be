#include "ui/changes/changes_view.h"

#include "authoring/project_version.h"
#include "authoring/revert.h"
#include "authoring/saved_version.h"
#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {
namespace {

enum ChangesBase { SavedFiles, GitHead };

Result<Snapshot> headOf(const Workspace& workspace)
{
    OpenOptions options = workspace.options();
    options.mods.resize(workspace.layer());
    const auto state = openVersion("git:HEAD:" + workspace.folder().string(), options);
    return state ? Result(state->snapshot()) : state.failure();
}

QStringList lineOf(const Difference& difference)
{
    constexpr std::size_t longestValue = 200;
    const QString after = difference.kind == Difference::Removed     ? QObject::tr("(removed)")
                          : difference.kind == Difference::Reordered ? QObject::tr("(rows in another order)")
                          : difference.after.empty()                 ? QObject::tr("(the whole of it)")
                                                                     : qt(shorten(difference.after, longestValue));
    return {qt(difference.address()),
            difference.kind == Difference::Added ? QObject::tr("(not there)")
                                                 : qt(shorten(difference.before, longestValue)),
            after};
}

} // namespace

ChangesView::ChangesView(Session& session)
    : LiveView(session, "changes", tr("Changes")), m_against(new QComboBox),
      m_summary(makePlainLabel("changesSummary")), m_lines(new QTreeWidget), m_revert(new QPushButton(tr("&Revert")))
{
    m_against->setObjectName("changesAgainst");
    m_against->setAccessibleName(tr("Compare against"));
    m_against->addItems({tr("Since the last save"), tr("Since git's HEAD")});
    m_revert->setObjectName("revert");
    m_revert->setEnabled(false);
    m_lines->setObjectName("changesList");
    m_lines->setAccessibleName(tr("Changes"));
    m_lines->setHeaderLabels({tr("Cell or row"), tr("Before"), tr("Now")});
    m_lines->setRootIsDecorated(false);
    m_lines->setUniformRowHeights(true);
    m_lines->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_lines->setColumnWidth(0, fontMetrics().averageCharWidth() * 46);
    m_lines->setColumnWidth(1, fontMetrics().averageCharWidth() * 26);
    setFocusProxy(m_lines);
    auto* top = new QHBoxLayout;
    top->addWidget(m_against);
    top->addWidget(m_summary, 1);
    top->addWidget(m_revert);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_lines);

    connect(m_against, &QComboBox::currentIndexChanged, this, [this] {
        m_head.reset();
        refresh();
    });
    connect(m_revert, &QPushButton::clicked, this, &ChangesView::revertSelected);
    connect(m_lines, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_revert->setEnabled(!m_lines->selectedItems().empty()); });
    connect(m_lines, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* line) { goTo(line->text(0).toStdString()); });
}

void ChangesView::showEvent(QShowEvent* event)
{
    m_head.reset();
    LiveView::showEvent(event);
}

bool ChangesView::event(QEvent* event)
{
    // Whoever comes back from another window may have committed there.
    if (event->type() == QEvent::WindowActivate && isVisible() && m_against->currentIndex() == GitHead) {
        m_head.reset();
        refresh();
    }
    return LiveView::event(event);
}

void ChangesView::refresh()
{
    const bool wantsHead = m_against->currentIndex() == GitHead;
    m_job.start([this, wantsHead, head = m_head, workspace = *session().workspace(),
                 project = session().project()](const std::stop_token& stop) -> BackgroundJob::Finish {
        const Result<Snapshot> base =
            !wantsHead ? workspace.written().withChange(changeToSaved(workspace)).withMods(workspace.layer())
            : head     ? *head
                       : headOf(workspace);
        if (stop.stop_requested())
            return {};
        const auto differences = base ? differencesBetween(*base, workspace.snapshot()) : base.failure();
        return [this, wantsHead,
                listing = differences ? Result(Listing{project, *base, *differences}) : differences.failure()] {
            if (wantsHead && listing)
                m_head = listing->base;
            present(listing);
        };
    });
}

void ChangesView::present(Result<Listing> listing)
{
    constexpr std::size_t mostLines = 5000;
    m_lines->clear();
    m_listing.reset();
    markInvalid(*m_summary, !listing);
    if (!listing)
        return m_summary->setText(qt(listing.error()));
    m_listing = std::move(*listing);
    const std::vector<Difference>& all = m_listing->differences;
    m_summary->setText(qt(counted(all.size(), "change")) +
                       (all.size() > mostLines ? tr("; the first %1 are listed").arg(mostLines) : ""));
    for (const Difference& difference : std::span(all).first(std::min(all.size(), mostLines))) {
        auto* line = new QTreeWidgetItem(m_lines, lineOf(difference));
        line->setSizeHint(0, {0, lineHeightIn(*this)});
        line->setForeground(1, colours::dim);
    }
}

void ChangesView::revertSelected()
{
    // The rows' numbers hold only for the project that was listed.
    if (!m_listing || m_listing->project != session().project())
        return;
    std::vector<Difference> chosen;
    for (int line = 0; line < m_lines->topLevelItemCount(); ++line) {
        if (m_lines->topLevelItem(line)->isSelected())
            chosen.push_back(m_listing->differences[line]);
    }
    const QString summary = chosen.size() == 1 ? qt(chosen.front().address()) : tr("Several changes");
    session().change(tr("%1 reverted").arg(summary), {}, planRevert(*session().workspace(), m_listing->base, chosen));
}

} // namespace assay::ui
