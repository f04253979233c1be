#include "support/checked.h"
#include "support/corpus.h"
#include "support/suite.h"

#include "authoring/csv_export.h"
#include "authoring/csv_import.h"
#include "authoring/row_edits.h"
#include "authoring/workspace.h"
#include "project/references.h"

#include <random>

using namespace assay;

namespace {

/// "resolved/dangling" for each reference rule, in the order of the project file.
std::string referenceCounts(const Snapshot& snapshot)
{
    const std::vector<ReferenceRule>& rules = snapshot.spec().references;
    std::vector<std::pair<int, int>> counts(rules.size());
    for (TableIndex table = 0; table < snapshot.tableCount(); ++table) {
        const ReferenceFinder finder(snapshot, table);
        for (RowIndex row = 0; row < snapshot.table(table).rowCount(); ++row) {
            finder.forEachIn(row, [&](const Reference& reference) {
                auto& [resolved, dangling] = counts[&reference.rule - rules.data()];
                ++(reference.target ? resolved : dangling);
            });
        }
    }
    std::string text;
    for (const auto& [resolved, dangling] : counts)
        text += fmt::format("{}{}/{}", text.empty() ? "" : " ", resolved, dangling);
    return text;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void everyJsonFileIsReadAndHjsonIsNamed()
    {
        const CheckedProject all(Snapshot::load(*test::corpusDir() / "games", {.dialect = Dialect::Lenient}));
        QCOMPARE(all.snapshot().files().size(), 1886U);
        int hjsonFiles = 0;
        for (const Diagnostic& problem : all.diagnostics()) {
            if (problem.where.file.starts_with("mindustry") && problem.message.starts_with("this looks like Hjson"))
                ++hjsonFiles;
            else
                QVERIFY2(problem.code == Code::DuplicateKey, toLine(problem).c_str());
        }
        QCOMPARE(hjsonFiles, 142);
    }

    // The counts are those of the corpus's README, which a separate script made.
    void referencesAreCountedAsInTheReadme_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("counts");
        const auto row = [](const char* game, const char* folder, const char* counts) {
            QTest::addRow("%s/%s", game, folder) << game << folder << counts;
        };
        row("open-world-survival", "", "8/0 5/0 6/0 5/0");
        row("factoriolab", "src/data/1.1", "585/0 241/0 587/0 217/0");
        row("factoriolab", "src/data/dsp", "314/0 155/0 348/0 129/16");
        row("factoriolab", "src/data/pysalf", "23468/0 8386/0 24804/0 3488/0");
        row("unciv", "android/assets/jsons/Civ V - Vanilla", "77/0 103/0 118/0 64/0 15/0 84/0");
        // The README gives the first two together, as 7604.
        row("minecraft-data", "", "7095/0 509/0 1405/0 1869/0 933/0 988/0 40/0");
        row("tuxemon", "mods/tuxemon/db", "3553/0 187/0 432/0 183/0 43/0");
        row("vcmi", "config", "63/0 150/0 169/0 291/0 49/0");
        row("cataclysm-dda", "json", "2545/2 642/0 10155/2 2507/0 2249/0");
    }

    void referencesAreCountedAsInTheReadme()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        QFETCH(QString, counts);
        const auto copy = test::corpusGame(game.toStdString(), folder.toStdString());
        COMPARE_TEXT(referenceCounts(Snapshot::load(copy.path())), counts.toStdString());
    }

    void withoutItsUnlessEveryRecipeResultIsCounted()
    {
        const auto copy = test::corpusGame("cataclysm-dda", "json");
        copy.replace("project.assay", R"("unless": { "/obsolete": true, "/construction_blueprint": "*" },)", "");
        QVERIFY(referenceCounts(Snapshot::load(copy.path())).starts_with("2744/1130 "));
    }

    void aGamePassesItsOwnSchemas()
    {
        const auto copy = test::corpusGame("minecraft-data", "");
        COMPARE_TEXT(test::lines(CheckedProject(Snapshot::load(copy.path())).diagnostics()), "");
    }

    void exportingAndImportingChangesNothing_data() { referencesAreCountedAsInTheReadme_data(); }

    void exportingAndImportingChangesNothing()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        const auto copy = test::corpusGame(game.toStdString(), folder.toStdString());
        const CheckedProject project(Snapshot::load(copy.path()));
        for (TableIndex table = 0; table < project.snapshot().tableCount(); ++table) {
            const auto plan = planImport(project, table, *exportCsv(project, table), true);
            if (project.snapshot().table(table).ids().repeats().empty())
                COMPARE_TEXT(!plan ? plan.error() : plan->edits.empty() ? "" : plan->preview[0].address, "");
            else
                QVERIFY(!plan);
        }
    }

    void addingAndRemovingAFieldLeavesEveryByte_data() { referencesAreCountedAsInTheReadme_data(); }

    void addingAndRemovingAFieldLeavesEveryByte()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        const auto copy = test::corpusGame(game.toStdString(), folder.toStdString());
        Workspace workspace = *Workspace::open(copy.path());
        std::mt19937 random(7);
        for (int round = 0; round < 20; ++round) {
            const RowRef row{0, static_cast<RowIndex>(random() % workspace.snapshot().table(0).rowCount())};
            workspace.apply(*workspace.plan({{SetField{row, {"added"}, R"({"list": [1, 2]})"}}}));
            QCOMPARE(workspace.unsavedFiles().size(), 1U);
            workspace.apply(*workspace.plan({{RemoveField{row, {"added"}}}}));
            QVERIFY2(workspace.unsavedFiles().empty(), workspace.snapshot().addressOf(row).c_str());
        }
    }
};

ASSAY_TEST_SUITE(GamesTest)
#include "games_test.moc"
