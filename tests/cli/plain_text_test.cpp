#include "support/folder_contents.h"
#include "support/git_repository.h"
#include "support/marked_up_project.h"
#include "support/program.h"
#include "support/suite.h"

#include "authoring/sheet.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class PlainTextTest : public QObject {
    Q_OBJECT

    /// Something for a spreadsheet, a page, Graphviz, a terminal (twice), a shell and a CI log.
    const std::string m_mark = "=<u>R&D\"];\x1b[5m\u009b5m$(x)\n::error::x\r";
    const std::string m_notes = "notes" + m_mark;
    const TempProject m_sound = markedUpProject(m_mark, false);
    const TempProject m_faulty = markedUpProject(m_mark, true);

    static bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

    [[nodiscard]] std::vector<std::vector<std::string>> everyCommand(const TempProject& scratch) const
    {
        const std::string sound = m_sound.path();
        const std::string faulty = m_faulty.path();
        const std::string row = m_notes + '/' + m_mark;
        const std::string speed = "enemies/moth" + m_mark + "/speed";
        const auto file = [&](const char* name, const nlohmann::json& value) {
            scratch.write(name, nlohmann::json{{m_mark, {{m_mark, value}}}}.dump(1));
            return (scratch.path() / name).string();
        };
        scratch.write("notes.csv", writeSheet({{"id", "kind"}, {m_mark, "plain"}}, ','));
        scratch.write("loose/" + m_notes + ".json", m_sound.read(m_notes + ".json"));
        return {{"validate", faulty},
                {"init", scratch.path() / "loose", "--dry-run"},
                {"get", sound, row},
                {"get", sound, row + "/missing" + m_mark},
                {"set", sound, row + "/next", R"("none")"},
                {"remove", sound, row, "--dry-run"},
                {"rename", sound, row, "other", "--dry-run"},
                {"usages", sound, row},
                {"import", sound, m_notes, scratch.path() / "notes.csv", "--dry-run"},
                {"diff", sound, faulty},
                {"diff", sound, faulty, "--format", "markdown"},
                {"merge", file("base", 1), file("ours", m_mark), file("theirs", 3), "--dry-run"},
                {"analyze", sound},
                {"analyze", sound, "--format", "dot"},
                {"pack", faulty, scratch.path() / "pack"},
                {"sim", sound, "--seconds", "15", "--all"},
                {"ttk", sound, "--tiers", "0", "--runs", "1", "--all"},
                {"check", sound, "--all"},
                {"compare", sound, sound, "--runs", "2", "--seconds", "5", "--all"},
                {"rank", sound, "--metric", "won", "--cells", speed, "--runs", "2", "--seconds", "5", "--all"}};
    }

