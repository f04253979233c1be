#include "support/bellhold.h"
#include "support/paths.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "game/frame.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

using namespace assay;
using namespace assay::test;

class CombatRulesTest : public QObject {
    Q_OBJECT

    /// Everything that is wrong with the data, a line each, from the DataRegistry and the rules together.
    static QStringList problemsOf(const DataRegistry& data)
    {
        const CheckedContent checked = checkContent(data);
        QStringList lines;
        for (const Diagnostics* problems : {&data.diagnostics(), &checked.diagnostics}) {
            for (const Diagnostic& problem : *problems)
                lines << QString::fromStdString(toLine(problem) + " at " + problem.address);
        }
        if (hasErrors(data.diagnostics()) || hasErrors(checked.diagnostics) ? !!checked.content : !checked.content)
            lines << "content must be null exactly when there are errors";
        return lines;
    }

    static void expectOne(const QStringList& problems, const QString& pattern)
    {
        QVERIFY2(problems.size() == 1 && problems[0].contains(QRegularExpression(pattern)),
                 qPrintable(problems.join('\n')));
    }

private Q_SLOTS:
    void eachFaultIsReportedOnceAtItsCell_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* patch, const char* expected) {
            QTest::newRow(name) << patch << expected;
        };
        row("formula that cannot be read", R"({"enemies": {"blob": {"hp": "1 +"}}})",
            R"(^enemies.json:4:\d+: error: .*\[formula\] at enemies/blob/hp$)");
        row("formula not finite at the last tier", R"j({"enemies": {"blob": {"xp": "1 / (20 - tier)"}}})j",
            "at tier 20: is not a finite number");
        row("formula out of range", R"({"enemies": {"blob": {"hp": "5 - tier"}}})",
            R"("hp" is 0 at tier 5, but the least)");
        row("endless formula", R"j({"enemies": {"blob": {"hp": "(function() while true do end end)()"}}})j",
            "^enemies.json:4:.*endless loop");
        row("fraction of an enemy", R"({"waves": {"boss": {"count": "wave / 8"}}})",
            "2.5 at wave 20, but it must be a whole number.*waves/boss/count");
        row("level formula", R"({"balance": {"levels": {"threshold": "10 * tier"}}})",
            R"(the variable here is "level")");
        row("schema error is not echoed", R"({"enemies": {"blob": {"hp": -1}}})", R"(\[schema\])");
        row("wrong type is not echoed", R"({"enemies": {"blob": {"hp": [1]}}})", R"(\[schema\])");
        row("unknown behaviour", R"({"enemies": {"blob": {"behaviours": [{"name": "seak"}]}}})",
            R"(did you mean "seek"\? \[behaviour\] at enemies/blob/behaviours/0/name)");
        row("behaviour without a name", R"({"enemies": {"blob": {"behaviours": [{}]}}})", R"(\[schema\])");
        row("behaviour that is no object", R"({"enemies": {"blob": {"behaviours": ["seek"]}}})", R"(\[schema\])");
        row("another holder's behaviour", R"({"enemies": {"blob": {"behaviours": [{"name": "pierce"}]}}})",
            R"(is for "shot", not "enemy"; this row can use seek, )");
        row("unknown parameter", R"({"enemies": {"blob": {"behaviours": [{"name": "split", "cuont": 2}]}}})",
            R"(no parameter "cuont"; did you mean "count"\?)");
        row("parameter out of range",
            R"({"weapons": {"rime": {"behaviours": [{"name": "apply_status", "chance": 2}]}}})",
            "the most allowed is 1");
        row("parameter names no row",
            R"({"weapons": {"rime": {"behaviours": [{"name": "apply_status", "status": "chil"}]}}})",
            R"(did you mean "chill"\? \[unknown-reference\])");
        row("split into itself", R"({"enemies": {"blob": {"behaviours": [{"name": "split", "tiers_down": 0}]}}})",
            "never ends: at tier 0 it goes blob -> blob.*at enemies/blob/behaviours/0$");
        row("split through another kind",
            R"({"enemies": {"blob": {"behaviours": [{"name": "split", "enemy": "bell_eater", "tiers_down": "tier < 7 and 1 or 0"}]}}})",
            "at tier 7 it goes blob -> bell_eater -> blob");
        row("faulty split is not also endless",
            R"({"enemies": {"blob": {"behaviours": [{"name": "split", "tiers_down": "1 +"}]}}})", R"(\[formula\])");
        row("resistance that heals", R"({"enemies": {"blob": {"resistances": {"acid": 1.5}}}})",
            "warning: .*heals.*at enemies/blob/resistances/acid");
        row("group that never comes", R"({"waves": {"boss": {"last_wave": 2}}})", "warning: .*never comes");
    }

    void aGroupsFormulasNeedHoldOnlyForTheWavesThatItJoins()
    {
        const auto content = contentOf(sampleData({R"({"waves": {"boss": {"count": "wave / 20"}}})"}));
        QCOMPARE(content->waves.make(content->waves.idOf("boss"), 40)->count, 2);
    }

    void eachFaultIsReportedOnceAtItsCell()
    {
        QFETCH(QString, patch);
        QFETCH(QString, expected);
        expectOne(problemsOf(sampleData({patch.toStdString()})), expected);
    }

    void aFormulaNeedHoldOnlyWhereTheGameCanReach()
    {
        QCOMPARE(
            problemsOf(sampleData(
                {R"j({"enemies": {"blob": {"xp": "1 / (21 - tier)"}}, "statuses": {"chill": {"duration": "1 / tier"}},
                                            "waves": {"boss": {"count": "20 - wave", "last_wave": 20}}})j"})),
            QStringList());
    }

    void everyMissingNameIsReported()
    {
        const QString problems = problemsOf(sampleData({R"({"balance": {"tower": {"starting_weapons": null}},
            "weapons": {"impact": null, "poison_coating": null, "test": {"behaviours": [{"name": "leave_pool"}, {"name": "apply_status"}]}},
            "pools": {"acid": null}, "statuses": {"poison": null}})"}))
                                     .join('\n');
        for (const char* missing : {R"(no weapon "impact")", R"(no weapon "poison_coating")",
                                    "at weapons/test/behaviours/0/pool", "at weapons/test/behaviours/1/status"})
            QVERIFY2(problems.contains(missing), qPrintable(problems));
    }

    void aBrokenFileHasNoFollowOnErrors()
    {
        const DataRegistry data = sampleData({}, {{"weapons.json", "{"}});
        const CheckedContent checked = checkContent(data);
        QVERIFY(checked.diagnostics.empty() && !checked.content);
        QVERIFY(whyUnplayable(data, checked).starts_with("weapons.json:1:"));
    }

    void aSchemaErrorHidesNoOtherFault()
    {
        QCOMPARE(
            problemsOf(
                sampleData(
                    {R"({"enemies": {"blob": {"speed": true, "hp": "x", "behaviours": [{"name": "split", "tiers_down": 0}]}}})"}))
                .size(),
            3);
    }

    void aFaultyScriptIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* lines, const char* expected) {
            QTest::newRow(name) << QString("return {\n  holder = 'enemy',\n%1\n}").arg(lines) << expected;
        };
        row("syntax", "  on_hurt = function(", ":4:1: .*expected");
        row("endless at load", "  x = (function() while true do end end)()", ":3:3: .*endless loop");
        row("endless in a hook", "  on_death = function()\n    while true do end\n  end", ":4:5: .*endless loop");
        row("memory hog in a hook", "  on_tick = function()\n    local s = 'x' while true do s = s .. s end\n  end",
            ":4:5: .*memory");
        row("error at the highest tier", "  on_hurt = function(self)\n    assert(self.tier < 20, 'too high')\n  end",
            ":4:5: error: too high");
        row("undeclared state", "  on_tick = function(self) self.timer = 1 end",
            R"(:3:3: .*self has no field "timer")");
        row("misspelt hook", "  on_tik = function() end", R"(:3:3: .*did you mean "on_tick")");
        row("another holder's hook", "  on_hit = function() end", "can have only on_tick, on_hurt or on_death");
        row("hook that is no function", "  on_tick = 1", ":3:3: .*must be a function");
        row("reserved name", "  on_tick = function() end, state = {'tier'}", "self.tier has a meaning already");
        row("unknown table", "  on_tick = function() end, parameters = {{name = 'a', table = 'hats'}}",
            R"(not of "hats")");
        row("wrong type", "  on_tick = function() end,\n  description = {1}", ":4:3: .*wrong type");
    }

    void aFaultyScriptIsNamedWithItsLine()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const QStringList problems =
            problemsOf(sampleData({R"({"enemies": {"blob": {"behaviours": [{"name": "test"}]}}})"},
                                  {{"scripts/test.lua", source.toStdString()}}));
        expectOne(problems, expected);
        expectOne(problems, R"(^scripts/test.lua:.*\[script\])");
    }

    void aScriptCannotTakeABuiltInName()
    {
        expectOne(
            problemsOf(sampleData({}, {{"scripts/seek.lua", "return {holder = 'enemy', on_tick = function() end}"}})),
            R"(^scripts/seek.lua:.*"seek" is already registered)");
    }

    /// With the schemas emptied, nothing but the rules stands between these values and the game.
    void noValueAnywhereCrashesTheCheckOrTheGame()
    {
        const auto values = nlohmann::json::parse(
            R"j([null, true, -1, 0, 0.5, 1e15, 1e308, "", "0/0", "blob", [], [[]], {}, {"name": 1}])j");
        Random random(1, "test");
        int played = 0;
        for (const std::string table :
             {"weapons", "enemies", "damage_types", "statuses", "pools", "waves", "tower_mods", "balance"}) {
            const auto shipped = nlohmann::json::parse(readBytes(sourceDir() / "data" / (table + ".json")));
            const nlohmann::json cells = shipped.flatten();
            for (int round = 0; round < 40; ++round) {
                nlohmann::json::json_pointer cell(
                    std::next(cells.begin(), static_cast<long>(random.below(cells.size()))).key());
                nlohmann::json rows = shipped;
                rows[random.chance(0.8) ? cell : cell.parent_pointer()] = values[random.below(values.size())];
                const DataRegistry data = sampleData(
                    {}, {{table + ".json", rows.dump()},
                         {"schemas/" + table + ".schema.json",
                          round % 2 == 0 ? "{}" : readBytes(sourceDir() / "data/schemas" / (table + ".schema.json"))}});
                const CheckedContent checked = checkContent(data);
                QCOMPARE(whyUnplayable(data, checked).empty(), !!checked.content);
                if (!checked.content)
                    continue;
                Game game(checked.content, 1);
                for (const Id<WeaponKind> weapon : checked.content->weapons.all())
                    (void)game.apply(GrantWeapon{std::string(checked.content->weapons.name(weapon))});
                for (const Id<EnemyKind> enemy : checked.content->enemies.all())
                    (void)game.apply(SpawnEnemy{std::string(checked.content->enemies.name(enemy)), 1});
                game.playUntil(400);
                Frame frame;
                drawFrame(game, frame);
                ++played;
            }
        }
        QVERIFY(played > 20);
    }
};

ASSAY_TEST_SUITE(CombatRulesTest)
#include "combat_rules_test.moc"
