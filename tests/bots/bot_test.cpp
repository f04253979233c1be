#include "support/bellhold.h"
#include "support/suite.h"

#include "game/played_games.h"

#include <QRegularExpression>

using namespace assay;
using namespace assay::test;

namespace {

constexpr int halfAnHour = 1800;

int winsOf(const std::string& bot, const std::shared_ptr<const Content>& content, int runs)
{
    int wins = 0;
    for (int seed = 1; seed <= runs; ++seed)
        wins += playedBy(bot, content, static_cast<std::uint64_t>(seed), halfAnHour).outcome() == Outcome::Won ? 1 : 0;
    return wins;
}

} // namespace

class BotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void balancedWinsSomeSeedsAndLosesOthers()
    {
        const int wins = winsOf("balanced", m_shipped, 20);
        QVERIFY2(wins >= 4 && wins <= 16, qPrintable(QString::number(wins)));
    }

    void idleAndRandomAlwaysLose()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QCOMPARE(playedBy("idle", m_shipped, seed, halfAnHour).outcome(), Outcome::Lost);
            QCOMPARE(playedBy("random", m_shipped, seed, halfAnHour).outcome(), Outcome::Lost);
        }
    }

    void withNoEnemiesEveryPlannerFindsTheWayInEveryMine()
    {
        for (const char* bot : {"balanced", "greedy", "cautious"})
            QCOMPARE(winsOf(bot, quietContent(), 12), 12);
    }

    void greedyDigsFirstAndCautiousDefendsFirst()
    {
        const auto totals = [&](const char* bot) {
            std::pair<int, int> modTiersAndDepth;
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                const Game game = playedBy(bot, m_shipped, seed, 270);
                for (const auto& mod : game.arena().tower().mods)
                    modTiersAndDepth.first += mod.tier;
                modTiersAndDepth.second += game.mine().deepestDepth();
            }
            return modTiersAndDepth;
        };
        const auto greedy = totals("greedy");
        const auto cautious = totals("cautious");
        QVERIFY(greedy.first < cautious.first);
        QVERIFY(greedy.second > cautious.second);
    }

    void moreSkillWinsSooner()
    {
        const auto ticksAt = [](double level) {
            std::int64_t ticks = 0;
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                Game game(quietContent(), seed);
                playWithBot(game, **makeBot({"balanced", BotSkill::atLevel(level)}, seed), halfAnHour * ticksPerSecond);
                ticks += game.tick();
            }
            return ticks;
        };
        QVERIFY(ticksAt(1) < ticksAt(0.2));
    }

    void aRunWithABotCanBeRepeated()
    {
        QCOMPARE(playedBy("balanced", m_shipped, 9, 200).hash(), playedBy("balanced", m_shipped, 9, 200).hash());
    }

    void plannersWinWhenEveryRowHasAnotherName()
    {
        const DataRegistry data = sampleData();
        QStringList names;
        for (const char* table : {"materials", "tools", "machines", "layers", "discoveries", "buildings"}) {
            for (const DataValue& row : data.rows(table))
                names += row.key().c_str();
        }
        // The astrolabe's section of the balance table shares its name with the machine, and so does the anvil's look.
        const QRegularExpression anyName("(?<!\"look\": )\"(" + names.join('|') + R"x()"(?!: \{ "machine"))x");
        Texts renamed;
        for (const std::string table : {"materials", "tools", "recipes", "machines", "layers", "discoveries",
                                        "buildings", "trades", "codes", "cosmetics", "balance"})
            renamed[table + ".json"] =
                QString::fromStdString(*data.readFile(table + ".json")).replace(anyName, R"("my_\1")").toStdString();
        const auto content = quietContent("{}", renamed);
        QVERIFY(!content->economy.materials.idOf("iron_ore"));
        QCOMPARE(winsOf("balanced", content, 3), 3);
    }

    void plannersUseNewRowsAndBuyWhatCannotBeDug()
    {
        const auto content = quietContent(R"({
            "materials": {"pearl": {"trade_value": 4}, "charm": {}}, "machines": {"loom": {}, "astrolabe": {"activation_costs": [{"charm": 1}]}},
            "trades": {"pearls": {"building": "bronze_bell", "villager": "sells", "material": "pearl", "weight": 9}},
            "recipes": {"loom": {"category": "machine", "input_materials": {"wood": 2}, "result": {"id": "loom"}},
                        "charm": {"input_materials": {"pearl": 1, "glass": 1}, "result": {"id": "charm"}, "requires_machine": "loom"}}})");
        QCOMPARE(winsOf("balanced", content, 3), 3);
    }

    void anUnwinnableGameAndALoopOfRecipesDoNotHangAPlanner()
    {
        const auto content = quietContent(
            R"({"materials": {"hen": {}, "egg": {}}, "machines": {"astrolabe": {"activation_costs": [{"hen": 1, "gold": 999999}]}},
            "recipes": {"hen": {"input_materials": {"egg": 1}, "result": {"id": "hen"}}, "egg": {"input_materials": {"hen": 1}, "result": {"id": "egg"}},
                        "more_gold": {"input_materials": {"gold": 1}, "result": {"id": "gold", "count": 2}, "craft_time": 0}}})");
        QCOMPARE(playedBy("balanced", content, 1, 600).outcome(), Outcome::Playing);
    }

    void anUnknownBotIsRefusedWithTheNearMatch()
    {
        QCOMPARE(makeBot({"balancd"}, 1).error(), R"(no bot "balancd"; did you mean "balanced"?)");
        QCOMPARE(makeBot({"x"}, 1).error(), R"(no bot "x"; there are idle, random, balanced, greedy and cautious)");
    }

private:
    std::shared_ptr<const Content> m_shipped = contentOf(sampleData());
};

ASSAY_TEST_SUITE(BotTest)
#include "bot_test.moc"
