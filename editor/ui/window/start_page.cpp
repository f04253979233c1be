#include "ui/window/start_page.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/window/project_files.h"
#include "ui/window/recent_projects.h"

#include <QCommandLinkButton>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace assay::ui {

StartPage::StartPage(ProjectFiles& files) : m_failure(makePlainLabel("banner")), m_recent(new QTreeWidget)
{
    setObjectName("startPage");
    auto* logo = new QLabel;
    logo->setPixmap(icon("assay").pixmap(72));
    auto* title = new QLabel("Assay");
    title->setStyleSheet("font-size: 26pt; font-weight: bold;");
    QLabel* purpose = makePlainLabel("quiet");
    purpose->setText(tr("Edit, check and playtest a game's JSON tables."));

    auto* open = new QCommandLinkButton(tr("Open a folder"),
                                        tr("Any folder of JSON files, as it is. Nothing is written until you save."));
    open->setIcon(icon("open"));
    auto* sample = new QCommandLinkButton(tr("Start from the sample"),
                                          tr("Your own copy of Bellhold, a small game that plays inside the editor."));
    sample->setObjectName("copySample");
    sample->setIcon(icon("duplicate"));
    connect(open, &QPushButton::clicked, &files, &ProjectFiles::chooseAndOpen);
    connect(sample, &QPushButton::clicked, &files, &ProjectFiles::copySampleAndOpen);

    m_recent->setObjectName("recentProjects");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setHeaderLabels({tr("Recent"), QString()});
    m_recent->setRootIsDecorated(false);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_recent->setColumnWidth(0, fontMetrics().averageCharWidth() * 24);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    const auto openChosen = [this, &files](const QTreeWidgetItem* item) {
        // Where one click also activates, the project is open by the second signal.
        if (isVisible())
            files.openRecent(item->data(0, Qt::UserRole).toString());
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, openChosen);
    connect(m_recent, &QTreeWidget::itemActivated, this, openChosen);
    onThemeChange(this, [this] { listRecentProjects(); });

    auto* card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 70);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{logo, title, purpose, m_failure, open, sample, m_recent})
        column->addWidget(part);
    m_failure->hide();
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
}

void StartPage::showEvent(QShowEvent* event)
{
    listRecentProjects();
    QWidget::showEvent(event);
}

void StartPage::listRecentProjects()
{
    m_recent->clear();
    for (const QString& folder : recentProjects()) {
        auto* item = new QTreeWidgetItem(m_recent, {QFileInfo(folder).fileName(), shortPathOf(folder)});
        item->setData(0, Qt::UserRole, folder);
        item->setSizeHint(0, {0, lineHeightIn(*this)});
        item->setForeground(0, QFileInfo::exists(folder) ? colours::reference : colours::dim);
        item->setForeground(1, colours::dim);
    }
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
}

void StartPage::showFailure(const QString& reason)
{
    m_failure->setText(reason);
    m_failure->show();
}

} // namespace assay::ui
