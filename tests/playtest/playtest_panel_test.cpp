#include "support/suite.h"

#include "playtest/bench.h"

using namespace assay;
using namespace assay::test;

namespace {

std::shared_ptr<const Content> withWalker(const std::string& color = "#2040c0")
{
    return quietContent(R"({"enemies": {"dummy": {"radius": 40, "color": ")" + color +
                        R"(", "behaviours": [{"name": "seek"}]}}})");
}

} // namespace

class PlaytestPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsPausesStepsAndRestarts()
    {
        const Bench bench;
        QTRY_VERIFY(bench.game().tick() > 3);
        bench.press("playtestPlayPause");
        const std::int64_t paused = bench.game().tick();
        QTest::qWait(80);
        QVERIFY(bench.game().tick() == paused && bench.shows("Paused"));
        bench.press("playtestStep");
        QCOMPARE(bench.game().tick(), paused + 1);
        bench.press("playtestRestart");
        QCOMPARE(bench.game().tick(), 0);

        bench.control<QComboBox>("playtestSpeed")->setCurrentText("32×");
        bench.press("playtestPlayPause");
        QTRY_VERIFY(bench.game().tick() > 20 * ticksPerSecond);
    }

    void aNewSeedPlaysTheSameRunAsHeadless()
    {
        const auto content = contentOf(sampleData());
        const Bench bench(content);
        auto* seed = bench.control<QSpinBox>("playtestSeed");
        seed->selectAll();
        QTest::keyClicks(seed, "77\r");
        bench.panel->session().setSpeed(32);
        QTRY_VERIFY(bench.game().tick() > 600);
        Game headless(content, 77);
        headless.playUntil(bench.game().tick());
        QCOMPARE(bench.game().hash(), headless.hash());
    }

    void fitsASmallDock()
    {
        const QSize least = Bench().panel->minimumSizeHint();
        QVERIFY(least.width() <= 340 && least.height() <= 420);
    }

    void standsStillWhileHidden()
    {
        const Bench bench;
        bench.dock->hide();
        const std::int64_t hidden = bench.game().tick();
        QTest::qWait(80);
        QCOMPARE(bench.game().tick(), hidden);
        bench.dock->show();
        QTRY_VERIFY(bench.game().tick() > hidden);
    }

    void drawsAnEnemyWithSmoothEdgesAndFollowsNewContent()
    {
        const Bench bench(withWalker());
        const QPoint place = bench.walkIn("dummy");
        QCOMPARE(bench.colorAt(place).name(), "#2040c0");
        QVERIFY(bench.view->drawCalls() <= 6);

        // The floor's blue is under 60 and the rim's is 111, so anything between is a partly covered pixel.
        const QImage image = bench.view->grabFramebuffer();
        const double radius = 40 * bench.screen().layout().camera.scale;
        int blended = 0;
        for (int x = -30; x <= 30; ++x) {
            for (int y = -30; y <= 30; ++y) {
                const int blue = image.pixelColor(place + QPoint(x, y)).blue();
                blended += std::hypot(x, y) > radius - 2 && blue > 70 && blue < 100 ? 1 : 0;
            }
        }
        QVERIFY(blended > radius);

        bench.panel->setContent(withWalker("#c04020"));
        QCOMPARE(bench.colorAt(place).name(), "#c04020");
        QCOMPARE(bench.game().tick(), 200);
    }

    void aCrowdLooksTheSameInAHandfulOfDrawCalls()
    {
        // The crowd stands at the walls, and the one triangle walks away from it.
        const Bench bench(quietContent(R"({"enemies": {"skitter": {"radius": 25, "speed": 50}}})"));
        const QRect patch(bench.walkIn("skitter") - QPoint(15, 15), QSize(30, 30));
        const QImage alone = bench.view->grab(patch).toImage();
        QVERIFY(bench.panel->session().apply(SpawnEnemy{"dummy", 0, 10'000}));
        const QImage inCrowd = bench.view->grab(patch).toImage();
        QVERIFY(bench.view->drawCalls() <= 8);
        int worst = 0;
        for (int x = 0; x < alone.width(); ++x) {
            for (int y = 0; y < alone.height(); ++y)
                worst = std::max(worst, std::abs(alone.pixelColor(x, y).red() - inCrowd.pixelColor(x, y).red()));
        }
        QVERIFY2(worst < 10, qPrintable(QString::number(worst)));
    }

    void aGrabOfTheWindowHasTheHudsText()
    {
        const Bench bench;
        const QImage word = bench.view->grab(bench.textArea("Tower").toRect()).toImage();
        int brightest = 0;
        for (int x = 0; x < word.width(); ++x)
            brightest = std::max(brightest, word.pixelColor(x, word.height() / 2).red());
        QVERIFY(brightest > 200);
    }

    void keepsDrawingWhenTheDockFloats()
    {
        const Bench bench(withWalker());
        (void)bench.walkIn("dummy");
        for (const bool floats : {true, false}) {
            bench.dock->setFloating(floats);
            QVERIFY(QTest::qWaitForWindowExposed(bench.view->window()));
            const Vec2 place = bench.game().arena().world().find<Body>({0})->position;
            QTRY_COMPARE(bench.colorAt(bench.screen().layout().camera.toScreen(place).toPoint()).name(), "#2040c0");
        }
    }

    void badDataLeavesTheLastGoodContentRunningAndSaysWhy()
    {
        const Bench bench;
        auto* banner = bench.control<QLabel>("playtestBanner");
        QVERIFY(!banner->isVisible());
        bench.panel->showStale("enemies.json:3:5: <b>oops</b>");
        QVERIFY(banner->isVisible() && banner->text().contains("<b>oops</b>") && banner->textFormat() == Qt::PlainText);
        const std::int64_t before = bench.game().tick();
        QTRY_VERIFY(bench.game().tick() > before);
        bench.panel->setContent(quietContent());
        QVERIFY(!banner->isVisible());
    }

    void isHarmlessBeforeThereIsContent()
    {
        const Bench bench(nullptr);
        for (const char* button : {"playtestStep", "playtestRestart", "playtestSpawn", "playtestPlayPause"})
            bench.press(button);
        QTest::mouseDClick(bench.view, Qt::LeftButton);
        QTest::keyClick(bench.view, Qt::Key_Space);
        QVERIFY(!bench.view->grabFramebuffer().isNull() && !bench.panel->game());
    }

    void spawnsAnyEnemyAtAnyTierAndGrantsAnything()
    {
        const Bench bench;
        const Content& content = bench.game().content();
        bench.control<QComboBox>("playtestEnemy")->setCurrentText("Warden");
        bench.control<QSpinBox>("playtestTier")->setValue(7);
        bench.press("playtestSpawn");
        const Enemy* enemy = bench.game().arena().world().find<Enemy>({0});
        QVERIFY(enemy && enemy->kind == content.enemies.idOf("warden") && enemy->stats->tier == 7);

        for (int page = 0; page < 3; ++page)
            QTest::keyClick(bench.view, Qt::Key_E);
        for (const char* name : {"Arc Coil", "Flywheel"}) {
            bench.control<QComboBox>("playtestEquipment")->setCurrentText(name);
            bench.press("playtestGrant");
            QVERIFY(bench.shows(name));
        }
        bench.panel->setContent(quietContent());
        QCOMPARE(bench.control<QComboBox>("playtestEnemy")->currentText(), "Warden");
    }

    void anOpeningCrateLeavesTheFocusInTheCell()
    {
        const Bench bench;
        bench.trigger("playtestLevelUp");
        bench.panel->setContent(quietContent());
        QVERIFY(bench.shows("Level 1") && bench.shows("Weapon crate"));
        QTest::keyClicks(QApplication::focusWidget(), "12");
        QVERIFY(bench.cell->text() == "12" && bench.game().progress().pendingLevelUps() == 1);
    }

    void theCrateWorksByKeyboard()
    {
        const Bench bench;
        const Progress& progress = bench.game().progress();
        bench.trigger("playtestLevelUp");
        bench.trigger("playtestLevelUp");
        QTest::keyClick(bench.view, Qt::Key_Escape);
        QVERIFY(!progress.isCrateOpen() && bench.shows("2 weapon crates"));
        QTest::keyClick(bench.view, Qt::Key_Space);
        QTest::keyClick(bench.view, Qt::Key_Z);
        const Id<WeaponKind> last = progress.offers()[2];
        const int tier = bench.game().arena().tower().tierOf(last);
        QTest::keyClick(bench.view, Qt::Key_Return);
        QCOMPARE(bench.game().arena().tower().tierOf(last), tier + 1);
        QTest::keyClick(bench.view, Qt::Key_2);
        QCOMPARE(progress.pendingLevelUps(), 0);
    }

    void theCrateWorksByMouse()
    {
        const Bench bench;
        const Progress& progress = bench.game().progress();
        bench.trigger("playtestLevelUp");
        bench.clickText("Later");
        QVERIFY(!progress.isCrateOpen());
        bench.clickText("[Space]");
        QTest::mouseMove(bench.view, bench.textArea("[2]").center().toPoint());
        QTRY_COMPARE(progress.cursor(), 1);
        const Id<WeaponKind> middle = progress.offers()[1];
        const int tier = bench.game().arena().tower().tierOf(middle);
        bench.clickText("[2]");
        QCOMPARE(bench.game().arena().tower().tierOf(middle), tier + 1);
    }

    void clickingAnEntityShowsItsLiveValuesAndLeadsToItsRow()
    {
        const Bench bench(withWalker());
        QSignalSpy requests(bench.panel, &PlaytestPanel::rowRequested);
        const QPoint place = bench.walkIn("dummy");
        QTest::mouseClick(bench.view, Qt::LeftButton, {}, place);
        QVERIFY(bench.shows("1000 / 1000"));
        bench.panel->setContent(quietContent(R"({"enemies": {"dummy": {"hp": 77}}})"));
        QVERIFY(bench.shows("77 / 77"));

        bench.clickText("enemies/dummy");
        QTest::keyClicks(bench.view, "eee");
        QTest::mouseClick(bench.view, Qt::RightButton, {}, bench.textArea("Poison Coating").center().toPoint());
        QTest::mouseClick(bench.view, Qt::LeftButton, {}, bench.screen().layout().statusBar.center().toPoint());
        QTest::mouseDClick(bench.view, Qt::LeftButton, {}, bench.screen().layout().arena.center().toPoint());
        QCOMPARE(requests, (QList<QList<QVariant>>{{"enemies/dummy"}, {"weapons/poison_coating"}, {"balance/tower"}}));
    }

    void aFailedScriptIsNamedOnTheScreen()
    {
        const Bench bench(quietContent(
            R"({"enemies": {"dummy": {"behaviours": [{"name": "test"}]}}})",
            {{"scripts/test.lua",
              "return {holder = 'enemy',\non_tick = function(self, game) assert(game.time < 1, 'too late') end}"}}));
        (void)bench.walkIn("dummy");
        QVERIFY(bench.shows("scripts/test.lua:2: too late"));
    }

    void losingOffersAnotherRun()
    {
        const Bench bench(quietContent(
            R"({"enemies": {"dummy": {"speed": 5000, "contact_damage": 1000000, "behaviours": [{"name": "seek"}]}}})"));
        QVERIFY(bench.panel->session().apply(SpawnEnemy{"dummy"}));
        QTRY_VERIFY(bench.shows("The tower has fallen"));
        QTest::keyClick(bench.view, Qt::Key_Return);
        QTRY_VERIFY(bench.game().outcome() == Outcome::Playing && bench.game().tick() > 0);
    }

    void theArenaFitsAnyWindowBesideItsHud()
    {
        for (const QSizeF screen : {QSizeF(340, 280), QSizeF(520, 900), QSizeF(1900, 500), QSizeF(800, 800)}) {
            for (const Vec2 arena : {Vec2{800, 800}, Vec2{2000, 300}}) {
                const ScreenLayout layout = ScreenLayout::fit(screen, arena);
                QVERIFY(QRectF({0, 0}, screen).contains(layout.arena | layout.mine | layout.menu | layout.statusBar));
                QVERIFY(!layout.mine.intersects(layout.arena) && !layout.mine.intersects(layout.menu));
                QVERIFY(!layout.arena.intersects(layout.menu) && !layout.arena.intersects(layout.statusBar));
                QVERIFY(length(layout.camera.toWorld(layout.arena.bottomRight()) - arena) < 1e-6);
            }
        }
    }
};

ASSAY_TEST_SUITE(PlaytestPanelTest)
#include "playtest_panel_test.moc"
