#include "ui/window/status_bar.h"

#include "ui/problems/problem_list.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace assay::ui {
namespace {

QString standingOf(const ShownProject& project)
{
    QStringList notes;
    if (project.snapshot().spec().isInferred)
        notes << QStatusBar::tr("Tables and references are inferred");
    if (!project.state().gameData())
        notes << QStatusBar::tr("Not a Bellhold project, so no playtest or balance lab");
    return notes.join("  ·  ");
}

} // namespace

QStatusBar* makeStatusBar(Session& session)
{
    auto* bar = new QStatusBar;
    QLabel* refusal = makePlainLabel("refusal");
    QLabel* standing = makePlainLabel("standing");
    QLabel* problems = makePlainLabel("problemSummary");
    for (QLabel* label : {refusal, standing, problems}) {
        label->setWordWrap(false);
        label->setContentsMargins(8, 2, 8, 2);
    }
    markInvalid(*refusal, true);
    standing->setToolTip(
        QStatusBar::tr("The playtest and the balance lab run Bellhold, the game that comes with Assay.\n"
                       "They need its tables, and \"game\": \"bellhold\" in project.assay."));
    bar->addWidget(refusal, 1);
    bar->addPermanentWidget(standing);
    bar->addPermanentWidget(problems);

    const auto count = [=, &session] { problems->setText(problemSummary(session.project()->diagnostics())); };
    const auto update = [=, &session] {
        refusal->clear();
        standing->setText(standingOf(*session.project()));
        count();
    };
    QObject::connect(&session, &Session::findingsChanged, bar, count);
    QObject::connect(&session, &Session::opened, bar, update);
    QObject::connect(&session, &Session::changed, bar, update);
    QObject::connect(&session, &Session::refused, bar, [refusal](const QString& reason) {
        refusal->setText(QStatusBar::tr("Not changed: %1").arg(reason));
    });
    QObject::connect(&session, &Session::noticed, refusal, &QLabel::setText);
    return bar;
}

QWidget* makeLayerChooser(Session& session)
{
    auto* layers = new QComboBox;
    layers->setObjectName("layers");
    layers->setAccessibleName(QComboBox::tr("Edits go to"));
    layers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(layers, &QComboBox::activated, &session, &Session::setLayer);
    QObject::connect(&session, &Session::opened, layers, [layers, &session] {
        layers->clear();
        layers->addItem(QComboBox::tr("Base data"));
        for (const Mod& mod : session.project()->snapshot().layout().mods)
            layers->addItem(QComboBox::tr("Mod: %1").arg(qt(mod.path)));
        layers->setCurrentIndex(static_cast<int>(session.workspace()->layer()));
    });

    auto* chooser = new QWidget;
    auto* row = new QHBoxLayout(chooser);
    row->setContentsMargins(16, 0, 0, 0);
    row->addWidget(new QLabel(QComboBox::tr("Edits go to")));
    row->addWidget(layers);
    row->addStretch();
    return chooser;
}

} // namespace assay::ui
