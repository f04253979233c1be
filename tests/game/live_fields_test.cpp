// No field in data/ is dead. For each numeric field of each schema, this changes the field in every row that has it and
// plays a run that touches every system, until the state differs from that on the shipped data.

#include "support/bellhold.h"
#include "support/suite.h"

#include "game/played_games.h"

#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

namespace {

using Json = nlohmann::ordered_json;

struct NumericField {
    std::string file;
    std::vector<std::string> path; ///< "*" is every member or element.
    Json schema;
};

void collectNumericFields(const Json& schema, const NumericField& place, std::vector<NumericField>& found)
{
    if (!schema.is_object())
        return;
    const auto descend = [&](const std::string& step, const Json& child) {
        NumericField deeper = place;
        deeper.path.push_back(step);
        collectNumericFields(child, deeper, found);
    };
    const std::string types = schema.value("type", Json()).dump();
    if (types.find("number") != std::string::npos || types.find("integer") != std::string::npos)
        found.push_back({place.file, place.path, schema});
    const Json properties = schema.value("properties", Json::object());
    for (const auto& property : properties.items())
        descend(property.key(), property.value());
    for (const char* keyword : {"additionalProperties", "items"})
        descend("*", schema.value(keyword, Json()));
}

/// Sets the field in one of every `stride` places where it can stand, so that weights change against each other too.
void setField(Json& value, std::span<const std::string> path, const Json& number, int stride, int& visits)
{
    if (path.empty()) {
        // Among a behaviour's numbers and formulas stand its name and the ids of rows.
        const bool isName =
            value.is_string() && value.get<std::string>().find_first_of("0123456789") == std::string::npos;
        if (!isName && visits++ % stride == 0)
            value = number;
    } else if (path[0] == "*") {
        for (Json& child : value) {
            if (value.is_structured() && (child.is_structured() || path.size() == 1))
                setField(child, path.subspan(1), number, stride, visits);
        }
    } else if (value.is_object() && (path.size() == 1 || value.contains(path[0]))) {
        Json child = value.value(path[0], Json());
        setField(child, path.subspan(1), number, stride, visits);
        if (!child.is_null())
            value[path[0]] = child;
    }
}

/// Calls `isSame` with a fingerprint of the state after every second, until it returns false or the run ends.
bool playsTheSame(const std::shared_ptr<const Content>& content, const std::function<bool(std::uint64_t)>& isSame)
{
    Game game(content, 1);
    const auto bot = botNamed("cautious");
    // Once it has every weapon, nothing would reach the tower.
    (void)game.apply(SpawnEnemy{"skitter", 20});
    game.playUntil(6 * ticksPerSecond);
    (void)game.apply(EnterCode{"head start"});
    for (const Id<WeaponKind> weapon : content->weapons.all())
        (void)game.apply(GrantWeapon{std::string(content->weapons.name(weapon))});
    for (const Id<TowerModKind> mod : content->towerMods.all())
        (void)game.apply(GrantTowerMod{std::string(content->towerMods.name(mod))});
    while (game.outcome() == Outcome::Playing && game.tick() < 900 * ticksPerSecond) {
        if (game.tick() == 60 * ticksPerSecond) {
            // A death, a dye and a villager, none of which a careful bot needs.
            (void)game.apply(JumpToDepth{game.mine().terrain().depth() - 1});
            game.playUntil(game.tick() + 45 * ticksPerSecond);
            for (const Id<Material> material : content->economy.materials.all().first(8))
                (void)game.apply(someOf(content->economy.materials.name(material), 30));
            (void)game.apply(DyeSlot{"hat", "soot"});
            (void)game.apply(EnterCode{"ring the bell"});
            (void)game.apply(BuildBell{"clay_bell"});
        }
        (void)game.apply(GiveItem{{RecipeCategory::Repair, {}, 100}});
        playWithBot(game, *bot, game.tick() + ticksPerSecond);
        if (!isSame(hashOf(game.hash(), game.arena().tower().hitMeter.perSecond())))
            return false;
    }
    return isSame(0);
}

} // namespace

class LiveFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        playsTheSame(contentOf(m_data), [this](std::uint64_t fingerprint) {
            m_shippedRun.push_back(fingerprint);
            return true;
        });
        for (const std::string& schema : m_data.filesIn("schemas")) {
            const std::string file = QString(schema.c_str()).remove("schemas/").remove(".schema").toStdString();
            collectNumericFields(Json::parse(*m_data.readFile(schema)), {file}, m_fields);
        }
        QVERIFY(m_fields.size() > 80);
    }

    void aChangeThatIsOnlyForShowIsNotMistakenForALiveOne()
    {
        QVERIFY(!changesTheRun(contentOf(sampleData({R"({"materials": {"dirt": {"color": "#123456"}}})"}))));
    }

    void changingItChangesTheRun_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const NumericField& field : m_fields)
            QTest::newRow(fmt::format("{}/{}", field.file, fmt::join(field.path, "/")).c_str()) << index++;
    }

    void changingItChangesTheRun()
    {
        QFETCH(int, index);
        const NumericField& field = m_fields[static_cast<std::size_t>(index)];
        for (const Json& number : {Json(2), Json(0.5), Json(1), Json(150), field.schema.value("minimum", Json(1)),
                                   field.schema.value("maximum", Json(1))}) {
            for (const int stride : {1, 2, 1000}) {
                Json table = Json::parse(*m_data.readFile(field.file));
                int visits = 0;
                setField(table, field.path, number, stride, visits);
                // Layers must meet, so the end of one and the start of the next move together.
                if (field.path.back().starts_with("depth_")) {
                    table = Json::parse(*m_data.readFile(field.file));
                    table["layers"][0]["depth_end"] = table["layers"][1]["depth_start"] = number;
                }
                const auto content = checkContent(sampleData({}, {{field.file, table.dump()}})).content;
                if (content && changesTheRun(content))
                    return;
            }
        }
        QFAIL("no value of this field made a difference");
    }

private:
    [[nodiscard]] bool changesTheRun(const std::shared_ptr<const Content>& content) const
    {
        auto expected = m_shippedRun.begin();
        return !playsTheSame(content, [&](std::uint64_t fingerprint) {
            return expected != m_shippedRun.end() && *expected++ == fingerprint;
        });
    }

    DataRegistry m_data = sampleData();
    std::vector<std::uint64_t> m_shippedRun;
    std::vector<NumericField> m_fields;
};

ASSAY_TEST_SUITE(LiveFieldsTest)
#include "live_fields_test.moc"
