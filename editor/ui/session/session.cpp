#include "ui/session/session.h"

#include "authoring/file_versions.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"

#include <QApplication>
#include <QUndoCommand>

namespace assay::ui {
namespace {

bool haveSameTables(const ProjectSpec& one, const ProjectSpec& other)
{
    const auto identity = [](const TableSpec& table) { return std::tie(table.name, table.kind); };
    return &one == &other || std::ranges::equal(one.tables, other.tables, {}, identity, identity);
}

/// One cell's worth, which is checked again in a moment however large its file.
bool isSmallChange(const Snapshot& written, const Change& change)
{
    constexpr std::size_t mostBytes = 4096;
    if (change.size() != 1 || change.front().splices.size() != 1)
        return change.empty();
    const Splice& splice = change.front().splices.front();
    const auto file = written.findFile(change.front().path);
    const bool bearsOnAll =
        change.front().path == projectFileName || (file && written.file(*file).role == FileRole::Schema);
    return !bearsOnAll && splice.range.size() + splice.replacement.size() < mostBytes;
}

/// Works on a copy, since the window goes on painting the workspace meanwhile.
template <typename Work>
auto changeOnWorker(Workspace& workspace, const QString& title, const Work& work)
{
    Workspace copy = workspace;
    auto result = runWithProgress(
        QApplication::activeWindow(), title, [&](Progress&) { return work(copy); }, Cancel::Never);
    workspace = std::move(copy);
    return std::move(*result);
}

/// One change that does what `first` and then `second` would do to the workspace's files.
Change joined(const Workspace& workspace, const Change& first, const Change& second)
{
    const auto textAt = [&](const std::string& path) { return textOf(workspace.currentDocument(path)); };
    std::map<std::string, std::pair<std::string, bool>> results;
    for (const Change* change : {&first, &second}) {
        for (const FileChange& file : *change) {
            auto& [text, exists] = results.try_emplace(file.path, textAt(file.path), true).first->second;
            text = applySplices(text, file.splices);
            exists = file.existsAfter;
        }
    }
    Change both;
    for (const auto& [path, result] : results) {
        const auto& [text, exists] = result;
        if (text != textAt(path) || exists != (workspace.currentDocument(path) != nullptr))
            both.push_back({path, {differenceBetween(textAt(path), text)}, exists});
    }
    return both;
}

} // namespace

Gesture newGesture()
{
    static std::uint64_t last = 0;
    return Gesture{++last};
}

/// Holds the change that crosses the step in whichever direction is next.
class Session::Step : public QUndoCommand {
public:
    Step(Session& session, QString summary, std::string address, Change change, Gesture gesture = Gesture::None)
        : m_session(session), m_address(std::move(address)), m_change(std::move(change)), m_gesture(gesture)
    {
        // What follows the line break is for the Undo menu item, and must not hold a user's & or run long.
        setText(summary.replace('\n', ' ') + '\n' + Session::tr("Edit"));
    }

    void undo() override { cross(); }
    void redo() override { cross(); }

    [[nodiscard]] int id() const override { return m_gesture == Gesture::None ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& later = static_cast<const Step&>(*command);
        if (later.m_gesture != m_gesture)
            return false;
        m_change = joined(*m_session.workspace(), later.m_change, m_change);
        setText(later.text() + '\n' + later.actionText());
        setObsolete(m_change.empty());
        return true;
    }

private:
    void cross()
    {
        m_change = m_session.apply(m_change);
        // The first time, the user is looking at the cell already.
        if (const auto cell = std::exchange(m_wasDone, true) ? m_session.project()->cellAt(m_address) : std::nullopt)
            Q_EMIT m_session.cellRequested(*cell, false);
    }

    Session& m_session;
    std::string m_address;
    Change m_change;
    Gesture m_gesture;
    bool m_wasDone = false;
};

void Session::open(Workspace workspace)
{
    m_history.clear();
    m_findings.clear();
    m_workspace = std::move(workspace);
    publish();
    Q_EMIT opened();
}

bool Session::edit(const QString& summary, const std::string& address, const Result<Edit>& edit, Gesture gesture)
{
    return change(summary, address, edit ? m_workspace->plan({&*edit, 1}) : edit.failure(), gesture);
}

bool Session::change(const QString& summary, const std::string& address, const Result<Change>& change, Gesture gesture)
{
    if (!change)
        Q_EMIT refused(qt(change.error()));
    else if (!change->empty())
        m_history.push(new Step(*this, summary, address, *change, gesture));
    return change.ok();
}

void Session::takeFromDisk(const QString& summary, const Change& change, std::span<const FileVersions> files)
{
    for (const FileVersions& file : files)
        m_workspace->noteOnDisk(file.path, file.theirs);
    if (change.empty())
        checkAgain();
    else
        m_history.push(new Step(*this, summary, {}, change));
}

QString Session::settingsGroup() const
{
    return "projects/" + qt(m_workspace->folder().string()).toUtf8().toPercentEncoding();
}

void Session::publish()
{
    if (!hasUnsavedEdits())
        m_lastSaved = m_workspace->written();
    m_project = std::make_shared<ShownProject>(*m_workspace, m_lastSaved->withMods(m_workspace->layer()), m_findings);
}

Change Session::apply(const Change& change)
{
    const ShownProjectPtr before = m_project;
    const auto work = [&](Workspace& workspace) { return workspace.apply(change); };
    Change inverse = isSmallChange(m_workspace->written(), change) ? work(*m_workspace)
                                                                   : changeOnWorker(*m_workspace, tr("Checking"), work);
    publish();
    if (!haveSameTables(before->snapshot().spec(), m_project->snapshot().spec()))
        Q_EMIT rearranged();
    Q_EMIT changed();
    return inverse;
}

void Session::setFindings(Diagnostics findings)
{
    if (findings == m_findings)
        return;
    m_findings = std::move(findings);
    // In place, since a cell's open editor holds only for the project that it was opened on.
    m_project->setFindings(m_findings);
    Q_EMIT findingsChanged();
}

void Session::setLayer(std::size_t layer)
{
    m_workspace->setLayer(layer);
    publish();
    Q_EMIT changed();
}

WriteOutcome Session::save(std::span<const std::string> overwrite)
{
    WriteOutcome outcome =
        changeOnWorker(*m_workspace, tr("Saving"), [&](Workspace& workspace) { return workspace.save(overwrite); });
    if (!outcome.failure) {
        m_history.setClean();
        publish();
        Q_EMIT changed();
    }
    Q_EMIT saved();
    return outcome;
}

} // namespace assay::ui
