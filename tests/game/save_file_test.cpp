#include "io/folder.h"
#include "support/bellhold.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "game/played_games.h"
#include "game/save_file.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class SaveFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAndLoadingAtARandomTickChangesNoLaterHash()
    {
        Random random(1, "save ticks");
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            Game game(m_content, seed);
            for (const Id<WeaponKind> weapon : seed % 2 == 0 ? m_content->weapons.all() : std::vector<Id<WeaponKind>>())
                QVERIFY(game.apply(GrantWeapon{std::string(m_content->weapons.name(weapon))}));
            const auto bot = botNamed(seed % 4 == 0 ? "random" : "balanced", seed);
            playWithBot(game, *bot, static_cast<std::int64_t>(random.below(seed % 4 == 0 ? 6000 : 27000)));

            Result<LoadedGame> loaded = loadGame(saveText(game), m_content);
            QVERIFY2(loaded, loaded ? "" : loaded.error().c_str());
            QVERIFY(loaded->missing.empty());
            QCOMPARE(saveText(loaded->game), saveText(game));
            for (int tick = 0; tick < 3600; ++tick) {
                if (tick < 30 || tick % 60 == 0)
                    QCOMPARE(loaded->game.hash(), game.hash());
                for (const Command& command : bot->decide(game))
                    QCOMPARE(loaded->game.apply(command).ok(), game.apply(command).ok());
                game.step();
                loaded->game.step();
            }
            QCOMPARE(saveText(loaded->game), saveText(game));
        }
    }

    void aSaveGoesByNameAndNotByTheOrderOfRows()
    {
        Texts sorted;
        for (const std::string table :
             {"materials", "tools", "recipes", "machines", "enemies", "weapons", "statuses", "damage_types"})
            sorted[table + ".json"] = nlohmann::json::parse(*m_content->data.readFile(table + ".json")).dump();
        const Game game = playedBy("balanced", m_content, 2, 200);
        QCOMPARE(loadGame(saveText(game), contentOf(sampleData({}, sorted)))->game.hash(), game.hash());
    }

    void aSaveFromBeforeRowsWereRemovedLoadsAndSaysWhatIsMissing()
    {
        const auto richer =
            contentOf(sampleData({R"({"materials": {"jade": {}}, "enemies": {"imp": {}}, "weapons": {"sling": {}}})"}));
        Game game(richer, 1);
        QVERIFY(game.apply(someOf("jade", 7)) && game.apply(SpawnEnemy{"imp"}) && game.apply(GrantWeapon{"sling"}));

        const Result<LoadedGame> loaded = loadGame(saveText(game), m_content);
        QCOMPARE(loaded->whatIsMissing(), R"(the data no longer has enemy "imp", material "jade" and weapon "sling"; )"
                                          "any stock is kept, and the rest has left the game");
        QCOMPARE(loaded->game.arena().world().size(), 0U);
        QCOMPARE(stockOf(loadGame(saveText(loaded->game), richer)->game, "jade"), 7);
    }

    void loadingUnderNewNumbersIsAReload()
    {
        const auto tougher =
            contentOf(sampleData({R"({"enemies": {"blob": {"hp": 500}}, "balance": {"tower": {"hp": 999}}})"}));
        Game game = playedBy("balanced", m_content, 3, 95);
        const Result<LoadedGame> loaded = loadGame(saveText(game), tougher);
        game.setContent(tougher);
        QCOMPARE(loaded->game.hash(), game.hash());
    }

    void aSwitchedOffScriptStaysOff()
    {
        const auto content =
            quietContent(R"({"enemies": {"dummy": {"behaviours": [{"name": "test"}]}}})",
                         {{"scripts/test.lua",
                           "return {holder = 'enemy', on_tick = function(self, game) assert(game.time < 1) end}"}});
        Game game(content, 1);
        QVERIFY(game.apply(SpawnEnemy{"dummy"}));
        game.playUntil(100);
        const Result<LoadedGame> loaded = loadGame(saveText(game), content);
        QCOMPARE(loaded->game.arena().notices().size(), 1U);
        QCOMPARE(loaded->game.hash(), game.hash());
    }

    void aBadFileIsRefusedWithTheCause()
    {
        const std::string save = saveText(Game(m_content, 1));
        const auto with = [&](const char* pointer, const nlohmann::json& value) {
            auto changed = nlohmann::json::parse(save);
            changed[nlohmann::json::json_pointer(pointer)] = value;
            return changed.dump();
        };
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "the file is empty"},
            {save.substr(0, 500), "the save is cut short: it ends after 500 bytes"},
            {"PK\x03\x04", "this is no Bellhold save: it stops being JSON at byte 1"},
            {R"({"wood": {}})", "this is no Bellhold save"},
            {std::string(100'000, '[') + std::string(100'000, ']'), "this is no Bellhold save"},
            {with("/bellhold", "replay"), "this is a replay, not a save"},
            {with("/format", 2), "this save needs a newer Assay: it has format 2, and this one reads 1"},
            {with("/economy/stock/wood", -1),
             "the save is damaged: /economy/stock/wood is not a whole number from 0 to 9007199254740992"},
        };
        for (const auto& [text, cause] : cases)
            QCOMPARE(loadGame(text, m_content).error(), cause);
    }

    void aSaveWithAnyOneValueChangedIsRefusedOrPlaysOn()
    {
        Game game = playedBy("balanced", m_content, 1, 150);
        QVERIFY(game.apply(SpawnEnemy{"troll", 8, 2}));
        while (game.arena().world().count<Status>() == 0 || game.arena().world().count<Projectile>() == 0)
            game.step();
        const auto save = nlohmann::json::parse(saveText(game));
        const nlohmann::json leaves = save.flatten();
        const std::vector<nlohmann::json> oddValues{nullptr, "", "impact", -1, 0, 3, 1'000'000'000, 1e99};

        std::set<std::string> kindsOfPlace;
        int refused = 0;
        int played = 0;
        for (const auto& leaf : leaves.items()) {
            std::string kind = leaf.key();
            std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
            for (const nlohmann::json& odd :
                 kindsOfPlace.insert(kind).second ? oddValues : std::vector<nlohmann::json>()) {
                nlohmann::json changed = save;
                changed[nlohmann::json::json_pointer(leaf.key())] = odd;
                Result<LoadedGame> loaded = loadGame(changed.dump(), m_content);
                ++(loaded ? played : refused);
                if (loaded)
                    playWithBot(loaded->game, *botNamed("balanced"), loaded->game.tick() + 60);
            }
        }
        QVERIFY(refused > 500 && played > 200);
    }

    void writingReplacesOnlyAFileOfItsOwnKind()
    {
        const std::string save = saveText(Game(m_content, 1));
        const std::map<std::string, std::string> others{{"table", R"({"wood": {}})"},
                                                        {"cut", save.substr(0, 99)},
                                                        {"newer", R"({"bellhold": "save", "format": 2})"}};
        const TempProject folder(others);
        for (const auto& [name, text] : others) {
            QVERIFY(writeGameFile(saveKind, folder.path() / name, save)
                        .error()
                        .starts_with("the file that is there was left"));
            QCOMPARE(folder.read(name), text);
        }
        QVERIFY(writeGameFile(saveKind, folder.path() / "mine", saveText(Game(m_content, 2))));
        QVERIFY(writeGameFile(saveKind, folder.path() / "mine", save));
        QCOMPARE(*readFile(folder.path() / "mine"), save);
        QVERIFY(!readFile(folder.path() / "absent") && !writeGameFile(saveKind, folder.path(), save));
    }

private:
    std::shared_ptr<const Content> m_content = contentOf(sampleData());
};

ASSAY_TEST_SUITE(SaveFileTest)
#include "save_file_test.moc"
