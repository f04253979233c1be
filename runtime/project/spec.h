#pragma once

// What a project file says, as values.

#include "base/diagnostic.h"
#include "json/document.h"
#include "json/path.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

constexpr std::string_view projectFileName = "project.assay";
constexpr int projectFormat = 1;

/// Holds when the value at `path` equals one of `values` or, if there are none, is there at all.
struct Condition {
    JsonPath path;
    std::vector<JsonValue> values;
};

/// Accepts a value for which every `where` holds and no `unless` does.
struct Filter {
    std::vector<Condition> where;
    std::vector<Condition> unless;

    [[nodiscard]] bool accepts(JsonValue value) const;
};

enum class TableKind : std::uint8_t { Rows, Settings };

struct TableSpec {
    std::string name;
    std::string noun; ///< What one row is called in messages; empty if that is not known.
    TableKind kind = TableKind::Rows;
    std::vector<std::string> files; ///< Paths and globs.
    std::vector<PathPattern> rows;  ///< In each file, the first that fits applies.
    std::vector<JsonPath> keys;     ///< Where a row keeps its id; the first that is there applies.
    Filter filter;
    std::string inherits;
    std::string schema;
    std::string rowSchema;
    Location declaredAt;

    [[nodiscard]] bool takesFile(std::string_view path) const;
};

struct ReferenceRule {
    std::string table;
    PathPattern each;
    Filter filter;           ///< Applies to the matches of `each`.
    PathPattern path;        ///< From the matches of `each`.
    bool meansRowId = false; ///< The path was "#id".
    std::vector<std::string> to;
    std::string field;              ///< The targets' field to look in; empty for their ids.
    std::vector<std::string> agree; ///< Fields that the match of `each` and the row it names must have in common.
};

struct IgnoreRule {
    std::string code;
    std::string at; ///< Covers this address and everything beneath it.
    Location declaredAt;
};

/// Where in the project the schemas are kept whose URLs start with `urlPrefix`.
struct SchemaFolder {
    std::string urlPrefix;
    std::string folder;
};

struct ProjectSpec {
    std::optional<Dialect> dialect;
    std::string game;
    std::vector<TableSpec> tables;
    std::vector<std::string> otherFiles; ///< Globs. A match that no table claims gets tables guessed from its shape.
    std::vector<ReferenceRule> references;
    std::vector<IgnoreRule> ignore;
    std::vector<SchemaFolder> schemaFolders;
    bool isInferred = false; ///< The tables and references were worked out from the data, not declared.
    /// The project file, then the game's declaration or the inferred one. The conditions' values point into them.
    std::vector<DocumentPtr> sources;
};

/// The singular of a table's name, where English leaves no doubt about it; else empty.
std::string nounFor(std::string_view tableName);

} // namespace assay
