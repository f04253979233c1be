#include "support/checked.h"
#include "support/suite.h"

using namespace assay;

namespace {

const std::string endlessSchema = R"({"allOf": [{"$ref": "#"}]})";

/// "COLUMN: message" for each problem with a row.
std::string verdictOn(const std::string& row, const std::string& schema, FileTexts otherFiles = {})
{
    otherFiles.insert({{"project.assay", R"({"tables": {"t": {"files": "t.json", "row_schema": "s/row.json"}}})"},
                       {"t.json", "[\n" + row + "]"},
                       {"s/row.json", schema}});
    const CheckedProject project = test::checked(std::move(otherFiles));
    std::vector<std::string> problems;
    for (const Diagnostic& diagnostic : project.diagnostics())
        problems.push_back(fmt::format("{}: {}", diagnostic.where.column, diagnostic.message));
    return fmt::format("{}", fmt::join(problems, " | "));
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKeywordSaysWhatItWanted_data()
    {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* schema, const char* good, const char* bad, const char* verdict) {
            QTest::newRow(schema) << schema << good << bad << verdict;
        };
        row(R"({"type": "number"})", "1", R"("12")",
            R"(1: expected a number, found the string "12"; remove the quotes)");
        row(R"({"type": ["integer", "null"]})", "2.0", "2.5", "1: expected an integer or null, found the number 2.5");
        row(R"({"enum": ["ore", "metal"]})", R"("ore")", R"("metl")",
            R"(1: expected "ore" or "metal", found "metl"; did you mean "metal"?)");
        row(R"({"const": 9007199254740993})", "9007199254740993", "9007199254740992",
            "1: expected 9007199254740993, found the number 9007199254740992");
        row(R"({"minimum": 1})", "1", "0.5", "1: expected at least 1, found 0.5");
        row(R"({"exclusiveMaximum": 1})", "0.9", "1", "1: expected less than 1, found 1");
        row(R"({"minimum": 0, "exclusiveMinimum": true})", "1", "0", "1: expected more than 0, found 0");
        row(R"({"multipleOf": 0.1})", "0.3", "0.35", "1: 0.35 is not a multiple of 0.1");
        row(R"({"maxLength": 2})", R"("矿石")", R"("ore")", "1: expected at most 2 characters, found 3");
        row(R"({"pattern": "^a+$"})", R"("aa")", R"("aa\n")", R"(1: "aa\n" does not match the pattern ^a+$)");
        row(R"({"pattern": "^(a+)+$"})", R"("a")", R"("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab")",
            R"(1: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab" takes too long to match against the pattern ^(a+)+$)");
        row(R"({"minItems": 1})", "[0]", "[]", "1: expected at least 1 element, found 0");
        row(R"({"uniqueItems": true})", "[1, true]", "[1, 2, 1.0]", "8: the number 1.0 is in the array already");
        row(R"({"prefixItems": [{"type": "string"}], "items": false})", R"(["a"])", R"(["a", 1])",
            "7: no value is allowed here");
        row(R"({"required": ["speed"]})", R"({"speed": 1})", R"({"sped": 1})",
            R"(1: the field "speed" is missing; is "sped" meant to be it?)");
        row(R"({"properties": {"speed": {}}, "required": ["speed"], "additionalProperties": false})", R"({"speed": 1})",
            R"({"sped": 1})", R"(2: unknown field "sped"; did you mean "speed"?)");
        row(R"({"propertyNames": {"maxLength": 1}})", R"({"a": 1})", R"({"ab": 1})",
            "2: expected at most 1 character, found 2");
        row(R"({"patternProperties": {"^n_": {"type": "integer"}}})", R"({"x": ""})", R"({"n_x": true})",
            "9: expected an integer, found true");
        row(R"({"anyOf": [{"type": "string"}, {"type": "number", "minimum": 1}]})", R"("x")", "0",
            "1: expected at least 1, found 0");
        row(R"({"oneOf": [{"type": "string"}, {"type": "array"}]})", "[]", "1",
            "1: expected a string or an array, found the number 1");
        row(R"({"oneOf": [{"minimum": 0}, {"maximum": 5}]})", "9", "1",
            "1: the number 1 fits 2 alternatives, and may fit only one");
        row(R"({"contains": {"const": 1}, "maxContains": 1})", "[0, 1]", "[1, 1]",
            R"(1: expected 1 element, found 2 matching {"const": 1})");
        row(R"({"dependencies": {"a": ["b"]}})", "{}", R"({"a": 1})",
            R"(1: the field "b" is missing, and "a" needs it)");
        row(R"({"dependentSchemas": {"a": {"maxProperties": 1}}})", R"({"a": 1})", R"({"a": 1, "b": 1})",
            "1: expected at most 1 field, found 2");
        row(R"({"allOf": [{"properties": {"speed": {}}}], "unevaluatedProperties": false})", R"({"speed": 1})",
            R"({"sped": 1})", R"(2: unknown field "sped"; did you mean "speed"?)");
        row(R"({"allOf": [{"prefixItems": [{}]}], "unevaluatedItems": {"const": 0}})", "[1, 0]", "[1, 1]",
            "5: expected 0, found the number 1");
        row(R"({"pattern": "^\\p{Letter}$"})", R"("é")", R"("1")", R"(1: "1" does not match the pattern ^\p{Letter}$)");
        row(R"({"$ref": "#low", "$defs": {"x": {"$anchor": "low", "maximum": 1}}})", "1", "2",
            "1: expected at most 1, found 2");
        row(R"({"not": {"const": 0}})", "1", "0", "1: the number 0 is not allowed here");
        row(R"({"if": {"required": ["a"]}, "then": {"required": ["b"]}})", "{}", R"({"a": 1})",
            R"(1: the field "b" is missing)");
        row(R"({"$ref": "#/$defs/n", "$defs": {"n": {"items": {"$ref": "#/$defs/n"}, "maxItems": 1}}})", "[[[]]]",
            "[[1, 2]]", "2: expected at most 1 element, found 2");
    }

