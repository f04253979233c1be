#include "support/bellhold.h"
#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class ContentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedDataIsCleanAndVaried()
    {
        const CheckedContent checked = checkContent(DataRegistry::load(sourceDir() / "data"));
        QVERIFY2(checked.diagnostics.empty(),
                 checked.diagnostics.empty() ? "" : toLine(checked.diagnostics[0]).c_str());
        QVERIFY(checked.content->weapons.size() >= 8);
        QVERIFY(checked.content->enemies.size() >= 6);
        QVERIFY(checked.content->towerMods.size() >= 4);
        for (const char* type : {"physical", "poison", "acid"})
            QVERIFY2(checked.content->damageTypes.idOf(type), type);
    }

    void theBlobGrowsAsStated()
    {
        const auto content = contentOf(sampleData());
        std::vector<double> hp;
        std::vector<double> xp;
        for (int tier = 0; tier <= 6; ++tier) {
            const EnemyStats& blob = **content->enemies.make(content->enemies.idOf("blob"), tier);
            hp.push_back(blob.hp);
            xp.push_back(blob.xp);
        }
        QCOMPARE(hp, (std::vector<double>{1, 2, 3, 4, 7, 10, 17}));
        QCOMPARE(xp, (std::vector<double>{1, 1, 2, 2, 3, 4, 5}));
    }

    void aTierOutOfRangeGivesTheNearest()
    {
        const auto content = contentOf(sampleData({R"({"balance": {"arena": {"max_tier": 4}}})"}));
        QCOMPARE((*content->enemies.make(content->enemies.idOf("blob"), 99))->tier, 4);
        QCOMPARE((*content->enemies.make(content->enemies.idOf("blob"), -1))->tier, 0);
        QCOMPARE((*content->statuses.make(content->statuses.idOf("poison"), 0))->tier, 1);
    }

    void anEmptyRowTakesItsSchemasDefaults()
    {
        const auto content = contentOf(sampleData({R"({"enemies": {"plain": {}}})"}));
        const Id<EnemyKind> plain = content->enemies.idOf("plain");
        QCOMPARE(std::string(*content->enemies.displayName(plain)), "plain");
        QCOMPARE((*content->enemies.make(plain, 3))->speed, 40.0);
        QCOMPARE((*content->enemies.make(plain, 3))->deathEffect.durationTicks, 24);
    }

    void theVersionFollowsValuesAndScriptsButNotLayout()
    {
        const auto versionOf = [](std::string_view patch, const Texts& files = {}) {
            return contentOf(sampleData({patch}, files))->version();
        };
        const std::uint64_t shipped = versionOf("{}");
        QCOMPARE(versionOf(R"({"enemies": {}, "weapons": {}, "balance": {}})"), shipped);
        QVERIFY(versionOf(R"({"enemies": {"blob": {"speed": 31}}})") != shipped);
        QVERIFY(versionOf(R"({"balance": {"tower": {"range": 301}}})") != shipped);
        const std::string script = readBytes(sourceDir() / "data/scripts/blink.lua");
        QVERIFY(versionOf("{}", {{"scripts/blink.lua", script + "-- edited"}}) != shipped);
    }

    void everyCombatFieldIsDescribedAndHasADefault()
    {
        int fields = 0;
        for (const char* table : {"weapons", "enemies", "damage_types", "statuses", "pools", "waves", "tower_mods"}) {
            const auto schema =
                nlohmann::json::parse(readBytes(sourceDir() / "data/schemas" / (std::string(table) + ".schema.json")));
            for (const auto& field : schema["additionalProperties"]["properties"]) {
                QVERIFY2(field.contains("title") && field.contains("description") && field.contains("default"),
                         field.dump().c_str());
                QVERIFY2(!field["default"].is_number() || (field.contains("minimum") && field.contains("maximum")),
                         field.dump().c_str());
                ++fields;
            }
        }
        QVERIFY(fields > 40);
    }
};

ASSAY_TEST_SUITE(ContentTest)
#include "content_test.moc"
