#pragma once

#include "authoring/inference/guesses.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace assay::inference {

/// How often each field occurs in some objects, which is how inference tells whether rows are of one kind.
class FieldShares {
public:
    FieldShares() = default;
    /// Leaves out the field `ignored`.
    explicit FieldShares(std::span<const GuessedRow> rows, std::string_view ignored = {});

    /// Adds the other's rows, counted as `weight` rows in all. A negative weight takes them out again.
    void add(const FieldShares& other, double weight);

    [[nodiscard]] double rowCount() const { return m_rowCount; }
    [[nodiscard]] double fieldsPerRow() const;
    /// The share of the fields written that some other row has too.
    [[nodiscard]] double recurrence() const;
    /// From 0 to 1. Ids, names and descriptions count for little, as rows of every kind have them.
    [[nodiscard]] double likeness(const FieldShares& other) const;

private:
    struct Field {
        double count = 0;
        double weight = 1;
    };

    void count(const std::string& name, double weight, double amount);

    boost::unordered_flat_map<std::string, Field> m_fields;
    double m_rowCount = 0;
    double m_sumOfSquares = 0;
};

/// For each of the groups, its likeness to all the others together.
std::vector<double> likenessToTheRest(std::span<const FieldShares> groups);

} // namespace assay::inference
