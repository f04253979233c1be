#pragma once

#include "authoring/edit.h"
#include "project/references.h"

namespace assay {

/// The cells of one table as people see them, type them and carry them to a spreadsheet. Valid for as long as the
/// project lives.
class TableCells {
public:
    TableCells(const CheckedProject& project, TableIndex table);

    [[nodiscard]] const Table& table() const { return m_project->snapshot().table(m_table); }

    /// The row's own value, else the one it inherits, else the schema's default.
    [[nodiscard]] JsonValue applying(RowIndex row, const JsonPath& field) const;

    /// The JSON that typed text stands for in a cell; nothing if it asks for the field to be unset. A row past the last
    /// is one that is about to be added.
    [[nodiscard]] Result<std::optional<std::string>> jsonFor(RowIndex row, const JsonPath& field,
                                                             std::string_view typed) const;

    /// The same for text from a spreadsheet, which may be marked by `spreadsheetText`.
    [[nodiscard]] Result<std::optional<std::string>> jsonForPasted(RowIndex row, const JsonPath& field,
                                                                   std::string_view text) const;

    /// The edit that puts text from a spreadsheet into a cell; nothing if the cell holds that already.
    [[nodiscard]] Result<std::optional<Edit>> editForPasted(RowIndex row, const JsonPath& field,
                                                            std::string_view text) const;

    [[nodiscard]] SchemaView schemaAt(RowIndex row, const JsonPath& field) const;

private:
    const CheckedProject* m_project;
    TableIndex m_table;
    std::shared_ptr<const ReferenceFinder> m_references;
    SchemaView m_anyRow;
};

/// A value like the one that a cell would hold: a sibling in its list or map, or the same field of the nearest row.
JsonValue exampleFor(const Table& table, RowIndex row, const JsonPath& field, bool isEntry);

/// A value as a spreadsheet's cell. Text that a spreadsheet would run as a formula or turn into a number or a date gets
/// an apostrophe in front, as does an integer too long for one to keep.
std::string spreadsheetText(JsonValue value);
std::string spreadsheetText(std::string_view text);
/// The reverse, for text.
std::string_view withoutTextMark(std::string_view text);

} // namespace assay
