#include "authoring/inference/references.h"

#include "authoring/inference/conditions.h"
#include "authoring/inference/file_tables.h"
#include "authoring/inference/keys.h"
#include "authoring/inference/matching.h"
#include "base/parallel.h"
#include "check/inferred_findings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace assay::inference {
namespace {

using Samples = std::vector<std::uint32_t>;

/// The values or the keys of one column, as possible references.
class Candidate {
public:
    Candidate(const Targets& targets, const Popularity& popularity, const TableGuess& table, const Column& column,
              bool areKeys)
        : m_targets(&targets), m_matcher(targets, popularity, table, column, areKeys),
          m_blank{&table, &column, areKeys}, m_all(column.samples.size())
    {
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    /// Adds this column's share to the tables that it fits best.
    void vote(Popularity& popularity)
    {
        if (isPlainlyNoReference())
            return;
        m_values = valuesOf(m_all);
        std::vector<Match> best = m_matcher.matchesOf(*m_values);
        if (best.empty())
            m_values.reset();
        if (m_matcher.isIdentity() || m_matcher.isKey())
            return;
        const double leading = best.empty() ? 0 : best.front().score;
        std::erase_if(best, [&](const Match& one) { return !one.isConvincing || one.score < leading - 0.03; });
        for (const Match& match : best)
            popularity[match.target->table] +=
                std::log2(1 + match.usesFound) / static_cast<double>(best.size() * best.size());
    }

    /// After every column's vote.
    [[nodiscard]] std::vector<ReferenceGuess> guesses() const
    {
        if (!m_values)
            return {};
        const Values& values = *m_values;
        const std::vector<Match> matches = m_matcher.matchesOf(values);
        if (m_matcher.isIdentity())
            return identityGuesses(values, matches);
        if (auto typed = typedGuesses(); !typed.empty())
            return typed;
        const Match& best = matches.front();
        const bool mayHaveExceptions = best.distinct > best.distinctFound && best.distinctFound >= 3 &&
                                       best.usesFound >= 0.2 * best.uses && !m_blank.table->isSettings;
        if (auto split = mayHaveExceptions ? splitGuesses(*best.target) : std::vector<ReferenceGuess>(); !split.empty())
            return split;
        const auto whole = guessFor(values, matches);
        return whole ? std::vector{*whole} : std::vector<ReferenceGuess>();
    }

private:
    /// Spares a long column of names or amounts the count of all its values.
    [[nodiscard]] bool isPlainlyNoReference() const
    {
        constexpr std::size_t fewestStrangers = 1000;
        const Column& column = *m_blank.column;
        std::size_t strangers = 0;
        std::string scratch;
        for (std::uint32_t sample = 0; sample < column.samples.size(); sample += column.probeStep()) {
            const auto key = Values::keyOf(column.samples[sample].value, m_blank.isOfKeys, scratch);
            if (key && m_targets->anyHolds(*key))
                return false;
            strangers += key && !standsForNoRow(*key);
        }
        return strangers >= fewestStrangers;
    }

    [[nodiscard]] Values valuesOf(const Samples& samples) const { return {*m_blank.column, m_blank.isOfKeys, samples}; }

    [[nodiscard]] std::optional<ReferenceGuess> guessFor(const Samples& samples) const
    {
        const Values values = valuesOf(samples);
        return guessFor(values, m_matcher.matchesOf(values));
    }

    [[nodiscard]] std::optional<ReferenceGuess> guessFor(const Values& values, const std::vector<Match>& matches) const
    {
        if (matches.empty())
            return std::nullopt;
        const ReferenceGuess guess = counted(values, withOtherTargets(values, matches));
        const bool unionConvinces = guess.to.size() > 1 && matches.front().distinctFound >= 3 &&
                                    guess.valueCount - guess.foundCount <= 1 + guess.valueCount / 100;
        // Values that two tables together still do not cover are names of something else, such as pictures.
        if (guess.to.size() > 1 && guess.misses.size() > mostUnfoldedFindings && !matches.front().isNamed)
            return std::nullopt;
        return matches.front().isConvincing || unionConvinces ? std::optional(guess) : std::nullopt;
    }

    /// The best target, and others that hold most of what it lacks: a reward may be a weapon or an armour.
    [[nodiscard]] static std::vector<const Target*> withOtherTargets(const Values& values,
                                                                     const std::vector<Match>& matches)
    {
        constexpr std::size_t mostTargets = 4;
        std::vector<const Target*> targets{matches.front().target};
        const auto isFound = [&](const std::string& key) {
            return std::ranges::any_of(targets, [&](const Target* target) { return target->find(key).has_value(); });
        };
        for (const Match& other : matches) {
            if (other.target->isNumeric || targets[0]->isNumeric || other.target->field != targets[0]->field ||
                targets.size() == mostTargets)
                continue;
            const auto lacking = std::ranges::count_if(values.keys, std::not_fn(isFound));
            const auto added = std::ranges::count_if(
                values.keys, [&](const std::string& key) { return other.target->find(key) && !isFound(key); });
            // A table of icons has the ids of every other, and would hide each slip that it shares.
            const bool isApart = static_cast<double>(added) >= 0.7 * other.distinctFound;
            if (isApart && added >= 2 && added * 4 >= lacking && (added >= 3 || added * 8 >= std::ssize(values.keys)))
                targets.push_back(other.target);
        }
        return targets;
    }

    [[nodiscard]] ReferenceGuess counted(const Values& values, const std::vector<const Target*>& targets) const
    {
        ReferenceGuess guess = m_blank;
        guess.field = targets.front()->field;
        std::ranges::transform(targets, std::back_inserter(guess.to), &Target::table);
        for (std::size_t index = 0; index < values.keys.size(); ++index) {
            const std::string& key = values.keys[index];
            const bool isFound = std::ranges::any_of(targets, [&](auto* one) { return one->find(key).has_value(); });
            const bool isBlank = !isFound && m_matcher.isBlank(values, index);
            guess.valueCount += isBlank ? 0 : values.uses[index];
            guess.foundCount += isFound ? values.uses[index] : 0;
            if (isFound)
                continue;
            const std::string json = values.areNumbers[index] ? key : jsonString(key);
            (isBlank ? guess.blanks : guess.misses).push_back(json);
            if (!isBlank && std::ranges::none_of(targets, [&](const Target* one) { return one->isSlip(key); }))
                guess.strangers.push_back(json);
        }
        return guess;
    }

    /// For values near a field that names their table, as in {"type": "tool", "id": "saw"}.
    [[nodiscard]] std::vector<ReferenceGuess> typedGuesses() const
    {
        const auto isType = [&](const Column& other) {
            const Words words = wordsOf(other.step);
            return &other != m_blank.column && !words.empty() &&
                   isOneOf(words.back(), {"type", "kind", "table", "category"});
        };
        for (const Column* owner = m_blank.column->parent; owner && !m_blank.table->isSettings; owner = owner->parent) {
            for (const auto& other : owner->children) {
                if (auto guesses = isType(*other) ? guessesByType(*other) : std::vector<ReferenceGuess>();
                    !guesses.empty())
                    return guesses;
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<ReferenceGuess> guessesByType(const Column& typeColumn) const
    {
        constexpr std::size_t mostTypes = 16;
        const std::string& field = typeColumn.step;
        std::map<std::string, Samples> byType;
        for (const std::uint32_t sample : m_all) {
            const JsonValue type = m_blank.column->valueAround(sample, typeColumn.parent).member(field);
            byType[type.isString() ? type.string() : ""].push_back(sample);
        }
        const auto namesATable = [&](const auto& entry) { return m_targets->anyIsCalled(wordsOf(entry.first)); };
        if (byType.size() > mostTypes || std::ranges::count_if(byType, namesATable) < 2)
            return {};
        std::vector<ReferenceGuess> guesses;
        std::size_t namedCount = 0;
        for (const auto& entry : byType) {
            const Values values = valuesOf(entry.second);
            const std::vector<Match> matches = m_matcher.matchesOf(values);
            const auto named = std::ranges::find_if(matches, [&](const Match& one) {
                return one.target->nameWords == wordsOf(entry.first) && one.distinctFound * 2 >= one.distinct;
            });
            namedCount += named != matches.end();
            auto guess = named != matches.end() ? counted(values, {named->target}) : guessFor(values, matches);
            if (!guess)
                continue;
            guess->owner = typeColumn.parent;
            if (entry.first.empty())
                Exception{field}.addTo(guess->unless);
            else
                Exception{field, jsonString(entry.first)}.addTo(guess->where);
            guesses.push_back(std::move(*guess));
        }
        return namedCount >= 2 ? guesses : std::vector<ReferenceGuess>();
    }

    /// Sets aside the values that a field beside them marks as something else, and looks for what those name.
    [[nodiscard]] std::vector<ReferenceGuess> splitGuesses(const Target& target) const
    {
        constexpr int mostExceptions = 6;
        const Column& column = *m_blank.column;
        const Column* owner = ownerOf(column);
        std::vector<ReferenceGuess> guesses;
        Conditions unless;
        Samples rest = m_all;
        for (int round = 0; round < mostExceptions; ++round) {
            const auto exception = explainMisses(column, m_blank.isOfKeys, rest, target, *m_targets);
            if (!exception)
                break;
            const auto apart = std::ranges::stable_partition(
                rest, [&](std::uint32_t sample) { return !exception->holdsFor(column.valueAround(sample, owner)); });
            if (auto other = guessFor(Samples(apart.begin(), apart.end())); other && other->to[0] != target.table) {
                other->owner = owner;
                other->unless = unless;
                exception->addTo(other->where);
                guesses.push_back(std::move(*other));
            }
            exception->addTo(unless);
            rest.erase(apart.begin(), apart.end());
        }
        auto usual = unless.empty() ? std::nullopt : guessFor(rest);
        // Conditions that leave many misses have explained nothing.
        const bool hasUnwritableBlanks = usual && column.isRepeated() && !usual->blanks.empty();
        if (!usual || hasUnwritableBlanks || usual->foundCount * 10 < usual->valueCount * 9 ||
            usual->misses.size() > std::max(mostUnfoldedFindings, (m_all.size() - rest.size()) / 20))
            return {};
        usual->owner = owner;
        usual->unless = std::move(unless);
        guesses.push_back(std::move(*usual));
        return guesses;
    }

    /// A key is a reference if it is called after another table, or if its rows repeat that table's numbers and names.
    [[nodiscard]] std::vector<ReferenceGuess> identityGuesses(const Values& values,
                                                              const std::vector<Match>& matches) const
    {
        for (const Match& match : matches) {
            const bool isOwnName = wordsOf(m_blank.table->origin.back()) == match.target->nameWords;
            if (match.isNamed && match.isConvincing && !isOwnName)
                return {counted(values, {match.target})};
            if (!match.target->isNumeric || match.distinctFound < std::max(0.9 * match.distinct, 4.0) ||
                match.target->size() <= match.distinct)
                continue;
            ReferenceGuess guess = counted(values, {match.target});
            guess.agree = agreeingNames(*match.target);
            if (!guess.agree.empty())
                return {guess};
        }
        return {};
    }

    [[nodiscard]] std::vector<std::string> agreeingNames(const Target& target) const
    {
        const Column& column = *m_blank.column;
        std::vector<std::string> fields;
        std::string scratch;
        for (const auto& other : column.parent->children) {
            const auto agrees = [&](const Column::Sample& sample) {
                const auto row = target.find(idText(sample.value, scratch).value_or(""));
                const JsonValue ours = column.parent->samples[sample.parent].value.member(other->step);
                return row && ours.isString() && sameValue(ours, target.table->rows[*row].value.member(other->step));
            };
            if (other.get() != &column && isKeyName(other->step) &&
                std::ranges::count_if(column.samples, agrees) * 5 >= std::ssize(column.samples) * 4)
                fields.push_back(other->step);
        }
        return fields;
    }

    const Targets* m_targets;
    Matcher m_matcher;
    ReferenceGuess m_blank;
    Samples m_all;
    std::optional<Values> m_values; ///< Kept from the vote, if any table has some of them.
};

bool canBeNamed(const Column& column)
{
    const bool isPlain = column.role != Column::Role::Field ||
                         (isPlainStep(column.step) && !isNoteKey(column.step) && !column.step.starts_with("//"));
    // "*" would take in the members of objects too, where a field holds a list in some rows and an object in others.
    const bool isShared = column.role == Column::Role::Element && column.parent->child(Column::Role::Field);
    return !column.parent || (isPlain && !isShared && canBeNamed(*column.parent));
}

} // namespace

std::vector<ReferenceGuess> guessReferences(std::span<const TableGuess> tables, const Targets& targets)
{
    Popularity popularity;
    std::vector<Candidate> candidates;
    for (const TableGuess& table : tables) {
        table.shape->forEach([&](const Column& column) {
            if (!canBeNamed(column) || (column.parent && !column.parent->parent && column.step == table.typeField))
                return;
            if (column.role == Column::Role::Entry)
                candidates.emplace_back(targets, popularity, table, column, true);
            if (column.countOf(JsonKind::String) + column.countOf(JsonKind::Integer) > column.countOf(JsonKind::Float))
                candidates.emplace_back(targets, popularity, table, column, false);
        });
    }
    std::vector<Popularity> votes(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t index) { candidates[index].vote(votes[index]); });
    for (const Popularity& vote : votes) {
        for (const auto& [table, share] : vote)
            popularity[table] += share;
    }
    std::vector<std::vector<ReferenceGuess>> found(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t index) { found[index] = candidates[index].guesses(); });
    std::vector<ReferenceGuess> references;
    for (std::vector<ReferenceGuess>& some : found)
        std::ranges::move(some, std::back_inserter(references));
    return references;
}

std::string inheritanceField(const TableGuess& table, const ReferenceGuess& reference)
{
    const Column& column = *reference.column;
    if (column.role != Column::Role::Field || column.parent->parent || reference.to != std::vector{&table} ||
        !reference.field.empty() || reference.owner || !reference.blanks.empty() || reference.misses.size() > 3 ||
        !isInheritanceName(column.step))
        return {};
    // In a mere tree of parents, children have all the fields that their parents have.
    boost::unordered_flat_map<std::string, JsonValue> byId;
    for (const GuessedRow& row : table.rows)
        byId[table.idOf(row)] = row.value;
    std::string scratch;
    const auto sparse = std::ranges::count_if(column.samples, [&](const Column::Sample& sample) {
        const auto parent = byId.find(std::string(idText(sample.value, scratch).value_or("")));
        return parent != byId.end() && std::ranges::any_of(parent->second.children(), [&](JsonValue field) {
                   return !table.rows[sample.parent].value.member(field.key());
               });
    });
    return sparse * 2 > std::ssize(column.samples) ? column.step : std::string();
}

} // namespace assay::inference
