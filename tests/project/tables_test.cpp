#include "support/checked.h"
#include "support/suite.h"
#include "support/temp_project.h"

#include "project/address.h"

using namespace assay;
using test::checked;
using test::lines;

namespace {

/// "table: id id; table: id"
std::string idsIn(const CheckedProject& project)
{
    std::vector<std::string> tables;
    for (TableIndex index = 0; index < project.snapshot().tableCount(); ++index) {
        const Table& table = project.snapshot().table(index);
        std::string& text = tables.emplace_back(table.name() + ':');
        for (RowIndex row = 0; row < table.rowCount(); ++row)
            text.append(" ").append(table.id(row));
    }
    return fmt::format("{}", fmt::join(tables, "; "));
}

CheckedProject withTables(const std::string& tables, FileTexts files)
{
    files["project.assay"] = "{\"tables\": {" + tables + "}}";
    return checked(std::move(files));
}

std::string jsonAt(const CheckedProject& project, std::string_view text)
{
    const auto address = parseAddress(project.snapshot(), text);
    const auto value = address ? valueAt(project.snapshot(), *address) : address.failure();
    return value ? strictText(*value) : value.error();
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void notesAreNeverRows()
    {
        const auto project =
            withTables(R"("t": {"files": "t.json"})",
                       {{"t.json", R"({"_comment": "", "$schema": "", "a": {}, "//": 1, "//": 2, "$comment": 3})"}});
        COMPARE_TEXT(idsIn(project), "t: a");
        COMPARE_TEXT(lines(project.diagnostics()), "");
    }

    void anIdIsTheKeyFieldElseTheMemberKeyElseTheStemElseThePosition()
    {
        const auto project = withTables(
            R"("t": {"files": ["*.json"], "rows": ["/rows/*", ""], "key": ["id", "abstract"]})",
            {{"a.json", R"({"rows": {"k1": {"abstract": "x", "id": 7}, "k2": {"abstract": "y"}, "k3": {}}})"},
             {"b.json", R"({"hp": 1})"},
             {"c.json", R"({"rows": [{}]})"}});
        COMPARE_TEXT(idsIn(project), "t: 7 y k3 b 4");
    }

    void theFirstRowsPathThatFitsAFileApplies()
    {
        const auto project = withTables(R"("npcs": {"files": ["npc/*.json"], "rows": ["", "/*"], "key": "slug"})",
                                        {{"npc/a.json", R"({"slug": "ann", "stats": {}})"},
                                         {"npc/b.json", R"([{"slug": "bo"}, {"slug": "cy"}])"},
                                         {"npc/c.json", "[]"}});
        COMPARE_TEXT(idsIn(project), "npcs: ann bo cy");
        COMPARE_TEXT(lines(project.diagnostics()), "");
    }

    void whereAndUnlessTellTablesApartInTheSameFiles()
    {
        const auto project = withTables(
            R"("items": {"files": "**/*.json", "where": {"/type": ["TOOL", "GUN"]}, "unless": {"old": "*"}, "key": "id"},
               "skills": {"files": "**/*.json", "where": {"/type": "skill"}, "key": "id"})",
            {{"a.json", R"([{"type": "TOOL", "id": "saw"}, {"type": "skill", "id": "saw"}])"},
             {"d/b.json", R"([{"type": "GUN", "id": "bow"}, {"type": "GUN", "id": "x", "old": 0}])"}});
        COMPARE_TEXT(idsIn(project), "items: saw bow; skills: saw");
        COMPARE_TEXT(lines(project.diagnostics()), "");
    }

    void aValueBelongsToTheInnermostTable()
    {
        const std::string text = R"([{"era": "old", "techs": [{"name": "fire", "cost": 1}]}])";
        const auto project = withTables(R"("eras": {"files": "t.json", "key": "era"},
                                           "techs": {"files": "t.json", "rows": "/*/techs/*", "key": "name"})",
                                        {{"t.json", text}});
        AddressCursor cursor(project.snapshot(), *project.snapshot().findFile("t.json"));
        COMPARE_TEXT(cursor.addressAt(text.find("old")), "eras/old/era");
        COMPARE_TEXT(cursor.addressAt(text.find('1')), "techs/fire/cost");
    }

    void addressesUseJsonPointerEscapesAndFollowInheritance()
    {
        const auto project = withTables(
            R"("t": {"files": "t.json", "inherits": "base"})",
            {{"t.json", R"({"a/b": {"~": [1, 2.50], "hp": 3}, "kid": {"base": "a/b"}, "grandkid": {"base": "kid"}})"}});
        COMPARE_TEXT(jsonAt(project, "t/a~1b/~0/1"), "2.50");
        COMPARE_TEXT(jsonAt(project, "t/grandkid/hp"), "3");
        COMPARE_TEXT(jsonAt(project, "t/kdi"), R"(no row "kdi" in t; did you mean "kid"?)");
        COMPARE_TEXT(jsonAt(project, "t/kid/bsae"), R"(no field "bsae"; did you mean "base"?)");
    }

    void aBadFileLeavesTheOtherTablesOpen()
    {
        const auto project = withTables(R"("gone": {"files": "gone.json"}, "broken": {"files": "broken.json"},
            "scalar": {"files": "scalar.json"}, "unwrapped": {"files": "unwrapped.json", "rows": "/layers/*"},
            "none": {"files": "none/*.json"}, "good": {"files": "good.json"})",
                                        {{"broken.json", "{\"a\": ["},
                                         {"scalar.json", "5"},
                                         {"unwrapped.json", "[]"},
                                         {"good.json", R"({"a": {}})"}});
        COMPARE_TEXT(idsIn(project), "gone:; broken:; scalar:; unwrapped:; none:; good: a");
        COMPARE_TEXT(lines(project.diagnostics()),
                     R"(broken.json:1:7: error: the file ends before this '[' is closed [syntax]
gone.json:1:1: error: the file does not exist [file]
project.assay:3:31: error: no file matches "none/*.json" [file]
scalar.json:1:1: error: the rows of scalar should be at "/*", but the file holds the number 5 [shape]
unwrapped.json:1:1: error: the rows of unwrapped should be at "/layers/*", but the file holds an array with no array or object there [shape])");
    }

    void mistakesInTheProjectFileAreLocatedAndSpareTheRest()
    {
        const auto project = checked({{"project.assay", R"({ // a comment is fine
"dialect": "json5", "refrences": [],
"tables": {"a": {"files": "../a.json"}, "b": {"files": "b.json", "rows": "*"}, "items": {"files": "c.json"}},
"references": [{"table": "items", "path": "/x", "to": "itmes"}]})"},
                                      {"c.json", R"({"x": {}})"}});
        COMPARE_TEXT(idsIn(project), "items: x");
        COMPARE_TEXT(
            lines(project.diagnostics()),
            R"(project.assay:2:12: error: unknown dialect "json5"; expected "strict", "jsonc", "godot" or "lenient" [project]
project.assay:2:21: error: unknown setting "refrences"; did you mean "references"? [project]
project.assay:3:27: error: "../a.json" is not a path inside the project folder [project]
project.assay:3:74: error: a path starts with a slash: "/*" [project]
project.assay:4:55: error: no table "itmes"; did you mean "items"? [project])");
    }

