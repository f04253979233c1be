// Parts: a CSV file, the name of its table, and any text at all if rows that the file lacks are to go.

#include "authoring/csv_export.h"
#include "authoring/csv_import.h"
#include "fuzz/targets/project_rules.h"
#include "fuzz/targets/targets.h"
#include "support/checked.h"

#include <fmt/format.h>

namespace assay::fuzz {
namespace {

/// A table of each shape.
const CheckedProject& projectToImportInto()
{
    static const CheckedProject project = test::checked({
        {"project.assay", R"({"tables": {
            "items": {"files": "items.json", "row_schema": "item.json", "inherits": "base"},
            "drops": {"files": "drops.json", "key": "id"}, "steps": {"files": "steps.json"},
            "prices": {"files": "prices.json"}, "maps": {"files": "maps/*.json", "rows": ""}},
          "references": [{"table": "drops", "path": "/item", "to": "items"}]})"},
        {"item.json", R"({"properties": {"name": {"type": "string", "title": "Name"}, "hp": {"type": "integer"},
            "weight": {"type": "number"}, "rare": {"type": "boolean"}, "kind": {"enum": ["ore", "tool"]},
            "tags": {"type": "array", "items": {"type": "string"}},
            "cost": {"type": "object", "additionalProperties": {"type": "number"}},
            "size": {"type": "object", "properties": {"w": {"type": "integer"}, "h": {"type": "integer"}}}}})"},
        {"items.json", R"({
  "ore": {"name": "Ore, \"raw\"", "hp": 3, "weight": 1.5, "rare": false, "kind": "ore", "size": {"w": 1, "h": 2}},
  "pick": {"base": "ore", "name": "=1+1", "tags": ["a", "b"], "cost": {"ore": 2}}
})"},
        {"drops.json", R"([{"id": 7, "item": "ore", "chance": 0.25}, {"id": 8, "item": "pick", "note": null}])"},
        {"steps.json", R"([{"say": "two\nlines", "at": [1, 2]}, {"say": "007"}])"},
        {"prices.json", R"({"ore": 1, "pick": 2.5, "gem": "n/a"})"},
        {"maps/cave.json", R"({"depth": 3})"},
    });
    return project;
}

void requireSheetSurvivesWriting(std::string_view text)
{
    const Result<Sheet> sheet = readSheet(text, ',');
    if (!sheet)
        return;
    const std::string written = writeSheet(*sheet, ',');
    const Result<Sheet> again = readSheet(written, ',');
    require(again.ok(), "a written sheet can be read");
    requireSame(writeSheet(*again, ','), written, "a written sheet reads as it was");
}

void requireExportChangesNothing(const CheckedProject& project, TableIndex table, CsvStyle style)
{
    const Result<std::string> csv = exportCsv(project, table, style);
    require(csv.ok(), "an imported table can be exported");
    const Result<PlannedEdits> plan = planImport(project, table, *csv, true);
    require(plan.ok(), plan ? "" : fmt::format("an export can be imported: {}\n{}", plan.error(), *csv));
    require(plan->edits.empty(), "importing an export changes nothing:\n" + *csv);
}

bool runCsv(std::string_view input)
{
    const Parts parts = partsOf(input, 3);
    const CheckedProject& before = projectToImportInto();
    const TableIndex table = before.snapshot().findTable(parts[1]).value_or(0);
    requireSheetSurvivesWriting(parts[0]);

    const Result<PlannedEdits> plan = planImport(before, table, parts[0], !parts[2].empty());
    const Result<Change> change = plan ? planChange(before, plan->edits) : plan.failure();
    if (!change) {
        require(!change.error().empty(), "a refusal gives its reason");
        return false;
    }
    require(change->empty() || !plan->preview.empty(), "what an import changes is in its preview");
    if (change->empty())
        return true;

    const CheckedProject after = soundlyChanged(before, *change);
    requireStillReadable(before.snapshot(), after.snapshot());
    for (const FileChange& file : *change)
        require(file.path.starts_with(before.snapshot().table(table).name()), "an import changes only its own table");
    requireExportChangesNothing(after, table, parts[0].size() % 2 == 0 ? CsvStyle::Commas : CsvStyle::Semicolons);
    return true;
}

std::vector<std::string> csvSeeds()
{
    std::vector<std::string> seeds{
        inputOf({"id,Name,hp,weight,rare,tags,cost\nore,Rock,4,2,TRUE,\"[\"\"x\"\"]\",\"{\"\"ore\"\": 1}\"\n"
                 "saw,Saw,1,0.5,,[],{}\n",
                 "items", ""}),
        inputOf({"id;weight;size/w;kind\r\nore;2,5;3;tool\r\nsaw;1;2;\r\n", "items", "remove"}),
        inputOf({"id\titem\tchance\n7\tpick\t0.5\n9\tore\t1\n", "drops", "remove"}),
        inputOf({"id,say,at\n0,'1e3,\"[3]\"\n2,\"a\r\nb\",\n", "steps", ""}),
        inputOf({"id,#value\nore,2\nnew,text\n", "prices", ""}),
        inputOf({"id,depth\npit,9\n", "maps", "remove"}),
    };
    const CheckedProject& project = projectToImportInto();
    for (TableIndex table = 0; table < project.snapshot().tableCount(); ++table)
        seeds.push_back(inputOf({*exportCsv(project, table), project.snapshot().table(table).name(), ""}));
    return seeds;
}

} // namespace

Target csvTarget()
{
    return {"csv", runCsv, csvSeeds,
            "sep=; #id #note total null yes 50% +1 ' @a \"\" ../x a/b _comment \xFF\xFE \xC2\xA0 ›"};
}

} // namespace assay::fuzz
