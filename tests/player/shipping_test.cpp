#include "playtest/run_log.h"
#include "support/bellhold.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>
#include <nlohmann/json.hpp>

using namespace assay;
using test::runAssay;
using test::TempProject;

class ShippingTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const std::filesystem::path& folder, const QString& pattern = "*")
    {
        return QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private Q_SLOTS:
    void aPackRunsOnItsOwnLibraryAndLeavesAReplayOfTheSameData()
    {
        const TempProject place;
        const std::string data = test::sourceDir() / "data";
        const std::string mod = data + "/mods/winter";
        const auto run =
            runAssay({"pack", data, place.path() / "for testers.tar.gz", "--mod", mod, "--format", "json"});
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE(namesIn(place.path()), QStringList{"for testers.tar.gz"});
        outputOf("tar", {"-xf", (place.path() / "for testers.tar.gz").c_str(), "-C", place.path().c_str()});
        COMPARE_TEXT(nlohmann::json::parse(place.read("for testers/pack.json"))["content_hash"].dump(),
                     nlohmann::json::parse(run.out)["content_hash"].dump());

        const auto pack = place.path() / "for testers";
        QProcess game;
        game.start((pack / "play").c_str(), QStringList());
        const auto stop = qScopeGuard([&] {
            game.kill();
            game.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(pack / "replays", "*.bellreplay").size(), 1, 30'000);
        QVERIFY(
            outputOf("cat", {QString("/proc/%1/maps").arg(game.processId())}).contains("for testers/lib/libassay.so"));

        const auto replay = pack / "replays" / namesIn(pack / "replays", "*.bellreplay").first().toStdString();
        const auto watched = runAssay({"replay", data, replay, "--mod", mod, "--format", "json"});
        QCOMPARE(watched.status, 0);
        QVERIFY(nlohmann::json::parse(watched.out)["same_data"].get<bool>());
    }

    void aRefusedPackWritesNothing()
    {
        const auto project = TempProject::sample();
        const TempProject place;
        place.write("old/replays/precious", "x");
        QCOMPARE(runAssay({"pack", project.path(), place.path() / "old"}).status, 2);
        QCOMPARE(runAssay({"pack", project.path(), place.path() / "new.zip"}).status, 2);
        QCOMPARE(runAssay({"pack", project.path(), place.path() / "new", "--dry-run"}).status, 0);
        QCOMPARE(runAssay({"pack", project.path(), project.path() / "inside"}).status, 2);
        project.replace("recipes.json", R"("wood": 3)", R"("wod": 3)");
        const auto run = runAssay({"pack", project.path(), place.path() / "new"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.find(R"(did you mean "wood"?)") != std::string::npos);
        QCOMPARE(namesIn(place.path()), QStringList{"old"});
        QCOMPARE(namesIn(place.path() / "old"), QStringList{"replays"});
    }

    void theEditorPacksItsUnsavedEdits()
    {
        const auto project = TempProject::sample();
        project.write("private.json", R"({"plans": {"next": "secret"}})");
        const TempProject place;
        test::EditorDriver editor(project.path());
        editor.clickCell("materials/dirt/display_name");
        editor.enter("Loam");
        QString news;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
                news = box->text();
                box->accept();
            } else if (dialog) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText((place.path() / "pack").c_str());
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        user.start(20);
        editor.find<QAction>("pack").trigger();
        QVERIFY2(news.startsWith("Packed into"), qPrintable(news));
        QVERIFY(!exists(place.path() / "pack/data/private.json"));
        COMPARE_TEXT(runAssay({"get", place.path() / "pack/data", "materials/dirt/display_name"}).out, "\"Loam\"\n");
    }

    void everyRunGetsAReplayToItsLastTick()
    {
        const TempProject folder;
        PlaySession session;
        session.setContent(test::quietContent());
        {
            const RunLog log(session, folder.path());
            for (const int ticks : {3, 0, 5}) {
                session.restart();
                for (int tick = 0; tick < ticks; ++tick)
                    session.stepOnce();
            }
        }
        std::set<std::int64_t> lengths;
        for (const QString& name : namesIn(folder.path())) {
            QVERIFY(session.watchReplay(folder.path() / name.toStdString(), false));
            lengths.insert(session.timeline()->lastTick());
        }
        QCOMPARE(lengths, (std::set<std::int64_t>{3, 5}));
    }

    void theManPagesNameEveryOption()
    {
        const auto check = [](const QString& program, const QStringList& arguments, QString page) {
            const QString help = outputOf((test::binDir() / program.toStdString()).c_str(), arguments);
            QVERIFY(help.contains("--mod"));
            for (const QRegularExpressionMatch& option : QRegularExpression("--(?!help)[a-z-]+").globalMatch(help))
                QVERIFY2(page.replace("\\-", "-").contains(option.captured()), qPrintable(option.captured()));
        };
        for (const std::string name : {"assay-editor", "assay-play"})
            check(name.c_str(), {"--help"},
                  test::readBytes(test::sourceDir() / "packaging/share" / (name + ".1")).c_str());
        check("assay", {"sim", "--help"}, runAssay({"manual"}).out.c_str());
    }

    void bashCompletesCommandsOptionsAndChoices()
    {
        const QString script = runAssay({"manual", "bash"}).out.c_str();
        const auto offered = [&](const QString& line) {
            return outputOf("bash", {"-c", script + "COMP_WORDS=(" + line + R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _assay assay "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}")"});
        };
        QCOMPARE(offered("assay val"), "validate");
        QCOMPARE(offered("assay validate data --w"), "--watch");
        QCOMPARE(offered("assay validate --format s"), "sarif");
        QCOMPARE(offered("assay validate da"), "");
        QCOMPARE(offered("assay variant pro"), "promote");
        QCOMPARE(offered("assay variant promote data x --dry"), "--dry-run");
    }
};

ASSAY_TEST_SUITE(ShippingTest)
#include "shipping_test.moc"
