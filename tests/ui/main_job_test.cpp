#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"
#include "ui/editor_driver.h"

#include "ui/problems/problem_list.h"

#include <QLabel>
#include <QProcess>

using namespace assay;
using test::EditorDriver;

namespace {

/// The full hit points of the live blobs of tier 0; zero if there is none.
double liveBlobHp(const Game& game)
{
    double hp = 0;
    game.arena().world().each<Enemy>([&](EntityId, const Enemy& enemy) {
        if (game.content().enemies.name(enemy.kind) == "blob" && enemy.stats->tier == 0)
            hp = enemy.stats->hp;
    });
    return hp;
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editANumberSeeItCheckedAndWatchItLand()
    {
        const auto project = test::TempProject::sample();
        const auto expected = test::TempProject::sample();
        EditorDriver editor(project.path());
        const Game& game = *editor.playtest().game();
        QTRY_COMPARE_WITH_TIMEOUT(liveBlobHp(game), 1.0, 30000);

        editor.clickCell("enemies/blob/hp");
        editor.enter("round(500 * 1.6^tier)");
        QTRY_COMPARE(liveBlobHp(game), 500.0);
        QVERIFY(editor.window.isWindowModified());

        // A recipe's input, through the inspector and its picker.
        editor.clickCell("recipes/iron_bar/input_materials");
        editor.clickInInspector("recipes/iron_bar/input_materials/iron_ore", ui::FieldModel::Name);
        editor.type("Silver O");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.jsonAt("recipes/iron_bar/input_materials").starts_with("{\"silver_ore\""));
        QCOMPARE(editor.problems(), QStringList());

        // A typo is listed at once, and the game goes on with the last good data.
        editor.enter("silvr_ore");
        QCOMPARE(editor.problems(), QStringList{R"(no material "silvr_ore"; did you mean "silver_ore"?)"});
        const auto& banner = editor.find<QLabel>("playtestBanner");
        QVERIFY(banner.isVisible() && banner.text().contains("silvr_ore"));
        const auto tickOfTypo = game.tick();
        QTRY_VERIFY(game.tick() > tickOfTypo);
        QCOMPARE(liveBlobHp(game), 500.0);

        // The problem leads to its cell from anywhere.
        editor.clickTable("weapons");
        auto& problems = editor.find<ui::ProblemList>();
        editor.click(problems, problems.model()->index(0, 0));
        QVERIFY(editor.inspector().hasFocus());
        QCOMPARE(editor.inspector().currentIndex().data().toString(), "silvr_ore");
        QCOMPARE(editor.grid().currentCell()->field, JsonPath{"input_materials"});

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(!banner.isVisible());

        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        expected.replace("enemies.json", "round(1.0 * 1.6^tier)", "round(500 * 1.6^tier)");
        std::string recipes = expected.read("recipes.json");
        expected.write("recipes.json",
                       recipes.replace(recipes.find("iron_ore", recipes.find("\"iron_bar\": {")), 4, "silver"));
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project.path())) {
            if (const std::string file = entry.path().lexically_relative(project.path()); entry.is_regular_file())
                COMPARE_TEXT(project.read(file), expected.read(file));
        }
    }

    void aBrokenFormulaIsAProblemOfItsCell()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("enemies/blob/hp");
        editor.enter("round(teir)");
        QCOMPARE(editor.problems().size(), 1);
        editor.clickTable("recipes");
        editor.press(Qt::Key_F8);
        COMPARE_TEXT(editor.window.session().project()->addressOf(*editor.grid().currentCell()), "enemies/blob/hp");
    }

    void theInspectorOffersBehavioursAndTheirParameters()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        editor.clickCell("enemies/skitter/behaviours");
        editor.clickAddInInspector("enemies/skitter/behaviours");
        editor.type("regen");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        editor.clickInInspector("enemies/skitter/behaviours/1/delay", ui::FieldModel::Value);
        editor.enter("7");
        COMPARE_TEXT(editor.jsonAt("enemies/skitter/behaviours/1"), R"({"name": "regenerate", "delay": 7})");
        QCOMPARE(editor.problems(), QStringList());
    }

    void aRowCanBeTestedFromTheGrid()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        const auto hasTroll = [&] {
            const Game& game = *editor.playtest().game();
            bool found = false;
            game.arena().world().each<Enemy>([&](EntityId, const Enemy& enemy) {
                found = found || game.content().enemies.name(enemy.kind) == "troll";
            });
            return found;
        };
        editor.clickCell("enemies/troll/hp");
        QVERIFY(!hasTroll());
        editor.press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(hasTroll());
    }

    void aScriptSavedInAnotherProgramIsCheckedAtOnce()
    {
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        project.write("scripts/draft.lua", "return {");
        QTRY_COMPARE(editor.problems().size(), 1);
        std::filesystem::remove(project.path() / "scripts/draft.lua");
        QTRY_COMPARE(editor.problems(), QStringList());
    }

    void theGamesViewComesOnlyWithAGame()
    {
        const test::TempProject plain({{"mobs.json", R"({"imp": {"hp": 4}})"}, {"project.assay", "{}"}});
        const auto sample = test::TempProject::sample();
        EditorDriver editor(plain.path());
        QVERIFY(!editor.window.findChild<QWidget*>("playtestView"));
        const QRect place = editor.window.geometry();
        editor.window.openProject(sample.path());
        QTRY_VERIFY(editor.find<QWidget>("playtestView").isVisible() && editor.window.isActiveWindow());
        QCOMPARE(editor.window.geometry(), place);
        editor.clickCell("materials/dirt/display_name");
        editor.enter("Loam");
        COMPARE_TEXT(editor.jsonAt("materials/dirt/display_name"), R"("Loam")");
    }

    void aMissingAndABrokenFileLeaveTheOtherTablesEditable()
    {
        const auto project = test::TempProject::sample();
        std::filesystem::remove(project.path() / "trades.json");
        project.write("tools.json", "{\n  \"pick\": {");
        EditorDriver editor(project.path());
        editor.clickTable("tools");
        QVERIFY(editor.page().findChild<QLabel*>("banner")->text().startsWith("tools.json:2:11: error:"));
        QVERIFY(editor.find<QLabel>("playtestBanner").isVisible());

        editor.clickCell("enemies/blob/speed");
        editor.enter("12");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(project.read("enemies.json").find("\"speed\": 12,") != std::string::npos);
        COMPARE_TEXT(project.read("tools.json"), "{\n  \"pick\": {");
        QVERIFY(!exists(project.path() / "trades.json"));
    }

    void withoutOpenGlTheDockSaysSoAndTheRestWorks()
    {
        // The platform is chosen once in a process, so this test runs itself again on one without OpenGL.
        if (QGuiApplication::platformName() != "offscreen") {
            QProcess again;
            again.setProcessChannelMode(QProcess::MergedChannels);
            again.start("env", {"-u", "DISPLAY", "QT_QPA_PLATFORM=offscreen", QCoreApplication::applicationFilePath(),
                                "ui/main_job", QTest::currentTestFunction()});
            QVERIFY2(again.waitForFinished(-1) && again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0,
                     again.readAll().data());
            return;
        }
        const auto project = test::TempProject::sample();
        EditorDriver editor(project.path());
        QVERIFY(editor.find<QLabel>("playtestNoOpenGl").isVisible());
        editor.clickCell("enemies/blob/speed");
        editor.enter("12");
        COMPARE_TEXT(editor.jsonAt("enemies/blob/speed"), "12");
    }
};

ASSAY_TEST_SUITE(MainJobTest)
#include "main_job_test.moc"
