// Parts: a project file, and two of the data files that it may name. The files exist only in memory.

#include "authoring/computed_columns.h"
#include "authoring/project_state.h"
#include "authoring/usages.h"
#include "data/bellhold.h"
#include "fuzz/targets/project_rules.h"
#include "fuzz/targets/targets.h"
#include "project/address.h"
#include "project/recipe_book.h"
#include "support/checked.h"

namespace assay::fuzz {
namespace {

void requireRowsHaveAddresses(const Snapshot& snapshot)
{
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index) {
        const Table& table = snapshot.table(index);
        for (RowIndex row = 0; row < table.rowCount(); ++row) {
            const std::string address = snapshot.addressOf({index, row});
            // An id that several rows have is refused, and a position gives way to a real id.
            const Result<RowRef> found = parseRowRef(snapshot, address);
            require(!found || *found == RowRef{index, row} || table.ids().keys().isStandIn(row),
                    "an address leads back to its row: " + address);
            require(valueAt(snapshot, placeOf(snapshot, {index, row})) == table.row(row), "a row is at its place");
            for (const JsonValue field : table.inheritedFields(row))
                require(!table.row(row).member(field.key()), "a row inherits only what it lacks");
        }
        for (const Usage& usage : table.rowCount() > 0 ? usagesOf(snapshot, {index, 0}) : std::vector<Usage>())
            require(snapshot.findFile(locate(snapshot, usage).file).has_value(), "a reference lies in a file");
    }
}

void requireWholeRecipes(const Snapshot& snapshot)
{
    const RecipeBook book(snapshot);
    for (const BookRecipe& recipe : book.recipes()) {
        for (const auto* entries : {&recipe.inputs, &recipe.outputs, &recipe.gates}) {
            for (const Alternatives& entry : *entries) {
                require(!entry.empty(), "an entry of a recipe names an item");
                const std::optional<RowRef> item = entry.front().item;
                require(!item || item->row < snapshot.table(item->table).rowCount(), "an item is a row");
            }
        }
    }
}

/// Whatever the tables are, checking an edit of one value in part equals checking afresh.
void requireSoundEdit(const CheckedProject& project, std::size_t choice)
{
    const Snapshot& snapshot = project.snapshot();
    const std::optional<FileIndex> index = snapshot.findFile(choice % 2 == 0 ? "items.json" : "parts/a.json");
    // Guessed tables are meant to keep their shape through an edit, where a fresh guess may differ.
    if (!index || !snapshot.spec().otherFiles.empty() || !snapshot.file(*index).usableRoot())
        return;
    const ProjectFile& file = snapshot.file(*index);
    const JsonValue value = file.document->valueAt(choice / 2 % file.document->reading().nodes.size());
    soundlyChanged(project, {{file.path, {{value.range(), R"("bar")"}}}});
}

bool runProject(std::string_view input)
{
    static const LoadOptions options = optionsWithBellhold();
    const Parts parts = partsOf(input, 3);
    const CheckedProject project = test::checked({{std::string(projectFileName), parts[0]},
                                                  {"items.json", parts[1]},
                                                  {"parts/a.json", parts[2]},
                                                  {"parts/deep/b.json", R"({"id": "b", "in": {"ore": 1}})"},
                                                  {"schemas/row.json", R"({"$ref": "https://example.org/s/any.json"})"},
                                                  {"schemas/any.json", R"({"required": ["price"]})"}},
                                                 options);
    const Snapshot& snapshot = project.snapshot();

    requireLocatedDiagnostics(snapshot, ProjectState(snapshot).diagnostics());
    requireLocatedDiagnostics(snapshot, checkComputedColumns(project));
    requireRowsHaveAddresses(snapshot);
    requireWholeRecipes(snapshot);
    requireSoundEdit(project, input.size());
    return snapshot.layout().problems.empty();
}

std::vector<std::string> projectSeeds()
{
    const std::string items = R"({"ore": {"price": 1}, "bar": {"base": "ore", "kind": "metal"}, "_comment": ""})";
    const std::string recipes = R"([{"id": "smelt", "in": {"ore": 2, "coal": 1}, "out": ["bar", 1], "by": [["ore"]]}])";
    const std::string tables = R"("tables": {"items": {"files": ["items.json"], "inherits": "base", "noun": "item"},
        "recipes": {"files": "parts/**/*.json", "rows": ["", "/*"], "key": ["id", "/out/0"]}})";
    std::vector<std::string> seeds;
    for (const std::string& settings : {
             std::string(R"("format": 1, "dialect": "jsonc", "other_files": ["parts/?.json"], "offered": ["a"],
                "tables": {"items": {"files": "*.json", "kind": "settings", "unless": {"#key": ["bar"]}}})"),
             std::string(R"("schema_folders": {"https://example.org/s/": "schemas"}, "tables": {"items": {
                "files": "items.json", "row_schema": "schemas/row.json", "schema": "schemas/any.json"}},
                "ignore": [{"code": "schema", "at": "items/bar", "reason": "old"}])"),
             tables + R"(, "references": [{"table": "recipes", "path": "/in/@", "to": ["items"]},
                {"table": "recipes", "each": "/out", "where": {"/1": "*"}, "path": "/0", "to": "items", "agree": ["kind"]},
                {"table": "items", "path": "#id", "to": "items", "field": "base"}])",
             tables + R"(, "recipes": [{"table": "recipes", "time": "/out/1", "value": "/price",
                "inputs": [{"each": "/in/*", "item": "#key", "amount": "", "to": ["items"]}],
                "outputs": {"each": "/out", "item": "/0", "amount": "/1", "to": ["items"]},
                "requires": [{"each": "/by/*", "any_of": "/*", "to": ["items"]}]}],
                "sources": [{"table": "items", "path": "/base", "to": ["items"]}], "start": ["items/ore"])",
             tables + R"(, "computed": {"items": {"twice": "2 * price", "more": "twice + items.ore.price"}})",
         })
        seeds.push_back(inputOf({'{' + settings + '}', items, recipes}));
    return seeds;
}

} // namespace

Target projectTarget()
{
    return {"project", runProject, projectSeeds,
            "game bellhold targets or godot lenient strict ** **/* .. ../items.json ./items.json /*/* /*/#key /@ ~1 ~ "
            "project.assay parts/a.json unknown-reference"};
}

} // namespace assay::fuzz
