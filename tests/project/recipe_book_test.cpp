#include "support/checked.h"
#include "support/paths.h"
#include "support/suite.h"

#include "data/bellhold.h"
#include "project/recipe_book.h"

#include <fmt/format.h>

using namespace assay;

class RecipeBookTest : public QObject {
    Q_OBJECT

    static CheckedProject projectWith(const std::string& settings, const std::string& recipes = "{}")
    {
        return test::checked({{"project.assay", R"({"tables": {"items": {"files": "items.json"},
                                  "recipes": {"files": "recipes.json", "inherits": "like"}}, )" +
                                                    settings + "}"},
                              {"items.json", R"({"ore": {"wild": true}, "coal": {}, "bar": {}, "oven": {}, "7": {}})"},
                              {"recipes.json", recipes}});
    }

    static std::string textOf(const Snapshot& snapshot, const std::vector<Alternatives>& needs)
    {
        std::vector<std::string> all;
        for (const Alternatives& need : needs) {
            std::vector<std::string> options;
            for (const ItemMention& one : need) {
                options.push_back(fmt::format("{}{} {}", one.amount, one.isAmountKnown ? "" : "?",
                                              one.item ? snapshot.addressOf(*one.item) : nameOf(snapshot, one)));
            }
            all.push_back(fmt::format("{}", fmt::join(options, " or ")));
        }
        return fmt::format("{}", fmt::join(all, ", "));
    }

    static std::string textOf(const Snapshot& snapshot, const std::vector<BookRecipe>& recipes)
    {
        std::string text;
        for (const BookRecipe& recipe : recipes) {
            text +=
                fmt::format("{}: {} > {} [{}]{}\n", snapshot.addressOf(recipe.body.row, fieldOf(snapshot, recipe.body)),
                            textOf(snapshot, recipe.inputs), textOf(snapshot, recipe.outputs),
                            textOf(snapshot, recipe.gates), recipe.time ? recipe.time.source() : "");
        }
        return text;
    }

    static std::string recipesOf(const CheckedProject& project)
    {
        return textOf(project.snapshot(), RecipeBook(project.snapshot()).recipes());
    }

private Q_SLOTS:
    void readsMapsListsAlternativesAndInheritedFields()
    {
        const auto project = projectWith(
            R"("recipes": [{"table": "recipes", "time": "/time", "unless": {"old": true},
                "inputs": [{"each": "/in/*", "item": "#key", "amount": "", "to": "items"}],
                "outputs": [{"each": "/out", "item": "/id", "amount": "/count", "to": "items"}],
                "requires": [{"each": "/at", "any_of": "/*", "to": "items"}]}])",
            R"({"smelt": {"in": {"ore": 2, "caol": "1d4"}, "out": {"id": "bar"}, "at": ["oven", "coal"], "time": 3},
                "big": {"like": "smelt", "out": {"id": "bar", "count": 4}, "at": []}, "gone": {"old": true}})");
        COMPARE_TEXT(recipesOf(project),
                     "recipes/smelt: 2 items/ore, 1? caol > 1 items/bar [1 items/oven or 1 items/coal]3\n"
                     "recipes/big: 2 items/ore, 1? caol > 4 items/bar []3\n");
    }

    void countsTheCellsOfAGridAndFindsSeveralRecipesInARow()
    {
        const auto project = projectWith(
            R"("references": [{"table": "recipes", "path": "/*/shape/*/*", "to": "items"}],
               "recipes": [{"table": "recipes", "each": "/*", "inputs": {"each": "/shape/*/*"},
                            "outputs": {"item": "#id", "to": "items"}}])",
            R"({"oven": [{"shape": [[7, null], [7, "ore"]]}, {"shape": [["bar"]]}]})");
        COMPARE_TEXT(recipesOf(project), "recipes/oven/0: 2 items/7, 1 items/ore > 1 items/oven []\n"
                                         "recipes/oven/1: 1 items/bar > 1 items/oven []\n");
    }

    void aSourceCanBeTheRowsThatMeetACondition()
    {
        const auto project = projectWith(R"("sources": [{"table": "items", "path": "#id", "where": {"wild": true}}])");
        const RecipeBook book(project.snapshot());
        COMPARE_TEXT(textOf(project.snapshot(), {book.supplies(book.spec().supplies.at(0))}), "1 items/ore");
    }

    void bellholdsResultIsInTheTableOfItsCategory()
    {
        const Snapshot snapshot = Snapshot::load(test::sourceDir() / "data", optionsWithBellhold());
        const TableIndex recipes = *snapshot.findTable("recipes");
        const RecipeBook book(snapshot);
        const std::string text = textOf(snapshot, book.recipesIn({recipes, *snapshot.table(recipes).find("kiln")}));
        QVERIFY2(text.find("materials/clay") < text.find("> 1 machines/kiln [1 machines/workbench]"), text.c_str());
        QVERIFY2(text.find("machines/kiln") != std::string::npos, text.c_str());
        QVERIFY(book.spec().isComplete);
    }

    void aMistakeIsOneProjectErrorAndDropsItsRule_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("message");
        const auto recipe = [](const char* name, const QString& rest, const char* message) {
            QTest::newRow(name) << R"("recipes": [{"table": "recipes", )" + rest + "}]" << message;
        };
        recipe("no outputs", R"("inputs": [])", R"("outputs" is missing)");
        recipe("misspelt", R"("outputs": [], "input": [])", R"(unknown setting "input"; did you mean "inputs"?)");
        recipe("table", R"("outputs": [{"item": "/a", "to": "itms"}])", R"(no table "itms"; did you mean "items"?)");
        recipe("no target", R"("outputs": [{"item": "/a"}])",
               R"(no reference covers "/a" of recipes; say in "to" which table these items are in)");
        recipe("many amounts", R"("outputs": [{"amount": "/*", "to": "items"}])",
               R"("amount" leads to one number, so it cannot hold *)");
        recipe("keys", R"("outputs": [{"each": "/a/@", "to": "items"}])",
               R"("each" finds values, so it cannot end in @ or #key)");
        QTest::newRow("start") << R"("start": ["oven"])"
                               << R"(expected a row as TABLE/ROW, found the string "oven")";
        QTest::newRow("sources") << R"("sources": 3)"
                                 << "expected an array, found the number 3";
    }

    void aMistakeIsOneProjectErrorAndDropsItsRule()
    {
        QFETCH(QString, settings);
        QFETCH(QString, message);
        const auto project = projectWith(settings.toStdString());
        QCOMPARE(project.diagnostics().size(), 1U);
        QVERIFY(project.diagnostics()[0].code == Code::Project);
        COMPARE_TEXT(project.diagnostics()[0].message, message.toStdString());
        const RecipeSpec spec = recipeSpecOf(project.snapshot().spec());
        QVERIFY(spec.recipes.empty() && spec.startRows.empty() && !spec.isComplete);
    }
};

ASSAY_TEST_SUITE(RecipeBookTest)
#include "recipe_book_test.moc"
