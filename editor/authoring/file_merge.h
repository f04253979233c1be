#pragma once

#include "authoring/merge.h"

namespace assay {

struct FileMerge {
    std::string text; ///< With git's markers around each conflict, and everything else merged.
    bool isClean = true;
    std::vector<MergeConflict> conflicts; ///< Empty where only lines could be compared.
    std::string whyByLine;                ///< Why it was merged by line, if it was.
};

/// What stands in for the base of a file that both sides have added.
DocumentPtr emptyBaseFor(const Document& version);

struct TwoWayMerge {
    MergeResult kept;          ///< Each conflict is left as it was.
    DocumentPtr taken;         ///< Each conflict is settled for the side that comes in.
    bool keepsComments = true; ///< No comment that a side added or changed is lost where that side wins.
};

/// Makes the changes from `base` to `side` in `onto`.
TwoWayMerge mergeBothWays(const Document& base, const Document& side, const DocumentPtr& onto,
                          std::span<const TableSpec* const> tables);

/// Merges three versions of a file by row and field or, where one of them is not JSON, by line as git would. Fails only
/// if git is needed and cannot do it.
Result<FileMerge> mergeFile(const std::string& base, const std::string& ours, const std::string& theirs,
                            std::span<const TableSpec* const> tables);

} // namespace assay
