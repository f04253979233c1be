#pragma once

#include "authoring/workspace.h"
#include "project/references.h"

#include <map>
#include <memory>

namespace assay::ui {

/// A value in a row, or the place for one.
struct Cell {
    RowRef row;
    JsonPath field;
    bool isKey = false; ///< The key that the value stands under, not the value.

    bool operator==(const Cell&) const = default;
};

/// The project at one moment, with the look-ups that panels need. A model keeps the one that its rows came from until
/// it has told its view of the next, so it never reads a row that has gone.
class ShownProject {
public:
    ShownProject(const Workspace& workspace, Snapshot lastSaved, const Diagnostics& findings);

    /// Adds what slower checks have found to the diagnostics, in place of what they had found before.
    void setFindings(const Diagnostics& findings);

    [[nodiscard]] const CheckedProject& checked() const { return m_edited; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_edited.snapshot(); }
    [[nodiscard]] const Table& table(TableIndex index) const { return snapshot().table(index); }
    /// The project as it was when nothing was unsaved. Its tables may have other indexes.
    [[nodiscard]] const Snapshot& lastSaved() const { return m_lastSaved; }
    [[nodiscard]] const ProjectState& state() const { return m_state; }
    [[nodiscard]] const Diagnostics& diagnostics() const
    {
        return m_withFindings ? *m_withFindings : m_state.diagnostics();
    }

    [[nodiscard]] const ReferenceFinder& references(TableIndex table) const;

    [[nodiscard]] std::string addressOf(const Cell& cell) const;
    /// The cell at an address, if it names a row that exists.
    [[nodiscard]] std::optional<Cell> cellAt(std::string_view address) const;
    [[nodiscard]] std::optional<Cell> cellOf(const Diagnostic& problem) const;

    /// Whether the cell differs from what it was when nothing was unsaved.
    [[nodiscard]] bool isChanged(const Cell& cell) const;

    /// The problems at an address or beneath it.
    [[nodiscard]] std::vector<const Diagnostic*> problemsAt(const std::string& address) const;

private:
    ProjectState m_state;
    CheckedProject m_edited;
    Snapshot m_lastSaved;
    std::optional<Diagnostics> m_withFindings;
    std::vector<const Diagnostic*> m_problemsByAddress;
    mutable std::map<TableIndex, ReferenceFinder> m_finders;
};

using ShownProjectPtr = std::shared_ptr<const ShownProject>;

/// The worst of them, if there are any.
std::optional<Severity> worstOf(std::span<const Diagnostic* const> problems);

} // namespace assay::ui
