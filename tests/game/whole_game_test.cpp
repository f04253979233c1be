#include "support/bellhold.h"
#include "support/suite.h"

#include "game/played_games.h"
#include "game/test_scene.h"

using namespace assay;
using namespace assay::test;

namespace {

void applyEach(Game& game, const std::vector<Command>& commands)
{
    for (const Command& command : commands) {
        if (const Result<> applied = game.apply(command); !applied)
            throw std::runtime_error(applied.error());
    }
}

void playOn(Game& game, int ticks)
{
    game.playUntil(game.tick() + ticks);
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCraftedModRaisesItsTierOnTheTower()
    {
        Game game(
            quietContent(
                R"({"recipes": {"test": {"category": "tower_mod", "result": {"id": "flywheel", "count": 2}, "craft_time": 1}}})"),
            1);
        applyEach(game, {CraftRecipe{"test"}});
        playOn(game, 59);
        QVERIFY(game.arena().tower().mods.empty());
        playOn(game, 100);
        QCOMPARE(game.arena().tower().mods.size(), 1U);
        QCOMPARE(game.arena().tower().mods[0].tier, 2);
    }

    void aRepairRestoresAShareAndNoMoreThanAll()
    {
        Game game(
            quietContent(R"({"recipes": {"test": {"category": "repair", "result": {"count": 10}, "craft_time": 0}},
            "enemies": {"dummy": {"speed": 9000, "contact_damage": 60, "behaviours": [{"name": "seek"}]}}})"),
            1);
        const Tower& tower = game.arena().tower();
        applyEach(game, {SpawnEnemy{"dummy"}});
        while (tower.hp > tower.maxHp / 2)
            game.step();
        const double before = tower.hp;
        applyEach(game, {CraftRecipe{"test"}});
        game.step();
        QCOMPARE(tower.hp, before + tower.maxHp / 10 - 1);
        applyEach(game, {GiveItem{{RecipeCategory::Repair, {}, 1000}}});
        QCOMPARE(tower.hp, tower.maxHp);
    }

    void aRewardsExperienceGoesToTheTowerOnce()
    {
        Game game(quietContent(R"({"codes": {")" + codeKey("test") + R"(": {"reward": {"xp": 12}}}})"), 1);
        applyEach(game, {EnterCode{"Test"}, UnlockAll{}});
        playOn(game, 5);
        QCOMPARE(game.progress().level(), 1);
        QCOMPARE(game.progress().xp(), 2.0);
    }

    void theLastActivationWinsAndEndsTheGame()
    {
        Game game(quietContent(R"({"machines": {"astrolabe": {"activation_costs": [{"gold": 1}]}}})"), 1);
        applyEach(game, {someOf("gold", 9), GiveItem{{RecipeCategory::Machine, "astrolabe", 1}},
                         PlaceMachine{"astrolabe"}, ActivateAstrolabe{}, ActivateAstrolabe{}});
        QCOMPARE(game.outcome(), Outcome::Playing);
        applyEach(game, {ActivateAstrolabe{}});
        QCOMPARE(game.outcome(), Outcome::Won);
        game.step();
        QCOMPARE(game.tick(), 0);
        QCOMPARE(game.apply(ActivateAstrolabe{}).error(), "the game is over");
    }

    void villagersTradeOnlyOnTheSurface()
    {
        Game game(quietContent(R"({"buildings": {"clay_bell": {"cost": null, "first_visit": 0, "offer_count": 100}}})"),
                  1);
        applyEach(game, {someOf("stone", 100), BuildBell{"clay_bell"}, JumpToDepth{2}});
        game.step();
        QCOMPARE(game.apply(TakeTrade{"carter_buys_stone"}).error(), "villagers trade only on the surface");
        applyEach(game, {JumpToDepth{MineCell::surface}, TakeTrade{"carter_buys_stone"}});
        QVERIFY(stockOf(game, "gold") > 0);
    }

