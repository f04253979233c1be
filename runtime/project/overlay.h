#pragma once

#include "project/file.h"
#include "project/spec.h"

#include <span>
#include <vector>

namespace assay {

/// How a file's text was put together from the project's own file and mods' patches to it.
struct ModOverlay {
    /// The text from `begin` to the next stretch is a copy of a source's.
    struct Stretch {
        ByteOffset begin;
        std::uint32_t source;
        ByteOffset sourceBegin;
    };

    std::vector<ProjectFile> sources; ///< The project's own file, then the patches in order.
    std::vector<Stretch> stretches;
    Diagnostics problems;
    bool lacksAPatch = false; ///< One could not be read.

    /// Where a range of the merged text is really written.
    [[nodiscard]] Location locate(ByteRange range) const;
};

/// The table whose rows are the elements of the array at `path`, if there is one and its rows have id fields.
const TableSpec* tableKeyedAt(std::span<const TableSpec* const> tables, const JsonPath& path);

/// Lays `patches` over `base`, each as a JSON Merge Patch (RFC 7396). One thing is added to that standard: where the
/// rows of one of `tables` are an array, an object patches them by id.
ProjectFile withPatches(const ProjectFile& base, std::span<const ProjectFile> patches,
                        std::span<const TableSpec* const> tables);

} // namespace assay
