#include "playtest/hud.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr double screenMargin = 10;
constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

/// One of `count` equal parts of `area`, side by side.
QRectF columnOf(const QRectF& area, int index, int count, double gap)
{
    const double width = (area.width() - gap * (count - 1)) / count;
    return {area.left() + index * (width + gap), area.top(), width, area.height()};
}

void addGauge(Overlay& overlay, const QRectF& area, const QString& name, const QString& value, double share,
              Color color)
{
    const QRectF line(area.topLeft(), QSizeF(area.width(), 20));
    const double nameWidth = std::min(76.0, area.width() / 2);
    overlay.text(line.adjusted(0, 0, nameWidth - area.width(), 0), name, {.pixelSize = 13, .isBold = true});
    overlay.text(line.adjusted(nameWidth, 0, 0, 0), value,
                 {.pixelSize = 11, .color = theme::faint, .alignment = alignedRight});
    overlay.bar({area.left(), line.bottom() + 3, area.width(), 6}, share, color);
}

struct LoadoutLine {
    QString name;
    int tier;
    Color color;
    std::optional<double> damageShare;
    ShowRow row;
};

std::vector<LoadoutLine> loadoutLines(const Game& game)
{
    const Content& content = game.content();
    const Tower& tower = game.arena().tower();
    const double total = tower.hitMeter.total() + tower.overTimeMeter.total();
    std::vector<LoadoutLine> lines;
    for (const auto& [id, tier] : tower.loadout) {
        const double damage = tower.tallies[id.index()].damage;
        lines.push_back({displayNameOf(content.weapons, id), tier, (*content.weapons.make(id, tier))->color,
                         damage > 0 ? std::optional(damage / total) : std::nullopt, rowOf(content.weapons, id)});
    }
    for (const auto& [id, tier] : tower.mods) {
        lines.push_back({displayNameOf(content.towerMods, id), tier, (*content.towerMods.make(id, tier))->color,
                         std::nullopt, rowOf(content.towerMods, id)});
    }
    return lines;
}

void addLoadoutLine(Overlay& overlay, const QRectF& area, const LoadoutLine& line)
{
    overlay.fill(area, theme::floor, 5);
    if (line.damageShare) {
        overlay.fill({area.topLeft(), QSizeF(area.width() * *line.damageShare, area.height())}, line.color, 5, 0.16);
        overlay.text(area.adjusted(0, 0, -6, 0), QString("%1%").arg(qRound(100 * *line.damageShare)),
                     {.pixelSize = 10, .color = theme::faint, .alignment = alignedRight});
    }
    const QRectF badge(area.left() + 3, area.center().y() - 8, 18, 16);
    overlay.fill(badge, line.color, 4);
    overlay.text(badge, QString::number(line.tier), {10, theme::backdrop, Qt::AlignCenter, true});
    overlay.text(area.adjusted(27, 0, line.damageShare ? -34 : -4, 0), line.name, {.pixelSize = 11});
    overlay.hotspots.push_back({area, line.row});
}

void addLoadout(Overlay& overlay, const QRectF& area, const std::vector<LoadoutLine>& lines)
{
    constexpr double lineHeight = 22;
    constexpr double gap = 4;
    const int columns = std::max(1, static_cast<int>(area.width() / 150));
    const int room = columns * static_cast<int>((area.height() + gap) / (lineHeight + gap));
    const auto count = static_cast<int>(lines.size());
    for (int index = 0; index < std::min(count, room); ++index) {
        const int row = index / columns;
        const QRectF strip(area.left(), area.top() + row * (lineHeight + gap), area.width(), lineHeight);
        const QRectF cell = columnOf(strip, index % columns, columns, 6);
        if (index == room - 1 && count > room)
            overlay.text(cell, QString("and %1 more").arg(count - index), {11, theme::faint, Qt::AlignCenter});
        else
            addLoadoutLine(overlay, cell, lines[static_cast<std::size_t>(index)]);
    }
}

