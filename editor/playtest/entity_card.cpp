#include "playtest/entity_card.h"

namespace assay {
namespace {

struct EntityFacts {
    QString title;
    Body body;
    ShowRow row;
    std::vector<std::pair<QString, QString>> values;
};

QString inSeconds(std::int64_t ticks)
{
    return QString::number(toSeconds(ticks), 'f', 1) + " s";
}

EntityFacts towerFacts(const Arena& arena)
{
    const Tower& tower = arena.tower();
    return {"Tower",
            {.position = tower.position, .radius = arena.content().tower.radius},
            {"balance/tower"},
            {{"Hit points", shortNumber(std::ceil(tower.hp)) + " / " + shortNumber(tower.maxHp)},
             {"Range", shortNumber(tower.range)},
             {"Shots a second", shortNumber(tower.shotsPerSecond)},
             {"Damage dealt", shortNumber(tower.hitMeter.total() + tower.overTimeMeter.total())}}};
}

EntityFacts enemyFacts(const Arena& arena, const Body& body, const Enemy& enemy)
{
    const Content& content = arena.content();
    const EnemyStats& stats = *enemy.stats;
    EntityFacts facts{displayNameOf(content.enemies, enemy.kind),
                      body,
                      rowOf(content.enemies, enemy.kind),
                      {{"Tier", QString::number(stats.tier)},
                       {"Hit points", shortNumber(enemy.hp) + " / " + shortNumber(stats.hp)},
                       {"Speed", shortNumber(length(body.velocity) * enemy.pace)},
                       {"Contact damage", shortNumber(stats.contactDamage) + " /s"},
                       {"XP", shortNumber(stats.xp)}}};
    if (enemy.isShielded)
        facts.values.emplace_back("Shield", "up");
    for (const Id<DamageKind> type : content.damageTypes.all()) {
        if (const double resistance = stats.resistanceTo(type); resistance != 0)
            facts.values.emplace_back(displayNameOf(content.damageTypes, type) + " resistance",
                                      shortNumber(resistance));
    }
    const World& world = arena.world();
    for (const auto* status = world.find<Status>(enemy.firstStatus); status;
         status = world.find<Status>(status->next)) {
        facts.values.emplace_back(displayNameOf(content.statuses, status->kind) + ' ' + QString::number(status->tier),
                                  inSeconds(status->ticksLeft));
    }
    return facts;
}

std::optional<EntityFacts> factsOf(const Arena& arena, const Selection& selection)
{
    if (selection.isTower)
        return towerFacts(arena);
    const World& world = arena.world();
    const auto* body = world.find<Body>(selection.entity);
    if (const auto* enemy = world.find<Enemy>(selection.entity))
        return enemyFacts(arena, *body, *enemy);
    if (const auto* pool = world.find<Pool>(selection.entity)) {
        return EntityFacts{displayNameOf(arena.content().pools, pool->kind),
                           *body,
                           rowOf(arena.content().pools, pool->kind),
                           {{"Radius", shortNumber(body->radius)}, {"Time left", inSeconds(pool->ticksLeft)}}};
    }
    if (const auto* shot = world.find<Projectile>(selection.entity)) {
        return EntityFacts{"Shot",
                           *body,
                           {"balance/tower"},
                           {{"Speed", shortNumber(length(body->velocity))},
                            {"Power", shortNumber(shot->power)},
                            {"Time left", inSeconds(shot->birthTick + shot->lifetimeTicks - arena.tick())}}};
    }
    return std::nullopt;
}

template <typename Kind>
EntityId nearestUnder(const World& world, Vec2 point, double slack)
{
    EntityId nearest;
    double nearestDistance = std::numeric_limits<double>::infinity();
    world.each<Body, Kind>([&](EntityId id, const Body& body, const Kind&) {
        const double distance = length(body.position - point);
        if (distance <= body.radius + slack && distance < nearestDistance) {
            nearest = id;
            nearestDistance = distance;
        }
    });
    return nearest;
}

} // namespace

Selection selectionAt(const Arena& arena, Vec2 point, double slack)
{
    for (const auto find : {nearestUnder<Enemy>, nearestUnder<Projectile>}) {
        if (const EntityId id = find(arena.world(), point, slack))
            return {.entity = id};
    }
    if (length(point - arena.tower().position) <= arena.content().tower.radius + slack)
        return {.isTower = true};
    return {.entity = nearestUnder<Pool>(arena.world(), point, 0)};
}

std::optional<ShowRow> rowOfSelection(const Arena& arena, const Selection& selection)
{
    const std::optional<EntityFacts> facts = factsOf(arena, selection);
    return facts ? std::optional(facts->row) : std::nullopt;
}

void addEntityCard(Overlay& overlay, const ScreenLayout& layout, const Arena& arena, const Selection& selection)
{
    const std::optional<EntityFacts> facts = factsOf(arena, selection);
    if (!facts)
        return;
    const QPointF place = layout.camera.toScreen(facts->body.position);
    overlay.shapes.push_back(Sprite::ring({place.x(), place.y()}, 1.35 * facts->body.radius * layout.camera.scale + 6,
                                          2, withOpacity(theme::text)));

    constexpr double lineHeight = 17;
    QRectF card(0, std::round(layout.arena.top()) + 10, 200,
                70 + lineHeight * static_cast<double>(facts->values.size()));
    // On the side away from the entity, so that it stays in sight.
    const bool isOnLeft = place.x() < layout.arena.left() + card.width() + 30 && place.y() < card.bottom() + 30;
    card.moveLeft(std::round(isOnLeft ? layout.arena.right() - 10 - card.width() : layout.arena.left() + 10));
    overlay.card(card);

    QRectF line(card.left() + 10, card.top() + 8, card.width() - 20, lineHeight);
    overlay.text(line, facts->title, {.pixelSize = 13, .color = theme::brass, .isBold = true});
    line.translate(0, 4);
    for (const auto& [name, value] : facts->values) {
        line.translate(0, lineHeight);
        overlay.text(line.adjusted(0, 0, -50, 0), name, {.pixelSize = 11, .color = theme::faint});
        overlay.text(line, value, {.pixelSize = 11, .alignment = Qt::AlignRight | Qt::AlignVCenter});
    }
    overlay.button({line.left(), line.bottom() + 8, line.width(), 24}, facts->row.address, facts->row);
}

} // namespace assay
