#include "ui/window/start_page.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/window/project_files.h"

#include <QCommandLinkButton>
#include <QLabel>
#include <QVBoxLayout>

namespace assay::ui {

StartPage::StartPage(ProjectFiles& files) : m_failure(makePlainLabel("banner"))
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

    auto* card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 70);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{logo, title, purpose, m_failure, open, sample})
        column->addWidget(part);
    m_failure->hide();
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
}

void StartPage::showFailure(const QString& reason)
{
    m_failure->setText(reason);
    m_failure->show();
}

} // namespace assay::ui
