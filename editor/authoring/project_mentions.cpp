#include "authoring/project_mentions.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace assay {
namespace {

using MentionForm = ProjectMention::Form;

JsonPath stepsOfPointer(const std::string& text)
{
    return text.starts_with('/') ? splitSteps(std::string_view(text).substr(1)) : JsonPath();
}

/// Walks the settings, and lists what they say about one table.
class MentionFinder {
public:
    MentionFinder(JsonValue root, std::string table) : m_root(root), m_table(std::move(table))
    {
        findInTable();
        for (const JsonPath& rule : childrenOf({"references"}))
            findInReference(rule);
        for (const JsonPath& recipes : childrenOf({"recipes"}))
            findInRecipes(recipes);
        for (const JsonPath& source : childrenOf({"sources"}))
            findInSupply(source);
        for (const JsonPath& start : childrenOf({"start"})) {
            if (follow(m_root, start).isObject())
                findInSupply(start);
            else
                addAddress(start, start);
        }
        for (const JsonPath& ignored : childrenOf({"ignore"}))
            addAddress(ignored + "at", ignored);
        if (const JsonPath computed{"computed", m_table}; follow(m_root, computed))
            tables.push_back({.at = computed, .isKey = true, .text = m_table, .entry = computed});
    }

    std::vector<ProjectMention> tables;
    std::vector<ProjectMention> fields;

private:
    [[nodiscard]] std::vector<JsonPath> childrenOf(const JsonPath& path) const
    {
        std::vector<JsonPath> paths;
        for (const JsonValue child : follow(m_root, path).children())
            paths.push_back(path + (child.hasKey() ? child.key() : std::to_string(paths.size())));
        return paths;
    }

    [[nodiscard]] std::vector<JsonPath> oneOrMany(const JsonPath& path) const
    {
        return follow(m_root, path).isArray() ? childrenOf(path) : std::vector<JsonPath>{path};
    }

    [[nodiscard]] std::string textAt(const JsonPath& path) const
    {
        const JsonValue value = follow(m_root, path);
        return value.isString() ? value.string() : std::string();
    }

    bool addTable(const JsonPath& at, const JsonPath& entry)
    {
        const bool isOurs = textAt(at) == m_table;
        if (isOurs)
            tables.push_back({.at = at, .text = m_table, .entry = entry});
        return isOurs;
    }

    /// The owner goes only with the last of its tables.
    bool addTargets(const JsonPath& owner, const JsonPath& entry)
    {
        const std::vector<JsonPath> targets = oneOrMany(owner + "to");
        return std::ranges::count_if(
                   targets, [&](const JsonPath& one) { return addTable(one, targets.size() > 1 ? one : entry); }) > 0;
    }

    void addField(ProjectMention mention)
    {
        mention.form = mention.text.starts_with('/') ? MentionForm::Pointer : MentionForm::Name;
        if (!mention.text.empty() && !mention.text.starts_with('#'))
            fields.push_back(std::move(mention));
    }

    void addField(const JsonPath& at, const JsonPath& base, const JsonPath& entry)
    {
        for (const JsonPath& one : oneOrMany(at))
            addField({.at = one, .text = textAt(one), .base = base, .entry = entry});
    }

    void addConditions(const JsonPath& owner, const JsonPath& base, const JsonPath& entry)
    {
        for (const char* kind : {"where", "unless"}) {
            for (const JsonPath& condition : childrenOf(owner + kind))
                addField({.at = condition, .isKey = true, .text = condition.back(), .base = base, .entry = entry});
        }
    }

    /// Adds a path that others start from, and gives their base.
    JsonPath addStep(const JsonPath& at, const JsonPath& base, const JsonPath& entry)
    {
        addField(at, base, entry);
        return base + stepsOfPointer(textAt(at));
    }

    /// Gives the base of the paths beside it.
    JsonPath addEach(const JsonPath& owner, const JsonPath& base, const JsonPath& entry)
    {
        JsonPath inside = addStep(owner + "each", base, entry);
        addConditions(owner, inside, entry);
        return inside;
    }

    void addAddress(const JsonPath& at, const JsonPath& entry)
    {
        const ProjectMention mention{.at = at, .form = MentionForm::Address, .text = textAt(at), .entry = entry};
        if (splitSteps(mention.text).front() == m_table) {
            tables.push_back(mention);
            fields.push_back(mention);
        }
    }

    void findInTable()
    {
        const JsonPath table{"tables", m_table};
        if (!follow(m_root, table))
            return;
        tables.push_back({.at = table, .isKey = true, .text = m_table, .entry = table});
        addField(table + "key", {}, {});
        addField(table + "inherits", {}, table + "inherits");
        addConditions(table, {}, {});
    }

    void findInReference(const JsonPath& rule)
    {
        if (addTable(rule + "table", rule)) {
            const JsonPath inside = addEach(rule, {}, rule);
            addField(rule + "path", inside, rule);
            addField(rule + "agree", inside, rule + "agree");
        }
        if (addTargets(rule, rule)) {
            addField(rule + "field", {}, {});
            addField(rule + "agree", {}, rule + "agree");
        }
    }

