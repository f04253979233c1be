#pragma once

#include "base/diagnostic.h"
#include "project/table.h"
#include "json/node.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// A problem in one file, by byte offsets. Unlike a Diagnostic it holds nothing that an edit elsewhere could outdate,
/// so it can be carried from one snapshot to the next.
struct Finding {
    Code code = Code::Schema;
    Severity severity = Severity::Error;
    ByteRange at;
    ByteRange subject; ///< The text that the finding follows from. An edit there calls for a new check.
    std::string message;
    std::string missingField;              ///< A required field, which the row may yet inherit.
    std::optional<TableIndex> brokenTable; ///< Why a reference is unchecked.
};

using Findings = std::vector<Finding>;

} // namespace assay
