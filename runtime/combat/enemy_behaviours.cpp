// The behaviours of enemies.

#include "combat/arena.h"
#include "combat/builtin_behaviours.h"
#include "combat/common_parameters.h"

namespace assay {
namespace {

constexpr NumberRange anyBrood{0, 1000, true};

/// Evenly round a circle, so that they do not stand in one spot.
void spawnAround(HookCall& call, Id<EnemyKind> kind, int tier, double count, double distance)
{
    const double firstAngle = call.arena.random().between(0, 360);
    for (int child = 0; child < count && call.arena.hasRoom(); ++child)
        call.arena.spawnEnemy(kind, tier,
                              call.body->position + directionAt(firstAngle + 360 * child / count) * distance);
}

Behaviour seek()
{
    Behaviour self{"seek", Holder::Enemy, "Walks straight at the tower, in the centre."};
    const auto speed = self.number({"speed", "Multiplies the enemy's speed.", "1", anyFactor});
    self.on(Hook::Tick, [=](HookCall& call) {
        const Vec2 inward = normalized(call.arena.tower().position - call.body->position);
        call.body->velocity += inward * (call.enemy->stats->speed * call[speed]);
    });
    return self;
}

Behaviour orbit()
{
    Behaviour self{"orbit", Holder::Enemy, "Circles the tower. Together with seek, it spirals in."};
    const auto speed = self.number(
        {"speed", "Multiplies the enemy's speed. Below 0 is anticlockwise.", "1", {-anyFactor.high, anyFactor.high}});
    self.on(Hook::Tick, [=](HookCall& call) {
        const Vec2 offset = call.body->position - call.arena.tower().position;
        const double along = call.enemy->stats->speed * call[speed];
        const double inverseDistance = 1 / std::max(length(offset), 1.0);
        // A step along the tangent would drift outward, so it leans in by half the angle that it covers.
        const double lean = std::min(std::abs(along) * secondsPerTick * inverseDistance / 2, 1.0);
        call.body->velocity += (perpendicular(offset) * along - offset * (std::abs(along) * lean)) * inverseDistance;
    });
    return self;
}

Behaviour split()
{
    Behaviour self{"split", Holder::Enemy, "On death, breaks into enemies of a lower tier, if there is such a tier."};
    const auto count = self.number({"count", "How many it breaks into.", "3", anyBrood});
    const auto kind = self.row<EnemyKind>({"enemy", "What it breaks into.", ""});
    const auto drop = self.number({"tiers_down", "How many tiers lower they are.", "1", anyCount});
    self.on(Hook::Death, [=](HookCall& call) {
        if (const int tier = call.corpse->tier - static_cast<int>(call[drop]); tier >= 0)
            spawnAround(call, call[kind], tier, call[count], call.corpse->radius);
    });
    return self;
}

Behaviour summon()
{
    Behaviour self{"summon", Holder::Enemy, "Calls other enemies to its side, again and again."};
    const auto kind = self.row<EnemyKind>({"enemy", "What it calls.", "blob"});
    const auto count = self.number({"count", "How many come each time.", "1", anyBrood});
    const auto tier = declareTier(self, "Their tier.", "0");
    const auto interval = self.number({"interval", "The time between calls.", "5", {0.1, anySeconds.high}, "s"});
    const auto waited = self.remember("ticks_waited");
    self.on(Hook::Tick, [=](HookCall& call) {
        if (++call[waited] < toTicks(call[interval]))
            return;
        call[waited] = 0;
        spawnAround(call, call[kind], static_cast<int>(call[tier]), call[count], 1.5 * call.body->radius);
    });
    return self;
}

Behaviour regenerate()
{
    Behaviour self{"regenerate", Holder::Enemy, "Heals, up to its maximum."};
    const auto rate = self.number({"per_second", "How fast it heals.", "1", anyAmount, "hp/s"});
    const auto delay = self.number({"delay", "How long it must go unhurt first.", "0", anySeconds, "s"});
    self.on(Hook::Tick, [=](HookCall& call) {
        if (call.enemy->ticksUnhurt >= toTicks(call[delay]))
            Arena::heal(*call.enemy, call[rate] * secondsPerTick);
    });
    return self;
}

Behaviour shield()
{
    Behaviour self{"shield", Holder::Enemy, "Absorbs damage, after resistance, until it breaks."};
    const auto capacity = self.number({"amount", "How much it absorbs.", "5", anyAmount, "hp"});
    const auto recharge = self.number(
        {"recharge", "The time without damage after which it is whole again; 0 is never.", "0", anySeconds, "s"});
    const auto absorbed = self.remember("absorbed");
    const auto quiet = self.remember("quiet_ticks");
    self.on(Hook::Hurt, [=](HookCall& call) {
        const double taken = std::max(std::min(call[capacity] - call[absorbed], call.amount), 0.0);
        call[absorbed] += taken;
        call[quiet] = 0;
        call.amount -= taken;
    });
    self.on(Hook::Tick, [=](HookCall& call) {
        if (call[recharge] > 0 && ++call[quiet] >= toTicks(call[recharge]))
            call[absorbed] = 0;
        call.enemy->isShielded = call[absorbed] < call[capacity];
    });
    return self;
}

} // namespace

std::vector<Behaviour> enemyBehaviours()
{
    return {
        seek(),
        orbit(),
        split(),
        summon(),
        regenerate(),
        shield(),
        leavingPool({"spill", Holder::Enemy, "On death, leaves a pool that is credited to its killer."}, Hook::Death)};
}

} // namespace assay
