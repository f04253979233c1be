#include "support/checked.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "authoring/inference/infer.h"
#include "authoring/workspace.h"

#include <fmt/format.h>

using namespace assay;

namespace {

CheckedProject inferred(FileTexts files)
{
    return test::checked(std::move(files), {.inferProject = inferDeclaration});
}

/// "name: id id id" for each table.
std::string tablesOf(const CheckedProject& project)
{
    std::string text;
    for (TableIndex index = 0; index < project.snapshot().tableCount(); ++index) {
        const Table& table = project.snapshot().table(index);
        text += (text.empty() ? "" : "; ") + table.name() +
                (table.spec().kind == TableKind::Settings ? " (settings):" : ":");
        for (RowIndex row = 0; row < table.rowCount(); ++row)
            text += ' ' + std::string(table.id(row));
    }
    return text;
}

std::string referencesOf(const CheckedProject& project)
{
    std::string text;
    for (const ReferenceRule& rule : project.snapshot().spec().references)
        text += fmt::format("{}{} > {}\n", rule.table, rule.each.then(rule.path).text(), fmt::join(rule.to, " "));
    return text;
}

/// A list of `count` rows from a format, in which {0} counts from 1.
std::string listOfRows(int count, const char* format)
{
    std::vector<std::string> rows;
    for (int row = 1; row <= count; ++row)
        rows.push_back(fmt::format(fmt::runtime(format), row));
    return fmt::format("[{}]", fmt::join(rows, ",\n"));
}

FileTexts bakery()
{
    return {{"goods.json", R"({"flour": {"price": 1}, "salt": {"price": 2}, "egg": {"price": 3},
                "loaf": {"price": 5}, "cake": {"price": 9}, "bun": {"price": 2}})"},
            {"orders.json", R"([{"id": "a", "takes": {"flour": 2, "salt": 1}, "gives": "loaf"},
                {"id": "b", "takes": {"flour": 1, "egg": 2}, "gives": "cake"},
                {"id": "c", "takes": {"flour": 1}, "gives": "bun"},
                {"id": "d", "takes": {"loaf": 1, "egg": 1}, "gives": "egg"}])"}};
}

