#include "support/suite.h"
#include "support/temp_project.h"

#include "data/data_registry.h"
#include "data/definitions.h"

#include <nlohmann/json.hpp>

using namespace assay;
using test::TempProject;

class DataRegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadsTheShippedDataWithoutAProblem()
    {
        const auto data = DataRegistry::load(TempProject::sample().path());
        for (const Diagnostic& problem : data.diagnostics())
            QFAIL(toLine(problem).c_str());
        const std::map<std::string, std::size_t> least{
            {"materials", 24},   {"tools", 8},   {"recipes", 40},  {"machines", 6}, {"layers", 6},
            {"discoveries", 12}, {"trades", 10}, {"buildings", 4}, {"codes", 3},    {"cosmetics", 12}};
        for (const auto& [table, count] : least)
            QVERIFY2(data.rows(table).size() >= count, table.c_str());
    }

    void needsNoProjectFileAndNoSchemaFiles()
    {
        const TempProject project = TempProject::sample();
        std::filesystem::remove(project.path() / "project.assay");
        std::filesystem::remove_all(project.path() / "schemas");
        const auto data = DataRegistry::load(project.path());
        QVERIFY(data.diagnostics().empty());
        QCOMPARE(data.material("iron_ore")["display_name"].text(), "Iron Ore");
        QCOMPARE(data.material("wood")["terrain_hp"].number(), 10.0);
    }

    void readsATableThatADesignerAdded()
    {
        const TempProject project = TempProject::sample();
        project.write("pets.json", R"({"_comment": "mine", "mole": {"speed": 3}})");
        const auto data = DataRegistry::load(project.path());
        QCOMPARE(data.rows("pets").size(), 1U);
        QCOMPARE(data.row("pets", "mole")["speed"].number(), 3.0);
    }

    void aBadFileGivesAnEmptyTableAndADiagnostic_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("code");
        QTest::newRow("missing") << "missing"
                                 << "file";
        QTest::newRow("unreadable") << "a folder"
                                    << "file";
        QTest::newRow("broken") << "{\"pick\": {\"dig_power\": 3}, \"axe\": {"
                                << "syntax";
        QTest::newRow("empty") << ""
                               << "syntax";
        QTest::newRow("an array") << R"([{"dig_power": 3}])"
                                  << "schema";
        QTest::newRow("a number") << "7"
                                  << "shape";
    }

    void aBadFileGivesAnEmptyTableAndADiagnostic()
    {
        QFETCH(QString, fault);
        QFETCH(QString, code);
        const TempProject project = TempProject::sample();
        std::filesystem::remove(project.path() / "tools.json");
        if (fault == "a folder")
            std::filesystem::create_directory(project.path() / "tools.json");
        else if (fault != "missing")
            project.write("tools.json", fault.toStdString());

        const auto data = DataRegistry::load(project.path());
        QVERIFY(data.rows("tools").empty());
        QVERIFY(!data.isLoaded("tools"));
        QVERIFY(data.tool("pick").empty());
        QVERIFY(std::ranges::any_of(data.diagnostics(), [&](const Diagnostic& problem) {
            return codeName(problem.code) == code.toStdString() &&
                   toLine(problem).find("tools.json") != std::string::npos;
        }));
        QVERIFY(data.isLoaded("recipes"));
        QVERIFY(!data.recipe("iron_bar").empty());
    }

    void aMissGivesAnEmptyRowWithDefaults()
    {
        const auto data = DataRegistry::load(TempProject::sample().path());
        for (const DataValue& row : {data.material("no"), data.tool("no"), data.recipe("no"), data.machine("no"),
                                     data.discovery("no"), data.cosmetic("no"), data.dye("no"), data.code("no")}) {
            QVERIFY(row.empty());
            QCOMPARE(row.raw().dump(), "{}");
            QCOMPARE(row["no"]["such"]["field"].number(4), 4.0);
        }
        QCOMPARE(data.material("no")["terrain_hp"].number(), 10.0);
        for (const DataValue& row : {data.tool("iron_pick"), data.machine("furnace"), data.discovery("woodpile")})
            QVERIFY(!row.empty());
    }

    void rawRowsExposeEveryField()
    {
        const auto data = DataRegistry::fromTexts({{"materials.json", R"({"ore": {"lore": {"age": [1, 2]}}})"}});
        QCOMPARE(data.material("ore").raw().dump(), R"({"lore":{"age":[1,2]}})");
    }

    void aWronglyTypedFieldReadsAsItsDefault()
    {
        const auto data = DataRegistry::fromTexts({{"materials.json", R"({"ore": {"dig_time": "slow"}, "odd": 3})"}});
        QCOMPARE(data.material("ore")["dig_time"].number(), 1.0);
        QCOMPARE(data.material("odd")["dig_time"].number(), 1.0);
        QVERIFY(data.hasErrorWithin(data.material("ore")));
        QVERIFY(!data.hasErrorWithin(data.material("or")));
    }

    void definitionsAreBuiltFromPartialRows()
    {
        const auto data = DataRegistry::fromTexts(
            {{"materials.json", R"({"ore": {"material_tier": 2}})"},
             {"tools.json", R"({"pick": {"display_name": "Old Pick", "dig_power": 3}})"},
             {"recipes.json", R"({"bar": {"input_materials": {"ore": 2}, "result": {"id": "ore"}}})"}});

        const auto ore = MaterialDef::from(data.material("ore"));
        QCOMPARE(std::tie(ore.id, ore.displayName, ore.tier), std::tuple("ore", "ore", 2));
        QCOMPARE(ore.digSeconds, 1.0);
        QCOMPARE(ore.terrainHp, 10.0);

        const auto pick = ToolDef::from(data.tool("pick"));
        QCOMPARE(std::tie(pick.displayName, pick.digPower, pick.maxMaterialTier, pick.maxDurability),
                 std::tuple("Old Pick", 3, 1, 500));

        const auto bar = RecipeDef::from(data.recipe("bar"));
        QCOMPARE(std::tie(bar.category, bar.resultId, bar.resultCount, bar.craftSeconds),
                 std::tuple("material", "ore", 1, 5));
        QCOMPARE(bar.inputMaterials, (std::map<std::string, std::int64_t>{{"ore", 2}}));
    }

    void aCommentIsNeverARow()
    {
        const auto data = DataRegistry::fromTexts(
            {{"buildings.json", R"({"_comment": "x", "bell": {}})"},
             {"codes.json", R"({"_comment": "x"})"},
             {"layers.json", R"({"_comment": "x", "layers": [{"id": "top"}]})"},
             {"cosmetics.json", R"({"_comment": "x", "items": {"_comment": "x"}, "dyes": {"_comment": "x"}})"}});
        QCOMPARE(data.rows("buildings").size(), 1U);
        QCOMPARE(data.layers().size(), 1U);
        QVERIFY(data.rows("codes").empty() && data.rows("cosmetics").empty() && data.rows("dyes").empty());
    }

    void aCodeIsTrimmedUpperCasedAndHashed()
    {
        // The SHA-256 of "ABC".
        const std::string key = "b5d4045c3f466fa91fe2cc6abe79232a1a57cdf104f7a26e716e0a1e2789df78";
        const auto data = DataRegistry::fromTexts({{"codes.json", "{\"" + key + "\": {\"display_name\": \"Gift\"}}"}});
        QCOMPARE(data.code(" \taBc\n").key(), key);
        QVERIFY(!data.code(" \taBc\n").empty());
        QVERIFY(data.code("a bc").empty());
        QVERIFY(data.code(key).empty());
        QCOMPARE(codeKey("glück"), codeKey("GLÜCK"));
    }

    void craftDurationIsTheTimeOverTheMultiplier()
    {
        const auto withSpeed = [](const std::string& multiplier) {
            return DataRegistry::fromTexts(
                {{"recipes.json", R"({"slow": {"craft_time": 12}, "plain": {}})"},
                 {"balance.json", "{\"crafting\": {\"speed_multiplier\": " + multiplier + "}}"}});
        };
        QCOMPARE(withSpeed("4").craftDuration("slow"), 3.0);
        QCOMPARE(withSpeed("4").craftDuration("plain"), 1.25);
        QCOMPARE(withSpeed("0").craftDuration("slow"), 12.0);
        QCOMPARE(DataRegistry::fromTexts({}).craftDuration("missing"), 5.0);
    }

    void aLayerIncludesItsStartAndExcludesItsEnd()
    {
        const auto data = DataRegistry::fromTexts({{"layers.json", R"({"layers": [
            {"id": "deep", "depth_start": 5, "depth_end": 9}, {"id": "top", "depth_start": 0, "depth_end": 5}]})"}});
        const std::map<int, std::string> expected{{-1, ""}, {0, "top"}, {4, "top"}, {5, "deep"}, {8, "deep"}, {9, ""}};
        for (const auto& [depth, id] : expected) {
            QCOMPARE(data.layerIdAt(depth), id);
            QCOMPARE(data.layerAt(depth).empty(), id.empty());
        }
    }

    void looksUpCosmetics()
    {
        const auto data = DataRegistry::fromTexts({{"cosmetics.json", R"({"slot_order": ["hat", "feet", "back"],
            "items": {"cap": {"slot": "hat"}, "boots": {"slot": "feet"}, "beret": {"slot": "hat", "default": true}},
            "dyes": {"red": {"display_name": "Red"}}})"}});
        QCOMPARE(data.cosmetic("boots")["slot"].text(), "feet");
        QCOMPARE(data.dye("red")["display_name"].text(), "Red");
        QCOMPARE(data.cosmeticSlotOrder(), (std::vector<std::string>{"hat", "feet", "back"}));
        const std::vector<DataValue> hats = data.cosmeticsForSlot("hat");
        QCOMPARE(hats.size(), 2U);
        QCOMPARE(hats[0].key() + ' ' + hats[1].key(), "cap beret");
        QCOMPARE(data.defaultCosmeticForSlot("hat"), "beret");
        QCOMPARE(data.defaultCosmeticForSlot("feet"), "");
    }

    void aMisspeltNameIsFoundInEveryKindOfReference_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("before");
        const auto row = [](const char* file, const char* before) {
            QTest::addRow("%s %s", file, before) << file << before;
        };
        row("materials", "\"yield_weights\": { \"");
        row("recipes", "\"input_materials\": { \"");
        row("recipes", "\"result\": { \"id\": \"");
        row("recipes", "\"requires_machine\": \"");
        row("recipes", "\"requires_discovery\": \"");
        row("layers", "\"material_weights\": { \"");
        row("discoveries", "\"layer\": \"");
        row("discoveries", "\"cosmetics\": [\"");
        row("codes", "\"materials\": { \"");
        row("buildings", "\"cost\": { \"");
        row("trades", "\"building\": \"");
        row("trades", "\"material\": \"");
        row("cosmetics", "\"slot\": \"");
        row("balance", "\"currency\": \"");
        row("balance", "\"machines\": [\"");
    }

    void aMisspeltNameIsFoundInEveryKindOfReference()
    {
        QFETCH(QString, file);
        QFETCH(QString, before);
        const TempProject project = TempProject::sample();
        project.replace(file.toStdString() + ".json", before.toStdString(), before.toStdString() + 'x');
        const auto data = DataRegistry::load(project.path());
        QCOMPARE(data.diagnostics().size(), 1U);
        QCOMPARE(data.diagnostics()[0].code, Code::UnknownReference);
        QVERIFY(data.diagnostics()[0].message.find("did you mean") != std::string::npos);
    }
};

ASSAY_TEST_SUITE(DataRegistryTest)
#include "data_registry_test.moc"
