#include "support/bellhold.h"
#include "support/suite.h"

#include "playtest/playtest_panel.h"

#include <QGuiApplication>
#include <QLabel>
#include <QProcess>

using namespace assay;

class NoOpenGlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePanelSaysSoAndTheGameStillRuns()
    {
        // A process has one platform, so the test starts itself again on one that has no OpenGL.
        if (QGuiApplication::platformName() != "offscreen") {
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                       {"-platform", "offscreen", "playtest/no_opengl"}),
                     0);
            return;
        }
        PlaytestPanel panel;
        panel.setContent(test::quietContent());
        panel.show();
        QVERIFY(!panel.findChild<QWidget*>("playtestView"));
        QVERIFY(panel.findChild<QLabel*>("playtestNoOpenGl")->text().contains("needs OpenGL"));
        QTRY_VERIFY(panel.game()->tick() > 0);
    }
};

ASSAY_TEST_SUITE(NoOpenGlTest)
#include "no_opengl_test.moc"
