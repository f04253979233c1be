#include "support/git_repository.h"
#include "support/program.h"
#include "support/suite.h"

using namespace assay::test;

class MergeDriverTest : public QObject {
    Q_OBJECT

    /// What real git leaves in the file, after its exit status.
    static std::string mergedByGit(const std::string& base, const char* ours, const char* theirs,
                                   const char* project = "{}")
    {
        const GitRepository repository({{"my data/t.json", base}, {"my data/project.assay", project}});
        if (const ProgramRun setUp = runAssay({"merge", "--setup", repository.path() / "my data"}); setUp.status != 0)
            return setUp.err;
        const int status = repository.mergeVersions("my data/t.json", ours, theirs);
        return std::to_string(status) + repository.read("my data/t.json");
    }

private Q_SLOTS:
    void rowsAddedAtTheEndByBothMergeWithTheirComments()
    {
        COMPARE_TEXT(mergedByGit("{\r\n\t\"a\": 1\r\n}", "{\r\n\t\"a\": 1,\r\n\t\"b\": 2 // ours\r\n}",
                                 "{\r\n\t\"a\": 1,\r\n\t// theirs\r\n\t\"c\": 3.0\r\n}"),
                     "0{\r\n\t\"a\": 1,\r\n\t\"b\": 2, // ours\r\n\t// theirs\r\n\t\"c\": 3.0\r\n}");
    }

    void differentFieldsOfOneLineMergeInAnArrayKeyedById()
    {
        COMPARE_TEXT(mergedByGit(R"([{"id": 1, "a": 1, "b": 1}])", R"([{"id": 0}, {"id": 1, "a": 2, "b": 1}])",
                                 R"([{"id": 1, "a": 1, "b": 2}, {"id": 2}])"),
                     R"(0[{"id": 0}, {"id": 1, "a": 2, "b": 2}, {"id": 2}])");
    }

    void theProjectFileSaysHowRowsAreKeyed()
    {
        COMPARE_TEXT(mergedByGit(R"([{"v": 1, "n": 7}])", R"([{"v": 1, "n": 6}, {"v": 1, "n": 7}])",
                                 R"([{"v": 2, "n": 7}])", R"({"tables": {"t": {"files": "t.json", "key": "n"}}})"),
                     R"(0[{"v": 1, "n": 6}, {"v": 2, "n": 7}])");
    }

    void aConflictMarksOnlyItsLinesAndLosesNeitherSide()
    {
        COMPARE_TEXT(mergedByGit("{\n\"a\": 1,\n\"b\": 1,\n\"c\": 1\n}\n", "{\n\"a\": 2,\n\"b\": 2,\n\"c\": 1\n}\n",
                                 "{\n\"a\": 3,\n\"b\": 1,\n\"c\": 3\n}\n"),
                     "1{\n<<<<<<< ours\n\"a\": 2,\n=======\n\"a\": 3,\n>>>>>>> theirs\n\"b\": 2,\n\"c\": 3\n}\n");
        COMPARE_TEXT(mergedByGit("{\n\"a\": {\"x\": 1},\n\"b\": 1\n}\n", "{\n\"b\": 1\n}\n",
                                 "{\n\"a\": {\"x\": 2},\n\"b\": 1\n}\n"),
                     "1{\n<<<<<<< ours\n=======\n\"a\": {\"x\": 2},\n>>>>>>> theirs\n\"b\": 1\n}\n");
    }

    void oneKeyAddedInTwoPlacesIsAConflictThoughItsLinesMerge()
    {
        QVERIFY(mergedByGit("{\n\"a\": 1,\n\"b\": 1,\n\"c\": 1\n}\n",
                            "{\n\"n\": 5,\n\"a\": 1,\n\"b\": 1,\n\"c\": 1\n}\n",
                            "{\n\"a\": 1,\n\"b\": 1,\n\"n\": 6,\n\"c\": 1\n}\n")
                    .starts_with('1'));
    }

    void aCommentThatBelongsToNoValueIsKept()
    {
        COMPARE_TEXT(mergedByGit("{\n\"a\": 1,\n\"b\": 1\n}\n", "{\n\"a\": 1,\n\"b\": 2\n}\n",
                                 "// why\n{\n\"a\": 1,\n\"b\": 1\n}\n"),
                     "0// why\n{\n\"a\": 1,\n\"b\": 2\n}\n");
    }

    void markersEndTheirLinesAsTheFileDoes()
    {
        COMPARE_TEXT(mergedByGit("{\r\n\"a\": 1\r\n}", "{\r\n\"a\": 2\r\n}", "{\r\n\"a\": 3\r\n}"),
                     "1{\r\n<<<<<<< ours\r\n\"a\": 2\r\n=======\r\n\"a\": 3\r\n>>>>>>> theirs\r\n}");
    }

    void gitMergesByLineOnceTheProgramHasMoved()
    {
        const GitRepository repository({{"t.json", "[\n1\n]\n"}, {"project.assay", "{}"}});
        QCOMPARE(runAssay({"merge", "--setup", repository.path()}).status, 0);
        repository.replace(".git/config", "/assay'", "/gone'");
        QCOMPARE(repository.mergeVersions("t.json", "[\n2\n]\n", "[\n3\n]\n"), 1);
        COMPARE_TEXT(repository.read("t.json"), "[\n<<<<<<< ours\n2\n=======\n3\n>>>>>>> theirs\n]\n");
    }

    void whatIsNotJsonIsMergedByLine()
    {
        COMPARE_TEXT(mergedByGit("a: 1\n\n\nb: 1\n", "a: 2\n\n\nb: 1\n", "a: 1\n\n\nb: 2\n"), "0a: 2\n\n\nb: 2\n");
    }

    void settingUpKeepsTheAttributesAndNeedsARepository()
    {
        const GitRepository repository({{".gitattributes", "*.png binary"}, {"t.json", "{}"}});
        for (int time = 0; time < 2; ++time)
            QCOMPARE(runAssay({"merge", "--setup", repository.path()}).status, 0);
        COMPARE_TEXT(repository.read(".gitattributes"),
                     "*.png binary\n*.[jJ][sS][oO][nN] merge=assay\nproject.assay merge=assay\n");
        const TempProject plain;
        QCOMPARE(runAssay({"merge", "--setup", plain.path()}).status, 2);
        QVERIFY(!exists(plain.path() / ".gitattributes"));
    }
};

ASSAY_TEST_SUITE(MergeDriverTest)
#include "merge_driver_test.moc"
