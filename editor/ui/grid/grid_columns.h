#pragma once

#include "authoring/columns.h"
#include "ui/session/shown_project.h"

#include <QString>

#include <functional>

namespace assay::ui {

/// A column that is worked out, and cannot be typed into.
struct DerivedColumn {
    std::string name;
    QString title;
    QString description;
    /// The cell as JSON text, or why it has no value. "null" is an empty cell.
    std::function<Result<std::string>(const ShownProject&, RowIndex)> jsonAt;
    bool isComputed = false; ///< By a formula of the project file.
};

struct GridColumn {
    JsonPath field; ///< From the row; empty for a derived column, and where the row itself is the value.
    std::optional<DerivedColumn> derived;

    /// Tells it from the table's other columns, in this run and the next.
    [[nodiscard]] std::string name() const { return derived ? "/" + derived->name : joinSteps(field); }
};

/// Which columns a grid has: the rows' fields, some of them split into their own fields, then the derived ones.
class GridColumns {
public:
    GridColumns(ShownProjectPtr project, TableIndex table);

    [[nodiscard]] const std::vector<GridColumn>& all() const { return m_all; }

    void follow(ShownProjectPtr project);
    /// A field that no row has and no schema names is no column, unless it is kept.
    void setKept(const JsonPath& field, bool isKept);
    [[nodiscard]] const std::set<JsonPath>& splitFields() const { return m_split; }
    void setSplitFields(std::set<JsonPath> fields);
    void setExtra(std::vector<DerivedColumn> columns);

    /// The fields that splitting this one would give.
    [[nodiscard]] std::vector<std::string> partsOf(const JsonPath& field) const;

private:
    void addField(const JsonPath& field);
    void arrange();

    ShownProjectPtr m_project;
    TableIndex m_table;
    Columns m_fields;
    std::map<JsonPath, std::size_t> m_kept; ///< Each with its place among the fields.
    std::set<JsonPath> m_split;
    std::vector<DerivedColumn> m_extra;
    std::vector<GridColumn> m_all;
};

/// The only rows whose text can differ between two versions of a table, as a half-open range; nothing if that is not
/// known.
std::optional<std::pair<RowIndex, RowIndex>> rowsTouched(const Table& before, const Table& now);

} // namespace assay::ui
