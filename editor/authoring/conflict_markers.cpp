#include "authoring/conflict_markers.h"

#include <algorithm>
#include <cstdint>

namespace assay {

std::optional<ConflictSides> splitAtConflictMarkers(std::string_view text)
{
    enum class Part : std::uint8_t { Common, Ours, Base, Theirs };
    Part part = Part::Common;
    ConflictSides sides;
    bool hasConflict = false;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (part == Part::Common && line.starts_with("<<<<<<<")) {
            part = Part::Ours;
            hasConflict = true;
        } else if (part == Part::Ours && line.starts_with("|||||||")) {
            part = Part::Base;
        } else if ((part == Part::Ours || part == Part::Base) && line.starts_with("=======")) {
            part = Part::Theirs;
        } else if (part == Part::Theirs && line.starts_with(">>>>>>>")) {
            part = Part::Common;
        } else {
            sides.ours += part == Part::Common || part == Part::Ours ? line : "";
            sides.theirs += part == Part::Common || part == Part::Theirs ? line : "";
        }
    }
    return hasConflict && part == Part::Common ? std::optional(sides) : std::nullopt;
}

} // namespace assay
