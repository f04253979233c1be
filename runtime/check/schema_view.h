#pragma once

#include "check/schema.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// What the schemas that apply to one place say about it, with `$ref` and `allOf` seen through. This is how the grid
/// gets its columns and the game its defaults. An empty view knows nothing and allows anything.
class SchemaView {
public:
    SchemaView() = default;
    explicit SchemaView(const Schema* schema);

    [[nodiscard]] bool isEmpty() const { return m_parts.empty(); }
    void merge(const SchemaView& other);

    /// The view of a member or, given digits or "-", an element.
    [[nodiscard]] SchemaView child(std::string_view step) const;
    [[nodiscard]] SchemaView descend(std::span<const std::string> path) const;
    /// The view of a member that has no name of its own in the schema, or of any element.
    [[nodiscard]] SchemaView anyChild() const;
    [[nodiscard]] SchemaView keys() const;

    /// In the schema's order.
    [[nodiscard]] std::vector<std::string> fieldNames() const;
    [[nodiscard]] bool isRequired(std::string_view field) const;
    [[nodiscard]] bool allowsOtherFields() const;

    [[nodiscard]] TypeSet types() const;
    [[nodiscard]] std::span<const JsonValue> choices() const;
    [[nodiscard]] std::vector<NumberBound> bounds() const;

    /// A keyword's value as written, such as that of "default"; the outermost schema wins.
    [[nodiscard]] JsonValue annotation(std::string_view keyword) const;
    /// The same for a keyword with a string, such as "title"; empty if there is none.
    [[nodiscard]] std::string text(std::string_view keyword) const;
    /// Each of the schemas as it is written, the outermost first.
    [[nodiscard]] std::vector<JsonValue> sources() const;

private:
    void add(const Schema* schema, bool isCertain);

    struct Part {
        const Schema* schema;
        bool isCertain; ///< False inside an alternative: it may describe the value, but need not hold for it.
    };
    std::vector<Part> m_parts;
};

} // namespace assay