    void findInSupply(const JsonPath& rule)
    {
        if (addTable(rule + "table", rule)) {
            addField(rule + "path", {}, rule);
            addConditions(rule, {}, rule);
        }
        addTargets(rule, rule);
    }

    void findInRecipes(const JsonPath& recipes)
    {
        const bool isOurs = addTable(recipes + "table", recipes);
        const JsonPath recipe = isOurs ? addEach(recipes, {}, {}) : JsonPath();
        if (isOurs)
            addField(recipes + "time", recipe, recipes + "time");
        bool holdsItems = refersToUs(textAt(recipes + "table"));
        for (const char* role : {"inputs", "outputs", "requires"}) {
            for (const JsonPath& part : oneOrMany(recipes + role)) {
                holdsItems = addTargets(part, part) || holdsItems;
                if (!isOurs)
                    continue;
                const JsonPath entry = addStep(part + "any_of", addStep(part + "each", recipe, part), part);
                addConditions(part, entry, part);
                addField(part + "item", entry, part);
                addField(part + "amount", entry, part + "amount");
            }
        }
        if (holdsItems)
            addField(recipes + "value", {}, recipes + "value");
    }

    [[nodiscard]] bool refersToUs(const std::string& table) const
    {
        return std::ranges::any_of(childrenOf({"references"}), [&](const JsonPath& rule) {
            const auto isOurs = [&](const JsonPath& target) { return textAt(target) == m_table; };
            return textAt(rule + "table") == table && std::ranges::any_of(oneOrMany(rule + "to"), isOurs);
        });
    }

    JsonValue m_root;
    std::string m_table;
};

void respell(TextDraft& draft, const ProjectMention& mention, const std::string& text)
{
    if (mention.isKey)
        draft.renameKey(projectFileName, mention.at, text);
    else
        draft.set(projectFileName, mention.at, jsonString(text));
}

/// Later elements first, so that removing one does not move the next.
bool comesLater(const JsonPath& one, const JsonPath& other)
{
    const auto order = [](const std::string& step) { return std::pair(step.size(), std::string_view(step)); };
    return std::ranges::lexicographical_compare(other, one, {}, order, order);
}

} // namespace

JsonPath ProjectMention::field() const
{
    if (form != Form::Address)
        return base + (form == Form::Name ? JsonPath{text} : stepsOfPointer(text));
    const JsonPath steps = splitSteps(text);
    return {steps.begin() + std::min<std::ptrdiff_t>(2, std::ssize(steps)), steps.end()};
}

std::vector<ProjectMention> mentionsOfTable(JsonValue projectFile, const std::string& table)
{
    return MentionFinder(projectFile, table).tables;
}

std::vector<JsonValue> addressesOfRow(JsonValue projectFile, const std::string& rowAddress)
{
    std::vector<JsonValue> addresses;
    for (const char* path : {"/ignore/*/at", "/start/*", "/targets/*/metric"}) {
        PathPattern::parse(path)->forEachMatch(projectFile, [&](JsonValue value, JsonValue) {
            if (value.isString() && (value.string() + '/').starts_with(rowAddress + '/'))
                addresses.push_back(value);
        });
    }
    return addresses;
}

std::vector<ProjectMention> mentionsOfField(JsonValue projectFile, const std::string& table, const JsonPath& field)
{
    std::vector<ProjectMention> mentions = MentionFinder(projectFile, table).fields;
    std::erase_if(mentions, [&](const ProjectMention& mention) {
        const JsonPath meant = mention.field();
        // Where the base holds the name, the mention that gave the base stands for this one too.
        return mention.base.size() >= field.size() || std::ranges::mismatch(field, meant).in1 != field.end();
    });
    return mentions;
}

void renameTableMentions(TextDraft& draft, const std::string& table, const std::string& newName)
{
    for (const ProjectMention& mention : mentionsOfTable(draft.root(projectFileName), table)) {
        const bool isAddress = mention.form == MentionForm::Address;
        respell(draft, mention,
                isAddress ? escapeStep(newName) + mention.text.substr(escapeStep(table).size()) : newName);
    }
}

void renameFieldMentions(TextDraft& draft, const std::string& table, const JsonPath& field, const std::string& newName)
{
    for (const ProjectMention& mention : mentionsOfField(draft.root(projectFileName), table, field)) {
        if (mention.form == MentionForm::Name) {
            respell(draft, mention, newName);
            continue;
        }
        JsonPath steps = splitSteps(mention.text);
        // A pointer's text starts with an empty step, and an address with a table and a row.
        const std::size_t lead = mention.form == MentionForm::Address ? 2 : 1;
        steps[lead + field.size() - 1 - mention.base.size()] = newName;
        respell(draft, mention, joinSteps(steps));
    }
}

void removeMentions(TextDraft& draft, std::span<const ProjectMention> mentions)
{
    std::set<JsonPath, decltype(&comesLater)> entries(comesLater);
    for (const ProjectMention& mention : mentions) {
        if (mention.entry.empty())
            return draft.fail(fmt::format("{} needs it, at {}", projectFileName, joinSteps(mention.at)));
        entries.insert(mention.entry);
    }
    for (const JsonPath& entry : entries)
        draft.remove(projectFileName, entry);
}

} // namespace assay