    void aRefusedCommandChangesNothingAndSaysWhy()
    {
        Game game(quietContent(), 1);
        const std::uint64_t before = game.hash();
        QVERIFY(game.apply(CraftRecipe{"iron_br"}).error().ends_with(R"(did you mean "iron_bar"?)"));
        constexpr int huge = std::numeric_limits<int>::max();
        for (const Command& command : std::vector<Command>{
                 HoldTool{"no"}, HoldTool{"iron_pick"}, CancelOrder{1}, PlaceMachine{"no"}, PackMachine{""},
                 BuildBell{"no"}, TakeTrade{"no"}, EnterCode{""}, WearCosmetic{"crown"}, DyeSlot{"hat", "no"},
                 GoTo{{huge, -huge}}, someOf("no", 1), someOf("gold", -5), JumpToDepth{huge}, JumpToDepth{-2},
                 JumpToWave{0}, JumpToWave{huge}, ActivateAstrolabe{}}) {
            QVERIFY(!game.apply(command));
            QCOMPARE(game.hash(), before);
        }
    }

    void jumpingToAWaveBringsItOnTheNextTick()
    {
        Game game(contentOf(sampleData()), 1);
        applyEach(game, {JumpToWave{30}});
        game.step();
        QCOMPARE(game.arena().wave(), 30);
        QVERIFY(game.arena().world().count<Enemy>() > 0);
    }

    void anOpenCrateLeavesTheMinerFreeToDig()
    {
        Game game(quietContent(), 1);
        applyEach(game, {GrantLevel{}, JumpToDepth{1}, GiveItem{{RecipeCategory::Tool, "iron_pick", 1}},
                         Steer{Heading::Down}});
        playOn(game, 120);
        QVERIFY(game.progress().isCrateOpen() && game.economy().statistics.cellsDug > 0);
    }

    void changingAWeaponDoesNotReshuffleTheMine()
    {
        const auto stockAfterDigging = [](std::string_view patch) {
            Game game(contentOf(sampleData({patch})), 5);
            applyEach(game, {GiveItem{{RecipeCategory::Tool, "star_drill", 1}}, Steer{Heading::Down}});
            playOn(game, 600);
            return game.economy().inventory.saveData();
        };
        QCOMPARE(stockAfterDigging(R"({"balance": {"tower": {"starting_weapons": []}}})"), stockAfterDigging("{}"));
    }

    void newRowsThatTheRunNeverTouchesLeaveItsHashAlone()
    {
        Game game = playedBy("balanced", contentOf(sampleData()), 1, 120);
        const std::uint64_t before = game.hash();
        game.setContent(
            contentOf(sampleData({R"({"materials": {"jade": {}}, "tools": {"iron_pick": {"max_durability": 7}}})"})));
        QCOMPARE(game.hash(), before);
    }

