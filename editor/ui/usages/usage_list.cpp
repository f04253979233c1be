#include "ui/usages/usage_list.h"

#include "authoring/usages.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace assay::ui {

UsageList::UsageList(Session& session) : m_session(session)
{
    setObjectName("usages");
    setAccessibleName(tr("Used by"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &UsageList::refill);
    onThemeChange(this, [this] { refill(); });
    connect(&session, &Session::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&session, &Session::cellChosen, this, [this](const Cell& cell) {
        if (std::string address = m_session.project()->snapshot().addressOf(cell.row); address != m_rowAddress) {
            m_rowAddress = std::move(address);
            m_pause.start();
        }
    });
    connect(&session, &Session::nothingChosen, this, [this] {
        m_rowAddress.clear();
        clear();
    });
    const auto goTo = [this](const QListWidgetItem* item) {
        if (auto cell = m_session.project()->cellAt(item->text().toStdString())) {
            cell->isKey = item->data(Qt::UserRole).toBool();
            Q_EMIT m_session.cellRequested(*cell, true);
        }
    };
    connect(this, &QListWidget::itemClicked, this, goTo);
    connect(this, &QListWidget::itemActivated, this, goTo);
}

void UsageList::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    m_pause.start();
}

void UsageList::refill()
{
    clear();
    const auto cell = isVisible() && !m_rowAddress.empty() ? m_session.project()->cellAt(m_rowAddress) : std::nullopt;
    if (!cell)
        return;
    const auto addLine = [this](const QString& text, const QColor& colour) {
        auto* item = new QListWidgetItem(text, this);
        item->setForeground(colour);
        item->setSizeHint({0, lineHeightIn(*this) - 4});
        return item;
    };
    constexpr std::size_t mostLines = 1000;
    const Snapshot& snapshot = m_session.project()->snapshot();
    const std::vector<Usage> usages = usagesOf(snapshot, cell->row);
    for (const Usage& usage : std::span(usages).first(std::min(usages.size(), mostLines)))
        addLine(qt(snapshot.addressOf(usage.row, usage.field)), colours::reference)->setData(Qt::UserRole, usage.isKey);
    if (usages.empty() || usages.size() > mostLines)
        addLine(usages.empty() ? tr("No reference names this row") : tr("and %1 more").arg(usages.size() - mostLines),
                colours::dim)
            ->setFlags(Qt::ItemIsEnabled);
}

} // namespace assay::ui
