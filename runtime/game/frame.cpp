#include "game/frame.h"

namespace assay {
namespace {

using theme::brass;
constexpr Color white{255, 255, 255};
constexpr Color ink{10, 12, 20};
constexpr Color floorLine{120, 140, 200};
constexpr Color stone{58, 66, 92};
constexpr Color danger{255, 84, 104};
constexpr Color shieldGlow{150, 210, 255};

/// A number from 0 to 1 that is fixed for an entity, for scatter that neither flickers nor touches the generator.
double scatter(EntityId id, int which)
{
    return Random(id.value * 64ULL + static_cast<unsigned>(which), {}).unit();
}

class FramePainter {
public:
    FramePainter(const Arena& arena, Frame& frame) : m_arena(arena), m_world(arena.world()), m_frame(frame) {}

    void paint()
    {
        paintFloor();
        m_world.each<Body, Pool>([&](EntityId id, const Body& body, const Pool& pool) { paintPool(id, body, pool); });
        m_world.each<Body, Enemy>([&](EntityId, const Body& body, const Enemy& enemy) { paintEnemy(body, enemy); });
        m_world.each<Body, Projectile>([&](EntityId id, const Body& body, const Projectile&) { paintShot(id, body); });
        paintTower();
        m_world.each<Animation>([&](EntityId id, const Animation& animation) { paintAnimation(id, animation); });
        m_world.each<Body, Enemy>([&](EntityId, const Body& body, const Enemy& enemy) { paintHealth(body, enemy); });
    }

private:
    /// In a crowd, trails and glows would hide what they decorate.
    [[nodiscard]] bool isCrowded() const { return m_world.size() > 2000; }

    void add(const Sprite& sprite) { m_frame.push_back(sprite); }

    void paintFloor()
    {
        constexpr int tiles = 16;
        const Vec2 size = m_arena.size();
        const double hairline = size.x / 600;
        for (int line = 1; line < tiles; ++line) {
            const Rgba color = withOpacity(floorLine, line % 4 == 0 ? 0.1 : 0.045);
            add(Sprite::box({size.x * line / tiles, size.y / 2}, {hairline, size.y}, 0, color));
            add(Sprite::box({size.x / 2, size.y * line / tiles}, {size.x, hairline}, 0, color));
        }
        const Tower& tower = m_arena.tower();
        constexpr int dashes = 72;
        for (int dash = 0; dash < dashes; ++dash) {
            const auto point = [&](double part) {
                return tower.position + directionAt((dash + part) * 360 / dashes) * tower.range;
            };
            add(Sprite::line(point(-0.2), point(0.2), 1.5 * hairline, withOpacity(brass, 0.22)));
        }
        add(Sprite::glow(tower.position, 5 * m_arena.content().tower.radius, withOpacity(brass, 0.16)));
    }

    void paintPool(EntityId id, const Body& body, const Pool& pool)
    {
        const double age = toSeconds(pool.lifetimeTicks - pool.ticksLeft);
        const double radius = body.radius * std::min(0.4 + 5 * age, 1.0);
        const double opacity = std::min(2 * toSeconds(pool.ticksLeft), 1.0);
        add(Sprite::disc(body.position, radius, withOpacity(pool.color, 0.15 * opacity)));
        add(Sprite::ring(body.position, radius, 1.5, withOpacity(pool.color, 0.4 * opacity)));
        for (int bubble = 0; bubble < 4 && !isCrowded(); ++bubble) {
            const double swell = std::fmod(age + scatter(id, bubble), 1.0);
            const Vec2 place =
                directionAt(90 * (bubble + scatter(id, bubble + 4))) * (0.7 * radius * scatter(id, bubble + 8));
            add(Sprite::ring(body.position + place, 1 + 4 * swell, 1.2,
                             withOpacity(pool.color, 0.6 * opacity * (1 - swell))));
        }
    }

    static Sprite outlineOf(const Body& body, EnemyShape shape)
    {
        Sprite sprite = Sprite::disc(body.position, body.radius, {});
        sprite.isCreature = true;
        switch (shape) {
        case EnemyShape::Circle: break;
        case EnemyShape::Square: sprite.cornerRadius *= 0.4F; break;
        case EnemyShape::Triangle: sprite.shape = SpriteShape::Triangle; break;
        case EnemyShape::Diamond: sprite.shape = SpriteShape::Diamond; break;
        case EnemyShape::Hexagon: sprite.shape = SpriteShape::Hexagon; break;
        case EnemyShape::Star: sprite.shape = SpriteShape::Star; break;
        }
        // Pointed shapes fill less of their circle, and would look smaller than they are to a shot.
        if (sprite.shape != SpriteShape::Box)
            sprite.halfLength = sprite.halfWidth *= shape == EnemyShape::Hexagon ? 1.15F : 1.35F;
        return sprite;
    }

    void paintEnemy(const Body& body, const Enemy& enemy)
    {
        Color color = enemy.stats->color;
        for (const auto* status = m_world.find<Status>(enemy.firstStatus); status;
             status = m_world.find<Status>(status->next)) {
            color = mixed(color, status->color, 0.4);
            if (!isCrowded())
                add(Sprite::glow(body.position, 1.4 * body.radius + 12, withOpacity(status->color, 0.55)));
        }
        Sprite sprite = outlineOf(body, enemy.stats->shape).facing(normalized(body.velocity));
        sprite.color = withOpacity(color);
        add(sprite);
        if (enemy.isShielded)
            add(Sprite::ring(body.position, 1.3 * body.radius + 4, 2, withOpacity(shieldGlow, 0.75)));
    }

