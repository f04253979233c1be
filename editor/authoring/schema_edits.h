#pragma once

// Edits of the schema at `path` in a file, which describes an object, for one of that object's fields.

#include "authoring/text_draft.h"

namespace assay {

/// Also in the conditions and dependencies that name the field.
void renameInSchema(TextDraft& draft, const std::string& file, const JsonPath& path, const std::string& field,
                    const std::string& newName);

/// Fails the draft if a condition or dependency names the field, since it would mean something else without it.
void removeFromSchema(TextDraft& draft, const std::string& file, const JsonPath& path, const std::string& field);

} // namespace assay
