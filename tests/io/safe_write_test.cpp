#include "support/suite.h"
#include "support/temp_project.h"

#include "io/glob.h"
#include "io/safe_write.h"

#include <QScopeGuard>

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

using namespace assay;
namespace fs = std::filesystem;

class SafeWriteTest : public QObject {
    Q_OBJECT

    static WriteOutcome write(const test::TempProject& project, const std::vector<FileWrite>& writes)
    {
        return writeFiles(DiskFolder(project.path()), writes);
    }

    static long entriesIn(const test::TempProject& project)
    {
        return std::distance(fs::directory_iterator(project.path()), {});
    }

private Q_SLOTS:
    void replacesCreatesAndDeletes()
    {
        const test::TempProject project({{"a", "old"}, {"b", "gone"}});
        fs::permissions(project.path() / "a", fs::perms(0640));
        QCOMPARE(write(project, {{"a", "new", "old"}, {"b", std::nullopt, "gone"}, {"d/c", "made"}}).written, 3U);
        COMPARE_TEXT(project.read("a") + project.read("d/c"), "newmade");
        QVERIFY(fs::status(project.path() / "a").permissions() == fs::perms(0640));
        QCOMPARE(entriesIn(project), 2);
    }

    void oneFileUnderTwoNamesCannotTakeTwoTexts()
    {
        const test::TempProject project({{"a", "old"}, {"c", "other"}});
        fs::create_symlink("a", project.path() / "b");
        const WriteOutcome refused = write(project, {{"a", "one", "old"}, {"b", "two", "old"}});
        QVERIFY(refused.failure);
        COMPARE_TEXT(refused.failure->message,
                     "cannot save b: a link makes it the same file as a, which has other edits");
        COMPARE_TEXT(project.read("a"), "old");
        QVERIFY(!write(project, {{"a", "new", "old"}, {"b", "new", "old"}, {"c", "too", "other"}}).failure);
        COMPARE_TEXT(project.read("b") + project.read("c"), "newtoo");
    }

    void aFullDiskLeavesEveryFileWhole()
    {
        const test::TempProject project({{"a", "old a"}, {"b", "old b"}});
        const std::string large(2000, 'x');
        WriteOutcome outcome;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{1000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            outcome = write(project, {{"a", "new a", "old a"}, {"b", large, "old b"}});
        }
        QVERIFY(outcome.failure && outcome.failure->message.starts_with("cannot save b: "));
        COMPARE_TEXT(project.read("a") + project.read("b"), "old aold b");
        QCOMPARE(entriesIn(project), 2);
    }

    void anotherProgramsChangeIsNotOverwritten()
    {
        const test::TempProject project({{"a", "old"}, {"b", "theirs"}});
        const WriteOutcome outcome = write(project, {{"a", "new", "old"}, {"b", "mine", "old"}});
        QCOMPARE(outcome.conflicts, std::vector<std::string>{"b"});
        COMPARE_TEXT(project.read("a") + project.read("b"), "oldtheirs");
    }

    void aReadOnlyFileIsRefused()
    {
        const test::TempProject project({{"a", "old"}, {"b", ""}});
        fs::permissions(project.path() / "a", fs::perms(0444));
        COMPARE_TEXT(write(project, {{"a", "new", "old"}}).failure.value().message, "cannot save a: it is read-only");
        COMPARE_TEXT(project.read("a"), "old");
    }

    void aLinkIsFollowedOnlyInsideTheFolder()
    {
        const test::TempProject outside({{"secret", "old"}, {"b", ""}});
        const test::TempProject project({{"real", "old"}, {"b", ""}});
        fs::create_symlink("real", project.path() / "inner");
        fs::create_symlink(outside.path() / "secret", project.path() / "outer");

        QVERIFY(!write(project, {{"inner", "new", "old"}}).failure);
        QVERIFY(fs::is_symlink(project.path() / "inner"));
        COMPARE_TEXT(project.read("real"), "new");
        QVERIFY(write(project, {{"outer", "new", "old"}}).failure);
        QVERIFY(!DiskFolder(project.path()).read("outer"));
        COMPARE_TEXT(outside.read("secret"), "old");
    }

    void readingRefusesWhatWouldHangOrIsTooLarge()
    {
        const test::TempProject project({{"huge", ""}, {"b", ""}});
        fs::resize_file(project.path() / "huge", maxFileBytes + 1);
        mkfifo((project.path() / "pipe").c_str(), 0600);
        const DiskFolder folder(project.path());
        COMPARE_TEXT(folder.read("huge").error(), "the file is larger than the limit of 256 MiB");
        COMPARE_TEXT(folder.read("pipe").error(), "this is not a regular file");
    }

    void globsMatchNamesAndFolders()
    {
        const test::TempProject project({{"a.json", ""},
                                         {"B.JSON", ""},
                                         {"a.txt", ""},
                                         {"d [1]/c.json", ""},
                                         {"d [1]/e/f.json", ""},
                                         {".git/g.json", ""}});
        const auto found = [&](const char* pattern) {
            return fmt::format("{}", fmt::join(expandGlob(DiskFolder(project.path()), pattern), " "));
        };
        COMPARE_TEXT(found("*.json"), "B.JSON a.json");
        COMPARE_TEXT(found("d [1]/*.json"), "d [1]/c.json");
        COMPARE_TEXT(found("*/e/?.json"), "d [1]/e/f.json");
        COMPARE_TEXT(found("**/*.json"), "B.JSON a.json d [1]/c.json d [1]/e/f.json");
    }
};

ASSAY_TEST_SUITE(SafeWriteTest)
#include "safe_write_test.moc"