    void eachKeywordSaysWhatItWanted()
    {
        QFETCH(QString, schema);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, verdict);
        COMPARE_TEXT(verdictOn(good.toStdString(), schema.toStdString()), "");
        COMPARE_TEXT(verdictOn(bad.toStdString(), schema.toStdString()), verdict.toStdString());
    }

    void everyBadRowIsReported()
    {
        COMPARE_TEXT(
            verdictOn("-1, 1, -2, -3", R"({"minimum": 0})"),
            "1: expected at least 0, found -1 | 8: expected at least 0, found -2 | 12: expected at least 0, found -3");
    }

    void aRefReachesAnotherFileOfTheProject()
    {
        COMPARE_TEXT(
            verdictOn("0", R"({"$ref": "../common.json#/tier"})", {{"common.json", R"({"tier": {"minimum": 1}})"}}),
            "1: expected at least 1, found 0");
    }

    void aUrlIsFoundThroughTheProjectsMapOrBesideTheSchema()
    {
        const std::string project = R"({"tables": {"t": {"files": "t.json", "row_schema": "s/row.json"}},
                                        "schema_folders": {"https://example.com/v1/": "vendor"}})";
        COMPARE_TEXT(verdictOn("0", R"({"$ref": "https://example.com/v1/a%20b.json"})",
                               {{"project.assay", project},
                                {"vendor/a b.json", R"({"$ref": "/v1/tier.json"})"},
                                {"vendor/tier.json", R"({"minimum": 1})"}}),
                     "1: expected at least 1, found 0");
        for (const std::string ref : {"tier.json", "https://example.com/x/tier.json"}) {
            COMPARE_TEXT(verdictOn("0", R"({"$id": "https://example.com/x/row.json", "$ref": ")" + ref + "\"}",
                                   {{"s/tier.json", R"({"minimum": 1})"}}),
                         "1: expected at least 1, found 0");
        }
    }

    void aRecursiveRefLeadsToTheOutermostAnchor()
    {
        COMPARE_TEXT(verdictOn("[[1, 2]]", R"({"$recursiveAnchor": true, "$ref": "tree.json", "maxItems": 1})",
                               {{"s/tree.json", R"({"$recursiveAnchor": true, "items": {"$recursiveRef": "#"}})"}}),
                     "2: expected at most 1 element, found 2");
    }

    void aFailedOneOfReportsTheBranchThatWasMeant()
    {
        const std::string tagged = R"({"oneOf": [
            {"properties": {"kind": {"const": "heal"}}},
            {"properties": {"kind": {"enum": ["burn", "shock"]}, "dps": {"minimum": 1}}, "required": ["seconds"]}]})";
        COMPARE_TEXT(verdictOn(R"({"kind": "burn", "dps": 0})", tagged),
                     R"(1: the field "seconds" is missing | 25: expected at least 1, found 0)");
        COMPARE_TEXT(verdictOn(R"({"kind": "brun"})", tagged),
                     R"(10: expected "heal", "burn" or "shock", found "brun"; did you mean "burn"?)");

        const std::string byFields = R"({"oneOf": [{"required": ["radius"]},
            {"properties": {"w": {"minimum": 1}, "h": {"minimum": 1}}, "required": ["w", "h"]}]})";
        COMPARE_TEXT(verdictOn(R"({"w": 0, "h": 0})", byFields),
                     "7: expected at least 1, found 0 | 15: expected at least 1, found 0");
        COMPARE_TEXT(verdictOn("3", R"({"oneOf": [{"const": 1}, {"const": 2}]})"),
                     "1: expected 1 or 2, found the number 3");
        COMPARE_TEXT(verdictOn("[0]", R"({"anyOf": [{"items": {"type": "string"}}, {"items": {"minimum": 1}}]})"),
                     "2: expected at least 1, found 0");
    }

    void recursiveAlternativesDoNotTakeExponentialTime()
    {
        const std::string deep = std::string(100, '[') + "0" + std::string(100, ']');
        COMPARE_TEXT(verdictOn(deep, R"({"type": "array", "anyOf": [{"items": {"$ref": "#"}},
                                                                    {"prefixItems": [{"$ref": "#"}]}]})"),
                     "101: expected an array, found the number 0");
    }

    void whatCannotBeCheckedIsRefusedByName()
    {
        COMPARE_TEXT(verdictOn("[]", R"({"$schema": "urn:example:mine"})"),
                     R"(2: the "$schema" "urn:example:mine" is not supported; name draft 4, 6, 7, 2019-09 or 2020-12)");
        COMPARE_TEXT(verdictOn("1", R"({"$ref": "urn:example:s"})"),
                     R"(2: the "$ref" "urn:example:s" names no file in the project; nothing is fetched, but )"
                     R"("schema_folders" can say where a copy is)");
        COMPARE_TEXT(verdictOn("1", R"({"type": "nubmer"})"), R"(2: no type "nubmer"; did you mean "number"?)");
        QVERIFY(verdictOn("1", endlessSchema).find("leads back to itself") != std::string::npos);
        QVERIFY(verdictOn("1", R"({"pattern": "["})").find("not a regular expression") != std::string::npos);
    }

    void keywordsOutsideTheStandardAreIgnored() { COMPARE_TEXT(verdictOn("1", R"({"x-unit": "s", "widget": 3})"), ""); }
};

ASSAY_TEST_SUITE(SchemaTest)
#include "schema_test.moc"
