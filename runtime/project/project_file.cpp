#include "project/project_file.h"

#include "base/text.h"
#include "project/recipe_spec.h"
#include "project/setting_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::string readChoice(SettingReader& in, JsonValue value, const std::vector<std::string>& choices)
{
    std::string choice = in.text(value);
    if (!value.isString() || std::ranges::count(choices, choice) > 0)
        return choice;
    std::vector<std::string> quoted;
    std::ranges::transform(choices, std::back_inserter(quoted), quote);
    in.report(value, fmt::format("unknown {} {}{}", value.key(), quote(choice),
                                 choices.empty() ? "" : "; expected " + joinWords(quoted, "or")));
    return {};
}

std::optional<TableSpec> readTable(SettingReader& in, JsonValue value)
{
    if (!in.expectObject(value, {"files"},
                         {"rows", "key", "kind", "where", "unless", "inherits", "schema", "row_schema", "noun"}))
        return std::nullopt;
    const std::size_t problemsBefore = in.problemCount();
    TableSpec table{.name = value.key(), .filter = in.filter(value), .declaredAt = in.locate(value.member("files"))};
    for (const JsonValue file : SettingReader::oneOrMany(value.member("files")))
        table.files.push_back(in.filePath(file));
    for (const JsonValue rows : SettingReader::oneOrMany(value.member("rows"))) {
        if (table.rows.emplace_back(in.pattern(rows)).meansKeys())
            in.report(rows, "rows are values, so their path cannot end in @ or #key");
    }
    if (table.rows.empty())
        table.rows.push_back(*PathPattern::parse("/*"));
    for (const std::string& key : in.texts(value.member("key")))
        table.keys.push_back(SettingReader::fieldPath(key));
    // Rows found by a misread setting would be the wrong ones, and edits would go astray.
    if (in.problemCount() > problemsBefore)
        return std::nullopt;

    table.noun = value.member("noun") ? in.text(value.member("noun")) : nounFor(table.name);
    if (readChoice(in, value.member("kind"), {"rows", "settings"}) == "settings")
        table.kind = TableKind::Settings;
    table.inherits = in.text(value.member("inherits"));
    table.schema = in.filePath(value.member("schema"));
    table.rowSchema = in.filePath(value.member("row_schema"));
    return table;
}

std::optional<ReferenceRule> readReference(SettingReader& in, JsonValue value, const std::vector<std::string>& tables)
{
    const std::size_t problemsBefore = in.problemCount();
    if (!in.expectObject(value, {"table", "path", "to"}, {"each", "where", "unless", "field", "agree"}))
        return std::nullopt;
    const JsonValue path = value.member("path");
    ReferenceRule rule{.table = in.tableName(value.member("table"), tables),
                       .each = in.pattern(value.member("each")),
                       .filter = in.filter(value),
                       .meansRowId = path.isString() && path.string() == "#id",
                       .field = in.text(value.member("field")),
                       .agree = in.texts(value.member("agree"))};
    if (!rule.meansRowId)
        rule.path = in.pattern(path);
    if (rule.each.meansKeys())
        in.report(value.member("each"), R"("each" finds values; put the @ or #key in "path")");
    rule.to = in.tableNames(value.member("to"), tables);
    return in.problemCount() == problemsBefore ? std::optional(rule) : std::nullopt;
}

void readFormat(SettingReader& in, JsonValue format)
{
    if (format && (!format.isNumber() || format.number() != projectFormat))
        in.report(format, fmt::format("expected format {}, found {}", projectFormat, describe(format)));
}

void readTables(SettingReader& in, JsonValue root, ProjectSpec& spec, std::vector<std::string>& declaredNames)
{
    for (const JsonValue value : in.members(root.member("tables"))) {
        // The project's own table stands in for the game's of the same name.
        if (std::ranges::count(declaredNames, value.key()) > 0)
            continue;
        declaredNames.push_back(value.key());
        if (auto table = readTable(in, value))
            spec.tables.push_back(std::move(*table));
    }
    for (const JsonValue glob : SettingReader::oneOrMany(root.member("other_files"))) {
        if (std::string path = in.filePath(glob); !path.empty())
            spec.otherFiles.push_back(std::move(path));
    }
}