void addOffer(Overlay& overlay, const QRectF& area, const Game& game, int offer)
{
    const Content& content = game.content();
    const Id<WeaponKind> weapon = game.progress().offers()[static_cast<std::size_t>(offer)];
    const Color color = (*content.weapons.make(weapon, 1))->color;
    const int tier = game.arena().tower().tierOf(weapon);
    const QString change = tier == 0                      ? "New"
                           : tier < content.arena.maxTier ? QString("Tier %1 → %2").arg(tier).arg(tier + 1)
                                                          : "Highest tier";
    overlay.card(area, offer == game.progress().cursor() ? theme::brass : theme::border);
    overlay.hotspots.push_back({area, PickOffer{offer}});

    const QRectF inner = area.adjusted(9, 7, -9, -5);
    overlay.text({inner.left(), inner.top(), inner.width(), 18}, displayNameOf(content.weapons, weapon),
                 {.pixelSize = area.width() < 130 ? 11 : 13, .color = color, .isBold = true});
    const QRectF second(inner.left(), inner.top() + 18, inner.width(), 16);
    overlay.text(second, change, {.pixelSize = 11});
    overlay.text(second, QString("[%1]").arg(offer + 1), {10, theme::faint, alignedRight});
    overlay.text(inner.adjusted(0, 37, 0, 0), toQString(*content.weapons.description(weapon)),
                 {.pixelSize = 11, .color = theme::faint, .alignment = Qt::AlignLeft | Qt::AlignTop, .wraps = true});
}

QRectF centredIn(const QRectF& area, double width, double top, double height)
{
    width = std::min(width, area.width() - 2 * screenMargin);
    return {std::round(area.center().x() - width / 2), std::round(top), width, height};
}

} // namespace

ScreenLayout ScreenLayout::fit(QSizeF screen, Vec2 arenaSize)
{
    constexpr double barHeight = 40;
    constexpr double panelHeight = 104;
    constexpr double panelWidth = 220;
    const QRectF inner = QRectF({0, 0}, screen).adjusted(screenMargin, screenMargin - 4, -screenMargin, -screenMargin);
    const auto scaleWithin = [&](double width, double height) {
        return std::max(std::min(width / arenaSize.x, (height - barHeight) / arenaSize.y), 1e-6);
    };
    const double scaleAbove = scaleWithin(inner.width(), inner.height() - panelHeight - screenMargin);
    const double scaleBeside = scaleWithin(inner.width() - panelWidth - screenMargin, inner.height());
    const bool isBeside = scaleBeside > scaleAbove;
    const double scale = std::max(scaleAbove, scaleBeside);

    const QSizeF size(arenaSize.x * scale, arenaSize.y * scale);
    const double usedWidth = size.width() + (isBeside ? screenMargin + panelWidth : 0);
    const QRectF arena(QPointF(std::round(inner.center().x() - usedWidth / 2), inner.top() + barHeight), size);
    const QRectF column = isBeside ? QRectF(arena.left(), inner.top(), usedWidth, inner.height()) : inner;
    const QPointF panelCorner = isBeside ? QPointF(arena.right() + screenMargin, arena.top())
                                         : QPointF(column.left(), std::round(arena.bottom()) + screenMargin);
    return {.statusBar = {column.topLeft(), QSizeF(column.width(), barHeight)},
            .arena = arena,
            .panel = {panelCorner, column.bottomRight()},
            .camera = {arena.topLeft(), scale}};
}

void addStatusBar(Overlay& overlay, const QRectF& area, const Game& game)
{
    const Arena& arena = game.arena();
    const Tower& tower = arena.tower();
    const Progress& progress = game.progress();
    constexpr double gap = 14;

    const double health = tower.hp / tower.maxHp;
    addGauge(overlay, columnOf(area, 0, 3, gap), "Tower",
             shortNumber(std::ceil(tower.hp)) + " / " + shortNumber(tower.maxHp), health,
             health > 0.3 ? theme::health : theme::danger);

    const WaveSettings& timer = game.content().waveTimer;
    const double wait = std::max(arena.wave() == 0 ? timer.firstDelayTicks : timer.intervalTicks, 1);
    addGauge(overlay, columnOf(area, 1, 3, gap), QString("Wave %1").arg(arena.wave()), clockTime(game.tick()),
             1 - arena.ticksToNextWave() / wait, theme::brass);

    const std::optional<double> threshold = progress.threshold(game.content());
    addGauge(overlay, columnOf(area, 2, 3, gap), QString("Level %1").arg(progress.level()),
             threshold ? shortNumber(progress.xp()) + " / " + shortNumber(*threshold) : "highest",
             threshold ? progress.xp() / *threshold : 1, theme::xp);
}

