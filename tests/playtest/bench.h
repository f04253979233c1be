#pragma once

#include "support/bellhold.h"

#include "playtest/game_view.h"
#include "playtest/playtest_panel.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace assay::test {

/// The panel in a dock, beside a line edit that stands for a cell being edited.
struct Bench {
    QMainWindow window;
    QLineEdit* cell = new QLineEdit;
    QDockWidget* dock = new QDockWidget;
    PlaytestPanel* panel = new PlaytestPanel;
    GameView* view = nullptr;

    explicit Bench(std::shared_ptr<const Content> content = quietContent())
    {
        window.setCentralWidget(cell);
        dock->setWidget(panel);
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        panel->setContent(std::move(content));
        view = panel->findChild<GameView*>("playtestView");
        window.resize(700, 760);
        window.show();
        window.activateWindow();
        cell->setFocus();
        if (!view || !QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("these tests need a display with OpenGL");
    }

    [[nodiscard]] const Game& game() const { return *panel->game(); }

    [[nodiscard]] GameScreen& screen() const { return view->gameScreen(); }

    template <typename Control>
    [[nodiscard]] Control* control(const char* name) const
    {
        return panel->findChild<Control*>(name);
    }

    void press(const char* button) const { QTest::mouseClick(control<QToolButton>(button), Qt::LeftButton); }

    void trigger(const char* action) const { control<QAction>(action)->trigger(); }

    /// Where the first text on the view that contains `part` is; empty if there is none.
    [[nodiscard]] QRectF textArea(const QString& part) const
    {
        for (const Overlay& layer : {screen().dialogs(), screen().hud()}) {
            for (const Label& label : layer.labels) {
                if (label.text.contains(part))
                    return label.area;
            }
        }
        return {};
    }

    [[nodiscard]] bool shows(const QString& part) const { return !textArea(part).isEmpty(); }
    void clickText(const QString& part) const
    {
        if (!shows(part))
            throw std::runtime_error("the screen does not show " + part.toStdString());
        QTest::mouseClick(view, Qt::LeftButton, {}, textArea(part).center().toPoint());
    }

    /// Brings an enemy well inside the arena, and pauses.
    [[nodiscard]] QPoint walkIn(const std::string& enemy) const
    {
        const EntityId id = game().arena().world().nextId();
        (void)panel->session().apply(SpawnEnemy{enemy});
        for (int tick = 0; tick < 200; ++tick)
            panel->session().stepOnce();
        return screen().layout().camera.toScreen(game().arena().world().find<Body>(id)->position).toPoint();
    }

    [[nodiscard]] QColor colorAt(QPoint point) const
    {
        return view->grabFramebuffer().pixelColor(point * view->devicePixelRatio());
    }
};

} // namespace assay::test
