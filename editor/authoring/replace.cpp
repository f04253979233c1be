#include "authoring/replace.h"

#include "authoring/document_edits.h"
#include "authoring/file_versions.h"
#include "authoring/rename.h"
#include "base/text.h"
#include "project/references.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace assay {
namespace {

/// Each rename is tried on the whole project, so the larger that is, the fewer fit into a moment.
std::size_t mostRenamesIn(const Snapshot& snapshot)
{
    constexpr std::size_t bytesInAll = 100'000'000;
    constexpr std::size_t mostEver = 100;
    std::size_t bytes = 1;
    for (const ProjectFile& file : snapshot.files())
        bytes += file.document ? file.document->text().size() : 0;
    return std::clamp<std::size_t>(bytesInAll / bytes, 1, mostEver);
}

Result<std::string> jsonOfSameType(JsonValue old, const std::string& text)
{
    if (old.isString())
        return jsonString(text);
    const auto read = readValueText(text);
    const JsonValue value = read ? (*read)->root() : JsonValue();
    if (value.is(old.kind()) || (old.is(JsonKind::Float) && value.isNumber()))
        return strictText(value);
    const char* wanted = old.is(JsonKind::Integer) ? "a whole number" : old.isNumber() ? "a number" : "true or false";
    return Failure{fmt::format("{} is not {}", quote(text), wanted)};
}

class Replacer {
public:
    Replacer(const Workspace& workspace, const ValueSearch& search, std::string_view replacement)
        : m_original(workspace), m_trial(workspace), m_search(search), m_replacement(replacement)
    {
    }

    Result<ReplacePlan> plan(bool renamesIds) &&
    {
        if (const auto done = renameIds(renamesIds); !done)
            return done.failure();
        if (const auto done = replaceValues(); !done)
            return done.failure();
        for (const auto& [path, unreadBase] : m_touchedFiles) {
            const DocumentPtr before = unreadBase ? unreadBase : m_original.currentDocument(path);
            m_plan.change.push_back(changeBetween(path, before, m_trial.currentDocument(path)));
            m_plan.change.back().unreadBase = unreadBase;
        }
        m_plan.newErrors = newErrors(m_original.state().diagnostics(), m_trial.state().diagnostics());
        return std::move(m_plan);
    }

private:
    [[nodiscard]] std::string newTextOf(const FoundValue& found) const
    {
        return m_search.query.replacedIn(found.text, m_replacement);
    }

    void apply(const Change& change)
    {
        for (const FileChange& file : change)
            m_touchedFiles.try_emplace(file.path, file.unreadBase);
        m_trial.apply(change);
    }

    Result<> renameIds(bool isWanted)
    {
        const Snapshot& snapshot = m_original.snapshot();
        std::vector<FoundValue> ids;
        forEachFound(snapshot, m_search, [&](FoundValue found) {
            if (found.kind == FoundValue::Kind::Id && newTextOf(found) != found.text)
                ids.push_back(std::move(found));
        });
        if (const std::size_t most = mostRenamesIn(snapshot); isWanted && ids.size() > most)
            return Failure{fmt::format("{} match, and one step renames at most {} in a project of this size. Narrow "
                                       "the search, or leave the ids as they are.",
                                       counted(ids.size(), "id"), most)};
        for (const FoundValue& id : ids) {
            const std::string address = snapshot.addressOf(id.row);
            const std::string newId = newTextOf(id);
            const auto rename = isWanted ? planRename(m_trial, address, newId) : Failure{"it is the row's id"};
            if (!rename) {
                m_plan.leftAlone.push_back({address, id.text, rename.error()});
                continue;
            }
            apply(rename->change);
            m_renamed.emplace(id.row.table, newId);
            for (const Mention& mention : rename->renamed)
                m_plan.replaced.push_back(
                    {mention.address.empty() ? mention.where.file : mention.address, id.text, newId});
        }
        return {};
    }

