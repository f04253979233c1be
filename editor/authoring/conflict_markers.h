#pragma once

#include <optional>
#include <string>

namespace assay {

/// The two texts that a file with git's conflict markers stands for.
struct ConflictSides {
    std::string ours;
    std::string theirs;
};

/// Nothing if the text has no markers, or they are not in their order.
std::optional<ConflictSides> splitAtConflictMarkers(std::string_view text);

} // namespace assay
