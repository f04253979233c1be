#include "docs/examples.h"
#include "support/manual.h"
#include "support/suite.h"

using namespace assay::test;

class ManualExamplesTest : public QObject {
    Q_OBJECT

    static QString faultIn(const QString& page) { return firstWrongExample(examplesIn(page)); }

private Q_SLOTS:
    void theCommandsDoAsShown_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : manualPages()) {
            if (!examplesIn(readPage(page)).empty())
                QTest::newRow(qPrintable(page)) << page;
        }
    }

    void theCommandsDoAsShown()
    {
        QFETCH(QString, page);
        const QString fault = faultIn(readPage(page));
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void aWrongExampleIsCaught()
    {
        QVERIFY(faultIn("```sh\nassay validate data\nassay validat data\n```").startsWith("line 3: exit status 2"));
        QVERIFY(faultIn("```sh\nassay validate data  # exit status 1\n```").startsWith("line 2: exit status 0"));
        QVERIFY(faultIn("```console\n$ assay --version\nassay 0.0\n```").startsWith("line 2: exit status 0"));
        QVERIFY(faultIn("```yaml\n- run: assay validate --strct\n```").startsWith("line 2: exit status 2"));
        QVERIFY(faultIn("<!-- shortened -->\n```sh\nassay tune data --cell balance/towr/hp=1..2\n```")
                    .startsWith("line 3: exit status 2"));
    }

    void noCommandEscapesByAccident()
    {
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, examplesIn("```\nassay validate\n```"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, examplesIn("<!-- not run -->\n```sh\nassay validate\n```"));
    }
};

ASSAY_TEST_SUITE(ManualExamplesTest)
#include "examples_test.moc"