    void paintHealth(const Body& body, const Enemy& enemy)
    {
        const double share = enemy.hp / enemy.stats->hp;
        if (share >= 1)
            return;
        const double width = std::max(2 * body.radius, 20.0);
        const Vec2 centre = body.position - Vec2{0, 1.3 * body.radius + 9};
        add(Sprite::box(centre, {width + 3, 7}, 3, withOpacity(ink, 0.85)));
        add(Sprite::box(centre - Vec2{width * (1 - share) / 2, 0}, {width * share, 4}, 2,
                        withOpacity(share > 0.5    ? theme::health
                                    : share > 0.25 ? brass
                                                   : danger)));
    }

    /// Each weapon that has a part in the shot adds a bead of its colour to the trail.
    void paintShot(EntityId id, const Body& body)
    {
        if (!isCrowded()) {
            const Vec2 back = normalized(body.velocity) * -(1.4 * body.radius + 1);
            Id<WeaponKind> last;
            double beads = 0;
            add(Sprite::glow(body.position, 4 * body.radius, withOpacity(brass, 0.5)));
            forEachBehaviour(m_arena.behavioursOf(id), [&](BehaviourHeader header, std::span<const double>) {
                if (!header.weapon || std::exchange(last, header.weapon) == header.weapon)
                    return;
                const double shrink = 1 / (1 + 0.14 * ++beads);
                add(Sprite::disc(body.position + back * (beads * (0.5 + shrink / 2)), body.radius * shrink,
                                 withOpacity(m_arena.colorOf({.weapon = header.weapon}), shrink)));
            });
        }
        add(Sprite::disc(body.position, body.radius, withOpacity(white)));
    }

    void paintTower()
    {
        const Tower& tower = m_arena.tower();
        const double radius = m_arena.content().tower.radius;
        const Vec2 centre = tower.position;
        if (m_arena.wasTowerHurt())
            add(Sprite::glow(centre, 2.6 * radius,
                             withOpacity(danger, 0.65 + 0.25 * directionAt(18.0 * m_arena.tick()).x)));
        add(Sprite::disc(centre, radius, withOpacity(mixed(stone, ink, 0.45))));
        constexpr int merlons = 10;
        for (int merlon = 0; merlon < merlons; ++merlon) {
            // The battlements crumble as the hit points go.
            const bool stands = merlon < merlons * tower.hp / tower.maxHp;
            const Vec2 outward = directionAt(360.0 * merlon / merlons - 90);
            add(Sprite::box(centre + outward * (0.86 * radius), Vec2{0.3, 0.38} * radius, 2,
                            withOpacity(stands ? mixed(stone, white, 0.42) : stone))
                    .facing(outward));
        }

        const double recoil =
            std::pow(std::clamp(tower.cooldownTicks * tower.shotsPerSecond / ticksPerSecond, 0.0, 1.0), 4);
        const Rgba metal = withOpacity(tower.hp > 0 ? brass : stone);
        const Vec2 muzzle = centre + tower.aim * ((1.15 - 0.25 * recoil) * radius);
        add(Sprite::line(centre, muzzle, 0.46 * radius, withOpacity(ink)));
        add(Sprite::line(centre, muzzle, 0.32 * radius, metal));
        add(Sprite::disc(centre, 0.58 * radius, withOpacity(ink)));
        add(Sprite::disc(centre, 0.5 * radius, metal));
        add(Sprite::ring(centre, 0.3 * radius, 0.08 * radius, withOpacity(ink, 0.45)));

        int stud = 0;
        for (const auto& [id, tier] : tower.mods) {
            const Vec2 outward = directionAt(0.5 * m_arena.tick() + 360.0 * stud++ / tower.mods.size());
            add(Sprite::disc(centre + outward * (1.35 * radius), 4,
                             withOpacity((*m_arena.content().towerMods.make(id, tier))->color)));
        }
    }

    void paintAnimation(EntityId id, const Animation& animation)
    {
        const double left = 1 - static_cast<double>(animation.elapsedTicks) / animation.durationTicks;
        const double spread = 1 - left * left * left;
        const Rgba color = withOpacity(animation.color, left);
        switch (animation.style) {
        case EffectStyle::Fade:
            add(Sprite::disc(animation.position, animation.radius * (1 + 0.6 * spread),
                             withOpacity(animation.color, 0.75 * left)));
            break;
        case EffectStyle::Ring:
            add(Sprite::disc(animation.position, animation.radius, withOpacity(animation.color, 0.18 * left)));
            add(Sprite::ring(animation.position, animation.radius * (0.5 + 0.6 * spread), 1 + 3 * left, color));
            break;
        case EffectStyle::Burst:
            for (int spark = 0; spark < 8; ++spark) {
                const Vec2 reach =
                    directionAt(45 * (spark + scatter(id, spark))) * (animation.radius * (2 + scatter(id, spark + 8)));
                add(Sprite::line(animation.position + reach * (spread * spread), animation.position + reach * spread,
                                 (2 + animation.radius / 6) * left, color));
            }
            break;
        case EffectStyle::Arc: paintArc(id, animation, color); break;
        }
    }

    void paintArc(EntityId id, const Animation& animation, Rgba color)
    {
        constexpr int kinks = 5;
        const Vec2 span = animation.end - animation.position;
        Vec2 from = animation.position;
        for (int kink = 1; kink <= kinks; ++kink) {
            const double aside = kink == kinks ? 0 : (kink % 2 - 0.5) * 0.3 * scatter(id, kink);
            const Vec2 to = animation.position + span * (1.0 * kink / kinks) + perpendicular(span) * aside;
            add(Sprite::line(std::exchange(from, to), to, 2.5, color));
        }
    }

    const Arena& m_arena;
    const World& m_world;
    Frame& m_frame;
};

} // namespace

void drawFrame(const Game& game, Frame& frame)
{
    frame.clear();
    FramePainter(game.arena(), frame).paint();
}

} // namespace assay
