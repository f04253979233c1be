#pragma once

#include "authoring/reconcile.h"
#include "ui/session/shown_project.h"

#include <QObject>
#include <QUndoStack>

namespace assay::ui {

/// Edits in a row that carry the same one, such as those of one drag of a slider, are one step of the history.
enum class Gesture : std::uint64_t { None };
Gesture newGesture();

/// The open project and its one undo history. Panels show what it holds, ask it for edits, and reach each other only
/// through its signals.
class Session : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Replaces the open project, and forgets the history.
    void open(Workspace workspace);

    /// Null until a project is open.
    [[nodiscard]] ShownProjectPtr project() const { return m_project; }
    [[nodiscard]] const Workspace* workspace() const { return m_workspace ? &*m_workspace : nullptr; }
    QUndoStack& history() { return m_history; }

    /// Makes the edit as one step of the history, or announces why not. Undoing it shows `address` again.
    bool edit(const QString& summary, const std::string& address, const Result<Edit>& edit,
              Gesture gesture = Gesture::None);

    /// The same for a change that is planned already.
    bool change(const QString& summary, const std::string& address, const Result<Change>& change,
                Gesture gesture = Gesture::None);
    /// Makes the change that merges `files` in, and records their versions as what the disk now holds.
    void takeFromDisk(const QString& summary, const Change& change, std::span<const FileVersions> files);
    /// For when something that the checks read, but the project does not hold, has changed.
    void checkAgain() { apply({}); }

    /// What a check in the background has found. It stands among the project's diagnostics until the next call.
    void setFindings(Diagnostics findings);

    /// Where the user's own settings for this project are kept.
    [[nodiscard]] QString settingsGroup() const;

    void setLayer(std::size_t layer);
    [[nodiscard]] bool hasUnsavedEdits() const { return m_workspace && !m_workspace->unsavedFiles().empty(); }
    WriteOutcome save(std::span<const std::string> overwrite);

Q_SIGNALS:
    /// Another project, or the same one read again. Tables and rows may all be different.
    void opened();
    /// An edit has added, removed or renamed tables, so that an index may mean another. `changed` follows.
    void rearranged();
    /// The same tables, with other rows or values.
    void changed();
    /// The same project has other diagnostics, and pointers to the old ones are void.
    void findingsChanged();
    void saved();
    void refused(const QString& reason);
    /// Something that the user should know, but need not answer.
    void noticed(const QString& news);

    /// The user is now at this cell of a grid.
    void cellChosen(const assay::ui::Cell& cell);
    void nothingChosen();
    /// Bring this into view and, with `takeFocus`, put the keyboard there.
    void cellRequested(const assay::ui::Cell& cell, bool takeFocus);
    void tableRequested(assay::TableIndex table);
    /// Show a tab that is not a table. What `subject` means is up to that kind of view, and it may be empty.
    void viewRequested(const QString& kind, const QString& subject);
    /// Show this place in a file's text.
    void locationRequested(const assay::Location& where);
    /// The user wants to edit a value that a grid's cell is too small for.
    void inspectorRequested(const assay::ui::Cell& cell);

private:
    class Step;
    Change apply(const Change& change);
    void publish();

    std::optional<Workspace> m_workspace;
    std::optional<Snapshot> m_lastSaved; ///< Without mods applied.
    Diagnostics m_findings;
    std::shared_ptr<ShownProject> m_project;
    QUndoStack m_history;
};

} // namespace assay::ui
