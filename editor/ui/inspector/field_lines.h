#pragma once

#include "ui/cells/cell_info.h"

namespace assay::ui {

/// One line of the inspector.
struct FieldLine {
    CellInfo info; ///< For a line that adds, that of the entry which it would add.
    bool isAdder = false;
    bool isElement = false;
    bool hasOwnKey = false; ///< The key is the user's to choose, as in a map, and not the name of a field.
    bool hasReferenceKey = false;

    [[nodiscard]] bool hasLinesBeneath() const { return !isAdder && info.isContainer(); }
    [[nodiscard]] bool isRemovable() const
    {
        return !isAdder && !info.cell.field.empty() && (info.isOwn() || isElement || hasOwnKey);
    }
};

/// The lines for what a container holds and could hold. A list or map ends with a line that adds to it.
std::vector<FieldLine> linesFor(const ShownProject& project, const CellInfo& container,
                                const std::optional<std::string>& extraField = std::nullopt);

} // namespace assay::ui
