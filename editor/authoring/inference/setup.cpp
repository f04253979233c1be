#include "authoring/inference/setup.h"

#include "authoring/inference/evidence.h"
#include "authoring/inference/infer.h"
#include "authoring/inference/rule_writer.h"
#include "base/text.h"
#include "io/glob.h"
#include "project/json_files.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

using namespace inference;

class Proposer {
public:
    /// Renames the guessed tables to suit those that are declared.
    Proposer(const Snapshot& written, ProjectGuess& guess)
        : m_written(written), m_guess(guess), m_root(written.spec().sources.front()->root())
    {
        for (TableGuess& table : guess.tables)
            addTable(table);
    }

    std::vector<Proposal> proposals() &&
    {
        for (const ReferenceGuess& reference : m_guess.references)
            addReference(reference);
        for (const RecipeGuess& recipe : m_guess.recipes)
            addRecipe(recipe);
        return std::move(m_proposals);
    }

private:
    [[nodiscard]] bool isDeclared(const std::string& table) const
    {
        return bool(m_root.member("tables").member(table));
    }

    /// The declared table that has the guess's rows under the same ids.
    [[nodiscard]] const Table* declaredTwinOf(const TableGuess& table) const
    {
        const GuessedRow* first = table.rows.empty() ? nullptr : &table.rows.front();
        const auto file = first ? m_written.findFile(first->file->path) : std::nullopt;
        const auto row = file ? m_written.rowAt(*file, first->value.range().begin) : std::nullopt;
        const Table* twin = row ? &m_written.table(row->table) : nullptr;
        return twin && isDeclared(twin->name()) && twin->id(row->row) == table.idOf(*first) ? twin : nullptr;
    }

    [[nodiscard]] bool isInDeclaredFile(const TableGuess& table) const
    {
        const auto file = m_written.findFile(table.rows.empty() ? table.files.front() : table.rows.front().file->path);
        if (file && !table.typeField.empty())
            return m_root.member("tables").hasChildren() &&
                   m_written.rowAt(*file, table.rows.front().value.range().begin);
        return file && std::ranges::any_of(m_written.tablesIn(*file), [&](auto* one) { return isDeclared(one->name); });
    }

    [[nodiscard]] std::string freeSchemaPath(const std::string& table) const
    {
        std::string path = fmt::format("schemas/{}.schema.json", table);
        for (int number = 2; m_written.layout().folder->contains(path); ++number)
            path = fmt::format("schemas/{}_{}.schema.json", table, number);
        return path;
    }

    void addTable(TableGuess& table)
    {
        if (const Table* twin = declaredTwinOf(table)) {
            table.name = twin->name();
            m_declared.insert(&table);
            return;
        }
        const auto isItsName = [&](JsonValue name) { return name.isString() && name.string() == table.name; };
        if (isInDeclaredFile(table) || std::ranges::any_of(m_root.member("offered").children(), isItsName))
            return;
        while (isDeclared(table.name))
            table.name += '_';
        Proposal proposal{.table = table.name, .evidence = evidenceFor(table)};
        if (needsInferredSchema(table)) {
            proposal.schemaPath = freeSchemaPath(table.name);
            proposal.schema = schemaText(table, m_guess.references, Firmness::Confirmed);
        }
        proposal.json = tableJson(table, proposal.schemaPath);
        add(&table, std::move(proposal));
    }

    [[nodiscard]] bool isDeclared(const ReferenceGuess& reference) const
    {
        return isDeclared(reference.table->name) &&
               std::ranges::any_of(m_written.spec().references, [&](const ReferenceRule& rule) {
                   return rule.table == reference.table->name && rule.each.then(rule.path).text() == reference.path();
               });
    }

    void addReference(const ReferenceGuess& reference)
    {
        Proposal proposal{Proposal::Kind::Reference, reference.table->name, reference.path(), evidenceFor(reference),
                          referenceJson(reference, Firmness::Confirmed)};
        proposal.isAccepted = !hasManyMisses(reference) || canListMisses(reference);
        const auto isThere = [&](const TableGuess* table) {
            return m_declared.contains(table) || need(table, proposal);
        };
        // Between two declared tables, a missing rule may be one that the user removed.
        if (isThere(reference.table) && std::ranges::all_of(reference.to, isThere) && !proposal.needs.empty() &&
            !isDeclared(reference))
            add(&reference, std::move(proposal));
    }

