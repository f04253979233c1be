#include "analysis/lab/replays.h"
#include "bots/bot.h"
#include "game/game_file.h"
#include "io/folder.h"
#include "rules/rules.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"
#include "ui/text.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <fmt/format.h>

namespace assay::ui {
namespace {

Result<PlayedBatch> measureTesters(const ContentPtr& content, const QStringList& files, const Monitor& monitor)
{
    PlayedBatch testers{.content = content};
    for (const QString& file : files) {
        const auto text = readFile(file.toStdString());
        auto replay = text ? parseReplay(*text, playableContent) : text.failure();
        if (!replay)
            return Failure{file.toStdString() + ": " + replay.error()};
        testers.replays.push_back(std::move(*replay));
    }
    auto batch = measureReplays(content, testers.replays, monitor);
    if (!batch)
        return batch.failure();
    testers.played = {"testers", std::move(*batch)};
    return testers;
}

Result<LabResult> playAll(const ContentPtr& content, const std::vector<BatchPlan>& plans,
                          const QStringList& replayFiles, const Monitor& monitor)
{
    for (const BatchPlan& plan : plans) {
        if (const auto checked = checkPlan(content, plan); !checked)
            return checked.failure();
    }
    LabResult result;
    const std::size_t parts = plans.size() + (replayFiles.empty() ? 0 : 1);
    if (!replayFiles.empty()) {
        auto testers = measureTesters(content, replayFiles, partOf(monitor, 0, parts));
        if (!testers)
            return testers.failure();
        result.batches.push_back(std::move(*testers));
    }
    for (const BatchPlan& plan : plans) {
        Batch batch = runBatch(content, plan, partOf(monitor, result.batches.size(), parts));
        result.batches.push_back({{fmt::format("{} at skill {:g}", plan.bot, plan.skill), std::move(batch)}, content});
    }
    std::vector<NamedBatch> named;
    std::ranges::transform(result.batches, std::back_inserter(named), &PlayedBatch::played);
    result.report = named.size() == 1 ? reportOf(named.front().batch) : overviewOf(named);
    return result;
}

class RunsPage : public LabPage {
public:
    RunsPage(Session& session, const WatchReplay& watch)
        : LabPage(session, watch, "labRunsPage", tr("Runs"),
                  tr("Bots play the data as it stands, unsaved edits included. One bot gives every metric; several, or "
                     "testers' replays, are shown side by side.")),
          m_plan(new PlanFields(40, false)), m_skills(new QLineEdit(QString::number(BatchPlan().skill))),
          m_margin(new QLineEdit), m_metric(makeMetricField(session))
    {
        auto* bots = new QHBoxLayout;
        for (const std::string& name : botNames()) {
            bots->addWidget(m_bots.emplace_back(new QCheckBox(qt(name))));
            m_bots.back()->setObjectName(qt(name));
            m_bots.back()->setChecked(name == BatchPlan().bot);
        }
        bots->addStretch();
        m_skills->setObjectName("labSkills");
        m_skills->setAccessibleName(tr("Skills"));
        m_skills->setToolTip(tr("From 0 to 1. For several: 0.3,0.7,1"));
        m_margin->setAccessibleName(tr("Stop within ±"));
        m_margin->setPlaceholderText(tr("never"));
        m_metric->setAccessibleName(tr("of"));
        for (QLineEdit* field : {m_skills, m_margin})
            field->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 11);
        form().addRow(bots);
        form().addRow(m_plan);
        form().addRow(labelledRow({m_skills, m_margin, m_metric}));
        addButton("labRun", tr("Run"), [this] { run(); });
        m_testers = addButton("labTesters", tr("Testers' replays…"), [this] { chooseReplays(); });
    }

private:
    void chooseReplays()
    {
        m_replayFiles = QFileDialog::getOpenFileNames(this, tr("Replays to show beside the bots; Cancel for none"));
        m_testers->setText(m_replayFiles.empty() ? tr("Testers' replays…")
                                                 : tr("Testers' replays (%1)…").arg(m_replayFiles.size()));
    }

    void run()
    {
        const auto skills = parseNumbers(m_skills->text().remove(' ').toStdString());
        if (!skills)
            return showFailure("skills: " + skills.error());
        BatchPlan plan = m_plan->plan();
        if (const QString typed = m_margin->text().trimmed(); !typed.isEmpty()) {
            const auto margin = parseNumber(QString(typed).replace(',', '.').toStdString());
            if (!margin)
                return showFailure("the margin to stop within is not a number");
            // The interval is first looked at after some dozens of runs, and the count is then only a ceiling.
            plan.runs = std::max<std::size_t>(plan.runs, 10'000);
            plan.until = {m_metric->currentText().toStdString(), *margin};
        }
        std::vector<BatchPlan> plans;
        for (const QCheckBox* bot : m_bots) {
            plan.bot = bot->objectName().toStdString();
            for (const double skill : bot->isChecked() ? *skills : std::vector<double>())
                plans.emplace_back(plan).skill = skill;
        }
        if (plans.empty() && m_replayFiles.empty())
            return showFailure("tick a bot");
        start([plans, files = m_replayFiles](const Workspace& workspace, const Monitor& monitor) {
            return playAll(workspace.state().content(), plans, files, monitor);
        });
    }

    std::vector<QCheckBox*> m_bots;
    PlanFields* m_plan;
    QLineEdit* m_skills;
    QLineEdit* m_margin;
    QComboBox* m_metric;
    QPushButton* m_testers;
    QStringList m_replayFiles;
};

} // namespace

QWidget* makeRunsPage(Session& session, const WatchReplay& watch)
{
    return new RunsPage(session, watch);
}

} // namespace assay::ui