    Result<> replaceValues()
    {
        const Snapshot& snapshot = m_trial.snapshot();
        std::vector<Edit> edits;
        forEachFound(snapshot, m_search, [&](const FoundValue& found) {
            const std::string text = newTextOf(found);
            if (found.kind == FoundValue::Kind::Id || text == found.text || namesRenamedRow(found))
                return;
            const std::string address = snapshot.addressOf(found.row, found.field);
            if (auto edit = editFor(found, text)) {
                edits.push_back(std::move(*edit));
                m_plan.replaced.push_back({address, found.text, text});
            } else {
                m_plan.leftAlone.push_back({address, found.text, edit.error()});
            }
        });
        // A value must change before the key that leads to it.
        std::ranges::reverse(edits);
        const auto change = m_trial.plan(edits);
        if (!change)
            return change.failure();
        apply(*change);
        return {};
    }

    const ReferenceFinder& finderOf(const FoundValue& found)
    {
        return m_finders.try_emplace(found.row.table, m_trial.snapshot(), found.row.table).first->second;
    }

    const ReferenceFinder::Rule* ruleOf(const FoundValue& found)
    {
        return finderOf(found).ruleAt(found.row.row, found.field, found.kind == FoundValue::Kind::Key);
    }

    bool namesRenamedRow(const FoundValue& found)
    {
        const auto* rule = ruleOf(found);
        const auto target = rule ? finderOf(found).resolve(*rule, found.text) : std::nullopt;
        return target && m_renamed.contains({target->table, found.text});
    }

    /// Whether references find rows of the table by this field, as they otherwise do by the id.
    [[nodiscard]] bool isLookedUp(const FoundValue& found) const
    {
        const std::string& table = m_trial.snapshot().table(found.row.table).name();
        return found.field.size() == 1 &&
               std::ranges::any_of(m_trial.snapshot().spec().references, [&](const ReferenceRule& rule) {
                   return rule.field == found.field.front() && std::ranges::count(rule.to, table) > 0;
               });
    }

    Result<Edit> editFor(const FoundValue& found, const std::string& text)
    {
        const Table& table = m_trial.snapshot().table(found.row.table);
        const auto* rule = ruleOf(found);
        if (table.partOf(found.row.row).document->hasSyntaxErrors())
            return Failure{"its file has a syntax error"};
        if (rule && !finderOf(found).resolve(*rule, text))
            return Failure{fmt::format("{} has no row {}", joinWords(rule->spec->to, "or"), quote(text))};
        if (isLookedUp(found))
            return Failure{"references find the row by this field"};
        if (found.kind == FoundValue::Kind::Value) {
            const auto json = jsonOfSameType(follow(table.row(found.row.row), found.field), text);
            return json ? Result<Edit>(SetField{found.row, found.field, *json}) : json.failure();
        }
        if (!rule)
            return Failure{"it is the name of a field"};
        const JsonValue map = follow(table.row(found.row.row), std::span(found.field).first(found.field.size() - 1));
        if (map.member(text) || !m_newKeys.emplace(&map.node(), text).second)
            return Failure{quote(text) + " is there already"};
        return Edit(RenameKey{found.row, found.field, text});
    }

    const Workspace& m_original;
    Workspace m_trial;
    const ValueSearch& m_search;
    std::string_view m_replacement;
    std::map<std::string, DocumentPtr> m_touchedFiles; ///< With the `unreadBase` of the first change to each.
    std::set<std::pair<TableIndex, std::string>> m_renamed;
    std::set<std::pair<const Node*, std::string>> m_newKeys;
    std::map<TableIndex, ReferenceFinder> m_finders; ///< Of the trial once its ids are renamed.
    ReplacePlan m_plan;
};

} // namespace

Result<ReplacePlan> planReplace(const Workspace& workspace, const ValueSearch& search, std::string_view replacement,
                                bool renamesIds)
{
    return Replacer(workspace, search, replacement).plan(renamesIds);
}

} // namespace assay
