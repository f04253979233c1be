#include "support/suite.h"
#include "support/temp_project.h"

#include "rules/economy_rules.h"

using namespace assay;
using test::TempProject;

namespace {

/// "ADDRESS: MESSAGE" for each finding, a line each.
std::string economyFindings(const DataRegistry& data)
{
    Diagnostics problems;
    checkEconomy(data, problems);
    std::string lines;
    for (const Diagnostic& problem : problems)
        lines += (lines.empty() ? "" : "\n") + problem.address + ": " + problem.message;
    return lines;
}

std::string layersFile(const std::vector<std::pair<std::string, std::string>>& depths)
{
    std::string rows;
    char id = 'a';
    for (const auto& [start, end] : depths) {
        rows += fmt::format(R"({}{{"id": "{}", "depth_start": {}, "depth_end": {}}})", rows.empty() ? "" : ",", id++,
                            start, end);
    }
    return R"({"layers": [)" + rows + "]}";
}

} // namespace

class EconomyRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedDataPasses() { QCOMPARE(economyFindings(DataRegistry::load(TempProject::sample().path())), ""); }

    void reportsEachFaultOnce_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* file, const std::string& text, const char* expected) {
            QTest::newRow(name) << file << text.c_str() << expected;
        };
        row("layers out of order", "layers", layersFile({{"5", "9"}, {"0", "5"}}), "");
        row("gap", "layers", layersFile({{"0", "5"}, {"7", "9"}}),
            R"(layers/b/depth_start: layer "b" starts at depth 7, but "a" ends at 5, so there is a gap)");
        row("gap at the top", "layers", layersFile({{"1", "5"}}),
            R"(layers/a/depth_start: layer "a" starts at depth 1, but the surface ends at 0, so there is a gap)");
        row("overlap", "layers", layersFile({{"0", "9"}, {"4", "6"}, {"9", "12"}}),
            R"(layers/b/depth_start: layer "b" starts at depth 4, but "a" ends at 9, so they overlap)");
        row("upside down", "layers", layersFile({{"0", "5"}, {"5", "3"}, {"9", "12"}}),
            R"(layers/b/depth_end: layer "b" has no rows: it starts at depth 5 and ends at 3)");
        row("a depth that the schema faulted", "layers", layersFile({{"0", "\"x\""}, {"5", "9"}}), "");

        row("no default", "cosmetics", R"({"slot_order": ["hat"], "dyes": {}, "items": {"cap": {"slot": "hat"}}})",
            R"(cosmetic_slots/hat: slot "hat" has no item with "default": true)");
        row("no items at all", "cosmetics", R"({"slot_order": ["hat"], "dyes": {}, "items": {}})",
            R"(cosmetic_slots/hat: slot "hat" has no item with "default": true)");
        row("two defaults", "cosmetics", R"({"slot_order": ["hat"], "dyes": {}, "items": {
            "cap": {"slot": "hat", "default": true}, "fez": {"slot": "hat", "default": true}}})",
            R"(cosmetics/fez/default: slot "hat" already has a default, "cap")");
        row("a default in a misspelt slot", "cosmetics",
            R"({"slot_order": ["hat"], "dyes": {}, "items": {"cap": {"slot": "hatt", "default": true}}})", "");

        row("yield weights", "materials", R"({"ore": {"yield_weights": {"ore": 0}}, "mud": {"yield_weights": {}}})",
            "materials/ore/yield_weights: these weights sum to zero, so no drop can be chosen");
        row("weights that the schema faulted", "materials", R"({"ore": {"yield_weights": {"ore": -1}}})", "");
        row("layer weights", "layers",
            R"({"layers": [{"id": "a", "depth_start": 0, "depth_end": 1, "material_weights": {}}]})",
            "layers/a/material_weights: these weights sum to zero, so the layer is made of nothing");
        row("trade weights", "trades",
            R"({"a": {"building": "bell", "villager": "buys", "material": "m", "weight": 0}})",
            R"(trades/a/weight: the weights of the trades of "bell" sum to zero, so its villager has no offers)");

        row("crafting multiplier", "balance", R"({"crafting": {"speed_multiplier": 0}})",
            "balance/crafting/speed_multiplier: with a speed multiplier of zero, no order would ever be finished");
        row("machine multiplier", "machines", R"({"kiln": {"speed_multiplier": 0.0}})",
            "machines/kiln/speed_multiplier: with a speed multiplier of zero, no order would ever be finished");

        row("plain code", "codes", R"({"abc": {}})",
            R"(codes/abc: "abc" is no SHA-256 of 64 lower-case hex digits; if it is the code itself, write )"
            R"("b5d4045c3f466fa91fe2cc6abe79232a1a57cdf104f7a26e716e0a1e2789df78")");

        row("free astrolabe", "machines", R"({"astrolabe": {}})",
            R"(machines/astrolabe/activation_costs: the astrolabe needs at least one entry in "activation_costs")");
        row("result without an item", "recipes", R"({"a": {"category": "tool", "result": {}}})",
            R"(recipes/a/result: the result needs the "id" of the tool that this recipe makes)");
        row("repair with an item", "recipes", R"({"a": {"category": "repair", "result": {"id": "x"}}})",
            "recipes/a/result/id: a repair makes no item: remove the id, or change the category");
    }

    void reportsEachFaultOnce()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(economyFindings(DataRegistry::fromTexts({{file.toStdString() + ".json", text.toStdString()}})),
                 expected.toStdString());
    }

    void aRequiredNameMustExist()
    {
        const auto withBalance = [](const char* balance) {
            return economyFindings(
                DataRegistry::fromTexts({{"balance.json", balance}, {"materials.json", R"({"golf": {}})"}}));
        };
        QCOMPARE(withBalance("{}"), R"(balance/trading/currency: the game needs "gold" in materials as its currency, )"
                                    R"(unless balance/trading/currency names another; did you mean "golf"?)");
        QCOMPARE(withBalance(R"({"trading": {"currency": "golf"}})"), "");
        QCOMPARE(withBalance(R"({"trading": {"currency": "a reference error"}})"), "");
    }

    void wronglyTypedDataIsLeftToTheSchema()
    {
        for (const std::string table : {"materials", "recipes", "machines", "layers", "trades", "cosmetics"}) {
            for (const std::string odd : {"null", "7", "\"x\"", "[[]]"}) {
                const std::string row = fmt::format(
                    R"({{"yield_weights": {0}, "material_weights": {0}, "depth_start": {0}, "result": {0}, "slot": {0}}})",
                    odd);
                for (const std::string& text :
                     {odd,
                      fmt::format(R"({{"a": {0}, "b": {1}, "layers": [{0}, {1}], "items": {0}, "slot_order": ["s"]}})",
                                  odd, row)}) {
                    const auto data = DataRegistry::fromTexts({{table + ".json", text}});
                    QCOMPARE(table + text + economyFindings(data), table + text);
                }
            }
        }
    }
};

ASSAY_TEST_SUITE(EconomyRulesTest)
#include "economy_rules_test.moc"
