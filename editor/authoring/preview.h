#pragma once

#include "authoring/edit.h"

namespace assay {

/// One line of a preview. An empty side is a value that is not there.
struct CellChange {
    std::string address;
    std::string before;
    std::string after;
};

struct PlannedEdits {
    std::vector<Edit> edits;
    std::vector<CellChange> preview;
};

/// For a SetField or a RemoveField.
CellChange previewOf(const Snapshot& snapshot, const Edit& edit);

} // namespace assay
