#include "authoring/fixes.h"
#include "authoring/ignore_entry.h"
#include "support/checked.h"
#include "support/random_json.h"
#include "support/suite.h"

#include <nlohmann/json.hpp>

using namespace assay;

class FixesTest : public QObject {
    Q_OBJECT

    static CheckedProject projectOf(const std::string& text)
    {
        return test::checked({{"project.assay", R"({"tables": {"t": {"files": "t.json"}}})"}, {"t.json", text}});
    }

    static const Document& documentIn(const Snapshot& snapshot, const char* path)
    {
        return *snapshot.file(*snapshot.findFile(path)).document;
    }

    static std::string fixed(const std::string& text)
    {
        const CheckedProject project = projectOf(text);
        const Change change = SafeFixes(project.snapshot()).ofAll(project.diagnostics());
        return documentIn(project.snapshot().withChange(change), "t.json").text();
    }

private Q_SLOTS:
    void mendsWhatHasOneReading()
    {
        COMPARE_TEXT(fixed("[[1, 2, ], -.5, 2., 3.e2,]"), "[[1, 2 ], -0.5, 2.0, 3.0e2]");
        COMPARE_TEXT(fixed("[1// one\n2.\n3]"), "[1,// one\n2.0,\n3]");
        COMPARE_TEXT(fixed("{\"a\tb\": \"\\\\\tc\"}"), R"({"a\tb": "\\\tc"})");
        COMPARE_TEXT(fixed("{\n \"a\": 1,\n \"b\": 2,\n \"a\": 1,\n \"a\": 1\n}"), "{\n \"a\": 1,\n \"b\": 2\n}");
        COMPARE_TEXT(fixed(R"({"a": {"x": 1, "x": 1}, "a": {"x": 1, "x": 1}})"), R"({"a": {"x": 1}})");
    }

    void leavesWhatWouldBeAGuessOrALoss()
    {
        for (const char* text : {"[010]", "[1] // note", "[\"one\ntwo\"]", R"({"a": 1, "a": 2})",
                                 R"({"a": 1, "a": 1.0})", "{\"a\": 1, // why,\n\"a\": 1}", "[1 000, 2,]"})
            COMPARE_TEXT(fixed(text), text);
    }

    void noFixChangesAValueAndOnlyCommentsAreLeft()
    {
        int changed = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            test::RandomJson random(seed);
            const nlohmann::json value = random.container(3);
            const std::string before = random.text(value, true);
            const DocumentPtr after = Document::read(fixed(before));
            changed += after->text() == before ? 0 : 1;
            QVERIFY2(nlohmann::json::parse(after->text(), nullptr, false, true) == value, before.c_str());
        }
        QVERIFY(changed > 50);
    }

    void anIgnoreEntryJoinsTheProjectFileAndKeepsItsComments()
    {
        Snapshot snapshot =
            test::checked({{"project.assay", "{\n  \"format\": 1 // ours\n}\n"}, {"t.json", "{}"}}).snapshot();
        QVERIFY(!planIgnore(snapshot, Code::Schema, "t/a", " "));
        for (const char* at : {"t/a", "t/b"})
            snapshot = snapshot.withChange(*planIgnore(snapshot, Code::Schema, at, "a \"quoted\" reason"));
        QVERIFY(documentIn(snapshot, "project.assay").text().starts_with("{\n  \"format\": 1, // ours\n  \"ignore\""));
        QCOMPARE(snapshot.spec().ignore.size(), 2U);
        COMPARE_TEXT(snapshot.spec().ignore[1].at, "t/b");
    }

    void aBrokenProjectFileGetsNoEntry()
    {
        for (const char* text : {R"({"format": 1)", R"({"ignore": {}})", "[]"})
            QVERIFY(!planIgnore(test::checked({{"project.assay", text}}).snapshot(), Code::Schema, "t", "why"));
    }
};

ASSAY_TEST_SUITE(FixesTest)
#include "fixes_test.moc"
