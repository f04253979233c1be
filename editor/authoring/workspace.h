#pragma once

#include "authoring/edit.h"
#include "authoring/project_state.h"
#include "io/safe_write.h"

#include <filesystem>
#include <map>

namespace assay {

struct OpenOptions {
    std::optional<Dialect> dialect;
    std::vector<std::filesystem::path> mods; ///< Later ones win.
    /// Leaves a folder with no project file uninferred, for `proposeSetup` to do that once.
    bool isForSetup = false;
};

/// A project folder that is open for editing, with any mods laid over it: its state now, and what is on disk.
class Workspace {
public:
    /// Fails only if there is nothing to work on. Problems with single files are in the state's diagnostics.
    static Result<Workspace> open(const std::filesystem::path& folder, const OpenOptions& options = {});

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folders.front().root(); }
    [[nodiscard]] const OpenOptions& options() const { return m_options; }
    /// With every mod applied.
    [[nodiscard]] const ProjectState& state() const { return m_state; }

    /// Where edits go: 0 is the project itself and N its Nth mod. At first it is the last.
    [[nodiscard]] std::size_t layer() const { return m_layer; }
    void setLayer(std::size_t layer);
    /// The data as that layer leaves it, which is what edits are stated against.
    [[nodiscard]] const CheckedProject& edited() const { return m_belowTop ? *m_belowTop : m_state.checked(); }
    [[nodiscard]] const Snapshot& snapshot() const { return edited().snapshot(); }
    /// Each file with its own text, and no mod applied. This is what changes and saves apply to.
    [[nodiscard]] const Snapshot& written() const { return m_written; }

    [[nodiscard]] Result<Change> plan(std::span<const Edit> edits) const;
    /// Returns the change that undoes it.
    Change apply(const Change& change);

    /// The files that differ from what was last read or saved.
    [[nodiscard]] std::vector<std::string> unsavedFiles() const;

    /// The file as it was last read or saved; null if it did not exist.
    [[nodiscard]] DocumentPtr savedDocument(const std::string& path) const;
    /// Records what the disk holds now, after another program has changed it.
    void noteOnDisk(const std::string& path, const DocumentPtr& document);
    [[nodiscard]] DocumentPtr currentDocument(const std::string& path) const;

    /// Writes all the unsaved files or none. One that another program has changed is a conflict, unless it is among
    /// `overwrite`. After a failure the edits are all still here.
    WriteOutcome save(std::span<const std::string> overwrite = {});

private:
    Workspace(std::vector<DiskFolder> folders, OpenOptions options, Snapshot written);

    std::vector<DiskFolder> m_folders; ///< By layer.
    OpenOptions m_options;
    Snapshot m_written;
    ProjectState m_state;
    std::size_t m_layer;
    std::optional<CheckedProject> m_belowTop;
    std::map<std::string, DocumentPtr> m_savedWhereUnsaved;
};

} // namespace assay
