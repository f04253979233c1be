#include "authoring/inference/matching.h"

#include "authoring/inference/keys.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace assay::inference {

std::optional<std::string_view> Values::keyOf(JsonValue sample, bool isKey, std::string& scratch)
{
    const auto key = isKey ? sample.key(scratch) : idText(sample, scratch);
    return key && !key->empty() ? key : std::nullopt;
}

Values::Values(const Column& column, bool areKeys, std::span<const std::uint32_t> samples)
{
    // Gathered first: a loop that only hashes can wait for several places in memory at once.
    KeyList all;
    std::string scratch;
    for (const std::uint32_t sample : samples)
        all.add(keyOf(column.samples[sample].value, areKeys, scratch).value_or(""));
    boost::unordered_flat_map<std::string_view, RowIndex> positions;
    std::vector<RowIndex> firsts;
    for (RowIndex index = 0; index < all.size(); ++index) {
        if (all[index].empty())
            continue;
        const auto [position, isNew] = positions.try_emplace(all[index], firsts.size());
        if (isNew) {
            firsts.push_back(index);
            uses.push_back(0);
        }
        ++uses[position->second];
    }
    keys.reserve(firsts.size());
    for (const RowIndex first : firsts) {
        keys.emplace_back(all[first]);
        areNumbers.push_back(!areKeys && column.samples[samples[first]].value.isNumber());
    }
}

bool standsForNoRow(std::string_view key)
{
    constexpr std::size_t longest = 9;
    return key.size() <= longest &&
           isOneOf(asciiLower(key), {"none",  "null",    "nil",    "-1",      "0",   "-",         "*",     "any",
                                     "all",   "default", "random", "nothing", "n/a", "undefined", "allof", "anyof",
                                     "oneof", "noneof",  "and",    "or",      "not", "end"});
}

Matcher::Matcher(const Targets& targets, const Popularity& popularity, const TableGuess& table, const Column& column,
                 bool areKeys)
    : m_targets(targets), m_popularity(popularity), m_table(table), m_column(column), m_areKeys(areKeys)
{
    for (const Column* at = &column; at && m_subject.empty(); at = at->parent) {
        m_subject = at->role == Column::Role::Field ? wordsOf(at->step) : Words();
        while (!m_subject.empty() && (isIdWord(m_subject.back()) || isNameWord(m_subject.back()) ||
                                      isOneOf(m_subject.back(), {"list", "type"}))) {
            m_isCalledId = m_isCalledId || (at == &column && m_subject.size() == 1 && isIdWord(m_subject.back()));
            if (m_subject.back() == "type" && m_subject.size() == 1)
                break;
            m_subject.pop_back();
        }
    }
    m_areDefinitions = areKeys && column.countOf(JsonKind::Object) * 2 > column.samples.size();
    if (table.isSettings || !column.parent)
        return;
    const bool isOwnField = column.role == Column::Role::Field && !column.parent->parent;
    m_isIdentity = isOwnField && isKeyName(column.step);
    m_isKey = isOwnField && std::ranges::count(table.keys, column.step) > 0;
    // A recipe is often called after what it makes, which is no reference to itself.
    std::size_t mirrors = 0;
    std::size_t probes = 0;
    std::string scratch;
    for (std::uint32_t sample = 0; sample < column.samples.size(); sample += column.probeStep(), ++probes)
        mirrors += Values::keyOf(column.samples[sample].value, areKeys, scratch) ==
                   table.idOf(table.rows[column.rowOf(sample)]);
    m_mirrorsOwnId = mirrors * 2 > probes;
}

bool Matcher::isBlank(const Values& values, std::size_t index) const
{
    constexpr std::size_t fewestForHabit = 5;
    const std::size_t uses = values.uses[index];
    return standsForNoRow(values.keys[index]) ||
           (m_areDefinitions && uses >= fewestForHabit && uses * 2 > m_column.parent->samples.size());
}

bool Matcher::isNamedAfter(const Target& target) const
{
    if (m_subject.empty() || target.nameWords.empty())
        return false;
    // "item_count" is a count. Among names, "tech_required" is a tech all the same.
    const std::string& noun = target.nameWords.back();
    return target.isNumeric ? m_subject.back() == noun : std::ranges::count(m_subject, noun) > 0;
}

