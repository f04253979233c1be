#pragma once

// The one way to change a project. The grid, the inspector and the command line all say what they want as Edits.

#include "check/checked_project.h"
#include "project/address.h"

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace assay {

/// Sets the value at a place, or adds it. Edits carry JSON text, so a number is never respelt on the way.
struct SetValue {
    Place place;
    std::string json;
};

/// Adds values straight after their sibling at `place`.
struct InsertAfter {
    struct Sibling {
        std::string key; ///< For an object.
        std::string json;
    };

    Place place;
    std::vector<Sibling> siblings;
};

/// Removes rows of the project as it is before the batch. A row that is a whole file takes the file with it.
struct RemoveRows {
    TableIndex table = 0;
    std::vector<RowIndex> rows; ///< In rising order.
};

/// Like SetValue, but from a row of the project as it is before the batch, which needs no search of the file.
struct SetField {
    RowRef row;
    JsonPath field;
    std::string json;
};

struct RemoveField {
    RowRef row;
    JsonPath field;
};

struct RenameKey {
    RowRef row;
    JsonPath field;
    std::string newKey;
};

/// Adds a file whose top value is `json`, laid out like the file `model`.
struct AddFile {
    std::string path;
    std::string json;
    std::optional<FileIndex> model;
};

using Edit = std::variant<SetValue, InsertAfter, RemoveRows, SetField, RemoveField, RenameKey, AddFile>;

/// The smallest change of bytes that carries the edits out in order, or why one of them is refused. The change is empty
/// if the project already is as they ask. An edit inside a container that a row only inherits, or has by default, first
/// gives the row a copy of it. In a batch, edits of fields come first and removals of rows last, and any number of
/// field edits take one pass over the file.
Result<Change> planChange(const CheckedProject& project, std::span<const Edit> edits);

} // namespace assay
