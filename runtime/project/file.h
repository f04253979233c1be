#pragma once

#include "json/document.h"

#include <cstdint>
#include <string>

namespace assay {

/// A file's place in its Snapshot, and in every Snapshot that edits make from it.
using FileIndex = std::uint32_t;

enum class FileRole : std::uint8_t { Project, Data, Schema, Patch };

struct ModOverlay;

struct ProjectFile {
    std::string path;
    FileRole role = FileRole::Data;
    bool isBuiltIn = false; ///< Comes with the game, as the folder has no such file.
    bool isRemoved = false; ///< By an edit or a mod; or it could exist, and does not yet.
    DocumentPtr document;   ///< Null if the file is removed or could not be read.
    std::string readError;
    Code readErrorCode = Code::File;
    std::shared_ptr<const ModOverlay> overlay; ///< Set if the document is not the file's own text, but that with mods.

    /// The file without mods.
    [[nodiscard]] const ProjectFile& asWritten() const;
    /// Where a range of the document is written, which may be in a mod's file.
    [[nodiscard]] Location locate(ByteRange range) const;

    /// The top value, unless the file is unread or too broken to tell its values apart.
    [[nodiscard]] JsonValue usableRoot() const
    {
        return document && !document->reading().isGarbled ? document->root() : JsonValue();
    }
};

} // namespace assay
