#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <QProcess>

using namespace assay::test;

class PlayerTest : public QObject {
    Q_OBJECT

    /// On a platform with no OpenGL, so that it stops where it would open its window.
    static QString outcomeOf(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess player;
        player.setProcessEnvironment(environment);
        player.start((binDir() / "assay-play").c_str(), arguments);
        player.waitForFinished();
        return player.readAllStandardError() + "status " + QString::number(player.exitCode());
    }

private Q_SLOTS:
    void saysSoWhereThereIsNoOpenGl()
    {
        const QString outcome =
            outcomeOf({(sourceDir() / "data").c_str(), "--mod", (sourceDir() / "data/mods/winter").c_str()});
        QVERIFY2(outcome.contains("needs OpenGL") && outcome.endsWith("status 2"), qPrintable(outcome));
    }

    void namesAnErrorInAModAndDoesNotStart()
    {
        const TempProject mod;
        mod.write("enemies.json", "{\n\"blob\": {\"hp\": \"1 +\"}}");
        const QString outcome = outcomeOf({"--mod", mod.path().c_str(), (sourceDir() / "data").c_str()});
        QVERIFY2(outcome.contains("/enemies.json:2:") && outcome.endsWith("status 1"), qPrintable(outcome));
    }

    void refusesAFolderThatIsNotThere() { QVERIFY(outcomeOf({"no/such/folder"}).endsWith("status 2")); }
};

ASSAY_TEST_SUITE(PlayerTest)
#include "player_test.moc"
