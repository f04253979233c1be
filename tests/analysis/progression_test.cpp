#include "support/checked.h"
#include "support/suite.h"

#include "analysis/progression/neighbourhood.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

using namespace assay;
using namespace assay::progression;

namespace {

/// A project whose items are all the names that `recipes` holds, and `moreItems`. A recipe has "in" and "out", maps of
/// amounts; "any", a list of such maps of which one entry each will do; "at", a list of gates; and "time".
ProjectState projectOf(const std::string& recipes, const std::string& settings = "",
                       const std::string& moreItems = "{}")
{
    nlohmann::json items = nlohmann::json::parse(moreItems);
    for (const auto& recipe : nlohmann::json::parse(recipes)) {
        nlohmann::json maps = recipe.value("any", nlohmann::json::array());
        for (const char* side : {"in", "out"})
            maps.push_back(recipe.value(side, nlohmann::json::object()));
        for (const auto& map : maps) {
            for (const auto& entry : map.items())
                items.emplace(entry.key(), nlohmann::json::object());
        }
        for (const auto& gate : recipe.value("at", nlohmann::json::array()))
            items.emplace(gate.get<std::string>(), nlohmann::json::object());
    }
    items.erase("typo");
    const std::string project = R"({"tables": {"items": {"files": "items.json"}, "recipes": {"files": "recipes.json"}},
        "recipes": [{"table": "recipes", "time": "/time",
          "inputs": [{"each": "/in/*", "item": "#key", "amount": "", "to": "items"},
                     {"each": "/any/*", "any_of": "/*", "item": "#key", "amount": "", "to": "items"}],
          "outputs": {"each": "/out/*", "item": "#key", "amount": "", "to": "items"},
          "requires": {"each": "/at/*", "to": "items"}}])" +
                                (settings.empty() ? "" : ", " + settings) + "}";
    return ProjectState(
        test::checked({{"project.assay", project}, {"items.json", items.dump()}, {"recipes.json", recipes}})
            .snapshot());
}

std::string findingsOf(const ProjectState& state)
{
    std::string text;
    for (const Diagnostic& one : problemsWithProgression(state))
        text += fmt::format("{} {}: {}\n", codeName(one.code), one.address, one.message);
    return text;
}

std::string figuresOf(const Progression& result, const std::string& id)
{
    const ItemId item = result.graph.findItem("items", id).value();
    if (!result.steps[item])
        return "never";
    return fmt::format("step {}, cost {:.5g}, time {:.5g}", *result.steps[item], result.costs[item].value().raw,
                       result.costs[item]->time);
}

constexpr const char* startsWithA = R"("start": ["items/a"])";

/// Few enough items and recipes that the answers can be had by brute force.
nlohmann::json randomRecipes(std::mt19937& random, int items, int count)
{
    nlohmann::json recipes;
    const auto name = [&] { return std::string(1, static_cast<char>('a' + random() % items)); };
    for (int index = 0; index < count; ++index) {
        nlohmann::json& recipe = recipes["r" + std::to_string(index)];
        for (const char* side : {"in", "out"}) {
            for (auto more = 1 + random() % 2; more > 0; --more)
                recipe[side][name()] = 1 + random() % 3;
        }
    }
    return recipes;
}

/// Whether some runs of the recipes, up to six of each, lose nothing and gain something.
bool gainsByBruteForce(const nlohmann::json& recipes)
{
    std::vector<std::array<int, 3>> changes;
    for (const auto& recipe : recipes) {
        auto& change = changes.emplace_back();
        for (const auto& [side, sign] : {std::pair("in", -1), std::pair("out", 1)}) {
            for (const auto& entry : recipe[side].items())
                change[entry.key()[0] - 'a'] += sign * entry.value().get<int>();
        }
    }
    for (int choice = 0; choice < std::pow(7, changes.size()); ++choice) {
        std::array<int, 3> net{};
        for (int rest = choice; const auto& change : changes) {
            for (std::size_t item = 0; item < net.size(); ++item)
                net[item] += rest % 7 * change[item];
            rest /= 7;
        }
        if (std::ranges::min(net) >= 0 && std::ranges::max(net) > 0)
            return true;
    }
    return false;
}

} // namespace

class ProgressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void finds_data()
    {
        QTest::addColumn<QString>("recipes");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* recipes, const char* settings, const char* expected) {
            QTest::newRow(name) << recipes << settings << QString(expected) + (*expected != 0 ? "\n" : "");
        };
        row("more scrap back",
            R"({"cast": {"in": {"scrap": 3}, "out": {"bar": 1}}, "break": {"in": {"bar": 1}, "out": {"scrap": 4}}})",
            "",
            R"(gainful-loop recipes/break/out/scrap: a loop gives back all it takes and gains 1 "scrap" from 1 x "cast" and 1 x "break")");
        row("as much scrap back",
            R"({"cast": {"in": {"scrap": 3}, "out": {"bar": 1}}, "break": {"in": {"bar": 1}, "out": {"scrap": 3}}})",
            "", "");
        row("a loop that uses up coal",
            R"({"smelt": {"in": {"ore": 1, "coal": 1}, "out": {"bar": 1}}, "crush": {"in": {"bar": 1}, "out": {"ore": 2}},
                "mine": {"out": {"coal": 1}}})",
            "", "");
        row("tenths that only nearly add up",
            R"({"x": {"in": {"a": 0.3}, "out": {"b": 3}}, "y": {"in": {"b": 1}, "out": {"a": 0.1}}})", "", "");
        row("a catalyst that is all it takes", R"({"milk": {"in": {"cow": 1}, "out": {"cow": 1, "milk": 2}}})", "",
            R"(gainful-loop recipes/milk/out/milk: a loop gives back all it takes and gains 2 "milk" from 1 x "milk")");
        row("a loop through an alternative, with a recipe to spare",
            R"({"x": {"any": [{"a": 9, "b": 1}], "out": {"c": 1}}, "y": {"in": {"c": 1}, "out": {"b": 2}},
                "spare": {"in": {"b": 1}, "out": {"c": 0.1, "dust": 50}}})",
            "",
            R"(gainful-loop recipes/y/out/b: a loop gives back all it takes and gains 1 "b" from 1 x "x" and 1 x "y")");
        row("an amount that is no number", R"({"x": {"in": {"a": "2d6"}, "out": {"a": 2}}})", "", "");

        row("A or C", R"({"b": {"any": [{"a": 1, "c": 1}], "out": {"b": 1}}, "c": {"in": {"b": 1}, "out": {"c": 1}}})",
            startsWithA, "");
        row("A and C", R"({"b": {"in": {"a": 1, "c": 1}, "out": {"b": 1}}, "c": {"in": {"b": 1}, "out": {"c": 1}}})",
            startsWithA,
            R"(unreachable recipes/b/in/c: "b" needs "c", which needs "b" (recipes/c/in/b); this locks 2 items)");
        row("no start, so nothing is unreachable", R"({"b": {"in": {"c": 1}, "out": {"b": 1}}})", "", "");
        row("one cause for a long chain",
            R"({"b": {"in": {"a": 1}, "at": ["oven"], "out": {"b": 1}}, "c": {"in": {"b": 1}, "out": {"c": 1}},
                "d": {"in": {"c": 1}, "out": {"d": 1}}})",
            startsWithA,
            R"(unreachable recipes/b/at/0: nothing gives "oven", which is needed for "b"; this locks 4 items)");
        row("a cause behind another",
            R"({"b": {"in": {"x": 1}, "at": ["b"], "out": {"b": 1}}, "c": {"in": {"a": 1, "x": 1}, "out": {"c": 1}}})",
            startsWithA,
            R"(unreachable items/x: nothing gives "x", which is needed for "b" and 1 more; this locks 2 items
unreachable recipes/b/at/0: "b" needs "b")");
        row("alternatives that are all missing",
            R"({"b": {"in": {"a": 1}, "any": [{"x": 1, "y": 1}], "out": {"b": 1}}})", startsWithA,
            R"(unreachable recipes/b/any/0/x: nothing gives "x", which is needed for "b"; this locks 2 items)");
        row("a misspelt input locks nothing", R"({"b": {"in": {"a": 1, "typo": 1}, "out": {"b": 1}}})", startsWithA,
            R"(unknown-reference recipes/b/in/typo: no item "typo")");
        row("a start that is no row", R"({"b": {"in": {"c": 1}, "out": {"b": 1}}})", R"("start": ["items/nothing"])",
            R"(project : no item "nothing")");

        row("an ignored finding", R"({"x": {"in": {"a": 1}, "out": {"a": 2}}})",
            R"("ignore": [{"code": "gainful-loop", "at": "recipes/x", "reason": "farming"}])", "");
        row("an ignore that covers nothing", R"({"x": {"in": {"a": 1}, "out": {"a": 1}}})",
            R"("ignore": [{"code": "gainful-loop", "at": "recipes/x", "reason": "farming"}])",
            R"(unused-ignore : there is no "gainful-loop" problem at "recipes/x" to ignore)");
    }

    void finds()
    {
        QFETCH(QString, recipes);
        QFETCH(QString, settings);
        QFETCH(QString, expected);
        COMPARE_TEXT(findingsOf(projectOf(recipes.toStdString(), settings.toStdString())), expected.toStdString());
    }

    void listsWhatNothingMakesOrUses()
    {
        const ProjectState state =
            projectOf(R"({"b": {"in": {"a": 1}, "out": {"b": 1}}})", startsWithA, R"({"idle": {}})");
        COMPARE_TEXT(findingsOf(state), "unused-item items/idle: nothing makes or uses \"idle\"\n");
        const Progression result = *analyze(state);
        const auto idOf = [&](const char* id) { return result.graph.findItem("items", id).value(); };
        QCOMPARE(result.unmade, std::vector{idOf("idle")});
        QCOMPARE(result.unused, (std::vector{idOf("b"), idOf("idle")}));
    }

    void theCheapestWayNeedNotBeTheFirst()
    {
        const Progression result = *analyze(projectOf(
            R"({"dig": {"out": {"ore": 2}, "time": 1}, "crude": {"in": {"ore": 5}, "out": {"bar": 1}, "time": 1},
                "oven": {"in": {"bar": 2}, "out": {"oven": 1}}, "fine": {"in": {"ore": 6}, "at": ["oven"], "out": {"bar": 3}, "time": 6},
                "cheat": {"in": {"ore": 1}, "at": ["wand"], "out": {"bar": 9}},
                "nail": {"any": [{"bar": 1, "ore": 9}], "out": {"nail": 4}, "time": 1}})",
            R"("start": [])"));
        COMPARE_TEXT(figuresOf(result, "ore"), "step 0, cost 1, time 0.5");
        COMPARE_TEXT(figuresOf(result, "bar"), "step 1, cost 2, time 3");
        COMPARE_TEXT(figuresOf(result, "oven"), "step 2, cost 4, time 6");
        COMPARE_TEXT(figuresOf(result, "nail"), "step 1, cost 0.5, time 1");
        COMPARE_TEXT(figuresOf(result, "wand"), "never");
    }

    void aGainfulLoopMakesNothingCheaper()
    {
        const Progression result = *analyze(projectOf(
            R"({"cast": {"any": [{"junk": 9, "scrap": 3}], "out": {"bar": 1}}, "break": {"in": {"bar": 1}, "out": {"scrap": 4}}})",
            R"("start": ["items/junk"])"));
        COMPARE_TEXT(figuresOf(result, "bar"), "step 1, cost 9, time 0");
        COMPARE_TEXT(figuresOf(result, "scrap"), "step 2, cost 2.25, time 0");
    }

    void withNoSourcesWhatMustBeRawIsTakenAsRaw()
    {
        const Progression result = *analyze(projectOf(
            R"({"pack": {"in": {"ingot": 9}, "out": {"block": 1}}, "unpack": {"in": {"block": 1}, "out": {"ingot": 9}},
                "pick": {"in": {"ingot": 3, "stick": 2}, "at": ["pick"], "out": {"pick": 1}}})"));
        COMPARE_TEXT(figuresOf(result, "block"), "step 1, cost 9, time 0");
        COMPARE_TEXT(figuresOf(result, "pick"), "step 1, cost 5, time 0");
    }

    void aBrokenTableStopsTheAnalysis()
    {
        const Snapshot whole = projectOf(R"({"b": {"in": {"a": 1}, "out": {"b": 1}}})", startsWithA).snapshot();
        const auto result = analyze(ProjectState(whole.withChange({{"items.json", {Splice{{0, 1}, ""}}}})));
        COMPARE_TEXT(result ? "" : result.error(), "items cannot be read in full");
    }

    void loopsAgreeWithBruteForceAndHaveNoRecipeToSpare()
    {
        std::mt19937 random(5);
        int withLoops = 0;
        for (int round = 0; round < 150; ++round) {
            const nlohmann::json recipes = randomRecipes(random, 3, 3);
            const Progression result = *analyze(projectOf(recipes.dump()));
            QVERIFY2(result.loops.isComplete && (!result.loops.found.empty() || !gainsByBruteForce(recipes)),
                     recipes.dump().c_str());
            for (const Loop& loop : result.loops.found) {
                ++withLoops;
                nlohmann::json own;
                std::map<std::string, double> net;
                for (const auto& [way, times] : loop.parts) {
                    const nlohmann::json& recipe = own[result.graph.ways[way].name] =
                        recipes[result.graph.ways[way].name];
                    for (const auto& entry : recipe["in"].items())
                        net[entry.key()] -= times * entry.value().get<double>();
                    for (const auto& entry : recipe["out"].items())
                        net[entry.key()] += times * entry.value().get<double>();
                }
                QVERIFY(!loop.gains.empty());
                for (const Portion& gain : loop.gains)
                    net[result.graph.items[gain.item].name] -= gain.amount;
                QVERIFY2(std::ranges::all_of(net, [](auto& one) { return std::abs(one.second) < 1e-6; }),
                         recipes.dump().c_str());
                for (const auto& spared : own.items()) {
                    nlohmann::json rest = own;
                    rest.erase(spared.key());
                    QVERIFY2(!gainsByBruteForce(rest), recipes.dump().c_str());
                }
            }
        }
        QVERIFY(withLoops > 20);
    }

    void stepsAgreeWithANaiveSearchAndEveryLockHasAFinding()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 100; ++round) {
            const nlohmann::json recipes = randomRecipes(random, 6, 7);
            std::map<std::string, int> steps{{"a", 0}};
            const auto canRun = [&](const nlohmann::json& recipe, int step) {
                return std::ranges::all_of(recipe["in"].get<std::map<std::string, int>>(), [&](auto& input) {
                    return steps.contains(input.first) && steps[input.first] < step;
                });
            };
            for (int step = 1; step < 9; ++step) {
                for (const auto& recipe : recipes) {
                    for (const auto& output : recipe["out"].items()) {
                        if (canRun(recipe, step))
                            steps.emplace(output.key(), step);
                    }
                }
            }
            const Progression result = *analyze(projectOf(recipes.dump(), startsWithA, R"({"a": {}})"));
            for (ItemId item = 0; item < result.graph.items.size(); ++item) {
                const auto step = steps.find(result.graph.items[item].name);
                QCOMPARE(result.steps[item].value_or(-1), step == steps.end() ? -1 : step->second);
            }
            QCOMPARE(std::ranges::count(result.findings, Code::Unreachable, &Diagnostic::code) == 0,
                     std::all_of(recipes.begin(), recipes.end(), [&](auto& recipe) { return canRun(recipe, 99); }));
        }
    }

    void aNeighbourhoodSaysWhatItLeavesOut()
    {
        nlohmann::json recipes;
        for (int index = 0; index < 30; ++index)
            recipes[std::to_string(index)] = {{"in", {{"a", 1}}}, {"out", {{"x" + std::to_string(index), 1}}}};
        const Progression result = *analyze(projectOf(recipes.dump(), startsWithA));
        const ItemId a = result.graph.findItem("items", "a").value();
        QCOMPARE(neighbourhoodOf(result, {a}).usersLeftOut.at(a), 22U);
        QCOMPARE(neighbourhoodOf(result, {.centre = a, .widenings = {{a, 1}}}).usersLeftOut.at(a), 14U);
        QCOMPARE(neighbourhoodOf(result, {.centre = a, .stepsAfter = 0}).ways.size(), 1U);
    }
};

ASSAY_TEST_SUITE(ProgressionTest)
#include "progression_test.moc"
