#include "support/random_json.h"
#include "support/suite.h"

#include "authoring/merge.h"

#include <nlohmann/json.hpp>

using namespace assay;

class MergeTest : public QObject {
    Q_OBJECT

    /// The merged text, then each conflict's path.
    static std::string merged(const std::string& base, const std::string& ours, const std::string& theirs,
                              const std::set<JsonPath>& keepOurs = {})
    {
        const TableSpec rows{.rows = {*PathPattern::parse("/*")}, .keys = {{"id"}}};
        const std::array tables{&rows};
        const MergeResult result =
            mergeDocuments(*Document::read(base), *Document::read(ours), Document::read(theirs), tables, keepOurs);
        std::string text = result.document->text();
        for (const MergeConflict& conflict : result.conflicts)
            text += " !" + joinSteps(conflict.path);
        return text;
    }

private Q_SLOTS:
    void aRowWithANewIdSurvivesBesideTheirNewRow()
    {
        COMPARE_TEXT(
            merged(R"({"d": [{"id": "r"}]})", R"({"d": [{"id": "s"}]})", R"({"d": [{"id": "r"}, {"id": "w"}]})"),
            R"({"d": [{"id": "w"}, {"id": "s"}]})");
    }

    void anEditFollowsItsRowOrFieldToItsNewName()
    {
        const char* base = R"({"a": {"hp": 1, "mp": 5}})";
        COMPARE_TEXT(merged(base, R"({"z": {"hp": 1, "mp": 5}})", R"({"a": {"hp": 2, "mp": 5}})"),
                     R"({"z": {"hp": 2, "mp": 5}})");
        COMPARE_TEXT(merged(base, R"({"a": {"hp": 2, "mp": 6}})", R"({"a": {"life": 1, "mp": 5}})"),
                     R"({"a": {"life": 2, "mp": 6}})");
    }

    void ourCommentsAndOurOrderSurviveTheirEdits()
    {
        COMPARE_TEXT(merged("{\n  \"a\": 1,\n  \"b\": 2\n}",
                            "{\n  \"b\": 2, // ours\n  \"a\": 1,\n  // new\n  \"c\": [3 /* why */]\n}",
                            "{\n  // theirs\n  \"a\": 5,\n  \"b\": 2\n}"),
                     "{\n  \"b\": 2, // ours\n  // new\n  \"c\": [3 /* why */],\n  // theirs\n  \"a\": 5\n}");
    }

    void arraysThatNoTableDescribesAreMatchedByWhatNamesTheirElements()
    {
        COMPARE_TEXT(merged(R"({"d": [{"Nom": "a", "n": 1}]})", R"({"d": [{"Nom": "z"}, {"Nom": "a", "n": 2}]})",
                            R"({"d": [{"Nom": "a", "n": 1, "m": 1}, {"Nom": "b"}]})"),
                     R"({"d": [{"Nom": "z"}, {"Nom": "a", "n": 2, "m": 1}, {"Nom": "b"}]})");
        COMPARE_TEXT(merged(R"({"d": [{"Nom": "a"}]})", R"({"d": [{"Nom": "b"}]})", R"({"d": [{"Nom": "c"}]})"),
                     R"({"d": [{"Nom": "c"}]} !d/0/Nom)");
        COMPARE_TEXT(merged(R"({"t": ["a"]})", R"({"t": ["a", "b"]})", R"({"t": ["a", "c"]})"),
                     R"({"t": ["a", "c", "b"]})");
    }

    void differentCellsBothSurviveWithTheirComments()
    {
        COMPARE_TEXT(merged(R"({"a": 1, "b": 2, "c": 3})", R"({"a": 1.50, "n": 0, "b": 2})",
                            R"({"a": 1, /* why */ "b": 9, "c": 3})"),
                     R"({"a": 1.50, "n": 0, /* why */ "b": 9})");
    }

    void rowsInAnArrayAreMatchedById()
    {
        COMPARE_TEXT(merged(R"([{"id": 1, "v": 1}])", R"([{"id": 1, "v": 5}, {"id": 2}])",
                            R"([{"id": 3}, {"id": 1, "v": 1, "w": 1}])"),
                     R"([{"id": 3}, {"id": 1, "v": 5, "w": 1}, {"id": 2}])");
    }

    void theSameCellOrAnEditAgainstARemovalIsAConflict()
    {
        const std::string base = R"({"a": 1, "b": 1, "c": 1})";
        const std::string ours = R"({"a": 2, "b": 2})";
        const std::string theirs = R"({"a": 3, "c": 3})";
        COMPARE_TEXT(merged(base, ours, theirs), theirs + " !a !b !c");
        COMPARE_TEXT(merged(base, ours, theirs, {{"a"}, {"b"}, {"c"}}), ours + " !a !b !c");
    }

    void aListThatBothResizedIsNotGuessedAt()
    {
        COMPARE_TEXT(merged(R"({"l": [1, 2]})", R"({"l": [1, 2, 3]})", R"({"l": [2]})"), R"({"l": [2]} !l)");
    }

    void changesToDifferentRowsNeverConflictOrGetLost()
    {
        test::RandomJson random(8);
        for (int round = 0; round < 300; ++round) {
            std::array<nlohmann::json, 4> sides; // Base, ours, theirs, and what the merge should give.
            sides.fill(nlohmann::json::object());
            for (const char* row : {"a", "b", "c", "d", "e", "f"}) {
                const std::size_t changer = 1 + random.below(2);
                const std::array versions{random.oneIn(4) ? nullptr : random.container(2),
                                          random.oneIn(4) ? nullptr : random.container(2)};
                for (std::size_t side = 0; side < sides.size(); ++side) {
                    if (const nlohmann::json& value = versions.at(side == changer || side == 3 ? 1 : 0);
                        !value.is_null())
                        sides.at(side)[row] = value;
                }
            }
            const std::string text =
                merged(random.text(sides[0], true), random.text(sides[1], false), random.text(sides[2], true));
            const DocumentPtr result = Document::read(text);
            QVERIFY2(!result->hasSyntaxErrors() && toJson(result->root()) == sides[3], text.c_str());
        }
    }
};

ASSAY_TEST_SUITE(MergeTest)
#include "merge_test.moc"
