#pragma once

#include "ui/session/shown_project.h"

#include <QString>

namespace assay::ui {

/// Something that a picker offers.
struct Choice {
    QString text;
    QString note;
};

/// What people are told about a field, from its schema or from the game.
struct FieldHelp {
    QString title;
    QString description;
    QString unit;
    QString range;
    QString defaultText;
};

/// Where a cell's picker finds its rows: tables, and the field that names a row ("" for its id).
struct RowSource {
    std::vector<TableIndex> tables;
    std::string field;
};

/// All that is needed to show and edit a cell. Valid for as long as the ShownProject that it came from.
struct CellInfo {
    Cell cell;
    JsonValue value;    ///< Written in the row, or inherited by it.
    JsonValue fallback; ///< The schema's default, which applies while there is no value.
    JsonValue example;  ///< A value of a neighbour, to go by where the schema is silent.
    bool isInherited = false;
    SchemaView schema;
    FieldHelp help;
    RowSource rows;
    std::vector<Choice> choices;
    std::vector<std::string> fieldNames; ///< Those that the value may have, if it is an object.

    [[nodiscard]] JsonValue shown() const { return value ? value : fallback; }
    [[nodiscard]] bool isOwn() const { return value && !isInherited; }
    [[nodiscard]] bool isContainer() const;
    [[nodiscard]] bool isFlag() const;
    [[nodiscard]] bool isFormula() const { return rows.tables.empty() && schema.annotation("x-formula").isTrue(); }
};

CellInfo describeRow(const ShownProject& project, RowRef row);
/// `known` spares the search for a child that the caller has at hand.
CellInfo describeChild(const ShownProject& project, const CellInfo& parent, const std::string& step,
                       JsonValue known = {});
CellInfo describeCell(const ShownProject& project, const Cell& cell);

/// Where the keys of the object come from, if they are references.
RowSource keySourceOf(const ShownProject& project, const CellInfo& object);

FieldHelp helpFrom(const SchemaView& schema);

/// What the cell's picker offers, whether rows or fixed values. Empty if it has no picker.
std::vector<Choice> choicesFor(const ShownProject& project, const CellInfo& info);

} // namespace assay::ui
