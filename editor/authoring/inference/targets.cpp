#include "authoring/inference/targets.h"

#include "authoring/inference/keys.h"
#include "base/spelling.h"

#include <algorithm>

namespace assay::inference {
namespace {

/// Bounds the work for one key, which would otherwise grow with the number of tables.
constexpr std::size_t mostHolders = 64;

/// Fields beside the id that are called like one: a "name" next to a numeric id, or an "id" in rows under keys.
std::set<std::string> otherKeyFields(const TableGuess& table)
{
    std::set<std::string> fields;
    for (const GuessedRow& row : {table.rows.front(), table.rows[table.rows.size() / 2], table.rows.back()}) {
        for (const JsonValue field : row.value.children()) {
            if (!field.isContainer() && isKeyName(field.key()) && std::ranges::count(table.keys, field.key()) == 0)
                fields.insert(field.key());
        }
    }
    return fields;
}

} // namespace

std::optional<RowIndex> Target::find(std::string_view key) const
{
    const auto row = index->find(key);
    return row && !index->keys().isStandIn(*row) ? row : std::nullopt;
}

bool Target::isSlip(std::string_view key) const
{
    const auto lettersOf = [](std::string_view name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    const auto meant = isNumeric ? std::nullopt : index->speller().closest(key);
    // "tier3" after "tier2" is the next of a series.
    return meant && (lettersOf(*meant) != lettersOf(key) || meant->size() != key.size());
}

Targets::Targets(std::span<const TableGuess> tables)
{
    for (const TableGuess& table : tables) {
        m_origins.insert(table.origin);
        if (table.isSettings || table.rows.empty())
            continue;
        add(table, "");
        for (const std::string& field : otherKeyFields(table))
            add(table, field);
    }
}

void Targets::add(const TableGuess& table, const std::string& field)
{
    Target target{&table, field, wordsOf(table.origin.back())};
    KeyList keys;
    std::size_t numbers = 0;
    std::size_t blanks = 0;
    std::size_t sameAsId = 0;
    std::string scratch;
    for (const GuessedRow& row : table.rows) {
        const std::string id = table.idOf(row);
        const std::string key = field.empty() ? id : std::string(idText(row.value.member(field), scratch).value_or(""));
        keys.add(key, key.empty());
        blanks += key.empty();
        target.fieldsPerRow += static_cast<double>(row.value.childCount()) / static_cast<double>(table.rows.size());
        sameAsId += key == id;
        if (const auto number = parseIndex(key)) {
            ++numbers;
            target.highestNumber = std::max(target.highestNumber, static_cast<double>(*number));
        }
    }
    target.index = std::make_unique<KeyIndex>(std::move(keys));
    target.isNumeric = numbers * 10 >= (table.rows.size() - blanks) * 9;
    const std::size_t flaws = blanks + target.index->repeats().size();
    if (blanks == table.rows.size() ||
        (!field.empty() && (flaws * 10 > table.rows.size() || sameAsId * 2 > table.rows.size())))
        return;

    m_byParent[JsonPath(table.origin.begin(), table.origin.end() - 1)].push_back(m_targets.size());
    if (!target.nameWords.empty())
        m_byNoun[target.nameWords.back()].push_back(m_targets.size());
    const KeyList& stored = m_targets.emplace_back(std::move(target)).index->keys();
    for (RowIndex row = 0; row < stored.size(); ++row) {
        if (m_targets.back().find(stored[row]) != row)
            continue;
        std::uint32_t& first = m_firstHolders[stored[row]];
        m_holders.push_back({static_cast<std::uint32_t>(m_targets.size() - 1), first});
        first = static_cast<std::uint32_t>(m_holders.size() - 1);
    }
}

std::set<std::uint32_t> Targets::nearTo(const TableGuess* from, const Words& subject) const
{
    std::set<std::uint32_t> near;
    const auto take = [&](const auto& index, const auto& key) {
        if (const auto found = index.find(key); found != index.end() && found->second.size() <= mostHolders)
            near.insert(found->second.begin(), found->second.end());
    };
    if (from)
        take(m_byParent, JsonPath(from->origin.begin(), from->origin.end() - 1));
    for (const std::string& word : subject)
        take(m_byNoun, word);
    return near;
}

std::vector<const Target*> Targets::likelyFor(std::span<const std::string> keys, const TableGuess* from,
                                              const Words& subject) const
{
    constexpr std::size_t mostProbes = 40;
    const std::size_t probes = std::min(keys.size(), mostProbes);
    const auto probeAt = [&](std::size_t probe) -> const std::string& { return keys[probe * keys.size() / probes]; };
    boost::unordered_flat_map<std::uint32_t, int> held;
    bool isCutShort = false;
    for (std::size_t probe = 0; probe < probes; ++probe) {
        const auto first = m_firstHolders.find(probeAt(probe));
        std::uint32_t at = first == m_firstHolders.end() ? 0 : first->second;
        for (std::size_t seen = 0; at != 0 && seen < mostHolders; at = m_holders[at].next, ++seen)
            ++held[m_holders[at].target];
        isCutShort = isCutShort || at != 0;
    }
    for (const std::uint32_t target : isCutShort ? nearTo(from, subject) : std::set<std::uint32_t>()) {
        // One more, so that it comes before the far ones that hold as many.
        held[target] = 1;
        for (std::size_t probe = 0; probe < probes; ++probe)
            held[target] += m_targets[target].find(probeAt(probe)).has_value();
    }
    std::vector<std::pair<int, std::uint32_t>> ranked;
    for (const auto& [target, count] : held)
        ranked.emplace_back(-count, target);
    std::ranges::sort(ranked);
    std::vector<const Target*> targets;
    targets.reserve(ranked.size());
    for (const auto& [count, target] : ranked)
        targets.push_back(&m_targets[target]);
    return targets;
}

bool Targets::isOfOtherSet(const Target& target, const TableGuess& table) const
{
    JsonPath twin = target.table->origin;
    twin.back() = table.origin.back();
    return twin != table.origin && twin.size() == table.origin.size() && m_origins.contains(twin);
}

bool Targets::areIds(std::span<const std::string> keys) const
{
    const std::vector<const Target*> likely = likelyFor(keys);
    const auto found =
        likely.empty() ? 0 : std::ranges::count_if(keys, [&](auto& key) { return bool(likely[0]->find(key)); });
    return found >= 2 && found * 3 >= std::ssize(keys) * 2;
}

} // namespace assay::inference
