#include "authoring/inference/infer.h"

#include "authoring/inference/file_tables.h"
#include "authoring/inference/own_schemas.h"
#include "authoring/inference/recipes.h"
#include "authoring/inference/references.h"
#include "authoring/inference/rule_writer.h"
#include "authoring/inference/tables.h"
#include "base/parallel.h"
#include "io/glob.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace inference {
namespace {

bool isOfATool(const ProjectFile& file)
{
    if (isOneOf(namesOf(file).back(), {"manifest", "packages-lock"}) && file.usableRoot().member("dependencies"))
        return true;
    return isOneOf(namesOf(file).back(), {"package", "package-lock", "tsconfig", "jsconfig", "composer", "CMakePresets",
                                          "compile_commands", "vcpkg"}) &&
           !file.usableRoot().member("id");
}

/// A pattern that would take in a file which is no data gives way to a list of the table's files.
void keepOut(TableGuess& table, std::span<const std::string> skipped)
{
    const auto isTakenIn = [&](const std::string& path) { return matchesGlob(table.files.front(), path); };
    if (!isGlob(table.files.front()) || std::ranges::none_of(skipped, isTakenIn))
        return;
    std::set<std::string> paths;
    for (const GuessedRow& row : table.rows)
        paths.insert(row.file->path);
    table.files.assign(paths.begin(), paths.end());
}

void findShape(TableGuess& table, const Targets& targets)
{
    std::vector<Column::Sample> rows;
    rows.reserve(table.rows.size());
    for (const GuessedRow& row : table.rows)
        rows.push_back({row.value});
    table.shape = columnsOf(rows, {.areIds = std::bind_front(&Targets::areIds, &targets),
                                   .opaqueFields = table.nested,
                                   .rowsHaveFields = table.isSettings || !table.keys.empty()});
}

} // namespace

ProjectGuess guessProject(std::span<const ProjectFile> files)
{
    ProjectGuess guess;
    std::vector<const ProjectFile*> data;
    std::vector<const ProjectFile*> schemas;
    for (const ProjectFile& file : files) {
        const bool isSchema = isSchemaFile(file);
        const bool isLoneValue =
            file.usableRoot() && !file.usableRoot().isContainer() && !file.document->hasSyntaxErrors();
        if (isSchema || isLoneValue || isOfATool(file))
            guess.skippedFiles.push_back(file.path);
        else
            data.push_back(&file);
        if (isSchema && file.document)
            schemas.push_back(&file);
    }
    guess.tables = guessAllTables(std::move(data));
    for (TableGuess& table : guess.tables) {
        const auto isNull = [](const GuessedRow& row) { return row.value.is(JsonKind::Null); };
        table.skipsNulls = !table.keys.empty() && table.typeField.empty() && std::erase_if(table.rows, isNull) > 0;
    }
    const Targets targets(guess.tables);
    parallelFor(guess.tables.size(), [&](std::size_t index) {
        keepOut(guess.tables[index], guess.skippedFiles);
        findShape(guess.tables[index], targets);
    });
    adoptOwnSchemas(guess.tables, schemas);

    guess.references = guessReferences(guess.tables, targets);
    std::erase_if(guess.references, [&](const ReferenceGuess& reference) {
        TableGuess& table = guess.tables[reference.table - guess.tables.data()];
        const bool wasKnown = !table.inherits.empty();
        table.inherits = wasKnown ? table.inherits : inheritanceField(table, reference);
        return !wasKnown && !table.inherits.empty();
    });
    guess.recipes = guessRecipes(guess.references);
    return guess;
}

} // namespace inference

std::string inferDeclaration(std::span<const ProjectFile> files)
{
    using namespace inference;
    const ProjectGuess guess = guessProject(files);
    std::vector<std::string> tables(guess.tables.size());
    std::vector<std::string> schemas(guess.tables.size());
    parallelFor(guess.tables.size(), [&](std::size_t index) {
        const TableGuess& table = guess.tables[index];
        const bool hasSchema = needsInferredSchema(table) && !table.isSettings && table.rows.size() > 1;
        const std::string path = hasSchema ? "(inferred)/" + table.name + ".schema.json" : "";
        tables[index] = jsonString(table.name) + ": " + tableJson(table, path);
        if (hasSchema)
            schemas[index] =
                jsonString(path) + ": " + jsonString(schemaText(table, guess.references, Firmness::Tentative));
    });
    std::erase(schemas, "");
    std::vector<std::string> references;
    references.reserve(guess.references.size());
    for (const ReferenceGuess& reference : guess.references)
        references.push_back(referenceJson(reference, Firmness::Tentative));
    std::vector<std::string> recipes;
    std::ranges::transform(guess.recipes, std::back_inserter(recipes), recipeJson);
    std::vector<std::string> skipped;
    std::ranges::transform(guess.skippedFiles, std::back_inserter(skipped), jsonString);
    return fmt::format(
        R"({{"tables": {{{}}}, "references": [{}], "recipes": [{}], "schemas": {{{}}}, "skipped": [{}]}})",
        fmt::join(tables, ","), fmt::join(references, ","), fmt::join(recipes, ","), fmt::join(schemas, ","),
        fmt::join(skipped, ","));
}

} // namespace assay
