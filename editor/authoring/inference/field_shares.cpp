#include "authoring/inference/field_shares.h"

#include "authoring/inference/words.h"

#include <cmath>

namespace assay::inference {
namespace {

double weightOf(std::string_view field)
{
    const Words words = wordsOf(field);
    const bool isEverywhere = words.size() == 1 && (isIdWord(words[0]) || isNameWord(words[0]) ||
                                                    isOneOf(words[0], {"description", "desc", "title", "icon"}));
    return isEverywhere ? 0.3 : 1;
}

} // namespace

FieldShares::FieldShares(std::span<const GuessedRow> rows, std::string_view ignored)
{
    boost::unordered_flat_map<std::string, double> counts;
    std::string key;
    std::string scratch;
    for (const GuessedRow& row : rows) {
        if (!row.value.isObject())
            continue;
        ++m_rowCount;
        for (const JsonValue field : row.value.children())
            ++counts[key = field.key(scratch)];
    }
    for (const auto& [name, amount] : counts) {
        if (name != ignored && !isNoteKey(name))
            count(name, weightOf(name), amount);
    }
}

void FieldShares::count(const std::string& name, double weight, double amount)
{
    Field& field = m_fields[name];
    m_sumOfSquares += std::pow((field.count + amount) * weight, 2) - std::pow(field.count * weight, 2);
    field = {field.count + amount, weight};
}

void FieldShares::add(const FieldShares& other, double weight)
{
    m_rowCount += weight;
    for (const auto& [name, field] : other.m_fields)
        count(name, field.weight, field.count * weight / other.m_rowCount);
}

double FieldShares::fieldsPerRow() const
{
    double written = 0;
    for (const auto& [name, field] : m_fields)
        written += field.count;
    return m_rowCount > 0 ? written / m_rowCount : 0;
}

double FieldShares::recurrence() const
{
    double recurring = 0;
    for (const auto& [name, field] : m_fields)
        recurring += field.count > 1 ? field.count : 0;
    return m_fields.empty() ? 1 : recurring / (fieldsPerRow() * m_rowCount);
}

double FieldShares::likeness(const FieldShares& other) const
{
    constexpr double nothing = 1e-9;
    if (m_sumOfSquares < nothing || other.m_sumOfSquares < nothing)
        return 0;
    double product = 0;
    for (const auto& [name, field] : m_fields) {
        if (const auto theirs = other.m_fields.find(name); theirs != other.m_fields.end())
            product += field.count * theirs->second.count * field.weight * field.weight;
    }
    return product / std::sqrt(m_sumOfSquares * other.m_sumOfSquares);
}

std::vector<double> likenessToTheRest(std::span<const FieldShares> groups)
{
    FieldShares all;
    for (const FieldShares& group : groups)
        all.add(group, 1);
    std::vector<double> likenesses;
    for (const FieldShares& group : groups) {
        all.add(group, -1);
        likenesses.push_back(group.likeness(all));
        all.add(group, 1);
    }
    return likenesses;
}

} // namespace assay::inference
