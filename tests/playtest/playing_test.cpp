// Plays the mine and the economy in the real panel, with keys and the mouse.

#include "support/suite.h"
#include "support/temp_project.h"

#include "game/played_games.h"
#include "playtest/bench.h"

using namespace assay;
using namespace assay::test;

namespace {

constexpr std::string_view rootsOverClay = R"({"layers": {"layers": [
    {"id": "topsoil", "depth_start": 0, "depth_end": 1, "material_weights": {"roots": 1}},
    {"id": "old_workings", "depth_start": 1, "depth_end": 2, "material_weights": {"clay": 1}},
    {"id": "iron_deeps", "depth_start": 2, "depth_end": 4, "material_weights": {"stone": 1}},
    {"id": "glimmer_caves", "depth_start": 4, "depth_end": 5, "material_weights": {"slate": 1}},
    {"id": "ember_halls", "depth_start": 5, "depth_end": 6, "material_weights": {"slate": 1}},
    {"id": "starfall", "depth_start": 6, "depth_end": 7, "material_weights": {"slate": 1}}]},
    "materials": {"roots": {"yield_weights": {"resin": 0}}, "clay": {"yield_count": 3}, "stone": {"yield_count": 4}},
    "buildings": {"clay_bell": {"offer_count": 100}}})";