    void addRecipe(const RecipeGuess& recipe)
    {
        Proposal proposal{Proposal::Kind::Recipe, recipe.table->name, "", evidenceFor(recipe), recipeJson(recipe)};
        for (const auto* part : {&recipe.inputs, &recipe.outputs, &recipe.gates}) {
            if (!std::ranges::all_of(*part, [&](const ReferenceGuess* one) { return need(one, proposal); }))
                return;
        }
        add(&recipe, std::move(proposal));
    }

    /// False if the guess is not proposed.
    bool need(const void* guess, Proposal& proposal) const
    {
        const auto found = m_indexes.find(guess);
        if (found != m_indexes.end())
            proposal.needs.push_back(found->second);
        return found != m_indexes.end();
    }

    void add(const void* guess, Proposal proposal)
    {
        m_indexes[guess] = m_proposals.size();
        m_proposals.push_back(std::move(proposal));
    }

    const Snapshot& m_written;
    const ProjectGuess& m_guess;
    JsonValue m_root;
    std::set<const TableGuess*> m_declared;
    std::map<const void*, std::size_t> m_indexes;
    std::vector<Proposal> m_proposals;
};

void findDialect(Setup& setup, const ProjectGuess& guess, Dialect present)
{
    std::set<const ProjectFile*> files;
    for (const TableGuess& table : guess.tables)
        std::ranges::transform(table.rows, std::inserter(files, files.end()), &GuessedRow::file);
    std::map<Liberty, std::set<const ProjectFile*>> takers;
    for (const ProjectFile* file : files) {
        for (const auto [offset, liberty] : file->document->reading().liberties)
            takers[liberty].insert(file);
    }
    takers.erase(Liberty::HugeInteger);
    const auto fits = [&](Dialect dialect) {
        return std::ranges::all_of(takers, [&](const auto& entry) { return allows(dialect, entry.first); });
    };
    if (fits(present))
        return;
    setup.fittingDialect = *std::ranges::find_if(allDialects, fits);
    std::vector<std::string> reasons;
    for (const auto& [liberty, where] : takers) {
        if (!allows(present, liberty))
            reasons.push_back(fmt::format("{} in {}", describe(liberty), counted(where.size(), "file")));
    }
    setup.dialectEvidence = joinWords(reasons, "and");
}

} // namespace

std::string Proposal::subject() const
{
    return table + (kind == Kind::Recipe ? " as recipes" : path);
}

bool Setup::applies(std::size_t proposal) const
{
    return proposals[proposal].isAccepted &&
           std::ranges::all_of(proposals[proposal].needs, [this](std::size_t needed) { return applies(needed); });
}

bool declaresNothing(const Snapshot& written)
{
    return written.spec().isInferred || !written.layout().hasProjectFile;
}

Result<Setup> proposeSetup(const Workspace& workspace)
{
    const Snapshot& written = workspace.written();
    for (const Diagnostic& problem : workspace.state().diagnostics()) {
        if (problem.where.file == projectFileName && (problem.code == Code::Project || problem.code == Code::Syntax))
            return Failure{"the project file must be mended first: " + toLine(problem)};
    }
    Setup setup;
    if (!written.spec().game.empty())
        return setup;
    const std::vector<ProjectFile> files = readJsonFiles(written.layout(), written.files());
    ProjectGuess guess = guessProject(files);
    findDialect(setup, guess, written.layout().dialect);
    for (const ProjectFile& file : files) {
        const auto takesIt = [&](const std::string& pattern) { return matchesGlob(pattern, file.path); };
        const auto claimsIt = [&](const TableGuess& table) { return std::ranges::any_of(table.files, takesIt); };
        if (!file.usableRoot() && (declaresNothing(written) || !written.findFile(file.path)) &&
            std::ranges::none_of(guess.tables, claimsIt))
            setup.unreadFiles.push_back(file.path);
    }
    setup.proposals = Proposer(written, guess).proposals();
    return setup;
}

} // namespace assay
