// Parts: a schema, a value to check, and a second schema, other.json, that the first may refer to.

#include "authoring/row_edits.h"
#include "check/schema_checker.h"
#include "fuzz/targets/project_rules.h"
#include "fuzz/targets/targets.h"
#include "support/checked.h"
#include "support/paths.h"
#include "support/temp_project.h"

namespace assay::fuzz {
namespace {

/// Asks what the grid asks of a schema, along the value's own fields.
void requireUsableView(const SchemaView& view, JsonValue value, int depth)
{
    for (const JsonValue choice : view.choices())
        require(!describe(choice).empty(), "a choice can be shown");
    (void)view.types();
    (void)view.bounds();
    (void)view.keys().allowsOtherFields();
    (void)view.anyChild().text("title");
    for (const std::string& name : view.fieldNames())
        (void)view.isRequired(name);
    for (const JsonValue child : depth > 0 ? value.children() : JsonChildren())
        requireUsableView(view.child(child.hasKey() ? child.key() : "0"), child, depth - 1);
}

/// Nothing if a limit left the verdict open.
std::optional<bool> verdictOf(const Schema& schema, JsonValue value)
{
    Findings findings;
    checkAgainstSchema(schema, value, std::nullopt, findings);
    if (std::ranges::any_of(findings, [](const Finding& finding) { return finding.code != Code::Schema; }))
        return std::nullopt;
    require(findings.empty() == satisfies(schema, value), "a value has findings exactly if it breaks the schema");
    return findings.empty();
}

bool runSchema(std::string_view input)
{
    const Parts parts = partsOf(input, 3);
    const CheckedProject project = test::checked({{"project.assay", R"({"tables": {
            "rows": {"files": "rows.json", "schema": "main.json"}, "none": {"files": "none/*", "schema": "not.json"}}})"},
                                                  {"main.json", parts[0]},
                                                  {"rows.json", parts[1]},
                                                  {"other.json", parts[2]},
                                                  {"not.json", R"({"not": {"$ref": "main.json"}})"}});
    const Snapshot& snapshot = project.snapshot();
    requireLocatedDiagnostics(snapshot, project.diagnostics());
    const JsonValue value = snapshot.file(*snapshot.findFile("rows.json")).usableRoot();
    requireUsableView(project.fileSchema(snapshot.table(0).spec()), value, 3);
    require(!Document::read(blankRow(project, 0, {}))->hasSyntaxErrors(), "a new row is JSON");

    const auto schema = compileSchema(snapshot, *snapshot.findFile("main.json"));
    require(schema->isUsable || hasErrors(project.diagnostics()), "a schema that cannot be used is reported");
    if (!schema->isUsable || !value || snapshot.file(*snapshot.findFile("rows.json")).document->hasSyntaxErrors())
        return false;

    const std::optional<bool> verdict = verdictOf(*schema->root(), value);
    const auto opposite = compileSchema(snapshot, *snapshot.findFile("not.json"));
    require(!verdict || !opposite->isUsable || verdictOf(*opposite->root(), value) != verdict,
            "no value fits both a schema and its opposite, or neither");
    return true;
}

std::vector<std::string> schemaSeeds()
{
    const std::string rows =
        R"({"a": {"id": "x1", "hp": 2.5, "tags": ["p", "p", 3]}, "b": {"hp": null}, "c": [1, {}]})";
    const std::string other = R"({"$id": "other.json", "$defs": {"n": {"$anchor": "n", "type": ["number", "null"]}}})";
    std::vector<std::string> seeds;
    for (const char* schema : {
             R"({"additionalProperties": {"required": ["id"], "properties": {"hp": {"$ref": "other.json#n"},
                 "id": {"pattern": "^[a-z]\\d+$", "minLength": 1, "maxLength": 3, "default": "x"}}}})",
             R"({"patternProperties": {"^[ab]": {"oneOf": [{"$ref": "#/$defs/x"}, {"not": {"minProperties": 2}}]}},
                 "$defs": {"x": {"properties": {"hp": {"multipleOf": 0.5, "minimum": 0, "exclusiveMaximum": 9}}}},
                 "propertyNames": {"enum": ["a", "b"]}, "unevaluatedProperties": false})",
             R"({"properties": {"c": {"prefixItems": [{"const": 1}], "unevaluatedItems": {"type": "string"},
                 "contains": {"type": "integer"}, "maxContains": 1, "uniqueItems": true, "minItems": 1}},
                 "if": {"required": ["a"]}, "then": {"dependentRequired": {"a": ["d"]}}, "else": false})",
             R"({"$schema": "http://json-schema.org/draft-07/schema#", "dependencies": {"a": {"maxProperties": 1}},
                 "anyOf": [{"items": [true], "additionalItems": false}], "additionalProperties": {"$ref": "#"}})",
             R"({"$dynamicAnchor": "t", "allOf": [{"additionalProperties": {"$dynamicRef": "#t"}}],
                 "dependentSchemas": {"hp": {"$ref": "other.json#/$defs/n"}}})",
         })
        seeds.push_back(inputOf({schema, rows, other}));
    const std::filesystem::path data = test::sourceDir() / "data";
    for (const std::string table : {"pools", "statuses"}) {
        seeds.push_back(inputOf(
            {test::readBytes(data / "schemas" / (table + ".schema.json")), test::readBytes(data / (table + ".json"))}));
    }
    return seeds;
}

} // namespace

Target schemaTarget()
{
    return {"schema", runSchema, schemaSeeds,
            "$recursiveRef $recursiveAnchor definitions id exclusiveMinimum maximum maxItems minContains boolean array "
            "http://json-schema.org/draft-04/schema# https://json-schema.org/draft/2019-09/schema "
            "https://json-schema.org/draft/2020-12/schema main.json #/allOf/0 #/properties %25 ~1 (a+)+$ \\p{L}"};
}

} // namespace assay::fuzz
