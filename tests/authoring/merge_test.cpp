#include "support/random_json.h"
#include "support/suite.h"

#include "authoring/merge.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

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

    void anEditFollowsItsRowToItsNewName()
    {
        const char* base = R"({"a": {"hp": 1, "mp": 5}})";
        COMPARE_TEXT(merged(base, R"({"z": {"hp": 1, "mp": 5}})", R"({"a": {"hp": 2, "mp": 5}})"),
                     R"({"z": {"hp": 2, "mp": 5}})");
        COMPARE_TEXT(merged(base, R"({"a": {"hp": 2, "mp": 5}})", R"({"z": {"hp": 1, "mp": 5}})"),
                     R"({"z": {"hp": 2, "mp": 5}})");
    }

    void anEqualPlainValueIsNoSignOfARename()
    {
        COMPARE_TEXT(merged(R"({"flies": true})", R"({"boss": true})", R"({"flies": false})"),
                     R"({"boss": true, "flies": false} !flies)");
    }

    void whatReplacesSomethingThatBothTookAwayIsAConflict()
    {
        const char* base = R"({"clay": 2, "wood": 1})";
        const char* coal = R"({"clay": 2, "coal": 1})";
        const char* resin = R"({"clay": 2, "resin": 1})";
        COMPARE_TEXT(merged(base, coal, resin), std::string(resin) + " !coal !resin");
        COMPARE_TEXT(merged(base, coal, resin, {{"coal"}, {"resin"}}), std::string(coal) + " !coal !resin");
        COMPARE_TEXT(merged(base, coal, R"({"clay": 2})"), R"({"clay": 2} !coal)");
        COMPARE_TEXT(merged(base, coal, R"({"clay": 3, "coal": 1})"), R"({"clay": 3, "coal": 1})");
    }

    void anElementThatMayHaveMovedIsNotEditedByPosition()
    {
        const std::string boss = R"({"l": [{"at": 10, "n": 1, "boss": true}]})";
        COMPARE_TEXT(
            merged(R"({"l": [{"at": 10, "n": 1}]})", R"({"l": [{"at": 5, "n": 1}, {"at": 10, "n": 2}]})", boss),
            boss + " !l");
        COMPARE_TEXT(merged(R"({"l": ["x", "y"]})", R"({"l": ["x", "z"]})", R"({"l": ["x", "y", "z"]})"),
                     R"({"l": ["x", "y", "z"]} !l)");
        COMPARE_TEXT(merged(R"({"l": ["x"]})", R"({"l": ["y"]})", R"({"l": ["x", "z"]})"), R"({"l": ["y", "z"]})");
    }

    void anElementThatWasMovedAndEditedIsNotTakenForAnother()
    {
        const std::string base = R"({"l": [{"n": 1, "e": "rat"}, {"n": 3, "e": "bat"}]})";
        const std::string boss = R"({"l": [{"n": 1, "e": "rat"}, {"n": 3, "e": "bat", "boss": true}]})";
        COMPARE_TEXT(merged(base, R"({"l": [{"n": 4, "e": "bat"}, {"n": 5, "e": "rat"}]})", boss), boss + " !l");
        COMPARE_TEXT(merged(base, R"({"l": [{"n": 4, "e": "rat"}, {"n": 5, "e": "bat"}, {"n": 6}]})", boss),
                     R"({"l": [{"n": 4, "e": "rat"}, {"n": 5, "e": "bat", "boss": true}, {"n": 6}]})");
        COMPARE_TEXT(merged(R"({"c": [9, 0, 9]})", R"({"c": [0, 9, 9]})", R"({"c": [9, 0, 5]})"),
                     R"({"c": [0, 9, 5]})");
    }

    void aRenamedRowIsKnownWhereverItStands()
    {
        const char* base = R"({"b": {"v": 1}, "m": {"v": 2}, "x": {"v": 3}})";
        const std::string last = R"({"b": {"v": 1}, "x": {"v": 3}, "z": {"v": 2}})";
        COMPARE_TEXT(merged(base, R"({"a": {"v": 2}, "b": {"v": 1}, "x": {"v": 3}})", last), last + " !a !z");
        COMPARE_TEXT(
            merged(base, R"({"n": {"v": 2}, "x": {"v": 3}})", R"({"b": {"v": 1}, "m": {"v": 9}, "x": {"v": 3}})"),
            R"({"n": {"v": 9}, "x": {"v": 3}})");
        const char* renamed = R"([{"id": "z", "v": 2}])";
        const char* edited = R"([{"id": "b", "v": 5}])";
        COMPARE_TEXT(merged(R"([{"id": "b", "v": 2}])", renamed, edited), R"([{"id": "z", "v": 5}])");
        COMPARE_TEXT(merged(R"([{"id": "b", "v": 2}])", edited, renamed), R"([{"id": "z", "v": 5}])");
    }

    void somethingUnlikeWhatBothTookAwayIsAddedInPeace()
    {
        COMPARE_TEXT(merged(R"({"v": 1, "old": 2})", R"({"v": 1, "tier": 3})", R"({"v": 1})"),
                     R"({"v": 1, "tier": 3})");
        COMPARE_TEXT(merged(R"({"b": {"v": 2}})", R"({"B": {"v": 2}, "c": {"w": 9}})", R"({"B": {"v": 2}})"),
                     R"({"B": {"v": 2}, "c": {"w": 9}})");
    }

    void repeatedKeysAndIdsAreMatchedInTheirOrder()
    {
        COMPARE_TEXT(
            merged(R"({"//": 1, "x": 1, "//": 2})", R"({"//": 7, "x": 1, "//": 2})", R"({"//": 1, "x": 5, "//": 2})"),
            R"({"//": 7, "x": 5, "//": 2})");
        COMPARE_TEXT(merged(R"({"a": {"x": 1}})", R"({"a": {"x": 7, "x": 1}})", R"({"a": {"x": 5}})"),
                     R"({"a": {"x": 5}} !a)");
        const std::string twice = R"([{"id": 1}, {"id": 1})";
        COMPARE_TEXT(merged(twice + ']', twice + R"(, {"id": 2, "v": 1}])", twice + R"(, {"id": 2, "v": 2}])"),
                     twice + R"(, {"id": 2, "v": 2}] !2)");
    }

    void twoNewOrdersOrTwoNewCommentsAreAConflict()
    {
        const std::string ours = R"({"b": 1, "a": 1, "c": 1})";
        const std::string theirs = R"({"a": 1, "c": 1, "b": 1})";
        COMPARE_TEXT(merged(R"({"a": 1, "b": 1, "c": 1})", ours, theirs), theirs + " !(order)");
        COMPARE_TEXT(merged(R"({"a": 1, "b": 1, "c": 1})", ours, theirs, {{"(order)"}}), ours + " !(order)");
        COMPARE_TEXT(
            merged("{\n\"x\": 1\n}", "{\n\"x\": 5 // five\n}", "{\n\"x\": 7 // seven\n}", {{"x"}, {"x", "(comment)"}}),
            "{\n\"x\": 5 // five\n} !x !x/(comment)");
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
            const std::string base = random.text(sides[0], true);
            const std::string ours = random.text(sides[1], false);
            const std::string text = merged(base, ours, random.text(sides[2], true));
            // Comments are drawn apart from the values, so both sides may have changed one.
            const QString values =
                QString::fromStdString(text).remove(QRegularExpression(R"(( ![^!]*\(comment[^)]*\))+$)"));
            const DocumentPtr result = Document::read(values.toStdString());
            QVERIFY2(!result->hasSyntaxErrors() && toJson(result->root()) == sides[3], text.c_str());
        }
    }
};

ASSAY_TEST_SUITE(MergeTest)
#include "merge_test.moc"