/// Chooses the file in the dialog that the action opens.
void triggerWithFile(const Bench& bench, const char* action, const std::filesystem::path& file)
{
    QTimer::singleShot(0, [path = QString(file.c_str())] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    bench.trigger(action);
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void digsCraftsPlacesAndTrades()
    {
        const Bench bench(quietContent(rootsOverClay));
        const Game& game = bench.game();
        bench.panel->session().setSpeed(32);
        const auto digWithTheMouse = [&](MineCell cell) {
            QTest::mouseClick(bench.view, Qt::LeftButton, {},
                              bench.screen().mineCamera().areaOf(cell).center().toPoint());
            return QTest::qWaitFor([&] { return game.mine().terrain().isOpen(cell) && !game.mine().miner().isBusy(); });
        };

        // A held key digs down through the roots and the clay, until the stone stops bare hands.
        QTest::keyPress(bench.view, Qt::Key_Down);
        QTRY_COMPARE(game.mine().miner().cell.depth, 1);
        QTRY_COMPARE(game.mine().miner().steering, Heading::None);
        QTest::keyRelease(bench.view, Qt::Key_Down);
        for (const MineCell cell : {MineCell{6, 1}, {5, 1}, {6, 0}, {5, 0}})
            QVERIFY(digWithTheMouse(cell));
        QVERIFY(stockOf(game, "wood") >= 6 && stockOf(game, "clay") >= 8);

        QTest::keyClick(bench.view, Qt::Key_C);
        QTRY_COMPARE(game.content().economy.tools.name(game.economy().tools.heldId()), "wooden_pick");
        for (const MineCell cell : {MineCell{7, 2}, {6, 2}, {5, 2}, {4, 2}})
            QVERIFY(digWithTheMouse(cell));

        bench.clickText("Build");
        bench.clickText("Kiln");
        QTRY_VERIFY(bench.shows("1 to place"));
        bench.clickText("1 to place");
        QCOMPARE(game.economy().workshop.placedCount(game.content().economy.machines.idOf("kiln")), 1);

        bench.clickText("Trade");
        bench.clickText("Clay Bell");
        bench.panel->session().setSpeed(8);
        QTRY_VERIFY(bench.shows("Sell for 3 Gold"));
        const std::int64_t gold = stockOf(game, "gold");
        bench.clickText("Sell for 3 Gold");
        QVERIFY(bench.shows("Villagers trade only on the surface"));
        QTest::keyClick(bench.view, Qt::Key_H);
        QTRY_VERIFY(game.mine().miner().cell.isOnSurface());
        bench.clickText("Sell for 3 Gold");
        QCOMPARE(stockOf(game, "gold"), gold + 3);
    }

    void aDigIsAnsweredOnTheScreen()
    {
        const Bench bench(quietContent(rootsOverClay));
        QTest::keyClick(bench.view, Qt::Key_S);
        while (bench.game().economy().statistics.cellsDug == 0)
            bench.panel->session().stepOnce();
        QVERIFY(bench.shows("+2 Wood"));
    }

    void cardsTellLockedFromUnlockedFromAffordable()
    {
        const Bench bench;
        const auto stateOfStonePick = [&] {
            const std::vector<MenuCard> cards = cardsOf(MenuPage::Tools, bench.game());
            return std::ranges::find(cards, "Stone Pick", &MenuCard::title)->state;
        };
        QVERIFY(stateOfStonePick() == CardState::Locked && bench.shows("Get some Stone"));
        QVERIFY(bench.panel->session().apply(someOf("stone", 1)));
        QVERIFY(stateOfStonePick() == CardState::Short && bench.shows("1/4"));
        QVERIFY(bench.panel->session().apply(someOf("stone", 3)));
        QVERIFY(stateOfStonePick() == CardState::Ready);

        QTest::keyClicks(bench.view, "fc");
        QCOMPARE(stockOf(bench.game(), "stone"), 0);
        bench.clickText("Stone Pick"); // The first is the order in the queue.
        QCOMPARE(stockOf(bench.game(), "stone"), 4);
    }

    void aCodeIsTypedWithoutMovingTheMiner()
    {
        const Bench bench;
        QTest::keyClicks(bench.view, "qqc");
        QTest::keyClicks(bench.view, "deep pocketsx\b\r");
        QCOMPARE(stockOf(bench.game(), "gold"), 15);
        QVERIFY(!bench.game().mine().miner().isBusy() && !bench.panel->session().isPaused());

        bench.clickText("Dress");
        bench.clickText("Cape");
        QCOMPARE(bench.game().content().economy.cosmetics.name(bench.game().economy().wardrobe.outfit()[0].item),
                 "cape");
    }

    void clickingTheCodeTabIsEnoughToType()
    {
        const Bench bench;
        bench.clickText("Code");
        QTest::keyClicks(bench.view, "deep pockets\r");
        QCOMPARE(stockOf(bench.game(), "gold"), 15);
    }

    void anOpenCrateLeavesTheArrowsWithTheMinerAndLosingTheFocusLetsGo()
    {
        const Bench bench;
        bench.trigger("playtestLevelUp");
        bench.view->setFocus();
        QTest::keyPress(bench.view, Qt::Key_Left);
        QVERIFY(bench.game().mine().miner().steering == Heading::Left && bench.game().progress().cursor() == 0);
        bench.cell->setFocus();
        QCOMPARE(bench.game().mine().miner().steering, Heading::None);
    }

    void aBotPlaysTheSameRunAsHeadlessWhileTheDesignerWatches()
    {
        const auto content = contentOf(sampleData());
        const Bench bench(content);
        bench.control<QComboBox>("playtestBot")->setCurrentText("Balanced bot");
        bench.press("playtestRestart");
        bench.panel->session().setSpeed(32);
        QTRY_VERIFY(bench.game().economy().statistics.crafts > 0);
        Game headless(content, 1);
        playWithBot(headless, *botNamed("balanced"), bench.game().tick());
        QCOMPARE(bench.game().hash(), headless.hash());
    }

    void theShortcutsGiveJumpAndUnlock()
    {
        const Bench bench;
        const auto answer = [&](const std::string& action, int number) {
            bench.trigger(action.c_str());
            auto* dialog = bench.control<QInputDialog>((action + "Dialog").c_str());
            dialog->setIntValue(number);
            dialog->accept();
        };
        bench.control<QComboBox>("playtestEquipment")->setCurrentText("Iron Ore");
        bench.press("playtestGrant");
        QCOMPARE(stockOf(bench.game(), "iron_ore"), 10);
        answer("playtestJumpToDepth", 30);
        QVERIFY(bench.shows("Glimmer Caves 30"));
        answer("playtestJumpToWave", 12);
        QTRY_COMPARE(bench.game().arena().wave(), 12);
        bench.trigger("playtestUnlockAll");
        QVERIFY(!bench.shows("Locked"));
    }

    void testingARowStartsItsSceneAndShowsItsCard()
    {
        const Bench bench;
        QVERIFY(PlaytestPanel::canTestRows("recipes") && !PlaytestPanel::canTestRows("balance"));
        bench.panel->findChild<QComboBox*>("playtestSpeed")->setCurrentText("32×");
        QCOMPARE(bench.panel->session().speed(), 32.0);
        QVERIFY(bench.panel->testRow("recipes", "vitriol"));
        QCOMPARE(bench.panel->session().speed(), 1.0);
        QCOMPARE(bench.game().economy().queue.orders().size(), 1U);
        QVERIFY(bench.shows("Vitriol ×2"));
        QVERIFY(!bench.panel->testRow("recipes", "nothing"));
    }

    void theTimelineRewindsAndRunsOnWithTheCurrentData()
    {
        const auto before = contentOf(sampleData());
        const auto after = contentOf(sampleData({R"({"enemies": {"blob": {"hp": 900}}})"}));
        const Bench bench(before);
        PlaySession& session = bench.panel->session();
        session.setPaused(true);
        session.restart();
        for (int tick = 0; tick < 1000; ++tick)
            session.stepOnce();
        bench.panel->setContent(after);

        auto* slider = bench.control<QSlider>("playtestTimeline");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() / 4, slider->height() / 2});
        const std::int64_t moment = bench.game().tick();
        QVERIFY(moment > 150 && moment < 350);
        session.stepOnce();

        Game expected(before, 1);
        expected.playUntil(moment);
        expected.setContent(after);
        expected.step();
        QCOMPARE(bench.game().hash(), expected.hash());
        QCOMPARE(slider->maximum(), moment + 1);
    }

    void anEditAfterALossTriesTheEndAgain()
    {
        const Bench bench(contentOf(sampleData()));
        while (bench.game().outcome() == Outcome::Playing)
            bench.panel->session().stepOnce();
        const std::int64_t end = bench.game().tick();
        bench.panel->setContent(contentOf(sampleData({R"({"balance": {"tower": {"hp": 5000}}})"})));
        QCOMPARE(bench.game().tick(), end - 30 * ticksPerSecond);
        QCOMPARE(bench.game().arena().tower().maxHp, 5000.0);
    }

    void savesLoadsAndWatchesReplaysFromTheMenu()
    {
        const TempProject folder;
        const Bench bench(contentOf(sampleData()));
        PlaySession& session = bench.panel->session();
        QVERIFY(session.setBot({"balanced"}));
        for (int tick = 0; tick < 600; ++tick)
            session.stepOnce();
        const std::uint64_t saved = bench.game().hash();
        triggerWithFile(bench, "playtestSaveGame", folder.path() / "run");
        triggerWithFile(bench, "playtestSaveReplay", folder.path() / "run");
        session.setSeed(5);
        triggerWithFile(bench, "playtestLoadGame", folder.path() / "run.bellsave");
        QCOMPARE(bench.game().hash(), saved);
        QCOMPARE(bench.control<QSpinBox>("playtestSeed")->value(), 1);

        session.setSpeed(32);
        triggerWithFile(bench, "playtestWatchReplay", folder.path() / "run.bellreplay");
        QVERIFY(!session.apply(UnlockAll{}));
        QTRY_VERIFY(bench.shows("Ended: take over"));
        QCOMPARE(bench.game().hash(), saved);
        bench.clickText("take over");
        QVERIFY(session.apply(UnlockAll{}));

        triggerWithFile(bench, "playtestLoadGame", folder.path() / "run.bellreplay");
        QCOMPARE(bench.panel->findChild<QMessageBox*>()->text(), "run.bellreplay: this is a replay, not a save");
        QVERIFY(bench.game().economy().unlocks.isAllUnlocked());
    }

    void winningIsAnnounced()
    {
        const Bench bench(quietContent(R"({"machines": {"astrolabe": {"activation_costs": [{}]}},
                                          "balance": {"start": {"machines": ["astrolabe"]}}})"));
        bench.clickText("Build");
        for (int activation = 0; activation < 3; ++activation)
            bench.clickText("Activation");
        QVERIFY(bench.shows("The stars are aligned"));
    }

    void aRightClickLeadsToTheRow()
    {
        const Bench bench(quietContent(rootsOverClay));
        QSignalSpy requests(bench.panel, &PlaytestPanel::rowRequested);
        for (const QRectF& area : {bench.textArea("Stone Pick"), bench.screen().mineCamera().areaOf({7, 1})})
            QTest::mouseClick(bench.view, Qt::RightButton, {}, area.center().toPoint());
        QCOMPARE(requests, (QList<QList<QVariant>>{{"recipes/stone_pick"}, {"materials/clay"}}));
    }

    void everyPageStaysOnTheScreenAndReadableAtAnySize()
    {
        PlaySession session;
        session.setContent(contentOf(sampleData()));
        QVERIFY(session.setBot({"balanced"}));
        for (int tick = 0; tick < 200 * ticksPerSecond; ++tick)
            session.stepOnce();
        GameScreen screen(session);
        for (const QSizeF size :
             {QSizeF(320, 320), QSizeF(480, 640), QSizeF(700, 420), QSizeF(1280, 720), QSizeF(3840, 2160)}) {
            screen.setSize(size);
            const QRectF whole({0, 0}, size / screen.layout().zoom);
            for (std::size_t page = 0; page < menuPageTitles.size(); ++page) {
                screen.pressKey(QKeyEvent(QEvent::KeyPress, Qt::Key_E, {}));
                for (const Label& label : screen.hud().labels)
                    QVERIFY2(label.style.pixelSize >= 10 && whole.contains(label.area.center()),
                             qPrintable(label.text));
            }
        }
        PlaytestPanel panel;
        panel.prepareView();
        QVERIFY(panel.minimumSizeHint().width() <= 340 && panel.minimumSizeHint().height() <= 420);
    }
};

ASSAY_TEST_SUITE(PlayingTest)
#include "playing_test.moc"
