#include "support/checked.h"
#include "support/corpus.h"
#include "support/suite.h"

#include "check/schema_checker.h"

#include <nlohmann/json.hpp>

using namespace assay;

class SuitesTest : public QObject {
    Q_OBJECT

    /// The suite's older schemas leave it to their folder to say which draft they are in.
    static std::string withDraft(JsonValue schema, const std::string& draftUrl)
    {
        std::string text = strictText(schema);
        if (schema.hasChildren() && !schema.member("$schema"))
            text.insert(1, "\"$schema\": " + jsonString(draftUrl) + ", ");
        return text;
    }

    static FileTexts projectWithRemotes()
    {
        FileTexts files{{"project.assay", R"({"tables": {"t": {"files": "t.json", "schema": "s.json"}},
                                              "schema_folders": {"http://localhost:1234/": "remotes"}})"}};
        const DiskFolder suite(*test::corpusDir() / "suites/json-schema");
        for (const std::string& path : suite.list("remotes", 4))
            files[path] = *suite.read(path);
        return files;
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void theReaderAgreesWithNlohmannOnEveryValidFile()
    {
        int count = 0;
        for (const auto& entry :
             std::filesystem::directory_iterator(*test::corpusDir() / "suites/json-valid/test_parsing")) {
            const DocumentPtr document = Document::read(test::readBytes(entry.path()));
            QVERIFY2(!document->hasSyntaxErrors() && document->reading().liberties.empty(), entry.path().c_str());
            COMPARE_TEXT(toJson(document->root()).dump(), nlohmann::json::parse(document->text()).dump());
            ++count;
        }
        QCOMPARE(count, 95);
    }

    void aSchemaGetsTheRightVerdictOrIsRefused_data()
    {
        QTest::addColumn<QString>("draftUrl");
        QTest::addColumn<int>("leastDecided");
        QTest::newRow("draft4") << "http://json-schema.org/draft-04/schema#" << 614;
        QTest::newRow("draft7") << "http://json-schema.org/draft-07/schema#" << 923;
        QTest::newRow("draft2020-12") << "https://json-schema.org/draft/2020-12/schema" << 1290;
    }

    void aSchemaGetsTheRightVerdictOrIsRefused()
    {
        QFETCH(QString, draftUrl);
        QFETCH(int, leastDecided);
        int decided = 0;
        int total = 0;
        QStringList wrong;
        FileTexts files = projectWithRemotes();
        const auto folder = *test::corpusDir() / "suites/json-schema/tests" / QTest::currentDataTag();
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const DocumentPtr groups = Document::read(test::readBytes(entry.path()));
            for (const JsonValue group : groups->root().children()) {
                files["s.json"] = withDraft(group.member("schema"), draftUrl.toStdString());
                const Snapshot snapshot = test::checked(files).snapshot();
                const auto schema = compileSchema(snapshot, *snapshot.findFile("s.json"));
                total += static_cast<int>(group.member("tests").childCount());
                const std::string refusal = test::lines(schema->problems);
                QVERIFY2(schema->isUsable || refusal.find("json-schema.org/draft") != std::string::npos ||
                             refusal.find(R"(the "$schema")") != std::string::npos,
                         refusal.c_str());
                for (const JsonValue one : schema->isUsable ? group.member("tests").children() : JsonChildren()) {
                    Findings findings;
                    checkAgainstSchema(*schema->root(), one.member("data"), std::nullopt, findings);
                    const bool isValid = one.member("valid").isTrue();
                    if (findings.empty() != isValid || satisfies(*schema->root(), one.member("data")) != isValid)
                        wrong << (group.member("description").string() + ": " + one.member("description").string())
                                     .c_str();
                    ++decided;
                }
            }
        }
        qInfo("%d of %d cases decided, the rest refused", decided, total);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(decided >= leastDecided);
    }
};

ASSAY_TEST_SUITE(SuitesTest)
#include "suites_test.moc"
