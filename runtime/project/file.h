#pragma once

#include "json/document.h"

#include <cstdint>
#include <string>

namespace assay {

/// A file's place in its Snapshot, and in every Snapshot that edits make from it.
using FileIndex = std::uint32_t;

enum class FileRole : std::uint8_t { Project, Data, Schema };

struct ProjectFile {
    std::string path;
    FileRole role = FileRole::Data;
    bool isBuiltIn = false; ///< Comes with the game, as the folder has no such file.
    bool isRemoved = false; ///< By an edit.
    DocumentPtr document;   ///< Null if the file is removed or could not be read.
    std::string readError;
    Code readErrorCode = Code::File;

    [[nodiscard]] Location locate(ByteRange range) const
    {
        return document ? document->locate(path, range) : Location{path};
    }

    /// The top value, unless the file is unread or too broken to tell its values apart.
    [[nodiscard]] JsonValue usableRoot() const
    {
        return document && !document->reading().isGarbled ? document->root() : JsonValue();
    }
};

} // namespace assay