void readReferences(SettingReader& in, JsonValue root, ProjectSpec& spec, const std::vector<std::string>& declaredNames)
{
    const auto wasRead = [&](const std::string& name) {
        return std::ranges::count(spec.tables, name, &TableSpec::name) > 0;
    };
    for (const JsonValue value : in.elements(root.member("references"))) {
        auto rule = readReference(in, value, declaredNames);
        if (rule && wasRead(rule->table) && std::ranges::all_of(rule->to, wasRead))
            spec.references.push_back(std::move(*rule));
    }
}

void readIgnores(SettingReader& in, JsonValue root, ProjectSpec& spec)
{
    for (const JsonValue value : in.elements(root.member("ignore"))) {
        if (in.expectObject(value, {"code", "at", "reason"}, {}))
            spec.ignore.push_back({in.text(value.member("code")), in.text(value.member("at")), in.locate(value)});
    }
}

void readSchemaFolders(SettingReader& in, JsonValue root, ProjectSpec& spec)
{
    for (const JsonValue value : in.members(root.member("schema_folders"))) {
        if (std::string folder = in.filePath(value); !folder.empty())
            spec.schemaFolders.push_back({value.key(), std::move(folder)});
    }
    std::ranges::stable_sort(spec.schemaFolders, std::greater(),
                             [](const SchemaFolder& one) { return one.urlPrefix.size(); });
}

void addInheritanceRules(ProjectSpec& spec)
{
    for (const TableSpec& table : spec.tables) {
        if (table.inherits.empty())
            continue;
        if (const auto path = PathPattern::parse('/' + escapeStep(table.inherits)))
            spec.references.push_back({.table = table.name, .path = *path, .to = {table.name}});
    }
}

} // namespace

bool hasNewerFormat(const Document& projectFile)
{
    const JsonValue format = projectFile.root().member("format");
    return format.isNumber() && format.number() > projectFormat;
}

ProjectSpec readProjectFile(const DocumentPtr& document, std::span<const GameDeclaration> games,
                            std::string_view assumedGame, Diagnostics& problems)
{
    ProjectSpec spec{.sources = {document}};
    SettingReader in(*document, problems);
    const JsonValue root = document->root();
    if (hasNewerFormat(*document)) {
        in.report(root.member("format"),
                  fmt::format("this project needs a newer Assay: it has format {}, and this one reads {}",
                              root.member("format").source(), projectFormat));
        return spec;
    }
    if (root && !document->reading().isGarbled) {
        in.expectObject(root, {},
                        {"format", "dialect", "game", "tables", "other_files", "references", "ignore", "recipes",
                         "sources", "start", "targets", "computed", "offered", "schema_folders"});
    }
    readFormat(in, root.member("format"));

    std::vector<std::string> choices;
    std::ranges::transform(allDialects, std::back_inserter(choices),
                           [](Dialect dialect) { return std::string(dialectName(dialect)); });
    spec.dialect = dialectNamed(readChoice(in, root.member("dialect"), choices));
    choices.clear();
    std::ranges::transform(games, std::back_inserter(choices), &GameDeclaration::name);
    spec.game = root.member("game") ? readChoice(in, root.member("game"), choices) : assumedGame;

    if (const auto game = std::ranges::find(games, spec.game, &GameDeclaration::name); game != games.end())
        spec.sources.push_back(Document::read(game->declaration));
    std::vector<std::string> declaredNames;
    for (const DocumentPtr& source : spec.sources) {
        SettingReader sourceReader(*source, problems);
        readTables(sourceReader, source->root(), spec, declaredNames);
    }
    for (const DocumentPtr& source : spec.sources) {
        SettingReader sourceReader(*source, problems);
        readReferences(sourceReader, source->root(), spec, declaredNames);
    }
    addInheritanceRules(spec);
    readIgnores(in, root, spec);
    readSchemaFolders(in, root, spec);
    readRecipeSpec(spec, problems);
    return spec;
}

} // namespace assay