    /// Keeps its own books from the content and the commands, and compares them with all that the game holds.
    void randomInputsNeverMakeOrLoseItemsOutsideTheRules()
    {
        const auto content = quietContent(R"({"balance": {"miner": {"hp": 15}}})");
        const EconomyContent& tables = content->economy;
        std::int64_t deaths = 0;
        std::int64_t trades = 0;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Game game(content, seed);
            applyEach(game, {GiveItem{{RecipeCategory::Tool, "steel_pick", 9}},
                             GiveItem{{RecipeCategory::Machine, "astrolabe", 1}}});
            for (const Id<Material> material : tables.materials.all())
                applyEach(game, {someOf(tables.materials.name(material),
                                        material == tables.materials.idOf("starmetal_bar") ? 1 : 40)});
            game.step();
            Goods expected = everythingHeld(game);
            const auto bot = std::move(*makeBot({"random", {.reactionTicks = 6}}, seed));
            while (game.tick() < 200 * ticksPerSecond && game.outcome() == Outcome::Playing) {
                const Economy before = game.economy();
                const Terrain rock = game.mine().terrain();
                for (const Command& command : bot->decide(game))
                    (void)game.apply(command);
                const double bonus = game.economy().tools.held().bonusYield;
                game.step();
                enterInBooks(expected, game, before, rock, bonus);
                if (!game.events().all().empty())
                    QCOMPARE(everythingHeld(game), expected);
                QVERIFY(std::ranges::all_of(tables.materials.all(),
                                            [&](Id<Material> id) { return game.economy().inventory.amount(id) >= 0; }));
            }
            deaths += game.economy().statistics.deaths;
            trades += game.economy().statistics.trades;
        }
        QVERIFY(deaths > 0 && trades > 0);
    }

    void everyRowThatHasASceneIsAcceptedWhole()
    {
        const auto content = contentOf(sampleData());
        for (const char* table : {"recipes", "tools", "materials", "layers", "weapons", "tower_mods", "enemies"}) {
            QVERIFY(hasTestScenes(table));
            for (const DataValue& row : content->data.rows(table)) {
                Game game(content, 1);
                applyEach(game, *testScene(*content, table, row.key()));
            }
        }
        QVERIFY(!hasTestScenes("codes") && !testScene(*content, "codes", "x") && !testScene(*content, "tools", "x"));
    }

    void aSceneHoldsItsRow()
    {
        const auto content = contentOf(sampleData());
        const auto sceneOf = [&](const char* table, const char* id) {
            Game game(content, 1);
            applyEach(game, *testScene(*content, table, id));
            return game;
        };
        Game smelting = sceneOf("recipes", "starmetal_bar");
        playOn(smelting, content->economy.recipes[content->economy.recipes.idOf("starmetal_bar")].craftTicks);
        QCOMPARE(stockOf(smelting, "starmetal_bar"), 1);
        const Game digging = sceneOf("tools", "copper_pick");
        QCOMPARE(content->economy.tools.name(digging.economy().tools.heldId()), "copper_pick");
        QCOMPARE(content->economy.layers.name(content->economy.layerAt(digging.mine().miner().cell.depth)),
                 "iron_deeps");
        QCOMPARE(sceneOf("weapons", "impact").arena().tower().tierOf(content->weapons.idOf("impact")), 2);
        QCOMPARE(sceneOf("enemies", "troll").arena().world().count<Enemy>(), 3U);
    }

private:
    /// In stock, in open orders and in gravestones.
    static Goods everythingHeld(const Game& game)
    {
        Goods all;
        for (const Id<Material> material : game.content().economy.materials.all())
            all[game.content().economy.materials.name(material)] = game.economy().inventory.amount(material);
        const auto add = [&](const Goods& goods) {
            for (const auto& [name, amount] : goods)
                all[name] += amount;
        };
        for (const CraftOrder& order : game.economy().queue.orders())
            add(order.taken);
        for (const Gravestone& grave : game.mine().gravestones())
            add(grave.goods);
        return all;
    }

    static void enterInBooks(Goods& books, const Game& game, const Economy& before, const Terrain& rock, double bonus)
    {
        const EconomyContent& tables = game.content().economy;
        const auto enter = [&](const Amounts& amounts, int sign) {
            for (const auto& [material, amount] : amounts)
                books[tables.materials.name(material)] += sign * amount;
        };
        const GameEvents& events = game.events();
        events.forEach<CellDug>([&](const CellDug& dug) {
            for (const Id<Material> drop : rock.dropsAt(dug.cell, bonus))
                enter({{drop, 1}}, 1);
        });
        events.forEach<CraftFinished>([&](const CraftFinished& done) {
            enter(tables.recipes[done.recipe].inputs, -1);
            if (done.product.category == RecipeCategory::Material)
                books[done.product.name] += done.product.count;
        });
        events.forEach<TradeMade>([&](const TradeMade& made) {
            enter({tables.trades[made.trade].playerGives}, -1);
            enter({tables.trades[made.trade].playerGets}, 1);
        });
        events.forEach<DiscoveryFound>(
            [&](const DiscoveryFound& found) { enter(tables.discoveries[found.discovery].reward.materials, 1); });
        events.forEach<BuildingBuilt>(
            [&](const BuildingBuilt& built) { enter(tables.buildings[built.building].cost, -1); });
        events.forEach<AstrolabeActivated>(
            [&](const AstrolabeActivated& turn) { enter(tables.activationCost(turn.activations - 1), -1); });
        for (const Id<Dye> dye : tables.dyes.all()) {
            if (game.economy().wardrobe.owns(dye) && !before.wardrobe.owns(dye))
                enter(tables.dyes[dye].cost, -1);
        }
    }
};

ASSAY_TEST_SUITE(WholeGameTest)
#include "whole_game_test.moc"
