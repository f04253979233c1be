#include "authoring/inference/file_tables.h"

#include "authoring/inference/field_shares.h"
#include "authoring/inference/keys.h"
#include "authoring/inference/words.h"

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace assay::inference {
namespace {

using Rows = std::vector<GuessedRow>;

double shareOf(const Rows& rows, JsonKind kind)
{
    const auto count = std::ranges::count_if(rows, [kind](const GuessedRow& row) { return row.value.is(kind); });
    return rows.empty() ? 0 : static_cast<double>(count) / static_cast<double>(rows.size());
}

class FileSplitter {
public:
    explicit FileSplitter(const ProjectFile& file) : m_file(file) {}

    std::vector<TableGuess> tables() &&
    {
        const JsonValue root = m_file.usableRoot();
        if (!root.isObject() || !root.hasChildren())
            m_tables.push_back(tableAt({}, "/*", rowsIn(root, m_file)));
        else if (!addAsRows(root, {}))
            addWrapper(root);
        return std::move(m_tables);
    }

private:
    [[nodiscard]] TableGuess tableAt(const JsonPath& path, const char* rest, Rows rows) const
    {
        TableGuess table{.origin = namesOf(m_file) + std::span(path),
                         .files = {m_file.path},
                         .patterns = {(path.empty() ? "" : '/' + joinSteps(path)) + rest},
                         .rows = std::move(rows)};
        if (!table.rows.empty() && !table.rows.front().value.hasKey())
            table.keys = guessKeys(table.rows);
        return table;
    }

    /// Whether a container holds objects that are like each other.
    [[nodiscard]] bool holdsRows(JsonValue container) const
    {
        const Rows rows = rowsIn(container, m_file);
        if (container.isArray())
            return shareOf(rows, JsonKind::Object) >= 0.5;
        return rows.size() > 1 && shareOf(rows, JsonKind::Object) >= 0.9 && FieldShares(rows).recurrence() >= 0.5;
    }

    /// Whether an object holds so many lists, or texts, that its keys are ids rather than fields.
    [[nodiscard]] bool holdsPlainRows(JsonValue object) const
    {
        constexpr std::size_t fewestRows = 16;
        const Rows rows = object.isObject() ? rowsIn(object, m_file) : Rows();
        return (rows.size() >= fewestRows && shareOf(rows, JsonKind::Array) == 1) ||
               (rows.size() >= 2 * fewestRows && shareOf(rows, JsonKind::String) == 1);
    }

    /// For an object that is one table: of its members, or of the rows in them.
    bool addAsRows(JsonValue object, const JsonPath& path)
    {
        Rows members = rowsIn(object, m_file);
        const auto holders =
            std::ranges::count_if(members, [&](const GuessedRow& one) { return holdsRows(one.value); });
        if (holders > 0 && addAsGroups(members, path))
            return true;

        constexpr std::size_t mostWrapped = 16;
        if (members.size() == 1 && isPlainStep(members[0].value.key()) && holdsPlainRows(members[0].value))
            return false;
        const FieldShares fields(members);
        const bool wrapsTables = holders * 2 > std::ssize(members) && members.size() <= mostWrapped &&
                                 (fields.recurrence() < 0.5 || fields.rowCount() < 2 || leastLikeness(members) < 0.5);
        const bool areSections = members.size() > 1 && ((fields.recurrence() < 0.15 && fields.fieldsPerRow() >= 2) ||
                                                        (fields.recurrence() < 0.5 && fields.fieldsPerRow() >= 40));
        const bool areObjects = shareOf(members, JsonKind::Object) >= 0.9 && !areSections;
        const bool areLists = shareOf(members, JsonKind::Array) == 1 && (members.size() > mostWrapped || holders == 0);
        const bool areTexts = shareOf(members, JsonKind::String) == 1 && members.size() > 2 * mostWrapped;
        if (wrapsTables || !(areObjects || areLists || areTexts || members.empty()))
            return false;
        m_tables.push_back(tableAt(path, "/*", std::move(members)));
        return true;
    }

    [[nodiscard]] std::vector<double> likenessesOf(const Rows& groups) const
    {
        std::vector<FieldShares> fields;
        for (const GuessedRow& group : groups) {
            if (group.value.hasChildren())
                fields.emplace_back(rowsIn(group.value, m_file));
        }
        return likenessToTheRest(fields);
    }

    [[nodiscard]] double leastLikeness(const Rows& groups) const { return std::ranges::min(likenessesOf(groups)); }

    /// For rows of one kind that are sorted into categories.
    bool addAsGroups(const Rows& groups, const JsonPath& path)
    {
        const bool areLists = shareOf(groups, JsonKind::Array) == 1;
        if (groups.size() < 2 || (!areLists && shareOf(groups, JsonKind::Object) < 1))
            return false;
        Rows rows;
        for (const GuessedRow& group : groups)
            std::ranges::copy(rowsIn(group.value, m_file), std::back_inserter(rows));
        const std::vector<double> likenesses = likenessesOf(groups);
        const double mean = std::reduce(likenesses.begin(), likenesses.end()) / static_cast<double>(likenesses.size());
        // A few groups may as well be a few tables, and must be the more alike.
        if (shareOf(rows, JsonKind::Object) < 0.95 || mean < (groups.size() > 8 ? 0.5 : 0.75))
            return false;
        TableGuess table = tableAt(path, "/*/*", std::move(rows));
        if (!areLists && shareOfOwnIds(table) < 0.95)
            return false;
        m_tables.push_back(std::move(table));
        return true;
    }

    /// Adds the tables among the members, and returns the names of the members that are tables.
    std::set<std::string> addWrapped(JsonValue wrapper, const JsonPath& path)
    {
        constexpr std::size_t deepestWrapper = 3;
        constexpr std::size_t fewestAmongSettings = 8;
        const Rows members = rowsIn(wrapper, m_file);
        const auto holders =
            std::ranges::count_if(members, [&](const GuessedRow& one) { return holdsRows(one.value); });
        std::set<std::string> taken;
        for (const auto& [member, file] : members) {
            if (!member.isContainer() || !isPlainStep(member.key()))
                continue;
            const JsonPath inner = path + member.key();
            if (!holdsRows(member) && !(path.empty() && holdsPlainRows(member))) {
                const bool isOnlyWrapper = member.isObject() && inner.size() < deepestWrapper &&
                                           addWrapped(member, inner).size() == member.childCount();
                if (isOnlyWrapper && member.hasChildren())
                    taken.insert(member.key());
                continue;
            }
            TableGuess table = tableAt(inner, "/*", rowsIn(member, m_file));
            const bool isMainPart = path.empty() && holders * 2 >= std::ssize(members);
            const bool isNamed = !table.keys.empty() && isKeyName(table.keys.front());
            if (isMainPart || table.rows.size() >= fewestAmongSettings ||
                (path.empty() && (isNamed || (member.isObject() && table.rows.size() > 2))) ||
                (members.size() == static_cast<std::size_t>(holders) && inner.size() == 2 && isBlandName(path[0]))) {
                m_tables.push_back(std::move(table));
                taken.insert(member.key());
            }
        }
        return taken;
    }

    void addWrapper(JsonValue root)
    {
        std::set<std::string> taken = addWrapped(root, {});
        const bool hasSettings = taken.size() < rowsIn(root, m_file).size();
        TableGuess settings = tableAt({}, "/*", {});
        if (m_tables.size() == 1 && (!hasSettings || isBlandName(m_tables[0].origin.back())) &&
            !isBlandName(settings.origin.back()))
            m_tables.front().origin = settings.origin;
        if (!hasSettings)
            return;
        const auto isCalledAlike = [&](const TableGuess& table) {
            return table.origin.back() == settings.origin.back();
        };
        if (std::ranges::any_of(m_tables, isCalledAlike))
            settings.origin.back() += "_settings";
        settings.isSettings = true;
        settings.rows = {{root, &m_file}};
        settings.nested = std::move(taken);
        m_tables.push_back(std::move(settings));
    }

    const ProjectFile& m_file;
    std::vector<TableGuess> m_tables;
};

} // namespace

std::vector<TableGuess> tablesInFile(const ProjectFile& file)
{
    return FileSplitter(file).tables();
}

std::vector<GuessedRow> rowsIn(JsonValue container, const ProjectFile& file)
{
    std::vector<GuessedRow> rows;
    std::string scratch;
    for (const JsonValue child : container.children()) {
        if (!isNoteKey(child.key(scratch)))
            rows.push_back({child, &file});
    }
    return rows;
}

JsonPath namesOf(const ProjectFile& file)
{
    JsonPath names;
    const std::filesystem::path path = std::filesystem::path(file.path).replace_extension();
    for (const auto& name : path)
        names.push_back(name.string());
    return names;
}

std::string globIn(const JsonPath& folder, std::string_view pattern)
{
    std::string glob;
    for (const std::string& name : folder)
        glob += name + '/';
    return glob.append(pattern);
}

bool isPlainStep(std::string_view step)
{
    return !isOneOf(step, {"*", "@", "#key", ""});
}

} // namespace assay::inference
