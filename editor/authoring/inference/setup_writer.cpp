#include "authoring/inference/setup.h"

#include "authoring/text_draft.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

constexpr std::array<std::pair<Proposal::Kind, const char*>, 3> setupSections{
    {{Proposal::Kind::Table, "tables"},
     {Proposal::Kind::Reference, "references"},
     {Proposal::Kind::Recipe, "recipes"}}};

std::vector<const Proposal*> acceptedOf(const Setup& setup, Proposal::Kind kind)
{
    std::vector<const Proposal*> accepted;
    for (std::size_t index = 0; index < setup.proposals.size(); ++index) {
        if (setup.proposals[index].kind == kind && setup.applies(index))
            accepted.push_back(&setup.proposals[index]);
    }
    return accepted;
}

std::vector<std::string> offeredNames(const Setup& setup)
{
    std::vector<std::string> names;
    for (const Proposal& proposal : setup.proposals) {
        if (proposal.kind == Proposal::Kind::Table)
            names.push_back(jsonString(proposal.table));
    }
    return names;
}

/// Each rule on a line of its own, beneath its evidence.
std::string newProjectFile(const Setup& setup, std::optional<Dialect> dialect)
{
    std::string text = fmt::format("{{\n  \"format\": {},\n", projectFormat);
    if (dialect)
        text += fmt::format("  \"dialect\": \"{}\",\n", dialectName(*dialect));
    for (const auto& [kind, section] : setupSections) {
        const bool isTables = kind == Proposal::Kind::Table;
        std::vector<std::string> entries;
        for (const Proposal* proposal : acceptedOf(setup, kind)) {
            std::string comment = proposal->evidence;
            std::ranges::replace_if(
                comment, [](unsigned char letter) { return letter < ' '; }, ' ');
            entries.push_back(fmt::format("    // {}\n    {}{}", comment,
                                          isTables ? jsonString(proposal->table) + ": " : "", proposal->json));
        }
        if (!entries.empty())
            text += fmt::format("  \"{}\": {}\n{}\n  {},\n", section, isTables ? '{' : '[', fmt::join(entries, ",\n"),
                                isTables ? '}' : ']');
    }
    std::vector<std::string> unread;
    std::ranges::transform(setup.unreadFiles, std::back_inserter(unread), jsonString);
    if (!unread.empty())
        text += fmt::format(
            "  // These could not be read. Mend them, and run `assay init` again.\n  \"other_files\": [{}],\n",
            fmt::join(unread, ", "));
    return text + fmt::format("  // The tables that `assay init` will not offer again.\n  \"offered\": [{}]\n}}\n",
                              fmt::join(offeredNames(setup), ", "));
}

void addToProjectFile(TextDraft& draft, const Setup& setup, std::optional<Dialect> dialect)
{
    const auto append = [&](const char* list, const std::string& json) {
        const JsonValue present = draft.root(projectFileName).member(list);
        if (present.isArray())
            draft.set(projectFileName, {list, "-"}, json);
        else
            draft.set(projectFileName, {list}, '[' + (present ? strictText(present) + ", " : "") + json + ']');
    };
    if (dialect)
        draft.set(projectFileName, {"dialect"}, jsonString(dialectName(*dialect)));
    for (const auto& [kind, section] : setupSections) {
        for (const Proposal* proposal : acceptedOf(setup, kind)) {
            if (kind == Proposal::Kind::Table)
                draft.set(projectFileName, {section, proposal->table}, proposal->json);
            else
                append(section, proposal->json);
        }
    }
    for (const std::string& path : setup.unreadFiles)
        append("other_files", jsonString(path));
    for (const std::string& name : offeredNames(setup))
        append("offered", name);
}

} // namespace

Result<Change> planSetup(const Workspace& workspace, const Setup& setup, std::optional<Dialect> dialect)
{
    const std::vector<const Proposal*> tables = acceptedOf(setup, Proposal::Kind::Table);
    if (tables.empty() && declaresNothing(workspace.written()))
        return Failure{"there is no table to write"};
    TextDraft draft(workspace.written());
    if (workspace.written().layout().hasProjectFile)
        addToProjectFile(draft, setup, dialect);
    else
        draft.create(std::string(projectFileName), newProjectFile(setup, dialect));
    for (const Proposal* table : tables) {
        if (!table->schemaPath.empty())
            draft.create(table->schemaPath, table->schema);
    }
    return draft.change();
}

} // namespace assay