/// From 0 to 1, by how much of their paths the two tables share.
double Matcher::closenessTo(const Target& target) const
{
    const JsonPath& ours = m_table.origin;
    const auto shared = std::ranges::mismatch(ours, target.table->origin).in1 - ours.begin();
    // The last step is the table's own name. At the top of the project, every table is as near as any other.
    return ours.size() == 1 ? 1 : std::min(static_cast<double>(shared) / static_cast<double>(ours.size() - 1), 1.0);
}

double Matcher::popularityOf(const Target& target) const
{
    const auto found = m_popularity.find(target.table);
    return found == m_popularity.end() ? 0 : found->second;
}

bool Matcher::namesConvince(const Match& match) const
{
    const double share = match.distinctFound / match.distinct;
    const double shareOfUses = match.usesFound / match.uses;
    const bool hasOneSlip = match.uses - match.usesFound <= 1;
    if (match.isNamed)
        return match.uses > 1 && ((share >= 0.5 && shareOfUses >= 0.6) || shareOfUses >= 0.8);
    if (m_areDefinitions && shareOfUses < 0.98 && !hasOneSlip)
        return false;
    // A word or two may be ids of a large table by chance.
    if (match.distinctFound < 3)
        return match.distinctFound == 2 && (share == 1 || (hasOneSlip && match.uses >= 5)) &&
               match.target->size() <= 200;
    return hasOneSlip || (share >= 0.7 && shareOfUses >= 0.85) || (share >= 0.5 && shareOfUses >= 0.95) ||
           (match.distinctFound >= 200 && share >= 0.6);
}

/// Small numbers are ids of every numbered table, so that they are found says little.
bool Matcher::numbersConvince(const Match& match, const Values& values) const
{
    if (match.distinctFound < 2 || (match.distinctFound < 0.8 * match.distinct && match.usesFound < 0.8 * match.uses))
        return false;
    if (match.isNamed)
        return true;
    std::vector<double> found;
    for (const std::string& key : values.keys) {
        if (const auto number = parseIndex(key); number && match.target->find(key))
            found.push_back(static_cast<double>(*number));
    }
    std::ranges::sort(found);
    if (found.size() < 3 || m_table.isSettings ||
        match.distinct - match.distinctFound > std::max(1.0, 0.02 * match.distinct))
        return false;
    const double highest = match.target->highestNumber;
    const double median = found[found.size() / 2];
    const bool areRound = std::ranges::all_of(found, [](double number) { return std::fmod(number, 5) == 0; });
    const bool hitGaps = match.target->size() * 5 < highest && median > match.target->size() && !areRound;
    // Amounts crowd at the low end, while references reach over the whole table and stop where it does.
    const bool spanTable =
        found.size() >= 20 && highest >= 100 && found.back() >= 0.9 * highest && median >= 0.25 * highest;
    const bool isIdLike = m_areKeys || m_isCalledId;
    const bool isListed = m_column.role == Column::Role::Element || m_column.role == Column::Role::Position;
    const bool isCounting = found.back() - found.front() + 1 == static_cast<double>(found.size()) && found.front() <= 1;
    const bool isOfItems = !m_subject.empty() && (isInputWord(m_subject.back()) || isOutputWord(m_subject.back()) ||
                                                  isOneOf(m_subject.back(), {"drop", "loot", "reward"}));
    const bool isOfItemTable = !match.target->nameWords.empty() && match.target->nameWords.back() == "item";
    const bool isAmountWord = !m_subject.empty() && m_subject.back() == "cost";
    return hitGaps || (spanTable && (isIdLike || isListed) && !isCounting) ||
           ((isIdLike || (isListed && found.size() >= 100 && found.back() >= 0.8 * highest)) && !isCounting &&
            popularityOf(*match.target) > 0) ||
           (isOfItems && isOfItemTable &&
            (isIdLike || m_subject.back() == "result" || (m_column.role == Column::Role::Element && !isAmountWord)));
}

