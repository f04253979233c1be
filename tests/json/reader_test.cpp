#include "support/checked.h"
#include "support/random_json.h"
#include "support/reading_text.h"
#include "support/suite.h"

#include "json/document.h"

#include <nlohmann/json.hpp>

#include <random>

using namespace assay;

namespace {

std::string problemsIn(const std::string& text, Dialect dialect = Dialect::Strict)
{
    return test::lines(test::checked({{"a.json", text}}, {.dialect = dialect}).diagnostics());
}

Splice randomSplice(test::RandomJson& random, const std::string& text)
{
    const auto begin = static_cast<ByteOffset>(random.below(text.size() + 1));
    const auto size = static_cast<ByteOffset>(random.below(std::min<std::size_t>(text.size() - begin, 4) + 1));
    return {{begin, begin + size},
            random.oneOf({"", "", "1", " ", "\n", ",", "\"", "2,", "\"a\":1,", "[", "}", "/*", "//", "\\", "x", "\xC3",
                          "-", "e"})};
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortNumbersAreRoundedAsTheLibraryDoes()
    {
        std::mt19937_64 random(3);
        for (int round = 0; round < 20'000; ++round) {
            std::string text = std::to_string(random() >> (random() % 64));
            text.insert(1 + random() % text.size(), ".");
            text = (round % 2 == 0 ? "-" : "") + text.append(text.ends_with('.') ? "0" : "");
            QVERIFY2(Document::read(text)->root().number() == nlohmann::json::parse(text).get<double>(), text.c_str());
        }
    }

    void agreesWithNlohmannOnGeneratedDocuments()
    {
        test::RandomJson random(1);
        for (int round = 0; round < 2000; ++round) {
            const std::string text = random.text(random.value(4), false);
            const DocumentPtr document = Document::read(text);
            QVERIFY2(!document->hasSyntaxErrors(), text.c_str());
            COMPARE_TEXT(toJson(document->root()).dump(), nlohmann::json::parse(text).dump());
        }
    }

    void callsStrictExactlyWhatNlohmannAccepts()
    {
        test::RandomJson random(2);
        int refused = 0;
        for (int round = 0; round < 10000; ++round) {
            std::string text = random.text(random.container(3), false);
            text = applySplices(text, Splices{randomSplice(random, text)});
            const DocumentPtr document = Document::read(text);
            const bool isStrict = !document->hasSyntaxErrors() &&
                                  std::ranges::all_of(document->reading().liberties, [](LibertyTaken taken) {
                                      return allows(Dialect::Strict, taken.liberty);
                                  });
            QVERIFY2(isStrict == nlohmann::json::accept(text), text.c_str());
            refused += isStrict ? 0 : 1;
        }
        QVERIFY(refused > 1000 && refused < 9000);
    }

    void libertiesDoNotChangeTheValue()
    {
        test::RandomJson random(3);
        for (int round = 0; round < 2000; ++round) {
            const nlohmann::json value = random.container(4);
            const std::string text = random.text(value, true);
            const DocumentPtr document = Document::read(text);
            QVERIFY2(!document->hasSyntaxErrors() && toJson(document->root()) == value, text.c_str());
            QVERIFY(nlohmann::json::parse(strictText(document->root())) == value);
        }
    }

    void readingInPartEqualsReadingAfresh()
    {
        test::RandomJson random(4);
        int partial = 0;
        for (int round = 0; round < 10000; ++round) {
            const DocumentPtr before = Document::read(random.text(random.container(3), true));
            const Splices splices{randomSplice(random, before->text())};
            const DocumentPtr after = before->spliced(splices);
            QVERIFY2(test::readingText(*after) == test::readingText(*Document::read(after->text())),
                     (before->text() + "\n->\n" + after->text()).c_str());
            COMPARE_TEXT(applySplices(after->text(), inverseSplices(before->text(), splices)), before->text());
            partial += after->touchedSince(*before) ? 1 : 0;
        }
        QVERIFY(partial > 1000);
    }

    void eachDialectAllowsItsOwnLiberties_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("allowedBy");
        QTest::newRow("mark") << "\uFEFF[1]"
                              << "strict jsonc godot lenient";
        QTest::newRow("line comment") << "[1] // x"
                                      << "jsonc lenient";
        QTest::newRow("block comment") << "[/* x */1]"
                                       << "jsonc lenient";
        QTest::newRow("trailing comma") << "[1,]"
                                        << "jsonc godot lenient";
        QTest::newRow("raw tab") << "[\"a\tb\"]"
                                 << "godot lenient";
        QTest::newRow("raw line break") << "[\"a\nb\"]"
                                        << "godot lenient";
        QTest::newRow("leading zero") << "[007]"
                                      << "godot lenient";
        QTest::newRow("point last") << "[2.]"
                                    << "godot lenient";
        QTest::newRow("point first") << "[-.5]"
                                     << "godot lenient";
        QTest::newRow("missing comma at line end") << "[1\n2]"
                                                   << "lenient";
        QTest::newRow("missing comma within a line") << "[1 2]"
                                                     << "";
        QTest::newRow("huge integer") << "[9007199254740993]"
                                      << "strict jsonc lenient";
    }

    void eachDialectAllowsItsOwnLiberties()
    {
        QFETCH(QString, text);
        QFETCH(QString, allowedBy);
        QStringList silent;
        for (const Dialect dialect : allDialects) {
            if (problemsIn(text.toStdString(), dialect).empty())
                silent << dialectName(dialect).data();
        }
        QCOMPARE(silent.join(' '), allowedBy);
    }

