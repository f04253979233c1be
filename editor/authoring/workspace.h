#pragma once

#include "authoring/edit.h"
#include "authoring/project_state.h"
#include "io/safe_write.h"

#include <filesystem>
#include <map>

namespace assay {

struct OpenOptions {
    std::optional<Dialect> dialect;
};

/// A project folder that is open for editing: its state now, and what is on disk.
class Workspace {
public:
    /// Fails only if there is nothing to work on. Problems with single files are in the state's diagnostics.
    static Result<Workspace> open(const std::filesystem::path& folder, const OpenOptions& options = {});

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder.root(); }
    [[nodiscard]] const ProjectState& state() const { return m_state; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_state.snapshot(); }

    [[nodiscard]] Result<Change> plan(std::span<const Edit> edits) const;
    /// Returns the change that undoes it.
    Change apply(const Change& change);

    /// The files that differ from what was last read or saved.
    [[nodiscard]] std::vector<std::string> unsavedFiles() const;
    /// The file as it was last read or saved; null if it did not exist.
    [[nodiscard]] DocumentPtr savedDocument(const std::string& path) const;

    enum class OnConflict : std::uint8_t { Refuse, Overwrite };

    /// Writes the unsaved files. After a failure the edits are all still here.
    WriteOutcome save(OnConflict onConflict = OnConflict::Refuse);

private:
    Workspace(DiskFolder folder, ProjectState state) : m_folder(std::move(folder)), m_state(std::move(state)) {}

    [[nodiscard]] DocumentPtr currentDocument(const std::string& path) const;

    DiskFolder m_folder;
    ProjectState m_state;
    std::map<std::string, DocumentPtr> m_savedWhereUnsaved;
};

} // namespace assay
