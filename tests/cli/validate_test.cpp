#include "check/codes.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringEncoder>

#include <nlohmann/json.hpp>

using namespace assay;
using nlohmann::json;
using test::ProgramRun;
using test::runAssay;
using test::TempProject;

#define COMPARE_JSON(actual, expected) QCOMPARE((actual).dump(), json(expected).dump())

class ValidateTest : public QObject {
    Q_OBJECT

    static constexpr const char* declaration = R"({"tables": {"items": {"files": "items/*.json"},
"recipes": {"files": "recipes.json"}}, "references": [{"table": "recipes", "path": "/out", "to": "items"}]})";

    /// A repository with the project in `game data`, and a problem in each of two files.
    static TempProject repository()
    {
        return TempProject({{".git/HEAD", ""},
                            {"package.json", "{}"},
                            {"game data/project.assay", declaration},
                            {"game data/items/a,b.json", R"({"saw": {"n": 1, "n": 2}})"},
                            {"game data/items/clean.json", R"({"axe": {}})"},
                            {"game data/recipes.json", R"({"é": {"out": "{100%}"}})"}});
    }

    static json problemsOf(const std::filesystem::path& folder)
    {
        return json::parse(runAssay({"validate", folder, "--format", "json"}).out)["diagnostics"];
    }

    static std::string utf16(const QString& text, QStringConverter::Encoding encoding, bool withMark)
    {
        QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
        return QByteArray(encoder(text)).toStdString();
    }

private Q_SLOTS:
    void sarifNamesRulesAndPlacesFromTheTopOfTheRepository()
    {
        const auto project = repository();
        const ProgramRun run = runAssay({"validate", project.path() / "game data", "--format", "sarif"});
        QCOMPARE(run.status, 1);
        const json log = json::parse(run.out);
        COMPARE_TEXT(log["version"].get<std::string>(), "2.1.0");
        const json& only = log["runs"][0];
        QCOMPARE(only["results"].size(), 2U);
        const json& result = only["results"][1];
        COMPARE_JSON(only["tool"]["driver"]["rules"][result["ruleIndex"].get<int>()]["id"], "unknown-reference");
        COMPARE_JSON(result["ruleId"], "unknown-reference");
        COMPARE_JSON(result["level"], "error");
        COMPARE_JSON(result["message"]["text"], R"(no item "{{100%}}")");
        COMPARE_JSON(result["locations"][0]["physicalLocation"],
                     json::parse(R"({"artifactLocation": {"uri": "game%20data/recipes.json", "uriBaseId": "SRCROOT"},
                                 "region": {"startLine": 1, "startColumn": 15}})"));
    }

    void sarifOfACleanProjectHasNoResults()
    {
        const ProgramRun run = runAssay({"validate", test::sourceDir() / "data", "--format", "sarif"});
        QCOMPARE(run.status, 0);
        COMPARE_JSON(json::parse(run.out)["runs"][0]["results"], json::array());
    }

    void githubCommandsEscapeWhatCouldEndThem()
    {
        const auto project = repository();
        project.write("game data/items/x\n::stop-commands::y.json", "");
        project.write("game data/recipes.json", "{}");
        project.write("game data/items/clean.json", R"({"50%": {}, "50%": {"n": 1}})");
        const QStringList lines =
            QString::fromStdString(runAssay({"validate", project.path() / "game data", "--format", "github"}).out)
                .split('\n');
        QCOMPARE(lines[0], "::error file=game data/items/a%2Cb.json,line=1,col=18,title=duplicate-key::"
                           R"(the key "n" is also at line 1, column 10; this later one wins)");
        QVERIFY(lines[1].contains(R"(::the key "50%25" is)"));
        QVERIFY(lines[2].startsWith("::error file=game data/items/x%0A%3A%3Astop-commands%3A%3Ay.json,line=1,"));
    }

    void fileArgumentsReportOnJustThoseFiles()
    {
        const auto project = repository();
        const auto data = project.path() / "game data";
        const ProgramRun clean = runAssay({"validate", data, data / "items/clean.json"});
        QCOMPARE(clean.status, 0);
        COMPARE_TEXT(clean.out, "3 rows in 2 tables: no problems in the files named, and 2 problems in others\n");

        const ProgramRun found = runAssay({"validate", data / "items/clean.json", data / "recipes.json"});
        QCOMPARE(found.status, 1);
        QVERIFY(found.out.starts_with("recipes.json:1:15: error: no item"));
        QVERIFY(found.out.find("duplicate-key") == std::string::npos);
        QVERIFY(runAssay({"validate", data / "project.assay"}).out.ends_with(": 2 errors, 0 warnings\n"));
    }

    void aFileThatWasNotCheckedIsNeverPassedOverInSilence()
    {
        const auto project = repository();
        const auto data = project.path() / "game data";
        const ProgramRun stranger = runAssay({"validate", data, project.path() / "package.json"});
        QCOMPARE(stranger.status, 0);
        QVERIFY(stranger.err.ends_with("package.json is no part of the project, and was not checked\n"));
        QCOMPARE(runAssay({"validate", data, data / "recipse.json"}).status, 2);
        QCOMPARE(runAssay({"validate", data / "recipes.json", project.path() / "package.json"}).status, 2);
    }

    void fixMendsWhatIsSafeAndReportsTheRest()
    {
        const std::string before = "{\r\n  \"a\": {\"x\": 2., \"y\": 010,}\r\n  \"b\": {\"x\": 1.5, \"y\": 1}\r\n}";
        const TempProject project({{"t.json", before}, {"u.json", "{\"a\": {},}"}});
        QVERIFY(runAssay({"validate", project.path()}).out.find("--fix would mend 4 problems.") != std::string::npos);

        const ProgramRun dry = runAssay({"validate", project.path(), "--fix", "--dry-run"});
        QVERIFY(dry.out.find("u.json:1\n- {\"a\": {},}\n+ {\"a\": {}}\nDry run") != std::string::npos);
        COMPARE_TEXT(project.read("t.json"), before);

        const ProgramRun run = runAssay({"validate", project.path(), "t.json", "--fix", "--format", "json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(json::parse(run.out)["changes"].size(), 3U);
        QCOMPARE(json::parse(run.out)["diagnostics"].size(), 1U);
        COMPARE_TEXT(project.read("t.json"),
                     "{\r\n  \"a\": {\"x\": 2.0, \"y\": 010},\r\n  \"b\": {\"x\": 1.5, \"y\": 1}\r\n}");
        COMPARE_TEXT(project.read("u.json"), "{\"a\": {},}");
    }

    void fixLeavesWhatTheDialectAllowsAndNeverTakesASuggestion()
    {
        const TempProject project({{"project.assay", declaration},
                                   {"items/a.json", R"({"hammer": {},})"},
                                   {"recipes.json", R"({"r": {"out": "hamer"}})"}});
        const ProgramRun run = runAssay({"validate", project.path(), "--fix", "--dialect", "jsonc"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.starts_with("No problem has a safe fix.\n"));
        COMPARE_TEXT(project.read("items/a.json") + project.read("recipes.json"),
                     R"({"hammer": {},}{"r": {"out": "hamer"}})");
    }

    void watchReportsAgainWhenAFileChangesAppearsOrGoes()
    {
        const TempProject project(
            {{"project.assay", declaration}, {"items/a.json", R"({"axe": {}})"}, {"recipes.json", "{}"}});
        QProcess watch;
        watch.start((test::binDir() / "assay").c_str(), {"validate", project.path().c_str(), "--watch"});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QByteArray out;
        const auto endsWith = [&](const char* summary) { return (out += watch.readAll()).endsWith(summary); };
        QTRY_VERIFY(endsWith("1 row in 2 tables: no problems\n"));
        project.write("recipes.json", R"({"r": {"out": "saw"}})");
        QTRY_VERIFY(endsWith("2 rows in 2 tables: 1 error, 0 warnings\n"));
        project.write("items/b.json", R"({"saw": {}})");
        QTRY_VERIFY(endsWith("3 rows in 2 tables: no problems\n"));
        remove(project.path() / "items/a.json");
        QTRY_VERIFY(endsWith("2 rows in 2 tables: no problems\n"));
    }

    void anIgnoreEntryThatMatchesNothingFailsAStrictRun()
    {
        const TempProject project({{"t.json", R"({"imp": {"hp": 4, "hp": 9}})"}, {"project.assay", R"({"ignore": [
{"code": "duplicate-key", "at": "t.json", "reason": "generated"},
{"code": "duplicate-kye", "at": "t", "reason": "misspelt"}]})"}});
        const json problems = problemsOf(project.path());
        QCOMPARE(problems.size(), 1U);
        COMPARE_JSON(problems[0]["code"], "unused-ignore");
        COMPARE_JSON(problems[0]["line"], 3);
        COMPARE_JSON(problems[0]["message"],
                     R"(no problem has the code "duplicate-kye"; did you mean "duplicate-key"?)");
        QCOMPARE(runAssay({"validate", project.path()}).status, 0);
        QCOMPARE(runAssay({"validate", project.path(), "--strict"}).status, 1);
    }

    void ofARepeatedKeyTheLastWinsAndASaveKeepsBoth()
    {
        const TempProject project({{"t.json", R"({"imp":{"hp":4,"hp":9}})"}, {"project.assay", "{}"}});
        const json problems = problemsOf(project.path());
        QCOMPARE(problems.size(), 1U);
        COMPARE_JSON(problems[0]["column"], 16);
        COMPARE_JSON(problems[0]["message"], R"(the key "hp" is also at line 1, column 9; this later one wins)");
        COMPARE_TEXT(runAssay({"get", project.path(), "t/imp/hp"}).out, "9\n");
        runAssay({"validate", project.path(), "--fix"});
        QCOMPARE(runAssay({"set", project.path(), "t/imp/mp", "1"}).status, 0);
        COMPARE_TEXT(project.read("t.json"), R"({"imp":{"hp":4,"hp":9,"mp":1}})");
    }

    void aMissingCommaIsOneErrorAtTheGap()
    {
        const TempProject project({{"t.json", R"({"imp":{"hp":4 "mp":1}})"}, {"project.assay", "{}"}});
        const json problems = problemsOf(project.path());
        QCOMPARE(problems.size(), 1U);
        COMPARE_JSON(problems[0]["code"], "syntax");
        COMPARE_JSON(problems[0]["column"], 15);
    }

    void threeBadRowsInOneFileAreAllReported()
    {
        const TempProject project(
            {{"project.assay", R"({"tables": {"t": {"files": "t.json", "row_schema": "row.json"}}})"},
             {"row.json", R"({"required": ["hp"], "properties": {"hp": {"type": "integer", "minimum": 1}}})"},
             {"t.json", R"({"a": {"hp": "4"}, "fine": {"hp": 1}, "b": {"hp": 0}, "c": {}})"}});
        std::string addresses;
        for (const json& problem : problemsOf(project.path()))
            addresses += problem["address"].get<std::string>() + ' ';
        COMPARE_TEXT(addresses, "t/a/hp t/b/hp t/c ");
    }

    void filesAsPeopleSaveThemGiveTheSameResult_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<QByteArray>("locale");
        const auto add = [](const char* name, const char* path, const char* start, const char* end,
                            const char* locale) {
            QTest::newRow(name) << QString(path) << QByteArray(start) << QByteArray(end) << QByteArray(locale);
        };
        add("clean", "data/items/a.json", "", "\n", "C.UTF-8");
        add("byte order mark", "data/items/a.json", "\xEF\xBB\xBF", "\n", "C.UTF-8");
        add("CRLF", "data/items/a.json", "", "\r\n", "C.UTF-8");
        add("spaces", "my game data/items/all of them.json", "", "\n", "C.UTF-8");
        add("other scripts", "données/items/道具.json", "", "\n", "C.UTF-8");
        add("other scripts in an ASCII locale", "données/items/道具.json", "", "\n", "POSIX");
        add("capitals", "data/items/A.JSON", "", "\n", "C.UTF-8");
        add("decimal comma", "data/items/a.json", "", "\n", "de_DE.UTF-8");
        add("dotless i", "data/items/A.JSON", "", "\n", "tr_TR.UTF-8");
    }

    void filesAsPeopleSaveThemGiveTheSameResult()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, lineEnd);
        QFETCH(QByteArray, locale);
        const auto saved = [&](QByteArray text) { return (start + text.replace('\n', lineEnd)).toStdString(); };
        const std::string folder = path.section('/', 0, 0).toStdString();
        const TempProject project(
            {{folder + "/project.assay", saved(declaration)},
             {path.toStdString(), saved("{\n\"épée\": {\"kg\": 1.5},\n\"剣\": {}\n}\n")},
             {folder + "/recipes.json", saved("{\"меч\": {\"out\": \"剣\"},\n\"ж\": {\"out\": \"épéé\"}}\n")}});
        const TempProject locales;
        const QString language = locale.split('.').front();
        if (language.contains('_') &&
            QProcess::execute("localedef", {"-i", language, "-f", "UTF-8", (locales.path() / locale.data()).c_str()}))
            QSKIP("this system cannot make the locale");
        qputenv("LOCPATH", locales.path().c_str());
        qputenv("LC_ALL", locale);
        const auto restore = qScopeGuard([] {
            qunsetenv("LOCPATH");
            qunsetenv("LC_ALL");
        });

        const std::string data = project.path() / folder;
        COMPARE_TEXT(runAssay({"validate", data}).out,
                     R"(recipes.json:2:14: error: no item "épéé"; did you mean "épée"? [unknown-reference]
    2 | "ж": {"out": "épéé"}}
      |              ^~~~~~ recipes/ж/out
4 rows in 2 tables: 1 error, 0 warnings
)");
        QCOMPARE(runAssay({"set", data, "items/épée/kg", "2.25"}).status, 0);
        COMPARE_TEXT(project.read(path.toStdString()), saved("{\n\"épée\": {\"kg\": 2.25},\n\"剣\": {}\n}\n"));
    }

    void whatIsNotJsonGetsOneMessageAndIsNeverRewritten_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const std::string& bytes, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << QString(cause);
        };
        const QString text = R"({"saw": {"n": 1,}})";
        add("UTF-16", utf16(text, QStringConverter::Utf16LE, true), "UTF-16");
        add("UTF-16, big end first", utf16(text, QStringConverter::Utf16BE, true), "UTF-16");
        add("UTF-16 with no mark", utf16(text, QStringConverter::Utf16LE, false), "UTF-16");
        add("Latin-1", "{\"saw\": {\"name\": \"\xE9p\xE9\x65\",}}", "not UTF-8");
        add("empty", "", "empty");
        add("only a mark and a line break", "\xEF\xBB\xBF\r\n", "empty");
        add("conflict",
            "{\r\n<<<<<<< HEAD\r\n\"saw\": {\"n\": 1,}\r\n=======\r\n\"saw\": {\"n\": 2}\r\n>>>>>>> b\r\n}\r\n",
            "git conflict markers");
        add("Hjson", "{\n  # tools\n  saw: {\n    name: Old saw\n    n: 1\n  }\n}\n", "Hjson");
        add("short Hjson", "{\n  saw: {\n    name: Old saw\n  }\n}\n", "Hjson");
        add("Hjson with no outer braces", "saw: {\n  n: 1\n}\n", "Hjson");
        add("Hjson that starts with a comment", "# tools\nsaw: {\n  n: 1\n}\n", "Hjson");
    }

    void whatIsNotJsonGetsOneMessageAndIsNeverRewritten()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        for (const bool isDeclared : {true, false}) {
            const TempProject project({{"items.json", bytes.toStdString()}, {"mobs.json", R"({"imp": {"hp": 1}})"}});
            if (isDeclared)
                project.write("project.assay", R"({"tables": {"items": {"files": "items.json"}}})");
            const json problems = problemsOf(project.path());
            QVERIFY2(problems.size() == 1, problems.dump().c_str());
            COMPARE_JSON(problems[0]["file"], "items.json");
            QVERIFY2(QString::fromStdString(problems[0]["message"]).contains(cause), problems.dump().c_str());
            QCOMPARE(runAssay({"validate", project.path(), "--fix"}).status, 1);
            QCOMPARE(runAssay({"set", project.path(), "items/axe", "{}", "--force"}).status, 1);
            QCOMPARE(project.read("items.json"), bytes.toStdString());
        }
    }

    void theManualExplainsEveryCodeAndNoOther()
    {
        const QString page = QString::fromStdString(test::readBytes(test::sourceDir() / "docs/diagnostics.md"));
        QStringList explained;
        for (const QRegularExpressionMatch& heading : QRegularExpression("\n### `(.+)`\n\n\\w").globalMatch(page))
            explained << heading.captured(1);
        QStringList names;
        for (const Code code : allCodes())
            names << QString::fromStdString(std::string(codeName(code)));
        explained.sort();
        names.sort();
        QVERIFY(names.contains("unused-ignore"));
        QCOMPARE(explained, names);
    }
};

ASSAY_TEST_SUITE(ValidateTest)
#include "validate_test.moc"
