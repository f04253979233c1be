#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <nlohmann/json.hpp>

using namespace assay::test;

class LabInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultInTheProjectFileIsNamed()
    {
        const TempProject project = TempProject::sample();
        project.replace("project.assay", R"("runs": 20,)", R"("runs": 2.5,)");
        QVERIFY(runAssay({"check", project.path()}).err.find("expected a whole number") != std::string::npos);
        project.replace("project.assay", R"("bellhold")", R"("Bellhold")");
        QVERIFY(runAssay({"check", project.path()}).err.find("simulate: project.assay:") != std::string::npos);
    }

    void aShardMayHaveItsKeysInAnyOrder()
    {
        const TempProject project = TempProject::sample();
        const std::string shard = project.path() / "runs.out";
        QCOMPARE(runAssay({"sim", project.path(), "--seconds", "1", "--out", shard}).status, 0);
        auto file = nlohmann::ordered_json::parse(project.read("runs.out"));
        const auto format = file["assay_runs"];
        file.erase("assay_runs");
        file["assay_runs"] = format;
        project.write("runs.out", file.dump(2));
        QCOMPARE(runAssay({"report", shard}).status, 0);
    }
};

ASSAY_TEST_SUITE(LabInputsTest)
#include "lab_inputs_test.moc"
