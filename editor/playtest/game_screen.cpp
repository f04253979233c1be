#include "playtest/game_screen.h"

#include "playtest/dialogs.h"
#include "playtest/key_bindings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace assay {

GameScreen::GameScreen(PlaySession& session) : m_session(session)
{
    connect(&session, &PlaySession::ticked, this, [this] {
        m_hitEffects.collect(game().arena());
        m_feedback.collect(game());
    });
    connect(&session, &PlaySession::restarted, this, [this] {
        m_hitEffects.clear();
        m_feedback.clear();
        m_selection = {};
    });
    connect(&session, &PlaySession::refused, this,
            [this](const QString& reason) { m_feedback.say(reason, theme::danger, game()); });
    connect(&session, &PlaySession::sceneStarted, this, &GameScreen::showScene);
}

ScreenLayout GameScreen::layout() const
{
    return ScreenLayout::fit(m_size, game().arena().size());
}

MineCamera GameScreen::mineCamera() const
{
    return MineCamera::following(game().mine(), layout().mine);
}

void GameScreen::drawArena(Frame& frame) const
{
    drawFrame(game(), frame);
    m_hitEffects.addFlashes(frame, game().arena());
}

void GameScreen::drawMine(Frame& frame) const
{
    const MineCamera camera = mineCamera();
    assay::drawMine(game(), camera, cellAt(m_pointer), frame);
    m_feedback.addChips(frame, camera, game());
}

Overlay GameScreen::hud() const
{
    const ScreenLayout parts = layout();
    Overlay overlay;
    m_hitEffects.addNumbers(overlay, parts, game().arena());
    m_feedback.addGains(overlay, mineCamera(), game());
    addStatusBar(overlay, parts.statusBar, game());
    addMinerBar(overlay, parts.minerBar, game());
    if (parts.towerPanel.isEmpty())
        addMeterLine(overlay, parts.arena, game());
    else
        addTowerPanel(overlay, parts.towerPanel, game());
    m_menu.add(overlay, parts.menu, game());
    return overlay;
}

Overlay GameScreen::dialogs() const
{
    const ScreenLayout parts = layout();
    Overlay overlay;
    if (game().outcome() != Outcome::Playing) {
        addEnding(overlay, parts.arena | QRectF(parts.mine.topLeft(), QSizeF(parts.mine.width(), parts.arena.height())),
                  game());
    } else {
        addEntityCard(overlay, parts, game().arena(), m_selection);
        // Text is drawn after all of a layer's shapes, so two cards must not share a place.
        if (overlay.labels.empty())
            addNotices(overlay, parts.arena, game());
        addCrate(overlay, parts.arena, game());
        m_feedback.addMessages(overlay, parts.mine, game());
        const std::optional<MineCell> cell = cellAt(m_pointer);
        addMineCaption(overlay, parts.mine, game(), cell ? describeCell(game(), *cell) : QString());
    }
    if (m_session.isWatchingReplay())
        addReplayMark(overlay, parts.arena, *m_session.timeline());
    else if (m_session.isPaused())
        addPausedMark(overlay, parts.arena);
    return overlay;
}

bool GameScreen::wantsKey(const QKeyEvent& event) const
{
    if (m_menu.isTypingCode && event.matches(QKeySequence::Paste))
        return true;
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    return (m_menu.isTypingCode && !event.text().isEmpty()) || headingOfKey(event.key()) != Heading::None ||
           actionOfKey(event.key(), game()).index() != 0;
}

void GameScreen::pressKey(const QKeyEvent& event)
{
    const Heading heading = headingOfKey(event.key());
    if (m_menu.isTypingCode && !event.text().isEmpty()) {
        typeIntoCode(event);
    } else if (heading == Heading::None) {
        const ClickAction action = actionOfKey(event.key(), game());
        if (!event.isAutoRepeat() || std::holds_alternative<MoveMenuCursor>(action))
            perform(action);
    } else if (!event.isAutoRepeat() && game().outcome() == Outcome::Playing) {
        m_heldHeadings.push_back(heading);
        act(Steer{heading});
    }
}

void GameScreen::releaseKey(const QKeyEvent& event)
{
    const auto held = std::ranges::find(m_heldHeadings, headingOfKey(event.key()));
    if (event.isAutoRepeat() || held == m_heldHeadings.end())
        return;
    m_heldHeadings.erase(held);
    if (game().outcome() == Outcome::Playing && !m_session.isWatchingReplay())
        act(Steer{m_heldHeadings.empty() ? Heading::None : m_heldHeadings.back()});
}

void GameScreen::releaseAllKeys()
{
    m_menu.isTypingCode = false;
    if (!std::exchange(m_heldHeadings, {}).empty() && game().outcome() == Outcome::Playing)
        act(Steer{Heading::None});
}

