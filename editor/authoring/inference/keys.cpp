#include "authoring/inference/keys.h"

#include "authoring/inference/words.h"
#include "base/spelling.h"
#include "project/key_index.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <filesystem>

namespace assay::inference {
namespace {

struct KeyCandidate {
    std::string field;
    boost::unordered_flat_set<std::string_view> distinct;
    double count = 0;
    double strings = 0;
    double spaced = 0;
    double first = 0;
    double likeFileName = 0;
    bool isUnfit = false;
    std::optional<double> last;
    double steps = 0; ///< How often a number is one more than that of the row before.
};

std::vector<KeyCandidate> keyCandidates(std::span<const GuessedRow> rows)
{
    constexpr std::size_t longestId = 100;
    std::vector<KeyCandidate> candidates;
    boost::unordered_flat_map<std::string, std::size_t> byField;
    for (const GuessedRow& row : rows) {
        const bool isFile = row.value == row.file->usableRoot();
        const std::string stem = isFile ? jsonString(std::filesystem::path(row.file->path).stem().string()) : "";
        for (bool isFirst = true;
             const JsonValue value : row.value.isObject() ? row.value.children() : JsonChildren()) {
            if (value.isContainer() || value.is(JsonKind::Null))
                continue;
            const auto [entry, isNew] = byField.try_emplace(value.key(), candidates.size());
            KeyCandidate& one = isNew ? candidates.emplace_back(KeyCandidate{value.key()}) : candidates[entry->second];
            one.isUnfit = one.isUnfit || value.is(JsonKind::Float) || value.is(JsonKind::Boolean) ||
                          value.source().size() > longestId || isNoteKey(one.field) || one.field.starts_with('/');
            if (!one.isUnfit)
                one.distinct.insert(value.source());
            ++one.count;
            if (value.isNumber())
                one.steps += std::exchange(one.last, value.number()) == value.number() - 1;
            one.strings += value.isString();
            one.spaced += value.source().find(' ') != std::string_view::npos;
            one.first += std::exchange(isFirst, false);
            one.likeFileName += value.source() == stem;
        }
    }
    std::erase_if(candidates, [](const KeyCandidate& one) { return one.isUnfit || one.field.empty(); });
    return candidates;
}

/// Zero for a field that cannot be the key. The clearer its name, the more repeats and gaps count as mistakes.
double meritAsKey(const KeyCandidate& one, double rowCount, bool rowsAreFiles)
{
    const Words words = wordsOf(one.field);
    const double distinct = static_cast<double>(one.distinct.size());
    const bool isId = words.size() == 1 && isIdWord(words[0]);
    const bool isName = words.size() == 1 && isNameWord(words[0]);
    const bool endsInId = !words.empty() && (isIdWord(words.back()) || isNameWord(words.back()));
    const bool isFileName = one.likeFileName > 0.7 * one.count;
    const bool isText = one.strings > one.count / 2;
    const bool isFirst = one.first > one.count / 2;
    const bool hasSpaces = one.spaced > 0.1 * one.count;
    const bool isSerial = one.steps >= 2 && one.steps >= 0.7 * one.count;
    const double slips = one.count > (isId ? 2 : endsInId ? 3 : 7) && (endsInId || isFirst) ? 1 : 0;
    const double spare = std::max(slips, isId                              ? 0.2 * one.count
                                         : isName || (endsInId && isFirst) ? 0.05 * one.count
                                                                           : 0);
    if (one.count - distinct > spare || one.count < (isId ? 0.6 : 0.9) * rowCount)
        return 0;
    // A file's name is an id already, and a name for the player to read is no better one.
    if (rowsAreFiles && !isId && !isFileName)
        return 0;
    if (!isId && !isName && (rowCount < 2 || !(isText ? isFirst || !hasSpaces : (endsInId || isSerial) && isFirst)))
        return 0;
    return (isId       ? 8
            : isName   ? 4
            : endsInId ? 3
                       : 0) +
           4 * isFileName + 2 * isFirst + 1.5 * !hasSpaces + 0.5 * isText + 10 * distinct / rowCount;
}

/// A field that stands in just the rows that lack the key, as templates often have.
std::optional<std::string> secondKey(std::span<const GuessedRow> rows, const std::string& key,
                                     std::span<const KeyCandidate> ofAll)
{
    std::vector<GuessedRow> keyless;
    std::ranges::copy_if(rows, std::back_inserter(keyless),
                         [&](const GuessedRow& row) { return row.value.isObject() && !row.value.member(key); });
    for (const KeyCandidate& one : keyCandidates(keyless)) {
        const auto overall = std::ranges::find(ofAll, one.field, &KeyCandidate::field);
        const bool isSlip = !didYouMean(one.field, std::span(&key, 1)).empty();
        if (overall != ofAll.end() && overall->count == one.count && one.count >= 0.8 * std::ssize(keyless) &&
            one.strings == one.count && one.spaced == 0 && std::ssize(one.distinct) == one.count && !isSlip)
            return one.field;
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> guessKeys(std::span<const GuessedRow> rows)
{
    const std::vector<KeyCandidate> candidates = keyCandidates(rows);
    const auto objects = std::ranges::count_if(rows, [](const GuessedRow& row) { return row.value.isObject(); });
    const bool rowsAreFiles =
        std::ranges::all_of(rows, [](const GuessedRow& row) { return row.value == row.file->usableRoot(); });
    const auto merit = [&](const KeyCandidate& one) { return meritAsKey(one, objects, rowsAreFiles); };
    const auto best = std::ranges::max_element(candidates, {}, merit);
    if (best == candidates.end() || merit(*best) == 0)
        return {};
    const auto second = secondKey(rows, best->field, candidates);
    return second ? std::vector{best->field, *second} : std::vector{best->field};
}

bool isKeyName(std::string_view field)
{
    const Words words = wordsOf(field);
    return words.size() == 1 && (isIdWord(words[0]) || isNameWord(words[0]));
}

double shareOfOwnIds(const TableGuess& table)
{
    boost::unordered_flat_set<std::string> ids;
    for (const GuessedRow& row : table.rows)
        ids.insert(table.idOf(row));
    ids.erase("");
    return table.rows.empty() ? 1 : static_cast<double>(ids.size()) / static_cast<double>(table.rows.size());
}

} // namespace assay::inference
