#include "ui/window/playtest_link.h"

#include "ui/cells/cell_delegate.h"
#include "ui/text.h"

#include <QAction>

namespace assay::ui {

void linkPlaytest(Session& session, PlaytestPanel& playtest)
{
    struct Given {
        std::shared_ptr<const Content> content;
        std::filesystem::path folder; ///< Of the last that could be played.
    };
    const auto update = [&session, &playtest, given = std::make_shared<Given>()] {
        const ProjectState& state = session.workspace()->state();
        const std::filesystem::path& folder = session.workspace()->folder();
        // Saving, or choosing another layer, changes nothing that the game reads.
        if (std::exchange(given->content, state.content()) == state.content() && state.content())
            return;
        // Reading the same project again is one more change of data, but another project is another game.
        const bool isAnother = !given->folder.empty() && given->folder != folder;
        if (state.content()) {
            playtest.setContent(state.content());
            given->folder = folder;
            if (isAnother)
                playtest.session().restart();
        } else if (state.gameData()) {
            playtest.showStale(qt(whyUnplayable(*state.gameData(), state.game())), isAnother);
        }
    };
    QObject::connect(&session, &Session::changed, &playtest, update);
    QObject::connect(&session, &Session::opened, &playtest, update);
    QObject::connect(&playtest, &PlaytestPanel::rowRequested, &session, [&session](const QString& address) {
        if (const auto cell = session.project()->cellAt(address.toStdString()))
            Q_EMIT session.cellRequested(*cell, true);
    });
}

void offerRowTests(Session& session, PlaytestPanel& playtest, GridView& grid)
{
    const QString table = qt(grid.grid().table().name());
    if (!session.project()->state().gameData() || !PlaytestPanel::canTestRows(table))
        return;
    // The key works from the inspector too. Only the grid in the current tab hears it.
    grid.addAction(GridView::tr("Test this row"), Qt::CTRL | Qt::Key_T, &grid, [&session, &playtest, &grid, table] {
        const auto cell = grid.findChild<CellDelegate*>()->finishEditing() ? grid.currentCell() : std::nullopt;
        if (!cell)
            return;
        playtest.parentWidget()->show();
        playtest.parentWidget()->raise();
        if (const auto started = playtest.testRow(table, qt(grid.grid().table().id(cell->row.row))); !started)
            Q_EMIT session.noticed(qt(started.error()));
    });
}

} // namespace assay::ui