void GameScreen::typeIntoCode(const QKeyEvent& event)
{
    constexpr int longestCode = 200;
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        act(EnterCode{m_menu.code.toStdString()});
    else if (event.key() == Qt::Key_Escape)
        m_menu.isTypingCode = false;
    else if (event.key() == Qt::Key_Backspace)
        m_menu.code.chop(1);
    else if (event.matches(QKeySequence::Paste))
        m_menu.code += QGuiApplication::clipboard()->text().simplified();
    else if (event.text().front().isPrint())
        m_menu.code += event.text();
    m_menu.code.truncate(longestCode);
}

std::optional<Hotspot> GameScreen::hotspotAt(QPointF point) const
{
    for (const auto layer : {&GameScreen::dialogs, &GameScreen::hud}) {
        const Overlay overlay = (this->*layer)();
        if (const Hotspot* spot = overlay.hotspotAt(point))
            return *spot;
    }
    return std::nullopt;
}

std::optional<MineCell> GameScreen::cellAt(std::optional<QPointF> point) const
{
    if (!point || !layout().mine.contains(*point) || !game().mine().terrain().contains(mineCamera().cellAt(*point)))
        return std::nullopt;
    return mineCamera().cellAt(*point);
}

bool GameScreen::pointAt(std::optional<QPointF> point)
{
    m_pointer = point;
    const std::optional<Hotspot> spot = point ? hotspotAt(*point) : std::nullopt;
    if (!spot)
        return false;
    if (spot->card)
        m_menu.pointAt(*spot->card);
    // Merely pointing must not cut off the future of a game that has been rewound.
    const auto* pick = std::get_if<PickOffer>(std::get_if<Command>(&spot->action));
    if (pick && pick->offer != game().progress().cursor() && !m_session.timeline()->hasFuture())
        act(MoveCrateCursor{pick->offer - game().progress().cursor()});
    return spot->action.index() != 0;
}

void GameScreen::click(QPointF point)
{
    m_menu.isTypingCode = false;
    if (const std::optional<Hotspot> spot = hotspotAt(point)) {
        if (spot->card)
            m_menu.pointAt(*spot->card);
        perform(spot->action);
        // Whoever clicks their way to the code page is about to type, and those keys must not play the game.
        if (std::holds_alternative<MenuPage>(spot->action) && m_menu.page() == MenuPage::Code)
            act(TypeCode{});
    } else if (const std::optional<MineCell> cell = cellAt(point)) {
        act(GoTo{*cell});
    } else {
        selectAt(point);
    }
}

void GameScreen::selectAt(QPointF point)
{
    constexpr double slackPixels = 8;
    const ScreenLayout parts = layout();
    m_selection = parts.arena.contains(point)
                      ? selectionAt(game().arena(), parts.camera.toWorld(point), slackPixels / parts.camera.scale)
                      : Selection();
}

void GameScreen::showRowAt(QPointF point)
{
    const EconomyContent& content = game().content().economy;
    if (const std::optional<Hotspot> spot = hotspotAt(point)) {
        if (!spot->row.address.isEmpty())
            act(spot->row);
    } else if (const std::optional<MineCell> cell = cellAt(point); cell && !cell->isOnSurface()) {
        const Id<Material> rock = game().mine().terrain().materialAt(*cell);
        act(rock ? rowOf(content.materials, rock) : rowOf(content.layers, content.layerAt(cell->depth)));
    } else {
        selectAt(point);
        if (const std::optional<ShowRow> row = rowOfSelection(game().arena(), m_selection))
            act(*row);
    }
}

void GameScreen::scrollMenu(int rows)
{
    m_menu.scroll(rows, layout().menu, game());
}

QString GameScreen::tipAt(QPointF point) const
{
    return hotspotAt(point).value_or(Hotspot()).tip;
}

void GameScreen::showScene(const QString& table, const QString& id)
{
    const RowSet<Recipe>& recipes = game().content().economy.recipes;
    if (table == toQString(Recipe::table))
        m_menu.showPage(pageOf(recipes[recipes.idOf(id.toStdString())].product.category));
    else if (table == toQString(Tool::table))
        m_menu.showPage(MenuPage::Tools);
    else if (table == toQString(Material::table))
        m_menu.showPage(MenuPage::Stock);
    else if (table == toQString(WeaponKind::table) || table == toQString(TowerModKind::table))
        m_menu.showPage(MenuPage::Tower);
    m_menu.moveCursorTo({table + '/' + toQString(escapeStep(id.toStdString()))}, layout().menu, game());
}

void GameScreen::perform(const ClickAction& action)
{
    std::visit([this](const auto& one) { this->act(one); }, action);
}

void GameScreen::act(const Command& command)
{
    // A refusal comes back as a message.
    if (m_session.apply(command) && std::holds_alternative<EnterCode>(command)) {
        m_menu.code.clear();
        m_menu.isTypingCode = false;
    }
}

void GameScreen::act(UseMenuCard /*action*/)
{
    if (m_menu.page() == MenuPage::Code)
        act(TypeCode{});
    else if (const std::optional<Command> command = m_menu.command(game()))
        act(*command);
}

void GameScreen::act(TypeCode /*action*/)
{
    releaseAllKeys();
    m_menu.isTypingCode = true;
}

} // namespace assay
