#include "support/checked.h"
#include "support/corpus.h"
#include "support/suite.h"

#include "analysis/progression/neighbourhood.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::progression;

class CorpusRecipesTest : public QObject {
    Q_OBJECT

    static Progression analysisOf(const test::TempProject& game, const std::string& moreSettings = {})
    {
        game.replace("project.assay", R"("format": 1,)", R"("format": 1,)" + moreSettings);
        return *analyze(ProjectState(Snapshot::load(game.path())));
    }

    static bool reports(const Progression& result, const std::string& text)
    {
        return test::lines(result.findings).find(text) != std::string::npos;
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void soundRecipesRaiseNoAlarm_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("folder");
        for (const auto& [game, folder] : {std::pair("minecraft-data", ""),
                                           {"cataclysm-dda", "json"},
                                           {"factoriolab", "src/data/1.1"},
                                           {"factoriolab", "src/data/dsp"}})
            QTest::addRow("%s/%s", game, folder) << game << folder;
    }

    void soundRecipesRaiseNoAlarm()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        const Progression result = analysisOf(test::corpusGame(game.toStdString(), folder.toStdString()));
        QVERIFY(result.graph.ways.size() > 100);
        COMPARE_TEXT(test::lines(result.findings), "");
    }

    void factorioLacksOnlyWhatNoRecipeMakes()
    {
        const Progression result = analysisOf(
            test::corpusGame("factoriolab", "src/data/1.1"),
            R"("start": ["items/burner-mining-drill", "items/stone-furnace", "items/assembling-machine-1", "items/wood"],)");
        QCOMPARE(result.findings.size(), 1U);
        QVERIFY(reports(result, R"(nothing gives "used-up-uranium-fuel-cell")"));
        // One plate of iron and one and a half of copper, each from one ore.
        QCOMPARE(result.costs[*result.graph.findItem("items", "electronic-circuit")]->raw, 2.5);
    }

    void minecraftsBlocksLackWhatCreaturesDrop()
    {
        const Progression result = analysisOf(test::corpusGame("minecraft-data", ""),
                                              R"("sources": [{"table": "block_loot", "path": "/drops/*/item"}],)");
        QVERIFY(reports(result, R"(nothing gives "feather")"));
        QVERIFY(!reports(result, R"(nothing gives "arrow")") && !reports(result, R"("stick")"));
    }

    void theLoopInPyanodonsAddsUpInTheFileItself()
    {
        const auto game = test::corpusGame("factoriolab", "src/data/pysalf");
        const Progression result = analysisOf(game);
        QVERIFY(result.loops.isComplete && !result.loops.found.empty());

        const nlohmann::json recipes = nlohmann::json::parse(game.read("data.json"))["recipes"];
        std::map<std::string, double> taken;
        std::map<std::string, double> made;
        for (const auto& [way, times] : result.loops.found.front().parts) {
            const nlohmann::json& recipe = recipes[result.graph.ways[way].origin.written.row.row];
            for (const auto& input : recipe["in"].items())
                taken[input.key()] += times * input.value().get<double>();
            for (const auto& output : recipe["out"].items())
                made[output.key()] += times * output.value().get<double>();
        }
        for (const auto& [item, amount] : taken)
            QVERIFY2(made[item] >= amount * (1 - 1e-6), item.c_str());
        QVERIFY(std::ranges::any_of(made, [&](const auto& one) { return one.second > taken[one.first] * 1.01; }));

        const Neighbourhood around = neighbourhoodOf(result, {*result.graph.findItem("items", "water"), 12, 12});
        QVERIFY(around.items.size() + around.ways.size() < 200 && !around.usersLeftOut.empty());
    }
};

ASSAY_TEST_SUITE(CorpusRecipesTest)
#include "recipes_test.moc"
