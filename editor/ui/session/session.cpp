#include "ui/session/session.h"

#include "ui/text.h"

#include <QUndoCommand>

namespace assay::ui {

/// Holds the change that crosses the step in whichever direction is next.
class Session::Step : public QUndoCommand {
public:
    Step(Session& session, QString summary, std::string address, Change change)
        : m_session(session), m_address(std::move(address)), m_change(std::move(change))
    {
        // What follows the line break is for the Undo menu item, and must not hold a user's & or run long.
        setText(summary.replace('\n', ' ') + '\n' + Session::tr("Edit"));
    }

    void undo() override { cross(); }
    void redo() override { cross(); }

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
    bool m_wasDone = false;
};

void Session::open(Workspace workspace)
{
    m_history.clear();
    m_workspace = std::move(workspace);
    publish();
    Q_EMIT opened();
}

bool Session::edit(const QString& summary, const std::string& address, const Result<Edit>& edit)
{
    return change(summary, address, edit ? m_workspace->plan({&*edit, 1}) : edit.failure());
}

bool Session::change(const QString& summary, const std::string& address, const Result<Change>& change)
{
    if (!change)
        Q_EMIT refused(qt(change.error()));
    else if (!change->empty())
        m_history.push(new Step(*this, summary, address, *change));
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
    m_project = std::make_shared<ShownProject>(*m_workspace, m_lastSaved->withMods(m_workspace->layer()));
}

Change Session::apply(const Change& change)
{
    Change inverse = m_workspace->apply(change);
    publish();
    Q_EMIT changed();
    return inverse;
}

void Session::setLayer(std::size_t layer)
{
    m_workspace->setLayer(layer);
    publish();
    Q_EMIT changed();
}

WriteOutcome Session::save(std::span<const std::string> overwrite)
{
    WriteOutcome outcome = m_workspace->save(overwrite);
    if (!outcome.failure) {
        m_history.setClean();
        publish();
        Q_EMIT changed();
    }
    Q_EMIT saved();
    return outcome;
}

} // namespace assay::ui