/// A misspelt id is evidence for the reference. Were it counted against, a few slips would switch their own check off.
Match Matcher::withSlipsAsFound(Match match, const Values& values) const
{
    constexpr double mostSlips = 100;
    const double missed = match.distinct - match.distinctFound;
    const Match exact = match;
    // A row's display name is often near its own name.
    const bool isOwnName = match.target->table == &m_table && !match.target->field.empty();
    if (match.distinctFound < 2 || missed > std::min(mostSlips, 2 * match.distinctFound) || isOwnName)
        return exact;
    for (std::size_t index = 0; index < values.keys.size(); ++index) {
        const std::string& key = values.keys[index];
        if (!match.target->find(key) && !isBlank(values, index) && match.target->isSlip(key)) {
            match.distinctFound += 1;
            match.usesFound += static_cast<double>(values.uses[index]);
        }
    }
    return match.uses - match.usesFound <= std::max(1.0, 0.1 * match.uses) ? match : exact;
}

Match Matcher::match(const Values& values, const Target& target) const
{
    Match match{.target = &target, .isNamed = isNamedAfter(target)};
    double numberUses = 0;
    for (std::size_t index = 0; index < values.keys.size(); ++index) {
        const bool isFound = target.find(values.keys[index]).has_value();
        if (!isFound && isBlank(values, index))
            continue;
        const auto uses = static_cast<double>(values.uses[index]);
        match.distinct += 1;
        match.uses += uses;
        match.distinctFound += isFound;
        match.usesFound += isFound ? uses : 0;
        numberUses += values.areNumbers[index] ? uses : 0;
    }
    // A table of names may have a few that are digits, such as calibres, which amounts hit by chance.
    if (match.distinctFound == 0 || (!target.isNumeric && numberUses > 1 && numberUses * 5 > match.uses))
        return {.target = &target};
    match.isConvincing = target.isNumeric ? numbersConvince(match, values)
                                          : namesConvince(match) || namesConvince(withSlipsAsFound(match, values));
    // A key such as "result" may name rows of a larger table. Two tables of one size only share their ids.
    if (m_isKey && !match.isNamed && (target.isNumeric || target.size() <= match.distinct))
        match.isConvincing = false;
    match.score = scoreOf(match);
    return match;
}

/// The share of values found comes first. The rest is for choosing among tables that have much the same ids.
double Matcher::scoreOf(const Match& match) const
{
    const Target& target = *match.target;
    const double popularity = popularityOf(target);
    // Pictures and texts are filed under the ids of the things that they belong to.
    const bool isAnnex =
        !target.nameWords.empty() && !match.isNamed &&
        isOneOf(target.nameWords.back(), {"icon", "sprite", "image", "texture", "translation", "string"});
    const bool hasBorrowedKey = !target.table->keys.empty() && !isKeyName(target.table->keys.front());
    const double substance = target.fieldsPerRow / (target.fieldsPerRow + 3) - 2 * isAnnex - 2 * hasBorrowedKey;
    return match.distinctFound / match.distinct + 0.35 * match.isNamed + 0.3 * closenessTo(target) +
           0.1 * popularity / (popularity + 5) + 0.06 * substance + 0.02 * match.distinctFound / target.size() -
           0.04 * (target.table == &m_table) - 0.03 * !target.field.empty();
}

std::vector<Match> Matcher::matchesOf(const Values& values) const
{
    constexpr std::size_t mostCompared = 12;
    std::vector<const Target*> likely = m_targets.likelyFor(values.keys, &m_table, m_subject);
    std::erase_if(likely, [&](const Target* target) {
        return (target->table == &m_table && (m_isIdentity || m_mirrorsOwnId)) ||
               m_targets.isOfOtherSet(*target, m_table);
    });
    // Of tables with one name, the nearest is meant.
    std::map<std::string_view, double> nearest;
    for (const Target* target : likely) {
        double& closeness = nearest[target->table->origin.back()];
        closeness = std::max(closeness, closenessTo(*target));
    }
    std::erase_if(likely, [&](const Target* one) { return closenessTo(*one) < nearest[one->table->origin.back()]; });

    std::vector<Match> matches;
    for (std::size_t rank = 0; rank < likely.size(); ++rank) {
        if (rank < mostCompared || (isNamedAfter(*likely[rank]) && matches.size() < 2 * mostCompared))
            matches.push_back(match(values, *likely[rank]));
    }
    std::erase_if(matches, [](const Match& one) { return one.distinctFound == 0; });
    std::ranges::stable_sort(matches, std::greater(),
                             [](const Match& one) { return std::pair(one.isConvincing, one.score); });
    return matches;
}

} // namespace assay::inference
