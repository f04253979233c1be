#include "playtest/dialogs.h"

#include "playtest/screen_layout.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr double dialogMargin = 8;

void addOffer(Overlay& overlay, const QRectF& area, const Game& game, int offer)
{
    const Content& content = game.content();
    const Id<WeaponKind> weapon = game.progress().offers()[static_cast<std::size_t>(offer)];
    const int tier = game.arena().tower().tierOf(weapon);
    const QString change = tier == 0                      ? "New"
                           : tier < content.arena.maxTier ? QString("Tier %1 → %2").arg(tier).arg(tier + 1)
                                                          : "Highest tier";
    const QString description = toQString(*content.weapons.description(weapon));
    overlay.card(area, offer == game.progress().cursor() ? theme::brass : theme::border);
    overlay.hotspots.push_back({area, PickOffer{offer}, description, rowOf(content.weapons, weapon)});

    QRectF rest = area.adjusted(8, 3, -8, -3);
    const bool isOneLine = rest.height() < 36;
    const QRectF first = takeTop(rest, 18, 0);
    const QRectF second = isOneLine ? first : takeTop(rest, 16, 2);
    overlay.text({first.topLeft(), QSizeF(22, 18)}, QString("[%1]").arg(offer + 1), {10, theme::faint});
    overlay.text(first.adjusted(21, 0, isOneLine ? -textWidth(change, 11) - 4 : 0, 0),
                 displayNameOf(content.weapons, weapon),
                 {.color = (*content.weapons.make(weapon, 1))->color, .isBold = true});
    overlay.text(second, change, {11, theme::text, (isOneLine ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter});
    if (!isOneLine)
        overlay.text(
            rest, description,
            {.pixelSize = 11, .color = theme::faint, .alignment = Qt::AlignLeft | Qt::AlignTop, .wraps = true});
}

} // namespace

void addCrate(Overlay& overlay, const QRectF& arena, const Game& game)
{
    constexpr double narrowestOffer = 140;
    constexpr double lineHeight = 24;
    const Progress& progress = game.progress();
    const int pending = progress.pendingLevelUps();
    if (pending == 0 || game.content().weapons.size() == 0)
        return;
    const QString title = pending == 1 ? "Weapon crate" : QString("%1 weapon crates").arg(pending);
    if (!progress.isCrateOpen()) {
        overlay.button(centredIn(arena, 210, arena.bottom() - 34, 28), title + "  [Space]", OpenCrate{});
        return;
    }
    // Side by side with their descriptions where there is room, and else as a list.
    const auto count = static_cast<int>(progress.offers().size());
    const bool isList = arena.width() < narrowestOffer * count;
    const double height = isList ? count * (lineHeight + 2) : 90;
    QRectF cards = centredIn(arena, isList ? 280 : 190.0 * count, arena.bottom() - height - lineHeight - 8,
                             height + lineHeight + 3);
    const QRectF heading = takeTop(cards, lineHeight, 3);
    overlay.fill(heading, theme::backdrop, 6, 0.85);
    overlay.text(heading.adjusted(8, 0, -88, 0), isList ? title : title + ": pick one",
                 {.color = theme::brass, .isBold = true});
    overlay.button(heading.adjusted(heading.width() - 86, 0, 0, 0), "Later [Esc]", CloseCrate{});
    for (int offer = 0; offer < count; ++offer)
        addOffer(overlay, isList ? takeTop(cards, lineHeight, 2) : columnOf(cards, offer, count, 6), game, offer);
}

void addNotices(Overlay& overlay, const QRectF& arena, const Game& game)
{
    constexpr std::size_t mostShown = 3;
    const std::span<const Diagnostic> notices = game.arena().notices();
    QRectF area = centredIn(arena, 520, arena.top() + dialogMargin, 56);
    for (const Diagnostic& notice : notices.last(std::min(notices.size(), mostShown))) {
        const std::string place = fmt::format("Switched off {}:{}: ", notice.where.file, notice.where.line);
        overlay.card(area, theme::danger);
        overlay.text(area.adjusted(10, 4, -10, -4),
                     toQString((notice.code == Code::Script ? place : "") + notice.message), {.wraps = true});
        area.translate(0, area.height() + 4);
    }
}

void addPausedMark(Overlay& overlay, const QRectF& arena)
{
    const QRectF area(arena.right() - 82, arena.top() + dialogMargin, 72, 22);
    overlay.fill(area, theme::brass, 11);
    overlay.text(area, "Paused", {11, theme::backdrop, Qt::AlignCenter, true});
}

void addReplayMark(Overlay& overlay, const QRectF& arena, const Timeline& timeline)
{
    const QRectF button(arena.right() - dialogMargin - 150, arena.top() + 20, 150, 24);
    overlay.button(button, timeline.hasFuture() ? "Replay: take over" : "Ended: take over", TakeOver{});
    if (const std::optional<Divergence>& divergence = timeline.divergence()) {
        const QRectF strip = button.translated(0, 26);
        overlay.fill(strip, theme::backdrop, 6, 0.85);
        overlay.text(strip, "Diverged by " + clockTime(divergence->tick), {11, theme::danger, Qt::AlignCenter});
    }
}

void addEnding(Overlay& overlay, const QRectF& area, const Game& game)
{
    constexpr double height = 176;
    const bool isWon = game.outcome() == Outcome::Won;
    const LifetimeStatistics& lifetime = game.economy().statistics;
    overlay.fill(area, theme::backdrop, 0, 0.55);
    const QRectF card = centredIn(area, 380, std::max(area.center().y() - height / 2, area.top()), height);
    overlay.card(card, isWon ? theme::brass : theme::danger);

    QRectF rest = card.adjusted(10, 12, -10, -12);
    overlay.text(takeTop(rest, 30, 2), isWon ? "The stars are aligned" : "The tower has fallen",
                 {20, isWon ? theme::brass : theme::danger, Qt::AlignCenter, true});
    overlay.text(
        takeTop(rest, 20, 10),
        QString(isWon ? "You won in %1, at wave %2 and level %3." : "It stood for %1, to wave %2 and level %3.")
            .arg(clockTime(game.tick()))
            .arg(game.arena().wave())
            .arg(game.progress().level()),
        {12, theme::faint, Qt::AlignCenter});
    const std::array<std::pair<const char*, std::int64_t>, 6> totals{{{"Dug", lifetime.cellsDug},
                                                                      {"Made", lifetime.crafts},
                                                                      {"Found", lifetime.discoveries},
                                                                      {"Trades", lifetime.trades},
                                                                      {"Kills", game.arena().kills()},
                                                                      {"Deaths", lifetime.deaths}}};
    const QRectF strip = takeTop(rest, 42, 14);
    int column = 0;
    for (const auto& [name, total] : totals) {
        QRectF cell = columnOf(strip, column++, totals.size(), 2);
        overlay.text(takeTop(cell, 24, 0), shortNumber(static_cast<double>(total)),
                     {15, theme::text, Qt::AlignCenter, true});
        overlay.text(cell, name, {11, theme::faint, Qt::AlignCenter});
    }
    overlay.button(centredIn(rest, 170, rest.top(), 32), "Play again  [Enter]", PlayAgain{});
}

} // namespace assay
