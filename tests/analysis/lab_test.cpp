#include "support/bellhold.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "analysis/lab/replays.h"
#include "analysis/lab/reports.h"
#include "analysis/lab/shards.h"
#include "analysis/lab/variants.h"
#include "bots/bot.h"

using namespace assay;

class LabTest : public QObject {
    Q_OBJECT

    static ContentPtr sample(std::string_view patch = "{}") { return test::contentOf(test::sampleData({patch})); }

    static double valueIn(const Batch& batch, std::string_view metric, std::size_t run = 0)
    {
        return batch.runs[run].values[*findMetric(batch.metrics, metric)];
    }

    static double totalOf(const Batch& batch, MetricGroup group)
    {
        double total = 0;
        for (std::size_t index = 0; index < batch.metrics.size(); ++index)
            total += batch.metrics[index].group == group ? batch.runs[0].values[index] : 0;
        return total;
    }

private Q_SLOTS:
    void aRunsMetricsAddUp()
    {
        const Batch batch = runBatch(sample(), {.runs = 1, .seconds = 240});
        QVERIFY(std::abs(totalOf(batch, MetricGroup::Damage) - 1) < 1e-9);
        QVERIFY(std::abs(totalOf(batch, MetricGroup::Waiting) - 240) < 1e-6);
        QVERIFY(valueIn(batch, "layers/topsoil/reached_seconds") <
                valueIn(batch, "recipes/stone_pick/crafted_seconds"));
        QVERIFY(valueIn(batch, "recipes/stone_pick/crafted_seconds") < 240);
        QVERIFY(valueIn(batch, "astrolabe/3/reached_seconds") == never);

        const ContentPtr content = sample();
        Game game(content, 1);
        const Id<Material> wood = content->economy.materials.idOf("wood");
        const auto stock = [&] { return static_cast<double>(game.economy().inventory.amount(wood)); };
        const double atStart = stock();
        playWithBot(game, **makeBot({"balanced"}, 1), toTicks(240));
        QVERIFY(valueIn(batch, "materials/wood/spending") > 0);
        QCOMPARE(atStart + valueIn(batch, "materials/wood/income") - valueIn(batch, "materials/wood/spending"),
                 stock());
    }

    void runsThatNeverReachAMilestoneAreCounted()
    {
        const MetricSummary some = summarise({"m", MetricKind::Milestone}, {10, never, 30, never, never});
        QVERIFY(some.neverCount == 3 && some.summary.mean == 20 && some.reached->mean == 0.4);
        QVERIFY(some.summary.percentiles->p10 == 18 && some.typical() == never);
    }

