#include "authoring/field_parts.h"

#include <algorithm>

namespace assay {

std::vector<std::string> partsOf(const SchemaView& schema, const Table& table, const JsonPath& field)
{
    constexpr std::size_t mostParts = 60;
    std::vector<std::string> parts = schema.fieldNames();
    for (RowIndex row = 0; row < table.rowCount() && parts.size() < mostParts; ++row) {
        for (std::size_t position = 0; const JsonValue child : follow(table.row(row), field).children()) {
            std::string step = child.hasKey() ? child.key() : std::to_string(position++);
            if (parts.size() < mostParts && std::ranges::find(parts, step) == parts.end())
                parts.push_back(std::move(step));
        }
    }
    return parts;
}

} // namespace assay
