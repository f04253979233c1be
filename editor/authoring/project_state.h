#pragma once

#include "check/checked_project.h"
#include "data/data_registry.h"
#include "rules/rules.h"

#include <memory>
#include <optional>

namespace assay {

/// A snapshot with every check done: the generic ones and, if the project names a game, that game's own.
class ProjectState {
public:
    explicit ProjectState(Snapshot snapshot, const ProjectState* previous = nullptr);

    [[nodiscard]] const CheckedProject& checked() const { return m_checked; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_checked.snapshot(); }
    /// In the order of files and lines, less what the project ignores.
    [[nodiscard]] const Diagnostics& diagnostics() const
    {
        return m_data || m_isFiltered ? m_diagnostics : m_checked.diagnostics();
    }

    /// Null unless the project names a game.
    [[nodiscard]] const DataRegistry* gameData() const { return m_data ? &*m_data : nullptr; }
    /// What the playtest runs; null without a game, or while the data has errors.
    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return m_game.content; }
    /// All that the game's own checks gave; empty without a game.
    [[nodiscard]] const CheckedContent& game() const { return m_game; }

private:
    CheckedProject m_checked;
    std::optional<DataRegistry> m_data;
    CheckedContent m_game;
    bool m_isFiltered = false;
    Diagnostics m_diagnostics;
};

/// Why the checks cannot vouch for an edit of the row at `address`, if they cannot: the project file or the table's
/// schema is faulty, or the edit adds a reference into a table that cannot be read.
std::optional<std::string> whyUnchecked(const ProjectState& before, const ProjectState& after,
                                        std::string_view address);

/// The errors in `after` that have no counterpart in `before`, wherever an edit has moved that to.
Diagnostics newErrors(const Diagnostics& before, const Diagnostics& after);

} // namespace assay