    void aMilestoneThatIsLostIsADifference()
    {
        Batch before{.metrics = {{"m", MetricKind::Milestone}}};
        Batch after = before;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            before.runs.push_back({seed, 0, {5}});
            after.runs.push_back({seed, 1, {never}});
        }
        COMPARE_TEXT(compareBatches(before, after).metrics.front().verdict(), "reached less often");
    }

    void cancellingKeepsTheFinishedRunsAsTheyWouldHaveBeen()
    {
        const BatchPlan plan{.runs = 1000, .seconds = 20, .bot = "idle", .threads = 1};
        const Batch batch = runBatch(sample(), plan, [](std::size_t done, std::size_t) { return done < 3; });
        QVERIFY(batch.isInterrupted && batch.runs.size() == 3);
        QCOMPARE(batch.hash(), runBatch(sample(), {.runs = 3, .seconds = 20, .bot = "idle"}).hash());
    }

    void cancellingASweepOrACheckKeepsTheFinishedRuns()
    {
        const auto project = test::TempProject::sample();
        const Workspace workspace = *Workspace::open(project.path());
        const BatchPlan plan{.runs = 100, .seconds = 5, .bot = "idle", .threads = 1};
        const Monitor afterThree = [](std::size_t done, std::size_t) { return done < 3; };
        const Sweep sweep =
            *runSweep(workspace, {*parseAxis(workspace, "balance/tower/hp=1000.5,2000", 2)}, plan, afterThree);
        QVERIFY(sweep.isInterrupted && sweep.points.size() == 1 && sweep.points[0].metrics[0].runs == 3);
        QVERIFY(reportAsText(reportOf(sweep, std::array<std::size_t, 1>{0}), true).find("1000.5") != std::string::npos);
        const Target target{"won", 0, 1, plan};
        const TargetCheck check = checkTargets(workspace.state().content(), {&target, 1}, 1, 1, afterThree);
        QVERIFY(!check.holds() && check.results.at(0).measured.runs == 3);
    }

    void aBatchEndsOnceItsIntervalIsNarrowEnough()
    {
        // With no run won, Wilson's interval is 0.071 wide after 50 runs and 0.037 after 100.
        const BatchPlan plan{.runs = 1000, .seconds = 1, .bot = "idle", .until = Precision{"won", 0.02}};
        QCOMPARE(runBatch(sample(), plan).runs.size(), 100U);
    }

    void aRunCanBeWatchedAndAReplayMeasured()
    {
        const ContentPtr content = sample();
        const BatchPlan plan{.firstSeed = 5, .runs = 1, .seconds = 120};
        const Batch played = runBatch(content, plan);
        const Batch measured = *measureReplays(content, std::array{replayOfRun(content, plan, 5)});
        QCOMPARE(measured.hash(), played.hash());
        for (const Metric& metric : measured.metrics)
            QVERIFY2(valueIn(measured, metric.name) == valueIn(played, metric.name), metric.name.c_str());
        const std::vector<NamedBatch> both{{"bot", played}, {"testers", measured}};
        QVERIFY(reportAsText(overviewOf(both), true).find("testers: 1 run") != std::string::npos);
    }

    void timeToKillFollowsTheData()
    {
        // Three shots a second of 2 damage each, and nothing else.
        const auto secondsFor = [](int hp) {
            const ContentPtr content = sample(fmt::format(
                R"({{"balance": {{"tower": {{"starting_weapons": ["impact"], "fire_rate": 3, "shot_speed": 100000}}}},
                    "weapons": {{"impact": {{"behaviours": [{{"name": "damage", "amount": "2 * tier"}}]}}}},
                    "enemies": {{"dummy": {{"hp": {}, "behaviours": []}}}}}})",
                hp));
            const TimeToKill matrix = *measureTimeToKill(content, {.enemyTiers = {0}, .weaponTiers = 1, .runs = 1});
            const auto position = [](const auto& names, const char* name) {
                return std::ranges::find(names, name) - names.begin();
            };
            const auto dummy = position(matrix.enemies, "dummy");
            return std::pair(matrix.at(0, dummy, 0), matrix.at(position(matrix.weapons, "impact"), dummy, 0));
        };
        const auto [alone, doubled] = secondsFor(62);
        QVERIFY2(std::abs(alone - 10) < 0.1 && std::abs(doubled - 5) < 0.1, qPrintable(QString::number(alone)));
        QCOMPARE(secondsFor(100000).first, never);
    }

    void knobsKnowWholeNumbersAndFormulas()
    {
        const auto project = test::TempProject::sample();
        const Workspace workspace = *Workspace::open(project.path());
        QVERIFY(findKnob(workspace, "balance/crates/offers")->isWhole &&
                !findKnob(workspace, "balance/tower/hp")->isWhole);
        COMPARE_TEXT(findKnob(workspace, "enemies/blob/hp")->scaledBy(1.5).json,
                     R"json("1.5 * (round(1.0 * 1.6^tier))")json");
        QVERIFY(findKnob(workspace, "waves/small_blobs/count")->scaledBy(1.5).json.starts_with("\"round(1.5 * ("));
        QCOMPARE(findKnobs(workspace, "weapons/impact/behaviours")->size(), 1U);
        QCOMPARE(parseAxis(workspace, "balance/crates/offers=1..2", 5)->values, (std::vector<double>{1, 2}));
    }

    void aTunedResultIsOneChangeThatUndoes()
    {
        const auto project = test::TempProject::sample();
        Workspace workspace = *Workspace::open(project.path());
        const Target target{"kills", 18, 24, {.runs = 4, .seconds = 20, .bot = "idle"}};
        const Tuning tuning = *tune(workspace, {{*parseAxis(workspace, "balance/tower/fire_rate=0..3", 2)}, {target}});
        QVERIFY2(tuning.isConfirmed() && tuning.cells.size() == 1, reportAsText(reportOf(tuning), false).c_str());
        const Change undo = workspace.apply(*changeToApply(workspace, tuning));
        QVERIFY(checkTargets(workspace.state().content(), {&target, 1}).holds());
        workspace.apply(undo);
        QVERIFY(workspace.unsavedFiles().empty());
    }

    void aVariantHoldsOnlyWhatDiffersAndPromotesToTheSameBytes()
    {
        const auto project = test::TempProject::sample();
        Workspace edited = *Workspace::open(project.path());
        QVERIFY(applySetting(edited, {"balance/tower/hp", "123"}) &&
                applySetting(edited, {"layers/topsoil/color", R"("#010203")"}));
        QVERIFY(saveVariant(edited, "weak tower") && !saveVariant(edited, "weak tower") &&
                !saveVariant(edited, "../x"));
        COMPARE_TEXT(strictText(Document::read(project.read("variants/weak tower/balance.json"))->root()),
                     R"({"tower": {"hp": 123}})");

        Workspace fresh = *Workspace::open(project.path());
        QCOMPARE(openVariant(fresh, "weak tower")->content()->version(), edited.state().content()->version());
        QCOMPARE(openSaved(edited).content()->version(), fresh.state().content()->version());
        fresh.apply(*changeToPromote(fresh, "weak tower"));
        for (const char* file : {"balance.json", "layers.json"})
            COMPARE_TEXT(fresh.currentDocument(file)->text(), edited.currentDocument(file)->text());
        QVERIFY(removeVariant(fresh, "weak tower") && !exists(project.path() / "variants"));
    }

    void aDamagedShardIsRefused()
    {
        const std::string text = shardText(runBatch(sample(), {.runs = 2, .seconds = 1}));
        COMPARE_TEXT(shardText(*parseShard(text)), text);
        COMPARE_TEXT(parseShard(text.substr(0, text.size() / 2)).error(), "it is cut short or damaged");
        std::string edited = text;
        edited.replace(edited.find("balanced"), 8, "cautious");
        COMPARE_TEXT(parseShard(edited).error(), "it has been changed since it was written");
    }

    void namesFromTheDataStayTextInEveryForm()
    {
        const std::string name = "=<script>&";
        const Report report{
            name, {{name, {name}, {{name}}, 1, {{name, HeatMap{name, name, {name}, {name}, {1}}}}}}, {name}};
        QVERIFY(reportAsHtml(report).find("<script") == std::string::npos);
        COMPARE_TEXT(reportAsCsv(report).substr(3), "section,'=<script>&\n'=<script>&,'=<script>&\n");
    }
};

ASSAY_TEST_SUITE(LabTest)
#include "lab_test.moc"
