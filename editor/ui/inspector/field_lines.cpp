#include "ui/inspector/field_lines.h"

#include <algorithm>
#include <set>

namespace assay::ui {
namespace {

bool isList(const CellInfo& container)
{
    if (container.shown())
        return container.shown().isArray();
    return container.example ? container.example.isArray() : !container.schema.types().has(SchemaType::Object);
}

std::vector<FieldLine> elementLines(const ShownProject& project, const CellInfo& list)
{
    std::vector<FieldLine> lines;
    for (const JsonValue element : list.shown().children())
        lines.push_back(
            {.info = describeChild(project, list, std::to_string(lines.size()), element), .isElement = true});
    lines.push_back({.info = describeChild(project, list, "-"), .isAdder = true, .isElement = true});
    return lines;
}

std::vector<FieldLine> memberLines(const ShownProject& project, const CellInfo& object,
                                   const std::optional<std::string>& extraField)
{
    const bool keysAreReferences = !keySourceOf(project, object).tables.empty();
    std::vector<FieldLine> lines;
    std::set<std::string> listed;
    const auto add = [&](const std::string& name, JsonValue known, bool hasOwnKey) {
        if (listed.insert(name).second) {
            lines.push_back({.info = describeChild(project, object, name, known),
                             .hasOwnKey = hasOwnKey,
                             .hasReferenceKey = hasOwnKey && keysAreReferences});
        }
    };
    for (const std::string& name : object.fieldNames)
        add(name, {}, false);
    for (const JsonValue member : object.shown().children())
        add(member.key(), member, true);
    if (object.cell.field.empty()) {
        for (const JsonValue field : project.table(object.cell.row.table).inheritedFields(object.cell.row.row))
            add(field.key(), {}, false);
    }
    if (extraField)
        add(*extraField, {}, false);
    // Where the game has named the fields, the schema's leave to add others is only for its sake.
    if (object.schema.allowsOtherFields() && object.fieldNames.size() == object.schema.fieldNames().size())
        lines.push_back(
            {.info = {.cell = {object.cell.row, object.cell.field + ""}}, .isAdder = true, .hasOwnKey = true});
    return lines;
}

} // namespace

std::vector<FieldLine> linesFor(const ShownProject& project, const CellInfo& container,
                                const std::optional<std::string>& extraField)
{
    return isList(container) ? elementLines(project, container) : memberLines(project, container, extraField);
}

} // namespace assay::ui
