#pragma once

#include "authoring/document_edits.h"
#include "check/checked_project.h"
#include "project/address.h"

namespace assay {

/// The row that an edit falls in, within the document that it works on: a whole file, or a copy of just that row.
struct EditScope {
    JsonPath rowPath;          ///< From the document's top.
    std::optional<RowRef> row; ///< Nothing for a row that the edit adds, or outside every row.
    SchemaView rowSchema;

    [[nodiscard]] RowSchema schema() const { return {rowPath.size(), rowSchema}; }
};

EditScope scopeAround(const CheckedProject& project, const Place& place);

/// Changing one part of a container that a row only inherits, or has by default, must keep its other parts. This gives
/// the row a copy of each such container on the way to `target`.
Result<DocumentPtr> withOwnContainers(const Snapshot& snapshot, DocumentPtr document, const JsonPath& target,
                                      const EditScope& scope);

} // namespace assay
