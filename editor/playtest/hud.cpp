#include "playtest/hud.h"

namespace assay {
namespace {

constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

constexpr double gaugeGap = 12;

/// The value gives way to the name where there is no room for both.
void addGauge(Overlay& overlay, const QRectF& area, const QString& name, const QString& value, double share,
              Color color)
{
    const QRectF line(area.topLeft(), QSizeF(area.width(), 20));
    overlay.text(line, name, {.isBold = true});
    if (textWidth(name, 12, true) + 4 + textWidth(value, 11) <= line.width())
        overlay.text(line, value, {.pixelSize = 11, .color = theme::faint, .alignment = alignedRight});
    overlay.bar({area.left(), line.bottom() + 2, area.width(), 6}, share, color);
}

void addHealthGauge(Overlay& overlay, const QRectF& area, const QString& name, double hp, double maxHp)
{
    addGauge(overlay, area, name, shortNumber(std::ceil(hp)) + " / " + shortNumber(maxHp), hp / maxHp,
             hp / maxHp > 0.3 ? theme::health : theme::danger);
}

QString meterReading(const DamageMeter& meter)
{
    return shortNumber(std::round(meter.perSecond() * 10) / 10);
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
    overlay.hotspots.push_back({area, line.row, {}, line.row});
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

} // namespace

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

void addStatusBar(Overlay& overlay, const QRectF& area, const Game& game)
{
    const Arena& arena = game.arena();
    const Tower& tower = arena.tower();
    const Progress& progress = game.progress();
    addHealthGauge(overlay, columnOf(area, 0, 3, gaugeGap), "Tower", tower.hp, tower.maxHp);

    const WaveSettings& timer = game.content().waveTimer;
    const double wait = std::max(arena.wave() == 0 ? timer.firstDelayTicks : timer.intervalTicks, 1);
    addGauge(overlay, columnOf(area, 1, 3, gaugeGap), QString("Wave %1").arg(arena.wave()), clockTime(game.tick()),
             1 - arena.ticksToNextWave() / wait, theme::brass);

    const std::optional<double> threshold = progress.threshold(game.content());
    addGauge(overlay, columnOf(area, 2, 3, gaugeGap), QString("Level %1").arg(progress.level()),
             threshold ? shortNumber(progress.xp()) + " / " + shortNumber(*threshold) : "highest",
             threshold ? progress.xp() / *threshold : 1, theme::xp);
}

void addMinerBar(Overlay& overlay, const QRectF& area, const Game& game)
{
    const EconomyContent& content = game.content().economy;
    addHealthGauge(overlay, columnOf(area, 0, 3, gaugeGap), "Miner", game.mine().miner().health * content.miner.hp,
                   content.miner.hp);

    const ToolBelt& belt = game.economy().tools;
    const Id<Tool> tool = belt.heldId();
    addGauge(overlay, columnOf(area, 1, 3, gaugeGap), tool ? toQString(content.tools.displayName(tool)) : "Bare hands",
             QString("tier %1").arg(belt.held().maxMaterialTier), tool ? 1 - belt.stackOf(tool).wear : 0,
             tool ? belt.held().color : theme::faint);

    const int activations = game.economy().workshop.activations();
    addGauge(overlay, columnOf(area, 2, 3, gaugeGap), toQString(content.machines.displayName(content.astrolabe)),
             QString("%1 / %2").arg(activations).arg(content.activationsToWin),
             static_cast<double>(activations) / content.activationsToWin, theme::brass);
}

void addMineCaption(Overlay& overlay, const QRectF& mine, const Game& game, const QString& pointedAt)
{
    const EconomyContent& content = game.content().economy;
    const Miner& miner = game.mine().miner();
    const Id<MineLayer> layer = content.layerAt(miner.cell.depth);
    const double hazard = layer ? content.layers[layer].hazardPerSecond : 0;
    QString text = pointedAt;
    if (!miner.isAlive())
        text = "Back in " + clockTime(miner.ticksLeft + ticksPerSecond - 1);
    else if (text.isEmpty() && layer)
        text = QString("%1 %2").arg(toQString(content.layers.displayName(layer))).arg(miner.cell.depth) +
               (hazard > 0 ? " · −" + shortNumber(hazard) + " hp/s" : "");
    else if (text.isEmpty() && game.economy().statistics.cellsDug == 0)
        text = "Click a cell, or press ↓, to dig";
    if (text.isEmpty())
        return;
    const QRectF strip(mine.left() + 4, mine.top() + 4, std::min(textWidth(text, 11) + 13, mine.width() - 8), 18);
    overlay.fill(strip, theme::backdrop, 5, 0.85);
    overlay.text(strip.adjusted(6, 0, -5, 0), text, {.pixelSize = 11});
}

void addMeterLine(Overlay& overlay, const QRectF& arena, const Game& game)
{
    const Tower& tower = game.arena().tower();
    overlay.text(
        {arena.left() + 6, arena.top() + 3, arena.width() - 12, 14},
        QString("DPS %1 hit, %2 over time").arg(meterReading(tower.hitMeter), meterReading(tower.overTimeMeter)),
        {.pixelSize = 10, .color = theme::faint});
}

void addTowerPanel(Overlay& overlay, const QRectF& area, const Game& game)
{
    constexpr double meterHeight = 42;
    const Arena& arena = game.arena();
    const std::array<std::pair<const char*, QString>, 4> meters{{
        {"Hit DPS", meterReading(arena.tower().hitMeter)},
        {"Over-time DPS", meterReading(arena.tower().overTimeMeter)},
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

} // namespace assay