void addTowerPanel(Overlay& overlay, const QRectF& area, const Game& game)
{
    constexpr double meterHeight = 42;
    const Arena& arena = game.arena();
    const auto perSecond = [](const DamageMeter& meter) {
        return shortNumber(std::round(meter.perSecond() * 10) / 10);
    };
    const std::array<std::pair<const char*, QString>, 4> meters{{
        {"Hit DPS", perSecond(arena.tower().hitMeter)},
        {"Over-time DPS", perSecond(arena.tower().overTimeMeter)},
        {"Enemies", shortNumber(static_cast<double>(arena.world().count<Enemy>()))},
        {"Kills", shortNumber(static_cast<double>(arena.kills()))},
    }};
    const int columns = area.width() < 300 ? 2 : 4;
    QRectF strip(area.topLeft(), QSizeF(area.width(), meterHeight));
    int column = 0;
    for (const auto& [name, value] : meters) {
        const QRectF cell = columnOf(strip, column, columns, 6);
        overlay.fill(cell, theme::floor, 6);
        overlay.text(cell.adjusted(8, 4, -4, -24), name, {.pixelSize = 10, .color = theme::faint});
        overlay.text(cell.adjusted(8, 18, -4, -3), value, {.pixelSize = 15, .isBold = true});
        if (++column == columns) {
            column = 0;
            strip.translate(0, meterHeight + 6);
        }
    }
    addLoadout(overlay, {strip.topLeft(), area.bottomRight()}, loadoutLines(game));
}

void addCrate(Overlay& overlay, const QRectF& arena, const Game& game)
{
    const Progress& progress = game.progress();
    const int pending = progress.pendingLevelUps();
    if (pending == 0 || game.content().weapons.size() == 0)
        return;
    const QString title = pending == 1 ? "Weapon crate" : QString("%1 weapon crates").arg(pending);
    if (!progress.isCrateOpen()) {
        overlay.button(centredIn(arena, 210, arena.bottom() - 38, 28), title + "  [Space]", OpenCrate{});
        return;
    }
    const auto count = static_cast<int>(progress.offers().size());
    const QRectF cards = centredIn(arena, 180.0 * count, arena.bottom() - 102, 92);
    const QRectF heading(cards.left(), cards.top() - 30, cards.width(), 24);
    overlay.fill(heading, theme::backdrop, 6, 0.85);
    overlay.text(heading.adjusted(9, 0, -100, 0), title + ": pick one", {.color = theme::brass, .isBold = true});
    overlay.button(heading.adjusted(heading.width() - 92, 0, 0, 0), "Later [Esc]", CloseCrate{});
    for (int offer = 0; offer < count; ++offer)
        addOffer(overlay, columnOf(cards, offer, count, 6), game, offer);
}

void addNotices(Overlay& overlay, const QRectF& arena, const Game& game)
{
    constexpr std::size_t mostShown = 3;
    const std::span<const Diagnostic> notices = game.arena().notices();
    QRectF area = centredIn(arena, 520, arena.top() + screenMargin, 56);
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
    const QRectF area(arena.right() - 82, arena.top() + screenMargin, 72, 22);
    overlay.fill(area, theme::brass, 11);
    overlay.text(area, "Paused", {11, theme::backdrop, Qt::AlignCenter, true});
}

void addDefeat(Overlay& overlay, const QRectF& arena, const Game& game)
{
    overlay.fill(arena, theme::backdrop, 0, 0.55);
    const QRectF card = centredIn(arena, 320, arena.top() + arena.height() / 4 - 50, 132);
    overlay.card(card);
    overlay.text(card.adjusted(8, 14, -8, -86), "The tower has fallen", {20, theme::danger, Qt::AlignCenter, true});
    overlay.text(card.adjusted(8, 48, -8, -62),
                 QString("It stood for %1, to wave %2 and level %3.")
                     .arg(clockTime(game.tick()))
                     .arg(game.arena().wave())
                     .arg(game.progress().level()),
                 {12, theme::faint, Qt::AlignCenter});
    overlay.button(centredIn(card, 170, card.bottom() - 48, 32), "Play again  [Enter]", PlayAgain{});
}

} // namespace assay
