#include "authoring/inference/own_schemas.h"

#include "authoring/inference/file_tables.h"
#include "authoring/inference/words.h"
#include "base/text.h"
#include "check/schema_checker.h"
#include "check/schema_compiler.h"
#include "check/schema_view.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::inference {
namespace {

Words subjectOf(const ProjectFile& file)
{
    Words words = wordsOf(namesOf(file).back());
    std::erase(words, "schema");
    return words;
}

/// A project of nothing but the schemas, in which they can be compiled.
Snapshot projectOf(std::span<const ProjectFile* const> schemas)
{
    FileTexts texts;
    std::vector<std::string> tables;
    for (const ProjectFile* file : schemas) {
        texts[file->path] = file->document->text();
        tables.push_back(fmt::format(R"("{}": {{"files": [], "schema": {}}})", tables.size(), jsonString(file->path)));
    }
    texts[std::string(projectFileName)] = fmt::format(R"({{"tables": {{{}}}}})", fmt::join(tables, ","));
    return Snapshot::load(std::make_shared<MemoryFolder>(std::move(texts)));
}

SchemaView viewOfRows(const TableGuess& table, const Schema& schema)
{
    SchemaView view(&schema);
    const PathPattern pattern = *PathPattern::parse(table.isSettings ? "" : table.patterns.front());
    for (const PathPattern::Step& step : pattern.steps())
        view = step.isAny ? view.anyChild() : view.child(step.name);
    return view;
}

bool knowsMostFields(const SchemaView& view, const TableGuess& table)
{
    const std::vector<std::string> known = view.fieldNames();
    std::size_t written = 0;
    std::size_t described = 0;
    for (const auto& field : table.shape->children) {
        written += field->samples.size();
        described += std::ranges::count(known, field->step) > 0 ? field->samples.size() : 0;
    }
    return described * 2 > written;
}

bool nearlyAllPass(const TableGuess& table, const Schema& schema, bool isOfRow, std::size_t rowsPerFinding)
{
    Findings findings;
    for (const ProjectFile* last = nullptr; const GuessedRow& row : table.rows) {
        if (isOfRow || std::exchange(last, row.file) != row.file)
            checkAgainstSchema(schema, isOfRow ? row.value : row.file->usableRoot(), std::nullopt, findings);
    }
    const auto isAtTop = [&](const Finding& one) { return one.at == table.rows.front().file->usableRoot().mark(); };
    return findings.size() <= std::max<std::size_t>(table.rows.size() / rowsPerFinding, 1) &&
           (isOfRow || std::ranges::none_of(findings, isAtTop));
}

} // namespace

bool isSchemaFile(const ProjectFile& file)
{
    const JsonValue root = file.usableRoot();
    const JsonPath names = namesOf(file);
    const Words words = wordsOf(names.back());
    const JsonValue draft = root.member("$schema");
    const bool isCalledSo =
        (!words.empty() && words.back() == "schema") ||
        std::ranges::any_of(names, [](const std::string& name) { return wordsOf(name) == Words{"schema"}; });
    const bool looksSo = std::ranges::any_of(root.children(), [](JsonValue member) {
        return isOneOf(member.key(), {"type", "properties", "definitions", "$defs", "$ref", "oneOf", "anyOf", "allOf"});
    });
    return names.back().ends_with(".schema") || (isCalledSo && looksSo) ||
           (draft.isString() && draft.string().find("json-schema.org/draft") != std::string::npos);
}

void adoptOwnSchemas(std::span<TableGuess> tables, std::span<const ProjectFile* const> schemas)
{
    if (schemas.empty())
        return;
    const Snapshot project = projectOf(schemas);
    std::multimap<Words, std::string> bySubject;
    for (const ProjectFile* file : schemas)
        bySubject.emplace(subjectOf(*file), file->path);

    const auto adopt = [&](TableGuess& table, const std::string& path, bool isNamedByFile) {
        const auto file = table.ownSchema.empty() ? project.findFile(path) : std::nullopt;
        const auto compiled = file ? compileSchema(project, *file) : nullptr;
        if (!compiled || !compiled->isUsable)
            return;
        const Schema& schema = *compiled->root();
        const bool isOfRow = !table.isSettings && knowsMostFields(SchemaView(&schema), table);
        // "items.schema.json" says what it is for more plainly than "schemas/item.json" does.
        const bool saysSo = asciiLower(path).ends_with("schema.json");
        if (!isNamedByFile && !nearlyAllPass(table, schema, isOfRow, saysSo ? 2 : 100))
            return;
        const SchemaView rows = isOfRow ? SchemaView(&schema) : viewOfRows(table, schema);
        table.ownSchema = path;
        table.ownSchemaIsOfRow = isOfRow;
        table.ownSchemaIsClosed = !rows.allowsOtherFields();
    };
    for (TableGuess& table : tables) {
        if (table.rows.empty())
            continue;
        const ProjectFile& file = *table.rows.front().file;
        const JsonValue named = file.usableRoot().member("$schema");
        const std::filesystem::path folder = std::filesystem::path(file.path).parent_path();
        if (const auto path =
                named.isString() ? containedPath((folder / named.string()).generic_string()) : std::nullopt)
            adopt(table, *path, true);
        for (const Words& subject : {wordsOf(table.origin.back()), subjectOf(file)}) {
            for (auto [entry, end] = bySubject.equal_range(subject); entry != end; ++entry)
                adopt(table, entry->second, false);
        }
    }
}

} // namespace assay::inference
