#include "authoring/inference/evidence.h"

#include "authoring/inference/rule_writer.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::inference {
namespace {

std::string firstFew(std::span<const std::string> values)
{
    constexpr std::size_t mostShown = 3;
    constexpr std::size_t longestShown = 40;
    std::vector<std::string> shown;
    for (const std::string& value : values.first(std::min(values.size(), mostShown)))
        shown.push_back(shorten(value, longestShown));
    if (values.size() > mostShown)
        shown.push_back(fmt::format("{} more", values.size() - mostShown));
    return joinWords(shown, "and");
}

std::string conditionsInWords(const Conditions& conditions, std::string_view lead)
{
    std::vector<std::string> words;
    for (const auto& [path, values] : conditions)
        words.push_back(path + (values.empty() ? " is there" : " is " + joinWords(values, "or")));
    return words.empty() ? "" : fmt::format(", {} {}", lead, joinWords(words, "or"));
}

std::string idsInWords(const TableGuess& table)
{
    std::vector<std::string> keys;
    std::ranges::transform(table.keys, std::back_inserter(keys), quote);
    if (!keys.empty())
        return "known by " + joinWords(keys, "or");
    if (table.rows.empty() || table.rows.front().value.hasKey())
        return "known by their keys";
    return table.idOf(table.rows.front()).empty() ? "numbered, as no field tells them apart"
                                                  : "known by their files' names";
}

std::string pathsOf(const std::vector<const ReferenceGuess*>& references)
{
    std::vector<std::string> paths;
    for (const ReferenceGuess* reference : references) {
        if (std::ranges::count(paths, reference->path()) == 0)
            paths.push_back(reference->path());
    }
    return joinWords(paths, "and");
}

} // namespace

std::string evidenceFor(const TableGuess& table)
{
    std::set<const ProjectFile*> files;
    std::ranges::transform(table.rows, std::inserter(files, files.end()), &GuessedRow::file);
    const std::string place = files.size() > 1 ? counted(files.size(), "file")
                              : files.empty()  ? table.files[0]
                                               : (*files.begin())->path;
    std::string text = table.isSettings
                           ? "settings in " + place
                           : fmt::format("{} in {}, {}", counted(table.rows.size(), "row"), place, idsInWords(table));
    if (!table.types.empty())
        text += fmt::format("; their {} is {}", quote(table.typeField), firstFew(table.types));
    if (!table.inherits.empty())
        text += "; they inherit through " + quote(table.inherits);
    if (!table.ownSchema.empty())
        text += "; checked by " + table.ownSchema;
    return text;
}

std::string evidenceFor(const ReferenceGuess& reference)
{
    std::vector<std::string> tables;
    std::ranges::transform(reference.to, std::back_inserter(tables), &TableGuess::name);
    std::string text = fmt::format(
        "{} of {} are {} {}", reference.foundCount, counted(reference.valueCount, reference.isOfKeys ? "key" : "value"),
        reference.field.empty() ? "ids of" : quote(reference.field) + " in", joinWords(tables, "or"));
    text += conditionsInWords(reference.where, "where") + conditionsInWords(reference.unless, "unless");
    if (!reference.agree.empty())
        text += ", with the same " + joinWords(reference.agree, "and");
    if (!reference.blanks.empty())
        text += "; taken for no row: " + firstFew(reference.blanks);
    std::vector<std::string> misses = reference.misses;
    if (hasManyMisses(reference) && canListMisses(reference)) {
        text += "; let pass: " + firstFew(reference.strangers);
        std::erase_if(misses,
                      [&](const std::string& miss) { return std::ranges::count(reference.strangers, miss) > 0; });
    }
    if (!misses.empty())
        text += "; not found: " + firstFew(misses);
    return text;
}

std::string evidenceFor(const RecipeGuess& recipe)
{
    return fmt::format("in go {}; out {}{}", pathsOf(recipe.inputs),
                       recipe.outputs.empty() ? "comes the row itself" : "come " + pathsOf(recipe.outputs),
                       recipe.gates.empty() ? "" : "; they need " + pathsOf(recipe.gates));
}

} // namespace assay::inference
