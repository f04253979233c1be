#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/workspace.h"
#include "io/journal.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace assay;
namespace fs = std::filesystem;

namespace {

const FileTexts beforeSave{
    {"game/a.json", "[1]"}, {"game/gone.json", "[2]"}, {"game/z.json", "[3]"}, {"mod/a.json", "[4]"}};
const FileTexts afterSave{
    {"game/a.json", "[10]"}, {"game/sub/made.json", "[20]"}, {"game/z.json", "[30]"}, {"mod/a.json", "[40]"}};

/// A project and a mod beside it, and a save that replaces, deletes and creates files in them.
struct TwoFolders {
    test::TempProject files{{beforeSave.begin(), beforeSave.end()}};
    DiskFolder game{files.path() / "game"};
    DiskFolder mod{files.path() / "mod"};

    [[nodiscard]] WriteOutcome save(const DiskSteps& disk) const
    {
        const std::vector<FolderWrites> writes{{game,
                                                {{"a.json", "[10]", "[1]"},
                                                 {"gone.json", std::nullopt, "[2]"},
                                                 {"sub/made.json", "[20]"},
                                                 {"z.json", "[30]", "[3]"}}},
                                               {mod, {{"a.json", "[40]", "[4]"}}}};
        return writeFolders(writes, disk);
    }

    [[nodiscard]] bool settle(const DiskSteps& disk = {}) const
    {
        return settleAndLock({game.root(), mod.root()}, FolderLocks::Reading, disk).ok();
    }

    [[nodiscard]] FileTexts everyFile(bool withHidden = true) const
    {
        FileTexts found;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(files.path())) {
            if (entry.is_regular_file() && (withHidden || entry.path().extension() == ".json"))
                found[entry.path().lexically_relative(files.path())] = test::readBytes(entry.path());
        }
        return found;
    }

    [[nodiscard]] bool isWhole(bool withHidden = true) const
    {
        return everyFile(withHidden) == beforeSave || everyFile(withHidden) == afterSave;
    }
};

