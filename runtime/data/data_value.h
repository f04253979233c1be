#pragma once

#include "check/schema_view.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// A row, or any value inside one, with the schema that supplies its defaults. Safe to read when nothing is there.
/// A view: valid for as long as the DataRegistry that it came from, or a copy of that, lives.
class DataValue {
public:
    DataValue() = default;
    /// `written` is null where the data has nothing.
    DataValue(const nlohmann::json* written, SchemaView schema, std::string key, std::string address);

    /// Whether nothing is written here. A schema's default may still apply.
    [[nodiscard]] bool empty() const { return m_written == nullptr; }
    /// Exactly what is written; an empty object when nothing is.
    [[nodiscard]] const nlohmann::json& raw() const;
    /// What is written, else the schema's default, else null.
    [[nodiscard]] const nlohmann::json& json() const;

    /// A row's id, a member's key or an element's index.
    [[nodiscard]] const std::string& key() const { return m_key; }
    [[nodiscard]] const std::string& address() const { return m_address; }

    /// Never fails: it leads through missing values to their defaults.
    DataValue operator[](std::string_view field) const;
    /// The elements of `json()` in order, or its members sorted by key and without notes.
    [[nodiscard]] std::vector<DataValue> children() const;

    // Each gives the written value if it has that type, else the schema's default, else the fallback.
    [[nodiscard]] double number(double fallback = 0) const;
    [[nodiscard]] std::int64_t integer(std::int64_t fallback = 0) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] std::string text(std::string_view fallback = {}) const;

private:
    [[nodiscard]] const nlohmann::json* firstWhere(bool (*hasType)(const nlohmann::json&)) const;

    const nlohmann::json* m_written = nullptr;
    std::shared_ptr<const nlohmann::json> m_default;
    SchemaView m_schema;
    std::string m_key;
    std::string m_address;
};

} // namespace assay
