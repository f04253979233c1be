#include "support/failing_disk.h"
#include "support/folder_contents.h"
#include "support/suite.h"

#include "authoring/workspace.h"

using namespace assay;
using namespace assay::test;

class InterruptedCommandsTest : public QObject {
    Q_OBJECT

    static inline const FolderContents twoTables{
        {"project.assay", R"({"tables": {"ores": {"files": ["ores/*"]}, "bars": {"files": ["bars.json"]}},
                              "references": [{"table": "bars", "path": "/ore", "to": ["ores"]}]})"},
        {"ores/all.json", R"({"tin": {"weight": 1}, "iron": {"weight": 2}})"},
        {"bars.json", R"({"pewter": {"ore": "tin"}})"}};

    /// Words that start with @ are paths in the folder.
    static std::vector<std::string> argumentsIn(const TempProject& folder, const QString& command)
    {
        std::vector<std::string> arguments;
        for (const QString& word : command.split(' '))
            arguments.push_back(word.startsWith('@') ? (folder.path() / word.mid(1).toStdString()).string()
                                                     : word.toStdString());
        return arguments;
    }

    /// A kill can strand one hidden copy, which no reader takes for data.
    static FolderContents withoutStrayCopy(FolderContents files)
    {
        const auto stray = std::ranges::find_if(files, [](const auto& file) {
            return std::filesystem::path(file.first).filename().string().starts_with(".assay-") &&
                   file.first.ends_with(".new");
        });
        if (stray != files.end())
            files.erase(stray);
        return files;
    }

    static void spoilEachStep(const FolderContents& before, const QString& command, const char* program = "assay")
    {
        QFETCH_GLOBAL(QString, fault);
        const TempProject undisturbed(before);
        QCOMPARE(runUnder({.program = program}, argumentsIn(undisturbed, command)).status, 0);
        const FolderContents after = contentsOf(undisturbed.path());
        QVERIFY(after != before);

        int oldCount = 0;
        int newCount = 0;
        for (int step = 0;; ++step) {
            const TempProject project(before);
            Conditions conditions = failingDisk(fault.toStdString(), step);
            conditions.program = program;
            const ProgramRun run = runUnder(conditions, argumentsIn(project, command));
            if (!metItsFault(run))
                break;
            const std::string story = fmt::format("step {}, status {}: {}", step, run.status, run.err);
            const bool isAsItWas = contentsOf(project.path()) == before;
            std::ignore = Workspace::open(project.path());
            const FolderContents now = withoutStrayCopy(contentsOf(project.path()));
            QVERIFY2(now == before || now == after, story.c_str());
            ++(now == before ? oldCount : newCount);

            QVERIFY2((run.status == -1) == (fault == "kill"), story.c_str());
            QVERIFY2(run.status != 0 || now == after, story.c_str());
            QVERIFY2(run.status <= 0 || run.err.find("cannot save") != std::string::npos, story.c_str());
            // Only a disk that stays broken can keep a failed save from being taken back at once.
            QVERIFY2(fault != "fail" || run.status == 0 || isAsItWas, story.c_str());
        }
        QVERIFY(oldCount > 0 && newCount > 0);
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"kill", "fail", "break"})
            QTest::newRow(fault) << fault;
    }

    void savingOneFile() { spoilEachStep(twoTables, "set @ ores/tin/weight 5"); }

    void renamingAcrossFiles() { spoilEachStep(twoTables, "rename @ ores/tin zinc"); }

    void importingRowsThatAreFiles()
    {
        spoilEachStep({{"project.assay", R"({"tables": {"ores": {"files": ["ores/*.json"], "rows": ""}}})"},
                       {"ores/tin.json", R"({"weight": 1})"},
                       {"ores/iron.json", R"({"weight": 2})"},
                       {"ores.csv", "id,weight\ntin,5\nzinc,3\n"}},
                      "import @ ores @ores.csv --remove-missing");
    }

    void settingAProjectUp()
    {
        spoilEachStep({{"ores.json", R"({"tin": {"weight": 1}, "iron": {"weight": 2}})"}}, "init @");
    }

    void merging()
    {
        spoilEachStep({{"base.json", R"({"a": 1, "b": 1})"},
                       {"ours.json", R"({"a": 2, "b": 1})"},
                       {"theirs.json", R"({"a": 1, "b": 2})"}},
                      "merge @base.json @ours.json @theirs.json");
    }

    void savingAGameOverAnother()
    {
        const TempProject data = TempProject::sample();
        const TempProject saves;
        QCOMPARE(runUnder({.program = "save_game"}, {data.path(), saves.path() / "one.bellsave", "1"}).status, 0);
        spoilEachStep(contentsOf(saves.path()), QString(data.path().c_str()) + " @one.bellsave 2", "save_game");
    }
};

ASSAY_TEST_SUITE(InterruptedCommandsTest)
#include "interrupted_commands_test.moc"