test::TempProject onDisk(const FileTexts& files)
{
    return test::TempProject(std::map<std::string, std::string>(files.begin(), files.end()));
}

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arraysAreKeyedByWhicheverFieldTellsRowsApart()
    {
        COMPARE_TEXT(tablesOf(inferred(
                         {{"a.json", R"([{"Preis": 1, "Bezeichnung": "Axt"}, {"Preis": 1, "Bezeichnung": "Säge"}])"},
                          {"b.json", R"([null, {"Name": "Big Rat", "ID": 1}, {"Name": "Bat", "ID": 2}])"},
                          {"c.json", R"([{"x": 1, "y": 2}, {"x": 3, "y": 4}])"}})),
                     "a: Axt Säge; b: 1 2; c: 0 1");
    }

    void wrappersGroupsAndSettingsAreToldApart()
    {
        COMPARE_TEXT(tablesOf(inferred(
                         {{"world.json", R"({"version": 2, "mobs": [{"id": "rat", "hp": 1}, {"id": "bat", "hp": 1}],
                                                           "zones": {"pit": {"size": 1}, "den": {"size": 2}}})"}})),
                     "mobs: rat bat; world (settings): version mobs zones; zones: pit den");
        COMPARE_TEXT(tablesOf(inferred(
                         {{"gear.json", R"({"axes": {"hatchet": {"cost": 1}, "maul": {"cost": 2}},
                                                          "bows": {"short": {"cost": 3}, "long": {"cost": 4}}})"},
                          {"tuning.json", R"({"jump": {"height": 1, "time": 2}, "swim": {"drag": 1, "air": 9}})"}})),
                     "gear: hatchet maul short long; tuning (settings): jump swim");
        COMPARE_TEXT(tablesOf(inferred({{"eras.json", R"([{"name": "old", "arts": [{"name": "fire"}, {"name": "clay"}]},
                                                          {"name": "new", "arts": [{"name": "iron"}, {"name": "ink"}]}])"}})),
                     "arts: fire clay iron ink; eras: old new");
    }

    void aFolderCanBeOneTable()
    {
        COMPARE_TEXT(tablesOf(inferred({{"data/mobs/bat.json", R"({"hp": 1, "speed": 2})"},
                                        {"data/mobs/cave/imp.json", R"({"hp": 4, "speed": 1})"},
                                        {"data/spells/fire.json", R"({"burn": {"mana": 1}, "blaze": {"mana": 2}})"},
                                        {"data/spells/ice.json", R"({"chill": {"mana": 1}})"},
                                        {"package.json", R"({"name": "tools"})"}})),
                     "mobs: bat imp; spells: burn blaze chill");
    }

    void aTypeFieldSplitsFilesIntoTables()
    {
        const auto file = [](char suffix) {
            return fmt::format(
                R"([{{"type": "mob", "id": "m{0}", "hp": 1}}, {{"type": "quest", "id": "q{0}", "foe": "m{0}"}}])",
                suffix);
        };
        const CheckedProject project = inferred({{"a.json", file('a')}, {"b.json", file('b')}, {"c.json", file('c')}});
        COMPARE_TEXT(tablesOf(project), "mob: ma mb mc; quest: qa qb qc");
        COMPARE_TEXT(referencesOf(project), "quest/foe > mob\n");
    }

    void versionsOfOneTableStayApartAndReferToTheirOwn()
    {
        FileTexts files;
        for (const auto& [path, text] : bakery())
            files["old/" + path] = files["new/" + path] = text;
        COMPARE_TEXT(referencesOf(inferred(files)), "new.orders/takes/@ > new.goods\nnew.orders/gives > new.goods\n"
                                                    "old.orders/takes/@ > old.goods\nold.orders/gives > old.goods\n");
    }

    void numbersAreReferencesOnlyWithMoreEvidence()
    {
        COMPARE_TEXT(
            referencesOf(inferred({{"skills.json", listOfRows(9, R"({{"id": {0}, "cost": 3}})")},
                                   {"heroes.json", listOfRows(6, R"({{"id": {0}, "level": {0}, "skillId": {0}}})")}})),
            "heroes/skillId > skills\n");
    }

    void slipsAreWarningsAndNothingIsWritten()
    {
        const auto project = onDisk(bakery());
        project.replace("orders.json", R"("salt")", R"("sallt")");
        project.replace("goods.json", R"("price": 3)", R"("price": "3")");
        project.replace("goods.json", R"("price": 9)", R"("pirce": 9)");
        const Diagnostics found = Workspace::open(project.path())->state().checked().diagnostics();
        COMPARE_TEXT(
            test::lines(found),
            "goods.json:1:64: warning: this is the string \"3\", where other rows have a number [mixed-type]\n"
            "goods.json:2:48: warning: the field is \"pirce\" here, but \"price\" in other rows [misspelt-field]\n"
            "orders.json:1:36: warning: no good \"sallt\"; did you mean \"salt\"? [unknown-reference]");
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 0);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(project.path()), {}), 2);
    }

    void manyMissesOfOneCauseAreOneFinding()
    {
        const CheckedProject project = inferred({{"mobs.json", listOfRows(40, R"({{"id": "mob {0}"}})")},
                                                 {"waves.json", listOfRows(62, R"({{"id": {0}, "mob": "mob {0}"}})")}});
        QCOMPARE(project.diagnostics().size(), 1U);
        QVERIFY(project.diagnostics()[0].message.find("and 21 more") != std::string::npos);
    }

    void referencesHoldSteadyThroughEdits()
    {
        const auto project = onDisk(bakery());
        Workspace workspace = *Workspace::open(project.path());
        const TableIndex orders = *workspace.snapshot().findTable("orders");
        for (RowIndex row = 0; row < 4; ++row)
            workspace.apply(*workspace.plan({{SetField{{orders, row}, {"gives"}, fmt::format("\"pie{}\"", row)}}}));
        workspace.apply(
            {{"project.assay",
              {{{}, R"({"ignore": [{"code": "unknown-reference", "at": "orders/a", "reason": "soon"}]})"}}}});
        QCOMPARE(std::ranges::count(workspace.state().diagnostics(), Code::UnknownReference, &Diagnostic::code), 3);
    }

    void initWritesRulesThatMakeSlipsErrors()
    {
        const auto project = onDisk(bakery());
        QVERIFY(test::runAssay({"init", project.path(), "--dry-run"}).out.find("7 of 7 keys are ids of goods") !=
                std::string::npos);
        QVERIFY(!exists(project.path() / "project.assay"));
        QCOMPARE(test::runAssay({"init", project.path()}).status, 0);
        COMPARE_TEXT(project.read("goods.json"), bakery()["goods.json"]);
        QVERIFY(
            project.read("project.assay").find(R"("inputs": [{ "each": "/takes/*", "item": "#key", "amount": "")") !=
            std::string::npos);
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 0);
        project.replace("goods.json", R"("price": 9)", R"("pirce": 9)");
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 1);
    }

    void initAgainKeepsWhatTheUserChanged()
    {
        const auto project = onDisk(bakery());
        project.write("notes.json", R"({"a": {"text": "x"}})");
        QCOMPARE(test::runAssay({"init", project.path(), "--without", "notes", "--without", "orders/gives"}).status, 0);
        project.replace("project.assay", R"("format": 1,)", R"("format": 1, // mine)");
        project.replace("schemas/goods.schema.json", R"("integer")", R"("number")");
        const std::string before = project.read("project.assay");
        QCOMPARE(test::runAssay({"init", project.path()}).status, 0);
        COMPARE_TEXT(project.read("project.assay"), before);

        project.write("shops.json", R"({"inn": {"stock": ["bun", "cake", "loaf"]}})");
        QCOMPARE(test::runAssay({"init", project.path()}).status, 0);
        const CheckedProject after(Snapshot::load(project.path()));
        COMPARE_TEXT(referencesOf(after), "orders/takes/@ > goods\nshops/stock/* > goods\n");
        QVERIFY(!after.snapshot().findTable("notes") &&
                project.read("project.assay").find("// mine") != std::string::npos);
        QVERIFY(project.read("schemas/goods.schema.json").find(R"("number")") != std::string::npos);
    }

    void severalSlipsStayOneFindingEach()
    {
        FileTexts files = bakery();
        files["gifts.json"] = R"({"a": {"is": ["flour", "salt", "cake", "flor", "sallt", "caek", "loaff", "bunn"]}})";
        const auto project = onDisk(files);
        const auto count = [&] {
            return std::ranges::count(Workspace::open(project.path())->state().diagnostics(), Code::UnknownReference,
                                      &Diagnostic::code);
        };
        QCOMPARE(count(), 5);
        test::runAssay({"init", project.path()});
        QCOMPARE(count(), 5);
    }

    void anIgnoredFindingHidesNoOther()
    {
        FileTexts files = bakery();
        files["gifts.json"] = R"({"a": {"is": "sallt"}, "b": {"is": "sallt"}, "c": {"is": "egg"}, "d": {"is": "bun"}})";
        files["project.assay"] = R"({"ignore": [{"code": "unknown-reference", "at": "gifts/a", "reason": "soon"}]})";
        const auto project = onDisk(files);
        const Diagnostics found = Workspace::open(project.path())->state().diagnostics();
        QCOMPARE(std::ranges::count(found, "gifts/b/is", &Diagnostic::address), 1);
    }

    void aKeyCanBeAReferenceAndSurvivesARepeat()
    {
        FileTexts files = bakery();
        files["shelf.json"] =
            R"([{"sells": "bun", "stock": 1}, {"sells": "egg", "stock": 1}, {"sells": "loaf", "stock": 1}])";
        files["folk.json"] = R"([{"name": "Al"}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Al"}])";
        const CheckedProject project = inferred(files);
        QVERIFY(referencesOf(project).ends_with("shelf/sells > goods\n"));
        QCOMPARE(std::ranges::count(project.diagnostics(), Code::DuplicateId, &Diagnostic::code), 1);
    }

    void filesWithOneWrapperStayTablesOfTheirOwn()
    {
        FileTexts files;
        for (const char* name : {"a", "b", "c", "d"})
            files[fmt::format("tables/{}.json", name)] = fmt::format(
                R"({{"Items": [{{"id": "{0}1", "{0}": 1}}, {{"id": "{0}2", "{0}": 1}}]}})", fmt::format("x{}", name));
        QCOMPARE(inferred(files).snapshot().tableCount(), 4U);
    }

    void fieldNamesAreComparedByCharacter()
    {
        const CheckedProject project =
            inferred({{"a.json", R"({"x": {"Stärke": 1}, "y": {"Stärke": 2}, "z": {"Starke": 3}})"}});
        QCOMPARE(std::ranges::count(project.diagnostics(), Code::MisspeltField, &Diagnostic::code), 1);
    }

    void aLaterTableGetsTheReferencesIntoIt()
    {
        const auto project = onDisk({{"orders.json", bakery()["orders.json"]}});
        test::runAssay({"init", project.path()});
        project.write("goods.json", bakery()["goods.json"]);
        test::runAssay({"init", project.path()});
        COMPARE_TEXT(referencesOf(CheckedProject(Snapshot::load(project.path()))),
                     "orders/takes/@ > goods\norders/gives > goods\n");
    }

    void aBrokenFileIsStillCheckedAfterInit()
    {
        const auto project = onDisk(bakery());
        project.write("shops.json", "");
        QVERIFY(test::runAssay({"init", project.path()}).out.find("shops.json: mend it") != std::string::npos);
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 1);
        project.write("shops.json", R"({"inn": {"stock": ["bun", "cake", "loaf"]}})");
        test::runAssay({"init", project.path()});
        QVERIFY(referencesOf(CheckedProject(Snapshot::load(project.path()))).ends_with("shops/stock/* > goods\n"));
    }

    void aFieldNearbyPicksTheTable()
    {
        const CheckedProject project = inferred(
            {{"tools.json", R"({"saw": {"hp": 1}, "axe": {"hp": 2}})"},
             {"pets.json", R"({"cat": {"age": 1}, "saw": {"age": 2}})"},
             {"prizes.json",
              R"([{"kind": "tool", "won": "axe"}, {"kind": "pet", "won": "cat"}, {"kind": "pet", "won": "saw"}, {"kind": "tool", "won": "saw"}, {"kind": "tool", "won": "cat"}])"}});
        QCOMPARE(project.diagnostics().size(), 1U);
        QVERIFY(project.diagnostics()[0].message.starts_with("no tool \"cat\""));
    }

    void aDialectIsNamedButNeverAssumed()
    {
        const auto project = onDisk({{"mobs.json", "{\"imp\": {\"hp\": 4} // small\n}"}});
        QVERIFY(test::runAssay({"init", project.path()}).out.find("--dialect jsonc") != std::string::npos);
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 1);
        test::runAssay({"init", project.path(), "--dialect", "jsonc"});
        QCOMPARE(test::runAssay({"validate", project.path()}).status, 0);
    }

    void aGamesSchemaIsUsedOnlyIfItFits()
    {
        FileTexts files = bakery();
        files["schemas/good.json"] = R"({"type": "object", "properties": {"price": {"maximum": 8}}})";
        files["schemas/orders_schema.json"] = R"({"type": "array", "items": {"required": ["time"]}})";
        const CheckedProject project = inferred(files);
        QCOMPARE(project.snapshot().tableCount(), 2U);
        QCOMPARE(project.diagnostics().size(), 1U);
        COMPARE_TEXT(project.diagnostics()[0].address, "goods/cake/price");
    }
};

ASSAY_TEST_SUITE(InferenceTest)
#include "inference_test.moc"
