#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>

using namespace assay::test;

/// Runs docs/examples/boomerang, which links libassay and brings a behaviour of its own.
class OutsideProgramTest : public QObject {
    Q_OBJECT

    static QString outputWith(const std::string& behaviour)
    {
        const TempProject project = TempProject::sample();
        project.write("weapons.json",
                      R"({"poison_coating": {}, "impact": {"behaviours": [{"name": "damage"})" + behaviour + "]}}");
        project.write("waves.json", R"({"one": {"enemy": "blob", "last_wave": 1, "tier": 20}})");
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start((binDir() / "boomerang").c_str(), {project.path().c_str()});
        program.waitForFinished();
        return program.readAll();
    }

private Q_SLOTS:
    void itsBehaviourActsInTheGame()
    {
        const double plain = outputWith("").section(' ', 0, 0).toDouble();
        const double thereAndBack =
            outputWith(R"(, {"name": "boomerang", "after": 0.75})").section(' ', 0, 0).toDouble();
        QVERIFY2(plain > 50 && thereAndBack > 1.8 * plain, qPrintable(QString("%1, %2").arg(plain).arg(thereAndBack)));
    }

    void itsParametersAreChecked()
    {
        QVERIFY(outputWith(R"(, {"name": "boomerang", "aftr": 1})").contains(R"(did you mean "after"?)"));
    }
};

ASSAY_TEST_SUITE(OutsideProgramTest)
#include "outside_program_test.moc"
