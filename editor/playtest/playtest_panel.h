#pragma once

#include "playtest/session.h"

#include <QWidget>

class QLabel;

namespace assay {

/// The game with its controls, for a dock. Where there is no OpenGL it says so, and the game runs unseen.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPanel(QWidget* parent = nullptr);
    ~PlaytestPanel() override;

    /// Makes the OpenGL view, which the first content would do anyway. In a window that is already up, Qt then has to
    /// make that window anew.
    void prepareView();

    /// Takes effect between two ticks, and takes down the banner.
    void setContent(std::shared_ptr<const Content> content);

    /// Keeps the last good content running, and says why in a banner. `reason` is shown as plain text.
    void showStale(const QString& reason, bool isOfAnotherProject = false);

    /// Whether `testRow` takes the rows of this table.
    [[nodiscard]] static bool canTestRows(const QString& table);

    /// Starts a new run with a scene that holds the row, such as a recipe under way or a tool in hand. It fails if the
    /// last good content has no such row.
    Result<> testRow(const QString& table, const QString& id);

    /// Null until there has been content.
    [[nodiscard]] const Game* game() const { return m_session.game(); }
    PlaySession& session() { return m_session; }

Q_SIGNALS:
    /// The user asks to see a row, such as "enemies/blob" or "balance/tower".
    void rowRequested(const QString& address);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeView();

    PlaySession m_session;
    QLabel* m_banner;
    QWidget* m_view = nullptr;
};

} // namespace assay
