// What the fuzzers have found, each at its smallest.

#include "support/checked.h"
#include "support/suite.h"

#include "authoring/edit.h"

using namespace assay;

namespace {

CheckedProject changedBy(const CheckedProject& project, const Edit& edit)
{
    return CheckedProject(project.snapshot().withChange(*planChange(project, {&edit, 1})), &project);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Giving up at a missing comma leaves a key to read at the end of the text. Only a sanitized build sees that.
    void theReaderStopsInsideTheTextAtItsLimitOfErrors()
    {
        std::string text = "{";
        for (std::size_t count = 0; count <= maxSyntaxErrors; ++count)
            text += R"("a":1 "b":2,)";
        const DocumentPtr document = Document::read(text + '}');
        QVERIFY(document->reading().errors.back().message.starts_with("more than 100 syntax errors"));
    }

    void aRowWhoseValueIsMissingStillHasItsPlace()
    {
        const CheckedProject project =
            test::checked({{"project.assay", R"({"tables": {"ores": {"files": "ores.json"}}})"},
                           {"ores.json", R"({"tin": , "gold": {}})"}});
        COMPARE_TEXT(joinSteps(placeOf(project.snapshot(), {0, 0}).path), "tin");
    }

    void aNewIdIsANumberOnlyIfItReadsBackAsThatId()
    {
        const DocumentPtr sibling = Document::read("7");
        COMPARE_TEXT(idAsJson("1000000", sibling->root()), "1000000");
        COMPARE_TEXT(idAsJson("1e6", sibling->root()), R"("1e6")");
    }

    void aGlobWithNoFileIsReportedAsSoonAsItHasNoneAndNoLonger()
    {
        const CheckedProject full =
            test::checked({{"project.assay", R"({"tables": {"maps": {"files": "maps/*.json", "rows": ""}}})"},
                           {"maps/cave.json", "{}"}});
        const CheckedProject emptied = changedBy(full, RemoveRows{0, {0}});
        QVERIFY(test::lines(emptied.diagnostics()).ends_with(R"(no file matches "maps/*.json" [file])"));
        COMPARE_TEXT(test::lines(changedBy(emptied, AddFile{"maps/pit.json", "{}"}).diagnostics()), "");
    }
};

ASSAY_TEST_SUITE(FindingsTest)
#include "findings_test.moc"