/// Runs `work` in a process that is killed at that step. Returns false if there were not so many steps.
bool isKilledAt(int step, const std::function<void(const DiskSteps&)>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        work(DiskSteps([&] {
            if (step-- == 0)
                std::raise(SIGKILL);
            return Result<>();
        }));
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

bool isSaveKilledAt(int step, const TwoFolders& folders)
{
    return isKilledAt(step, [&](const DiskSteps& disk) { std::ignore = folders.save(disk); });
}

/// The first step at which a kill leaves some files saved and others not.
int firstTornStep()
{
    for (int step = 0;; ++step) {
        if (const TwoFolders folders; !isSaveKilledAt(step, folders) || !folders.isWhole(false))
            return step;
    }
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillAtAnyStepIsCompletedOrRolledBack()
    {
        int torn = 0;
        for (int step = 0;; ++step) {
            const TwoFolders folders;
            if (!isSaveKilledAt(step, folders)) {
                QVERIFY(folders.everyFile() == afterSave);
                break;
            }
            torn += folders.isWhole(false) ? 0 : 1;
            QVERIFY2(folders.settle() && folders.isWhole(), qPrintable(QString::number(step)));
        }
        QCOMPARE(torn, 4);
    }

    void aStepThatFailsLeavesTheOldFilesAndSaysSo()
    {
        int failures = 0;
        for (int step = 0, left = -1; left < 0; ++step) {
            const TwoFolders folders;
            left = step;
            const WriteOutcome outcome =
                folders.save(DiskSteps([&] { return left-- == 0 ? Failure{"no space"} : Result<>(); }));
            QVERIFY(folders.everyFile(outcome.failure.has_value()) == (outcome.failure ? beforeSave : afterSave));
            QVERIFY(!outcome.failure || outcome.failure->message.ends_with(": no space"));
            QVERIFY(folders.settle() && folders.everyFile() == (outcome.failure ? beforeSave : afterSave));
            failures += outcome.failure ? 1 : 0;
        }
        QVERIFY(failures > 10);
    }

    void aDiskThatStopsForGoodIsSettledOnceItIsBack()
    {
        for (int step = 0, left = -1; left < 0; ++step) {
            const TwoFolders folders;
            left = step;
            std::ignore = folders.save(DiskSteps([&] { return left-- <= 0 ? Failure{"I/O error"} : Result<>(); }));
            QVERIFY(folders.settle() && folders.isWhole());
        }
    }

    void aFileChangedSinceTheKillIsKeptAndTheRestAreOfOneVersion_data()
    {
        QTest::addColumn<QString>("changed");
        for (const char* path : {"game/a.json", "game/gone.json", "game/sub/made.json", "mod/a.json"})
            QTest::newRow(path) << path;
    }

    void aFileChangedSinceTheKillIsKeptAndTheRestAreOfOneVersion()
    {
        QFETCH(QString, changed);
        const auto withTheirs = [&](FileTexts files) {
            files[changed.toStdString()] = "theirs";
            return files;
        };
        for (int step = 0;; ++step) {
            const TwoFolders folders;
            if (!isSaveKilledAt(step, folders))
                break;
            folders.files.write(changed.toStdString(), "theirs");
            QVERIFY(folders.settle());
            QVERIFY(folders.everyFile() == withTheirs(beforeSave) || folders.everyFile() == withTheirs(afterSave));
        }
    }

    void aKillWhileSettlingIsSettledToo()
    {
        const int torn = firstTornStep() + 2;
        for (const bool rollsBack : {false, true}) {
            FileTexts expected = rollsBack ? beforeSave : afterSave;
            if (rollsBack)
                expected["mod/a.json"] = "theirs";
            for (int step = 0, isKilled = 1; isKilled; ++step) {
                const TwoFolders folders;
                QVERIFY(isSaveKilledAt(torn, folders));
                if (rollsBack)
                    folders.files.write("mod/a.json", "theirs");
                isKilled = isKilledAt(step, [&](const DiskSteps& disk) { std::ignore = folders.settle(disk); });
                QVERIFY(folders.settle() && folders.everyFile() == expected);
            }
        }
    }

    void aCommandOnTheProjectAloneSettlesItsModToo()
    {
        const TwoFolders folders;
        QVERIFY(isSaveKilledAt(firstTornStep(), folders));
        COMPARE_TEXT(test::runAssay({"get", folders.game.root(), "z/0"}).out, "30\n");
        QVERIFY(folders.everyFile() == afterSave);
    }

    void openingWithoutAJournalWritesNothing()
    {
        const TwoFolders folders;
        const auto longAgo = fs::last_write_time(folders.game.root()) - std::chrono::hours(1);
        fs::last_write_time(folders.game.root(), longAgo);
        QVERIFY(Workspace::open(folders.game.root()));
        QVERIFY(fs::last_write_time(folders.game.root()) == longAgo && folders.everyFile() == beforeSave);
    }

    void aDamagedJournalIsNamedAndOneThatLeavesItsFolderIsNotFollowed()
    {
        for (const char* journal : {"{", R"({"format": 1, "id": "0", "folders": ["."],
                                            "files": {"../mod/a.json": {"before": "", "after": "absent"}}})"}) {
            const TwoFolders folders;
            folders.files.write("game/.assay-save", journal);
            QVERIFY(Workspace::open(folders.game.root()).error().ends_with("game/.assay-save"));
            QVERIFY(folders.everyFile(false) == beforeSave);
        }
    }

    void twoWritersDoNotInterleave()
    {
        const TwoFolders folders;
        const std::vector<FileWrite> rival{{"a.json", "[7]", "[1]"}, {"z.json", "[7]", "[3]"}};
        WriteOutcome rivalOutcome;
        std::jthread rivalWriter;
        const WriteOutcome outcome = folders.save(DiskSteps([&] {
            if (!rivalWriter.joinable())
                rivalWriter = std::jthread([&] { rivalOutcome = writeFiles(folders.game, rival); });
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            return Result<>();
        }));
        rivalWriter.join();
        QVERIFY(!outcome.failure && folders.everyFile() == afterSave);
        QCOMPARE(rivalOutcome.conflicts, (std::vector<std::string>{"a.json", "z.json"}));
    }

    void aReadOnlyFileInAModStopsTheProjectsFilesToo()
    {
        const TwoFolders folders;
        Workspace workspace = *Workspace::open(folders.game.root(), {.mods = {folders.mod.root()}});
        workspace.apply({{"a.json", {{{1, 2}, "5"}}}, {"../mod/a.json", {{{1, 2}, "6"}}}});
        fs::permissions(folders.mod.root() / "a.json", fs::perms(0444));
        COMPARE_TEXT(workspace.save().failure.value().message, "cannot save ../mod/a.json: it is read-only");
        QVERIFY(folders.everyFile() == beforeSave && workspace.unsavedFiles().size() == 2);

        fs::permissions(folders.mod.root() / "a.json", fs::perms(0640));
        QVERIFY(!workspace.save().failure);
        COMPARE_TEXT(folders.files.read("game/a.json") + folders.files.read("mod/a.json"), "[5][6]");
        QVERIFY(fs::status(folders.mod.root() / "a.json").permissions() == fs::perms(0640));
    }

    void anEditedBuiltInSchemaBecomesAFileUntilTheEditIsUndone()
    {
        const auto project = test::TempProject::sample();
        fs::remove_all(project.path() / "schemas");
        const std::string path = "schemas/tools.schema.json";
        Workspace workspace = *Workspace::open(project.path());
        const Change undo = workspace.apply({{path, {{{0, 0}, " "}}}});
        QVERIFY(!workspace.save().failure);
        QVERIFY(project.read(path).starts_with(" {"));
        workspace.apply(undo);
        QVERIFY(!workspace.save().failure && !fs::exists(project.path() / path));
    }
};

ASSAY_TEST_SUITE(JournalTest)
#include "journal_test.moc"
