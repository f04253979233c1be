#include "support/checked.h"
#include "support/random_json.h"
#include "support/suite.h"

#include "authoring/row_edits.h"

using namespace assay;

namespace {

FileTexts smallGame(int rowCount)
{
    std::vector<std::string> items;
    std::vector<std::string> recipes;
    for (int row = 0; row < rowCount; ++row) {
        items.push_back(fmt::format(R"({{"id": "i{}", "kind": "item", "hp": {}, "tags": ["a", "b"]}})", row, row));
        recipes.push_back(fmt::format(R"("r{0}": {{"in": {{"i{0}": 1}}, "out": ["i1", 2], "base": "r0"}})", row));
    }
    return {
        {"project.assay", R"({"tables": {
                "items": {"files": "items.json", "key": "id", "where": {"kind": "item"}, "row_schema": "item.json",
                          "schema": "items.schema.json"},
                "recipes": {"files": "recipes.json", "schema": "recipes.schema.json", "inherits": "base"}},
              "references": [{"table": "recipes", "path": "/in/@", "to": "items"},
                             {"table": "recipes", "path": "/out/0", "to": "items"}]})"},
        {"item.json", R"({"required": ["hp"], "properties": {"hp": {"minimum": 1}, "tags": {"uniqueItems": true}},
                "dependentRequired": {"tags": ["kind"]}})"},
        {"recipes.schema.json", R"({"minProperties": 5, "propertyNames": {"pattern": "^r"}, "additionalProperties": {
                "type": "object", "required": ["in"], "additionalProperties": false,
                "if": {"required": ["base"]}, "else": {"properties": {"in": {"maxProperties": 0}}},
                "properties": {"base": {}, "in": {"additionalProperties": {"type": "integer"}},
                               "out": {"prefixItems": [{"type": "string"}, {"type": "integer"}]}}}})"},
        {"items.schema.json", R"({"contains": {"properties": {"hp": {"const": 3}}}, "maxContains": 1, "items": {
                "oneOf": [{"properties": {"kind": {"const": "item"}, "tags": {"contains": {"const": "a"}}}},
                          {"properties": {"kind": {"const": "a"}}, "dependencies": {"hp": ["base"]}}],
                "properties": {"id": {}, "hp": {}}, "unevaluatedProperties": {"type": "string"}}})"},
        {"items.json", fmt::format("[\n{}\n]", fmt::join(items, ",\n"))},
        {"recipes.json", fmt::format("{{\n{}\n}}", fmt::join(recipes, ",\n"))}};
}

Edit randomEdit(test::RandomJson& random, const Snapshot& snapshot)
{
    const FileIndex file = *snapshot.findFile(random.oneOf({"items.json", "recipes.json"}));
    const Document& document = *snapshot.file(file).document;
    const JsonValue target = document.valueAt(random.below(document.reading().nodes.size()));
    const Place place{file, PathCursor(document.root()).pathTo(target.range().begin)};
    const std::string key = random.oneOf({"i1", "i9", "r1", "r9", "in", "hp", "base", "id"});
    const std::string json =
        random.oneOf({"0", "3", R"("i1")", R"("i9")", R"("item")", R"("r1")", R"("a")", R"({"in": {"i9": 1}})"});
    if (place.path.empty())
        return SetValue{{file, {target.isArray() ? "-" : key}}, json};
    const auto row = rowAround(snapshot, place);
    const JsonPath field(place.path.begin() + 1, place.path.end());
    switch (random.below(4)) {
    case 0:
        if (row && field.empty())
            return RemoveRows{row->table, {row->row}};
        return row ? Edit(RemoveField{*row, field}) : SetValue{place, json};
    case 1: return InsertAfter{place, {{key, json}}};
    case 2: return row ? Edit(RenameKey{*row, field, key}) : SetValue{place, json};
    default: return SetValue{place, json};
    }
}

CheckedProject afterEdit(const CheckedProject& project, const Edit& edit)
{
    const auto change = planChange(project, {&edit, 1});
    return change ? CheckedProject(project.snapshot().withChange(*change), &project) : project;
}

} // namespace

class RecheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checkingInPartEqualsCheckingAfresh()
    {
        test::RandomJson random(5);
        for (int round = 0; round < 100; ++round) {
            CheckedProject project = test::checked(smallGame(5));
            for (int step = 0; step < 20; ++step) {
                project = afterEdit(project, randomEdit(random, project.snapshot()));
                FileTexts texts;
                for (const ProjectFile& file : project.snapshot().files())
                    texts[file.path] = file.document->text();
                const CheckedProject fresh = test::checked(texts);
                COMPARE_TEXT(test::lines(project.diagnostics()), test::lines(fresh.diagnostics()));
                QVERIFY(project.diagnostics() == fresh.diagnostics());
            }
        }
    }

    void aBatchGivesTheSameBytesAsItsEditsOneByOne()
    {
        CheckedProject project = test::checked(smallGame(20));
        std::vector<Edit> edits;
        for (RowIndex row = 0; row < 20; row += 2) {
            edits.emplace_back(SetField{{0, row}, {"hp"}, "12345"});
            edits.emplace_back(SetField{{1, 19 - row}, {"in", "i3"}, "2"});
            edits.emplace_back(RemoveField{{0, row}, {"tags", "0"}});
        }
        edits.push_back(*editToRemoveRows(project.snapshot(), 0, {5, 6, 19}));
        const Snapshot atOnce = project.snapshot().withChange(*planChange(project, edits));
        for (const Edit& edit : edits)
            project = afterEdit(project, edit);
        for (FileIndex file = 0; file < atOnce.files().size(); ++file)
            COMPARE_TEXT(atOnce.file(file).document->text(), project.snapshot().file(file).document->text());
    }

    void anEditReadsAndChecksOnlyItsRow()
    {
        const CheckedProject before = test::checked(smallGame(1000));
        const FileIndex items = *before.snapshot().findFile("items.json");
        const CheckedProject after = afterEdit(before, SetValue{{items, {"500", "hp"}}, "-1"});

        QCOMPARE(before.checkedRowCount(), 2000U);
        QCOMPARE(after.checkedRowCount(), 1U);
        QCOMPARE(after.diagnostics().size(), before.diagnostics().size() + 1);
        const auto touched =
            after.snapshot().file(items).document->touchedSince(*before.snapshot().file(items).document);
        QVERIFY(touched && touched->after.size() < 20);
        QCOMPARE(&after.snapshot().table(1), &before.snapshot().table(1));
    }
};

ASSAY_TEST_SUITE(RecheckTest)
#include "recheck_test.moc"
