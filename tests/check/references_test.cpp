#include "support/checked.h"
#include "support/suite.h"

#include "check/ignores.h"

using namespace assay;
using test::checked;
using test::lines;

namespace {

CheckedProject withReferences(const std::string& rules, const std::string& items, const std::string& recipes)
{
    return checked({{"project.assay", R"({"tables": {"items": {"files": "items.json", "key": "id"},
                        "recipes": {"files": "recipes.json"}}, "references": [)" +
                                          rules + "]}"},
                    {"items.json", items},
                    {"recipes.json", recipes}});
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMissNamesItsPlaceAddressAndTheLikelyRow()
    {
        const auto project = withReferences(R"({"table": "recipes", "path": "/in/@", "to": "items"})",
                                            R"({"iron_ore": {}})", "{\"bar\": {\n  \"in\": {\"irn_ore\": 2}}}");
        COMPARE_TEXT(lines(project.diagnostics()),
                     R"(recipes.json:2:10: error: no item "irn_ore"; did you mean "iron_ore"? [unknown-reference])");
        COMPARE_TEXT(project.diagnostics()[0].address, "recipes/bar/in/irn_ore");
    }

    void nullAndTheEmptyStringAreNoReference()
    {
        const auto project = withReferences(R"({"table": "recipes", "path": "/in/*", "to": "items"})", "{}",
                                            R"({"a": {"in": [null, ""]}, "b": {}})");
        COMPARE_TEXT(lines(project.diagnostics()), "");
    }

    void aKeyInDigitsMatchesANumericId()
    {
        for (const std::string path : {"#id", "#key"}) {
            const auto project = withReferences(R"({"table": "recipes", "path": ")" + path + R"(", "to": "items"})",
                                                R"([{"id":1},{"id":3},{}])", R"({"2": {}, "3": {}})");
            COMPARE_TEXT(lines(project.diagnostics()), R"(recipes.json:1:2: error: no item "2" [unknown-reference])");
        }
    }

    void theFirstMatchingRuleApplies()
    {
        const auto project = withReferences(
            R"({"table": "recipes", "each": "/parts/*", "where": {"/2": ["LIST"]}, "path": "/0", "to": "recipes"},
               {"table": "recipes", "path": "/parts/*/0", "to": "items"})",
            R"({"nail": {}})", R"({"kit": {"parts": [["nail", 1], ["kit", 1, "LIST"], ["nail", 1, "LIST"]]}})");
        COMPARE_TEXT(lines(project.diagnostics()), R"(recipes.json:1:54: error: no recipe "nail" [unknown-reference])");
    }

    void aReferenceCanGoByAnotherFieldAndHaveToAgree()
    {
        const auto project = withReferences(
            R"({"table": "recipes", "path": "/name", "to": "items", "field": "name", "agree": ["id"]})",
            R"([{"id": 1, "name": "apple"}])",
            R"({"a": {"name": "apple", "id": 1}, "b": {"name": "apple", "id": 2}, "c": {"name": "aple"}})");
        COMPARE_TEXT(
            lines(project.diagnostics()),
            R"(recipes.json:1:64: error: the id of items/1 is the number 1, not the number 2 [mismatched-reference]
recipes.json:1:82: error: no item with name "aple"; did you mean "apple"? [unknown-reference])");
    }

    void referencesToABrokenTableAreReportedOnceAsUnchecked()
    {
        std::vector<std::string> recipes;
        recipes.reserve(500);
        for (int row = 0; row < 500; ++row)
            recipes.push_back(fmt::format(R"("r{}": {{"out": "saw"}})", row));
        const auto project = withReferences(R"({"table": "recipes", "path": "/out", "to": "items"})", R"({"saw": {)",
                                            fmt::format("{{{}}}", fmt::join(recipes, ",")));
        COMPARE_TEXT(lines(project.diagnostics()),
                     R"(items.json:1:9: error: the file ends before this '{' is closed [syntax]
recipes.json:1:16: warning: 500 references to items could not be checked, because that table cannot be read in full [unchecked-reference])");
    }

    void aSyntaxErrorHidesNothingInOtherRows()
    {
        const auto project =
            withReferences(R"({"table": "recipes", "path": "/out", "to": "items"})", "{}",
                           "{\"a\": {\"out\": \"x\" \"n\": 1},\n\"b\": {\"out\": \"y\"},\n\"c\": {\"out\": z}}");
        COMPARE_TEXT(lines(project.diagnostics()), R"(recipes.json:1:18: error: a comma is missing here [syntax]
recipes.json:2:14: error: no item "y" [unknown-reference]
recipes.json:3:14: error: "z" is not a value; text needs double quotes [syntax])");
    }

    void anIdInTwoFilesOfOneTableIsOneError()
    {
        const auto project =
            checked({{"project.assay",
                      R"({"tables": {"tools": {"files": "tools/*.json"}, "skills": {"files": "skills.json"}}})"},
                     {"tools/a.json", R"({"saw": {}})"},
                     {"tools/b.json", "{\n\"saw\": {}}"},
                     {"skills.json", R"({"saw": {}})"}});
        COMPARE_TEXT(
            lines(project.diagnostics()),
            R"(tools/b.json:2:1: error: tools has another row "saw", in tools/a.json at line 1, column 2 [duplicate-id])");
    }

    void inheritanceIsCheckedAndSuppliesRequiredFields()
    {
        const auto project =
            checked({{"project.assay",
                      R"({"tables": {"mobs": {"files": "m.json", "inherits": "from", "row_schema": "s.json"}}})"},
                     {"s.json", R"({"required": ["hp"]})"},
                     {"m.json", R"({"base": {"hp": 1}, "kid": {"from": "base"},
"orphan": {"from": "bsae"},
"x": {"from": "y", "hp": 1}, "y": {"from": "x"}})"}});
        COMPARE_TEXT(lines(project.diagnostics()), R"(m.json:2:1: error: the field "hp" is missing [schema]
m.json:2:20: error: no mob "bsae"; did you mean "base"? [unknown-reference]
m.json:3:15: error: this row inherits from itself: x -> y -> x [inheritance-loop])");
    }

    void anIgnoreEntryCoversItsAddressAndSaysWhenItCoversNothing()
    {
        const auto project = checked({{"project.assay", R"({"tables": {"t": {"files": "t.json"}},
"references": [{"table": "t", "path": "/to", "to": "t"}], "ignore": [
{"code": "unknown-reference", "at": "t/old", "reason": "kept for old saves"},
{"code": "schema", "at": "t/old", "reason": "none left"}]})"},
                                      {"t.json", R"({"old": {"to": "x"}, "older": {"to": "y"}})"}});
        Diagnostics diagnostics = project.diagnostics();
        COMPARE_TEXT(
            lines(removeIgnored(project.snapshot().spec(), diagnostics)),
            R"(project.assay:4:1: warning: there is no "schema" problem at "t/old" to ignore [unused-ignore])");
        COMPARE_TEXT(lines(diagnostics), R"(t.json:1:38: error: no row "y" in t [unknown-reference])");
    }
};

ASSAY_TEST_SUITE(ReferencesTest)
#include "references_test.moc"
