#pragma once

// Where the project file speaks of tables, rows and fields, so that it can follow when they are renamed or deleted.

#include "authoring/text_draft.h"

namespace assay {

/// A string or key of the project file that names a table, or leads to a field of its rows.
struct ProjectMention {
    enum class Form : std::uint8_t {
        Name,    ///< The name alone.
        Pointer, ///< "/result/id", from `base`.
        Address, ///< "TABLE/ROW/FIELD/...".
    };

    JsonPath at;
    bool isKey = false;
    Form form = Form::Name;
    std::string text;
    JsonPath base;  ///< From the row to where the text starts.
    JsonPath entry; ///< What goes when the thing that is named goes. Empty if the project cannot do without it.

    /// From the row to the field that is meant.
    [[nodiscard]] JsonPath field() const;
};

std::vector<ProjectMention> mentionsOfTable(JsonValue projectFile, const std::string& table);
/// The strings that are the address TABLE/ROW, or one beneath it.
std::vector<JsonValue> addressesOfRow(JsonValue projectFile, const std::string& rowAddress);
/// Those of the field, and of anything inside it.
std::vector<ProjectMention> mentionsOfField(JsonValue projectFile, const std::string& table, const JsonPath& field);

void renameTableMentions(TextDraft& draft, const std::string& table, const std::string& newName);
void renameFieldMentions(TextDraft& draft, const std::string& table, const JsonPath& field, const std::string& newName);
/// Removes the mentions' entries, or fails the draft if one is needed.
void removeMentions(TextDraft& draft, std::span<const ProjectMention> mentions);

} // namespace assay
