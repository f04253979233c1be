#pragma once

#include "json/path.h"

#include <array>
#include <functional>
#include <memory>
#include <set>

namespace assay::inference {

/// Every value that stands at one path of a table's rows, and the same for the paths beneath it.
struct Column {
    enum class Role : std::uint8_t {
        Row,
        Field,    ///< Of objects whose keys are names.
        Entry,    ///< Of objects whose keys are data.
        Position, ///< Of short arrays such as ["ore", 2].
        Element,
    };

    struct Sample {
        JsonValue value;
        std::uint32_t parent = 0; ///< Among the samples of the parent column.
    };

    Role role = Role::Row;
    std::string step;
    const Column* parent = nullptr;
    std::vector<Sample> samples;
    std::array<std::size_t, 8> countsByKind{};
    std::vector<std::unique_ptr<Column>> children; ///< Fields are in the order in which they first occur.

    void add(Sample sample);
    [[nodiscard]] const Column* child(Role wanted) const;
    [[nodiscard]] bool isRepeated() const { return role == Role::Entry || role == Role::Element; }
    [[nodiscard]] std::size_t countOf(JsonKind kind) const { return countsByKind.at(static_cast<std::size_t>(kind)); }
    /// From one sample to the next of an evenly spread few thousand, which tell a share as well as all would.
    [[nodiscard]] std::uint32_t probeStep() const { return static_cast<std::uint32_t>(samples.size() / 2048) | 1U; }
    /// The pattern that leads here from an ancestor, or from the row for null.
    [[nodiscard]] std::string pathFrom(const Column* ancestor, bool meansKeys = false) const;
    /// The value of the ancestor that holds a sample.
    [[nodiscard]] JsonValue valueAround(std::uint32_t sample, const Column* ancestor) const;
    [[nodiscard]] std::uint32_t rowOf(std::uint32_t sample) const;
    void forEach(const std::function<void(const Column&)>& visit) const;
};

struct ColumnOptions {
    /// Whether most of these keys are ids of one table.
    std::function<bool(std::span<const std::string>)> areIds;
    std::set<std::string> opaqueFields; ///< Fields of the rows to which no columns beneath are made.
    bool rowsHaveFields = false;        ///< Even if their keys look like data.
};

std::unique_ptr<Column> columnsOf(const std::vector<Column::Sample>& rows, const ColumnOptions& options);

} // namespace assay::inference
