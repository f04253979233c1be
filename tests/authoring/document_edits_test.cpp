#include "support/random_json.h"
#include "support/suite.h"

#include "authoring/document_edits.h"
#include "authoring/typed_text.h"

#include <nlohmann/json.hpp>

using namespace assay;

namespace {

std::string textOf(const Result<DocumentPtr>& result)
{
    return result ? (*result)->text() : "refused: " + result.error();
}

std::string afterSet(const std::string& text, std::string_view path, const std::string& json)
{
    return textOf(withValue(Document::read(text), splitSteps(path), Document::read(json)->root()));
}

std::string afterRemove(const std::string& text, std::string_view path)
{
    return textOf(withoutValue(Document::read(text), splitSteps(path)));
}

std::string typed(std::string_view text, std::initializer_list<SchemaType> allowed, const std::string& example = "null")
{
    TypeSet types = allowed.size() == 0 ? TypeSet::all() : TypeSet();
    for (const SchemaType type : allowed)
        types.add(type);
    const auto json = jsonFromTypedText(text, types, Document::read(example)->root());
    return json ? json->value_or("unset") : "refused: " + json.error();
}

} // namespace

class DocumentEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherNumbersKeepTheirSpelling()
    {
        COMPARE_TEXT(
            afterSet(R"({"a":{"v":1,"w":2.0,"x":1.50,"uid":9007199254740993,"name":"a"}})", "a/name", R"("b")"),
            R"({"a":{"v":1,"w":2.0,"x":1.50,"uid":9007199254740993,"name":"b"}})");
    }

    void aFloatStaysAFloat() { COMPARE_TEXT(afterSet(R"({"a":{"x":1.0}})", "a/x", "2"), R"({"a":{"x":2.0}})"); }

    void anEqualValueChangesNothing()
    {
        COMPARE_TEXT(afterSet(R"({"x":1.50, "s":"\u00e9"})", "x", "1.5"), R"({"x":1.50, "s":"\u00e9"})");
        COMPARE_TEXT(afterSet(R"({"x":1.50, "s":"\u00e9"})", "s", R"("é")"), R"({"x":1.50, "s":"\u00e9"})");
    }

    void markLineEndsAndTabsStay()
    {
        COMPARE_TEXT(afterSet("\xEF\xBB\xBF{\r\n\t\"sugar\":{\"rate\":1}\r\n}", "sugar/rate", "2"),
                     "\xEF\xBB\xBF{\r\n\t\"sugar\":{\"rate\":2}\r\n}");
    }

    void aCommentStaysWithItsField()
    {
        COMPARE_TEXT(afterSet("{\n  \"hp\": 5 // per level\n}", "mp", "2"),
                     "{\n  \"hp\": 5, // per level\n  \"mp\": 2\n}");
        COMPARE_TEXT(afterRemove("{\n  \"a\": 1,\n  // boss only\n  \"b\": 2\n}", "a"),
                     "{\n  // boss only\n  \"b\": 2\n}");
        COMPARE_TEXT(afterRemove("{\n  \"a\": 1, // of a\n  \"b\": 2 // of b\n}", "b"), "{\n  \"a\": 1 // of a\n}");
    }

    void settingAWholeRowTouchesOnlyWhatDiffers()
    {
        COMPARE_TEXT(
            afterSet("{\"r\": {\n  \"a\": 1.50, // keep\n  \"b\": 2,\n  \"c\": 3\n}}", "r", R"({"a":1.5,"c":4,"d":5})"),
            "{\"r\": {\n  \"a\": 1.50, // keep\n  \"c\": 4,\n  \"d\": 5\n}}");
    }

    void anElementKeepsItsCommentWhenOthersComeOrGo()
    {
        const std::string text = "{\"a\": [\n  1.5, // gold\n  2 // gems\n]}";
        COMPARE_TEXT(afterSet(text, "a", "[9, 1.5, 7, 2]"), "{\"a\": [\n  9,\n  1.5, // gold\n  7,\n  2 // gems\n]}");
        COMPARE_TEXT(afterSet(text, "a", "[2]"), "{\"a\": [\n  2 // gems\n]}");
    }

    void hugeIntegersAreWrittenExactly()
    {
        COMPARE_TEXT(afterSet("[6.0]", "0", "9999999999999999"), "[9999999999999999.0]");
        COMPARE_TEXT(afterSet("[18446744073709551616]", "0", "18446744073709551617"), "[18446744073709551617]");
    }

    void aStringKeptToAsciiStaysSo()
    {
        COMPARE_TEXT(afterSet(R"(["caf\u00e9"])", "0", R"("café!")"), R"(["caf\u00e9!"])");
    }

    void removingLeavesNoStrayComma()
    {
        COMPARE_TEXT(afterRemove("[1,2]", "1"), "[1]");
        COMPARE_TEXT(afterRemove("[1, 2, 3]", "1"), "[1, 3]");
        COMPARE_TEXT(afterRemove("[ 1, 2 ]", "0"), "[ 2 ]");
        COMPARE_TEXT(afterRemove("[\n  1\n]", "0"), "[]");
        COMPARE_TEXT(afterRemove("[\r\n  1,\r\n  2,\r\n]", "1"), "[\r\n  1,\r\n]");
        COMPARE_TEXT(afterRemove(R"({"hp":4,"hp":9,"mp":1})", "hp"), R"({"mp":1})");
    }

    void aNewRowIsLaidOutLikeItsNeighbours()
    {
        const std::string row = R"({"hp": 2, "tags": ["c","d"], "at": {"x":1}})";
        COMPARE_TEXT(
            afterSet("{\r\n\t\"a\" : {\r\n\t\t\"hp\" : 1,\r\n\t\t\"tags\" : [ \"a\", \"b\" ]\r\n\t}\r\n}", "b", row),
            "{\r\n\t\"a\" : {\r\n\t\t\"hp\" : 1,\r\n\t\t\"tags\" : [ \"a\", \"b\" ]\r\n\t},\r\n"
            "\t\"b\" : {\r\n\t\t\"hp\" : 2,\r\n\t\t\"tags\" : [ \"c\", \"d\" ],\r\n\t\t\"at\" : {\"x\" : "
            "1}\r\n\t}\r\n}");
        COMPARE_TEXT(afterSet(R"([{"hp":1}])", "-", row), R"([{"hp":1},{"hp":2,"tags":["c","d"],"at":{"x":1}}])");
        COMPARE_TEXT(afterSet("{}\n", "a", R"({"hp":1})"), "{\n  \"a\": {\"hp\": 1}\n}\n");
    }

    void missingContainersAreMadeOnTheWay()
    {
        COMPARE_TEXT(afterSet(R"({"a": 1})", "b/c/-", "2"), R"({"a": 1, "b": {"c": [2]}})");
        COMPARE_TEXT(afterSet(R"({"a": 1})", "a/b", "2"), R"(refused: the number 1 cannot have a field "b")");
        QVERIFY(afterSet("[1]", "5", "2").starts_with("refused: the array has 1 element"));
    }

    void editsOfUntidyTextsMatchTheSameEditsOfAValue()
    {
        test::RandomJson random(6);
        for (int round = 0; round < 1500; ++round) {
            nlohmann::json model = random.container(3);
            const bool takesLiberties = random.oneIn(2);
            DocumentPtr document = Document::read(random.text(model, takesLiberties));
            for (int step = 0; step < 4; ++step) {
                const JsonValue target = document->valueAt(random.below(document->reading().nodes.size()));
                JsonPath path = PathCursor(document->root()).pathTo(target.range().begin);
                const bool removes = !path.empty() && random.oneIn(3);
                if (!removes && target.isContainer() && random.oneIn(2))
                    path.push_back(target.isArray() ? "-" : random.key());
                const std::string pointer = path.empty() ? "" : '/' + joinSteps(path);
                const nlohmann::json value = random.value(2);
                // A huge integer that replaces a float becomes one, and would no longer compare equal.
                if (value.dump().find("1844674407") != std::string::npos)
                    continue;

                const std::string before = document->text();
                if (removes) {
                    model = model.patch({{{"op", "remove"}, {"path", pointer}}});
                    document = *withoutValue(document, path);
                } else {
                    model[nlohmann::json::json_pointer(pointer)] = value;
                    document = *withValue(document, path, Document::read(value.dump())->root());
                }
                const std::string story =
                    fmt::format("{}\n{} {}\n{}", before, pointer, removes ? "removed" : value.dump(), document->text());
                QVERIFY2(!document->hasSyntaxErrors() && toJson(document->root()) == model, story.c_str());
                QVERIFY2(takesLiberties || nlohmann::json::accept(document->text()), story.c_str());
            }
        }
    }

    void manyChildrenComeAndGoAtOnce()
    {
        test::RandomJson random(9);
        for (int round = 0; round < 1000; ++round) {
            const nlohmann::json model{0, 1, 2, 3, 4, 5};
            const bool takesLiberties = random.oneIn(2);
            const DocumentPtr added = Document::read("7");
            DocumentPtr document = Document::read(random.text(model, takesLiberties));
            document = *withValuesAfter(document, {"5"}, std::vector<NewChild>(2, {"", added->root()}));

            std::set<std::string> steps;
            auto expected = nlohmann::json::array();
            for (int position = 0; position < 8; ++position) {
                if (random.oneIn(3))
                    expected.push_back(position < 6 ? position : 7);
                else
                    steps.insert(std::to_string(position));
            }
            document = withoutChildren(document, {}, steps);
            QVERIFY2(!document->hasSyntaxErrors() && toJson(document->root()) == expected, document->text().c_str());
            QVERIFY2(takesLiberties || nlohmann::json::accept(document->text()), document->text().c_str());
        }
    }

    void typedNumbersAreReadExactlyOrRefused()
    {
        COMPARE_TEXT(typed(" 0.004 ", {SchemaType::Number}), "0.004");
        COMPARE_TEXT(typed("1,5", {SchemaType::Number}), "1.5");
        COMPARE_TEXT(typed("0,125", {SchemaType::Number}), "0.125");
        COMPARE_TEXT(typed(".5", {SchemaType::Number}), "0.5");
        COMPARE_TEXT(typed("1,500", {SchemaType::Number}),
                     "refused: 1,500 could mean 1500 or 1.500; type one of those");
        COMPARE_TEXT(typed("12x", {SchemaType::Number}), R"(refused: expected a number, but "12x" is not one)");
        COMPARE_TEXT(typed("", {SchemaType::Number}), "unset");
    }

    void typedTextTakesTheTypeOfItsPlace()
    {
        COMPARE_TEXT(typed("007", {SchemaType::String}), R"("007")");
        COMPARE_TEXT(typed("12", {SchemaType::Number, SchemaType::String}), "12");
        COMPARE_TEXT(typed("2 * tier", {SchemaType::Number, SchemaType::String}), R"("2 * tier")");
        COMPARE_TEXT(typed("12", {}, R"("old")"), R"("12")");
        COMPARE_TEXT(typed("12", {}, "3"), "12");
        QVERIFY(typed("12x", {}, "3").starts_with("refused"));
    }
};

ASSAY_TEST_SUITE(DocumentEditsTest)
#include "document_edits_test.moc"