    void godotNumbersHaveTheirPlainValue()
    {
        COMPARE_TEXT(strictText(Document::read("[007, 2., -.5]")->root()), "[7, 2.0, -0.5]");
        COMPARE_TEXT(toJson(Document::read("[007, 2., -.5]")->root()).dump(), "[7,2.0,-0.5]");
    }

    void libertiesOfOneKindAreOneErrorThatNamesADialect()
    {
        COMPARE_TEXT(problemsIn("[\n[1,],\n[2,],\n]"),
                     R"(a.json:2:3: error: a trailing comma (and 2 more, on line 3, 3), which the dialect "strict" )"
                     R"(forbids and "jsonc" allows [syntax])");
    }

    void oneMistakeGivesOneErrorThatNamesIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const QByteArray& text, const char* error) {
            QTest::newRow(name) << text << error;
        };
        row("missing comma", R"({"imp":{"hp":4 "mp":1}})", "1:15: error: a comma is missing here");
        row("missing colon", R"({"imp":{"hp" 4,"mp":1}})", "1:13: error: expected ':'");
        row("missing value", R"({"imp":{"hp":,"mp":1}})", "1:14: error: a value is missing");
        row("double comma", R"({"a":1,,"b":2})", "1:8: error: this comma follows no value");
        row("semicolon", "{\"a\":1;\n\"b\":2}", "1:7: error: expected ',' or '}'");
        row("decimal comma", R"({"a":1,5,"b":2})", "1:8: error: a number cannot contain a comma");
        row("bad number", R"({"a":1.2.3,"b":2})", "1:6: error: \"1.2.3\" is not a JSON number");
        row("huge number", "[1e999]", "1:2: error: this number is too large");
        row("capital", R"({"a":True})", "1:6: error: True must be written in small letters");
        row("bare word", R"({"a":iron ore,"b":2})", "1:6: error: \"iron ore\" is not a value");
        row("single quotes", R"({"a":'x, y',"b":2})", "1:6: error: strings take double quotes");
        row("typographic quotes", R"({"a":“x”})", "1:6: error: strings take straight double quotes");
        row("bare key", R"({a:1,"b":2})", "1:2: error: keys need double quotes");
        row("inner quote", R"({"a":"the "big" one","b":2})", "1:12: error: the string ends before this");
        row("windows path", R"({"a":"C:\games"})", "1:9: error: unknown escape");
        row("half a pair", R"(["\ud83d"])", "1:3: error: this escape is half of a surrogate pair");
        row("open string", "{\n \"a\": \"x,\n \"b\": 2\n}", "2:7: error: this string has no closing quote");
        row("open comment", "[1] /* x", "1:5: error: this comment is never closed");
        row("cut off", "{\"a\": {\"b\": 1", "1:7: error: the file ends before this '{' is closed");
        row("forgotten brace", "{\n  \"a\": {\n    \"x\": 1,\n  \"b\": {\n    \"x\": 2\n  }\n}",
            "2:8: error: this '{' is never closed; by the indentation, a '}' is missing before \"b\"");
        row("wrong bracket", R"({"a":[1},"b":2})", "1:8: error: expected ']' but found '}'");
        row("brace too many", R"({"a":{}},"b":{}})", "1:9: error: unexpected text after the end");
        row("empty", "\n", "1:1: error: the file is empty");
        row("utf-16", QByteArray("\xFF\xFE{\0}\0", 6), "1:1: error: the file is UTF-16");
        row("latin-1", "{\n\"a\":\"caf\xE9\"}", "2:9: error: this character is not UTF-8");
        row("conflict", "{\n<<<<<<< HEAD\n\"a\":1\n=======\n\"a\":2\n>>>>>>> b\n}",
            "2:1: error: the file has git conflict");
        row("hjson", "type: Wall\nhealth: 500\n", "1:1: error: this looks like Hjson");
        row("column counts characters", "\xEF\xBB\xBF{\"矿石\":x}", "1:7: error: \"x\" is not a value");
        row("too deep", QByteArray(100000, '['), "1:513: error: values nest deeper than the limit of 512 [limit]");
    }

    void oneMistakeGivesOneErrorThatNamesIt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const std::string report = problemsIn(text.toStdString());
        QVERIFY2(report.starts_with("a.json:" + error.toStdString()) && report.find('\n') == std::string::npos,
                 report.c_str());
    }

    void readsOnAfterAnError()
    {
        const DocumentPtr document = Document::read(R"({"a":{"v":x},"b":{"v":1 "w":2},"c":{"v":3}})");
        QCOMPARE(document->reading().errors.size(), 2U);
        COMPARE_TEXT(strictText(document->root()), R"({"a": {"v": null}, "b": {"v": 1, "w": 2}, "c": {"v": 3}})");
    }

    void theLastOfTwoEqualKeysWinsAndBothAreNamed()
    {
        const std::string text = R"({"imp":{"hp":4,"h\u0070":9}})";
        COMPARE_TEXT(toJson(Document::read(text)->root()).dump(), R"({"imp":{"hp":9}})");
        COMPARE_TEXT(
            problemsIn(text),
            R"(a.json:1:16: error: the key "h\u0070" is also at line 1, column 9; this later one wins [duplicate-key])");
    }

    void findsARepeatedKeyAmongThousands()
    {
        std::string text = "{";
        for (int row = 0; row < 5000; ++row)
            text += fmt::format("\"row_{}\": 0,", row);
        QCOMPARE(Document::read(text + "\"row_77\": 1}")->reading().duplicates.size(), 1U);
    }
};

ASSAY_TEST_SUITE(ReaderTest)
#include "reader_test.moc"
