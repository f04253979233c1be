#pragma once

// What inference believes of a folder, and why. The values point into the files that it was given.

#include "authoring/inference/column.h"
#include "project/file.h"

#include <map>
#include <set>

namespace assay::inference {

struct GuessedRow {
    JsonValue value;
    const ProjectFile* file = nullptr;
};

struct TableGuess {
    std::string name;
    JsonPath origin; ///< The folders, file and members that lead to the rows, of which the name is the last few.
    std::vector<std::string> files;
    std::vector<std::string> patterns;
    std::vector<std::string> keys;
    std::string
        typeField; ///< Tells the rows from others in the same files, by one of `types` or, with none, by its absence.
    std::vector<std::string> types;
    std::string inherits;
    bool isSettings = false;
    bool skipsNulls = false;       ///< Some lists start with a null, so that ids can be positions from 1.
    std::vector<GuessedRow> rows;  ///< For settings, the one object that holds them.
    std::set<std::string> nested;  ///< Fields that hold another table.
    std::unique_ptr<Column> shape; ///< Of the rows.
    std::string ownSchema;         ///< The game's schema for the table, if it has one that fits.
    bool ownSchemaIsOfRow = false;
    bool ownSchemaIsClosed = false; ///< It refuses fields that it does not know.

    /// Empty for a row that has only its position.
    [[nodiscard]] std::string idOf(const GuessedRow& row) const;
};

/// By path, the values as JSON. No values stand for any.
using Conditions = std::map<std::string, std::vector<std::string>>;

struct ReferenceGuess {
    const TableGuess* table = nullptr;
    const Column* column = nullptr;
    bool isOfKeys = false;
    const Column* owner = nullptr; ///< What the conditions are about; null if there are none.
    Conditions where;
    Conditions unless;
    std::vector<const TableGuess*> to;
    std::string field;
    std::vector<std::string> agree;
    std::size_t valueCount = 0;
    std::size_t foundCount = 0;
    std::vector<std::string> blanks; ///< Values such as "none", which stand for no row. As JSON, like the misses.
    std::vector<std::string> misses;
    std::vector<std::string> strangers; ///< The misses that are not near any id.

    [[nodiscard]] std::string path() const { return column->pathFrom(nullptr, isOfKeys); }
};

struct RecipeGuess {
    const TableGuess* table = nullptr;
    std::vector<const ReferenceGuess*> inputs;
    std::vector<const ReferenceGuess*> outputs; ///< None where the row is itself what is made.
    std::vector<const ReferenceGuess*> gates;
    const Column* time = nullptr;
};

/// Its parts point to each other, so it can be moved but not copied.
struct ProjectGuess {
    std::vector<TableGuess> tables;
    std::vector<ReferenceGuess> references;
    std::vector<RecipeGuess> recipes;
    std::vector<std::string> skippedFiles; ///< Schemas, lone values, and the settings of development tools.
};

} // namespace assay::inference