private Q_SLOTS:
    void noCommandLetsDataDriveATerminalOrCi()
    {
        const TempProject scratch;
        for (const std::vector<std::string>& command : everyCommand(scratch)) {
            const ProgramRun run = runUnder({.environment{{"NO_COLOR", "1"}}, .printsToTerminal = true}, command);
            const std::string said = command.front() + ": " + run.out + run.err;
            QVERIFY2(run.status >= 0 && (has(said, "<u>R&D") || has(said, "<u>R&amp;D")), said.substr(0, 500).c_str());
            for (const char* sequence : {"\x1b", "\u009b", "\n::"})
                COMPARE_TEXT(said.substr(std::min(said.find(sequence), said.size()), 200), "");
        }
    }

    void aSheetIsExactInAFileAndHarmlessOnATerminal()
    {
        const std::vector<std::string> command{"export", m_sound.path(), m_notes};
        const std::string shown = runUnder({.printsToTerminal = true}, command).out;
        QVERIFY(has(shown, "<u>R&D") && !has(shown, "\x1b") && !has(shown, "\u009b"));

        const TempProject scratch;
        scratch.write("notes.csv", runAssay(command).out);
        QVERIFY(!QString::fromStdString(scratch.read("notes.csv")).contains(QRegularExpression("(^|\n|,)\"?=<")));
        COMPARE_TEXT(runAssay({"import", m_sound.path(), m_notes, scratch.path() / "notes.csv"}).out,
                     "Nothing to change.\n");
    }

    void eachProblemIsOneAnnotationAndOneResult()
    {
        const auto report = [&](const char* format) {
            return runAssay({"validate", m_faulty.path(), "--format", format}).out;
        };
        const std::size_t count = nlohmann::json::parse(report("json"))["diagnostics"].size();
        const QStringList lines = QString::fromStdString(report("github")).split(QRegularExpression("[\r\n]"));
        QVERIFY(count >= 3);
        QCOMPARE(lines.filter(QRegularExpression("^::")).size(), count);
        QCOMPARE(lines.filter(QRegularExpression(R"(^::\w+ file=[^:,]*,line=\d+,col=\d+,title=[\w-]+::)")).size(),
                 count);

        const auto results = nlohmann::json::parse(report("sarif"))["runs"][0]["results"];
        QCOMPARE(results.size(), count);
        const std::string uri = results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"];
        COMPARE_TEXT(QByteArray::fromPercentEncoding(uri.c_str()).toStdString(), m_notes + ".json");
    }

    void aLabReportHoldsNoTagOrFormulaFromTheData()
    {
        const TempProject scratch;
        const auto out = [&](const char* name) { return (scratch.path() / name).string(); };
        runAssay({"sim", m_sound.path(), "--runs", "2", "--seconds", "15", "--html", out("sim.html"), "--csv",
                  out("sim.csv"), "--runs-csv", out("runs.csv")});
        runAssay(
            {"ttk", m_sound.path(), "--tiers", "0", "--runs", "1", "--html", out("ttk.html"), "--csv", out("ttk.csv")});
        const FolderContents reports = contentsOf(scratch.path());
        QCOMPARE(reports.size(), 5U);
        for (const auto& [name, text] : reports) {
            if (name.ends_with(".html"))
                QVERIFY2(has(text, "&#60;u&#62;R&#38;D") && !has(text, "<u>") && !has(text, "\x1b"), name.c_str());
            else
                QVERIFY2(has(text, "<u>R&D") && !has(text, ",\"=<") && !has(text, "\n\"=<"), name.c_str());
        }
    }

    void graphvizDrawsNamesAsTheyAre()
    {
        if (QStandardPaths::findExecutable("dot").isEmpty())
            QSKIP("Graphviz is not installed");
        QProcess dot;
        dot.start("dot", {"-Tsvg"});
        dot.write(runAssay({"analyze", m_sound.path(), "--format", "dot", "--around", "materials/clay" + m_mark})
                      .out.c_str());
        dot.closeWriteChannel();
        QVERIFY(dot.waitForFinished(-1));
        QCOMPARE(dot.readAllStandardError(), "");
        QVERIFY(dot.readAllStandardOutput().contains("=&lt;u&gt;R&amp;D&quot;];"));
    }

    void namesAreNoOptionsOrCommandsToGit()
    {
        const std::string file = "--help/$(touch made) `touch made`;'.json";
        const GitRepository repository({{file, R"({"a": {"x": 1, "y": 1}})"}, {"other.json", "{}"}});
        const std::string folder = repository.path() / "--help";
        QCOMPARE(runAssay({"merge", "--setup", repository.path()}).status, 0);
        repository.commitAll();
        QCOMPARE(repository.mergeVersions(file, R"({"a": {"x": 2, "y": 1}})", R"({"a": {"x": 1, "y": 2}})"), 0);
        COMPARE_TEXT(repository.read(file), R"({"a": {"x": 2, "y": 2}})");
        QVERIFY(has(runAssay({"diff", "git:HEAD~1:" + folder, folder}).out, "a/y: 1 to 2"));
        QVERIFY(has(runAssay({"diff", "git:--output=made:" + folder, folder}).err, "is not a revision"));
        QVERIFY(!exists(repository.path() / "made") && !exists(repository.path() / "--help/made"));
    }
};

ASSAY_TEST_SUITE(PlainTextTest)
#include "plain_text_test.moc"
