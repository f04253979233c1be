#pragma once

// Edits of one document by path. Each gives the document afterwards, which is the same one if nothing had to change.

#include "authoring/child_splices.h"
#include "base/result.h"
#include "check/schema_view.h"
#include "json/document.h"
#include "json/path.h"

#include <set>

namespace assay {

/// Reads JSON that a user gave for an edit, in any dialect.
Result<DocumentPtr> readValueText(std::string text);

/// The schema of the value `depth` steps below a document's top.
struct RowSchema {
    std::size_t depth = 0;
    SchemaView view;

    [[nodiscard]] SchemaView at(std::span<const std::string> path) const
    {
        return path.size() < depth ? SchemaView() : view.descend(path.subspan(depth));
    }
};

/// Sets the value at `path`, adding it and the containers that lead to it if need be; a step of "-" appends. Parts
/// that are equal to the new value keep their bytes, and a float stays a float unless `schema` wants an integer.
Result<DocumentPtr> withValue(DocumentPtr document, const JsonPath& path, JsonValue value,
                              const RowSchema& schema = {});

/// Adds siblings straight after the value at `path`.
Result<DocumentPtr> withValuesAfter(const DocumentPtr& document, const JsonPath& path,
                                    std::span<const NewChild> siblings);

Result<DocumentPtr> withoutValue(DocumentPtr document, const JsonPath& path);
/// Removes the children of the container at `path` that have these keys or positions.
DocumentPtr withoutChildren(DocumentPtr document, const JsonPath& path, const std::set<std::string>& steps);

Result<DocumentPtr> withKey(const DocumentPtr& document, const JsonPath& path, std::string_view newKey);

} // namespace assay
