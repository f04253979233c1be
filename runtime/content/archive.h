#pragma once

#include "base/random.h"
#include "content/row_set.h"

#include <nlohmann/json_fwd.hpp>

#include <set>
#include <stdexcept>

namespace assay {

/// Says where a saved value is wrong, and how.
struct DamagedArchive : std::runtime_error {
    using runtime_error::runtime_error;
};

/// The rows that a save names and the content lacks, each as in `material "iron"`.
using MissingRows = std::set<std::string>;

/// One place in a JSON value that is being either written or read. A system describes its state once, in a `transfer`
/// function, and that one description saves it, loads it, hashes it and carries it over to new content. Rows go by
/// name. Reading checks every type and range, and throws DamagedArchive.
class Archive {
public:
    static Archive writing(nlohmann::json& target) { return {&target, nullptr, {}, nullptr}; }
    static Archive reading(const nlohmann::json& source, MissingRows& missing)
    {
        return {nullptr, &source, {}, &missing};
    }

    [[nodiscard]] bool isReading() const { return m_source != nullptr; }

    /// A member, which must be there when reading.
    Archive operator[](std::string_view key) const;
    /// Only for reading.
    [[nodiscard]] bool has(std::string_view key) const;
    /// When reading, the keys of this object. When writing, none, and this becomes an object.
    [[nodiscard]] std::vector<std::string> keys() const;

    void flag(bool& value) const;
    void text(std::string& value) const;
    void number(double& value, double low = std::numeric_limits<double>::lowest(),
                double high = std::numeric_limits<double>::max()) const;
    /// As hex digits, since many JSON readers lose the low bits of a large number.
    void bits(std::uint64_t& value) const;
    void random(Random& generator) const;

    template <std::integral Whole>
    void whole(Whole& value, std::int64_t low = 0, std::int64_t high = largestWhole<Whole>) const
    {
        value = static_cast<Whole>(transferWhole(static_cast<std::int64_t>(value), low, high));
    }

    /// `names` are in the order of the enum.
    template <typename Enum>
    void choice(Enum& value, std::span<const std::string_view> names) const
    {
        value = static_cast<Enum>(transferChoice(static_cast<std::size_t>(value), names));
    }

    /// A row's name, or an empty string for a null id. False if the row is missing, which leaves the id null.
    template <template <typename> typename Rows, typename Row>
    bool id(Id<Row>& value, const Rows<Row>& rows) const
    {
        std::string name(rows.name(value));
        text(name);
        value = name.empty() ? Id<Row>() : find(rows, name);
        return value || name.empty();
    }

    /// Calls `transfer(Archive, Item&)` for each element. An item for which it returns false is left out.
    template <typename Item, typename Transfer>
    void list(std::vector<Item>& items, const Transfer& transfer) const
    {
        const std::size_t count = transferLength(items.size());
        std::vector<Item> kept;
        for (std::size_t index = 0; index < count; ++index) {
            Item item = isReading() ? Item() : std::move(items[index]);
            if constexpr (std::is_void_v<decltype(transfer(*this, item))>)
                transfer(element(index), item);
            else if (!transfer(element(index), item))
                continue;
            kept.push_back(std::move(item));
        }
        items = std::move(kept);
    }

    /// Calls `transfer(Archive, Value&)` under each row's name. Values that are still the default are not written, so
    /// a row that the run never touched leaves no trace.
    template <typename Row, typename Value, typename Transfer>
    void perRow(PerRow<Row, Value>& values, const RowSet<Row>& rows, const Transfer& transfer) const
    {
        if (isReading())
            values = PerRow<Row, Value>(rows);
        const auto transferOne = [&](Id<Row> row, const std::string& name) {
            Value value = values[row];
            transfer((*this)[name], value);
            values[row] = std::move(value);
        };
        for (const std::string& name : keys()) {
            if (const Id<Row> row = find(rows, name))
                transferOne(row, name);
        }
        for (const Id<Row> row : isReading() ? std::span<const Id<Row>>() : rows.all()) {
            if (!(values[row] == Value()))
                transferOne(row, rows.name(row));
        }
    }

    template <typename Row>
    void flags(PerRow<Row, bool>& values, const RowSet<Row>& rows) const
    {
        perRow(values, rows, [](const Archive& one, bool& value) { one.flag(value); });
    }

    template <typename Row, std::integral Whole>
    void counts(PerRow<Row, Whole>& values, const RowSet<Row>& rows) const
    {
        perRow(values, rows, [](const Archive& one, Whole& value) { one.whole(value); });
    }

    /// Null, and noted as missing, if there is no such row.
    template <template <typename> typename Rows, typename Row>
    [[nodiscard]] Id<Row> find(const Rows<Row>& rows, std::string_view name) const
    {
        const Id<Row> row = rows.idOf(name);
        if (!row)
            noteMissing(Row::noun, name);
        return row;
    }

    void noteMissing(std::string_view noun, std::string_view name) const;
    [[noreturn]] void refuse(std::string_view why) const;

private:
    /// Leaves room to go on counting.
    template <typename Whole>
    static constexpr auto largestWhole = static_cast<std::int64_t>(std::numeric_limits<Whole>::max() / 2);

    Archive(nlohmann::json* target, const nlohmann::json* source, std::string path, MissingRows* missing)
        : m_target(target), m_source(source), m_path(std::move(path)), m_missing(missing)
    {
    }

    [[nodiscard]] Archive element(std::size_t index) const;
    [[nodiscard]] std::int64_t transferWhole(std::int64_t value, std::int64_t low, std::int64_t high) const;
    [[nodiscard]] std::size_t transferChoice(std::size_t index, std::span<const std::string_view> names) const;
    [[nodiscard]] std::size_t transferLength(std::size_t length) const;

    nlohmann::json* m_target;
    const nlohmann::json* m_source;
    std::string m_path; ///< Kept only when reading.
    MissingRows* m_missing;
};

/// Of the values that an Archive wrote, which are never deeply nested.
void hashJson(Hasher& hasher, const nlohmann::json& value);

} // namespace assay
