#include "docs/references.h"
#include "support/manual.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"

#include "check/codes.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class ManualReferenceTest : public QObject {
    Q_OBJECT

    static QStringList metricsOf(const std::string& trialOption)
    {
        const ProgramRun run = runAssay({"sim", sourceDir() / "data", "--seconds=1", "--format=json", trialOption});
        const nlohmann::json metrics = nlohmann::json::parse(run.out).at("metrics");
        QStringList names;
        for (const auto& metric : metrics.items())
            names << QString::fromStdString(metric.key());
        return names;
    }

    /// The names in the first column of the lab's tables of metrics, where a word in capitals stands for any.
    static QStringList explainedMetrics()
    {
        const QString section = readPage("docs/lab.md").section("\n## Metrics\n", 1).section("\n## ", 0, 0);
        QStringList patterns;
        for (const auto& line : QRegularExpression(R"(\n\| (`[^|]+`) \|)").globalMatch(section))
            patterns << line.captured(1).remove('`').replace(QRegularExpression("[A-Z]+"), "[^/]+").split(", ");
        return patterns;
    }

private Q_SLOTS:
    void bellholdsTablesAreThoseOfItsSchemas() { compareGenerated("docs/tables.md", tableReference()); }

    void theBehavioursAreThoseOfTheCatalogue() { compareGenerated("docs/behaviours.md", behaviourReference()); }

    void theCommandsAreThoseOfTheProgram() { compareGenerated("docs/commands.md", commandReference()); }

    void theCodesAreThoseOfTheChecker()
    {
        QList<QStringList> rows;
        for (const Code code : allCodes())
            rows << QStringList{QString("[`%1`](#%1)").arg(QString::fromStdString(std::string(codeName(code)))),
                                QString::fromStdString(std::string(meaningOf(code)))};
        std::sort(rows.begin(), rows.end());
        compareGenerated("docs/diagnostics.md", markdownTable({"Code", "Meaning"}, rows));
    }

    void theLabsPageExplainsEveryMetricAndNoOther()
    {
        const QStringList measured = metricsOf("--bot=balanced") + metricsOf("--weapons");
        QStringList unexplained = measured;
        for (const QString& pattern : explainedMetrics()) {
            const QStringList named = measured.filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
            QVERIFY2(!named.empty(), qPrintable(pattern));
            unexplained.removeIf([&](const QString& name) { return named.contains(name); });
        }
        QCOMPARE(unexplained.join(' '), "");
    }
};

ASSAY_TEST_SUITE(ManualReferenceTest)
#include "reference_test.moc"
