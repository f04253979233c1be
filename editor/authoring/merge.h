#pragma once

#include "project/spec.h"
#include "json/document.h"

#include <set>
#include <span>

namespace assay {

/// A value that both sides changed, and differently. An empty text is a value that was removed.
struct MergeConflict {
    /// With a row's id, not its position, as the step into an array of rows. The last step may be "(order)" or a
    /// comment's place, in brackets.
    JsonPath path;
    std::string ours;
    std::string theirs;
    std::string base;
};

std::set<JsonPath> pathsOf(std::span<const MergeConflict> conflicts);

struct MergeResult {
    DocumentPtr document;
    std::vector<MergeConflict> conflicts;
};

/// Makes the changes from `base` to `ours` in `theirs`, value by value, so that their comments and layout stay. Rows of
/// `tables` in arrays are matched by id. A conflict keeps their value, unless its path is in `keepOurs`. No document
/// may have a syntax error.
MergeResult mergeDocuments(const Document& base, const Document& ours, const DocumentPtr& theirs,
                           std::span<const TableSpec* const> tables, const std::set<JsonPath>& keepOurs = {});

} // namespace assay