    void aProjectFromALaterAssayIsNotGuessedAt()
    {
        const auto project = checked({{"project.assay", R"({"format": 2})"}, {"a.json", "{}"}});
        COMPARE_TEXT(idsIn(project), "");
        QVERIFY(lines(project.diagnostics()).find("needs a newer Assay") != std::string::npos);
    }

    void withoutAProjectFileTablesFollowFromTheShapes()
    {
        const auto project = checked({{"config.json", R"({"gravity": 9.8})"},
                                      {"d/items.json", R"([{"id": 1}, {"id": 3}])"},
                                      {"layers.json", R"({"layers": [{"name": "top"}]})"},
                                      {"mobs.json", R"({"imp": {}})"},
                                      {"mobs.schema.json", "{}"}});
        COMPARE_TEXT(idsIn(project), "config: gravity; d.items: 1 3; layers: top; mobs: imp");
        QVERIFY(project.snapshot().table(0).spec().kind == TableKind::Settings);
    }

    void theDialectIsGodotBeneathAGodotProject()
    {
        const test::TempProject game({{"project.godot", ""}, {"data/a.json", "[1,]"}});
        QVERIFY(Snapshot::load(game.path() / "data").layout().dialect == Dialect::Godot);
        std::filesystem::remove(game.path() / "project.godot");
        QVERIFY(Snapshot::load(game.path() / "data").layout().dialect == Dialect::Strict);
    }
};

ASSAY_TEST_SUITE(TablesTest)
#include "tables_test.moc"
