// The behaviours that weapons and tower mods lend to shots.

#include "combat/arena.h"
#include "combat/builtin_behaviours.h"
#include "combat/common_parameters.h"

namespace assay {
namespace {

constexpr std::size_t mostChainJumps = 64;

Behaviour dealDamage()
{
    Behaviour self{"damage", Holder::Shot, "Hurts each enemy that the shot hits."};
    const auto amount = self.number({"amount", "The damage of one hit.", "1", anyAmount, "hp"});
    const auto type = declareDamageType(self);
    self.on(Hook::Hit, [=](HookCall& call) { call.arena.damage(call.target, call.damage(call[amount], call[type])); });
    return self;
}

Behaviour applyStatus()
{
    Behaviour self{"apply_status", Holder::Shot, "Gives a status to each enemy that the shot hits."};
    const auto status = self.row<StatusKind>({"status", "The status to give.", "poison"});
    const auto tier = declareTier(self, "The tier of the status.");
    const auto chance = declareChance(self);
    self.on(Hook::Hit, [=](HookCall& call) {
        if (call.enemy->isAlive() && call.arena.random().chance(call[chance]))
            call.arena.applyStatus(call.target, call[status], static_cast<int>(call[tier]), call.source);
    });
    return self;
}

Behaviour pierce()
{
    Behaviour self{"pierce", Holder::Shot, "Lets the shot fly on through enemies."};
    const auto count = self.number({"count", "How many enemies it passes through.", "1", anyCount});
    const auto pierced = self.remember("pierced");
    self.on(Hook::Hit, [=](HookCall& call) {
        // When an earlier behaviour has let the shot through, this one saves its turn, so that they add up.
        if (!call.keepsFlying && call[pierced] < call[count]) {
            call[pierced] += 1;
            call.keepsFlying = true;
        }
    });
    return self;
}

Behaviour spread()
{
    Behaviour self{"spread", Holder::Shot, "Adds independent copies of the shot, to its right and left in turn."};
    const auto count = self.number({"count", "How many copies are added.", "2", {0, 360, true}});
    const auto angle = self.number({"angle", "The angle between neighbours.", "12", {0, 360}, "degrees"});
    const auto power = self.number({"power", "Multiplies the hit damage of the shot and its copies.", "1", anyFactor});
    self.on(Hook::Fire, [=](HookCall& call) {
        call.shot->power = std::min(call.shot->power * call[power], NumberRange::largest);
        for (int copy = 0; copy < call[count]; ++copy) {
            const int steps = (copy / 2 + 1) * (copy % 2 == 0 ? 1 : -1);
            call.arena.forkShot(call.self, rotated(call.body->velocity, directionAt(steps * call[angle])));
        }
    });
    return self;
}

Behaviour reshape()
{
    Behaviour self{"reshape", Holder::Shot, "Changes the shot as it is fired."};
    const auto power = self.number({"power", "Multiplies the damage of its hits.", "1", anyFactor});
    const auto speed = self.number({"speed", "Multiplies its speed.", "1", anyFactor});
    const auto size = self.number({"size", "Multiplies its radius.", "1", anyFactor});
    const auto lifetime = self.number({"lifetime", "Multiplies the time it flies for.", "1", anyFactor});
    self.on(Hook::Fire, [=](HookCall& call) {
        const double fastest = anyDistance.high / std::max(length(call.body->velocity), 1.0);
        call.shot->power = std::min(call.shot->power * call[power], NumberRange::largest);
        call.shot->lifetimeTicks = toTicks(toSeconds(call.shot->lifetimeTicks) * call[lifetime]);
        call.body->velocity = call.body->velocity * std::min(call[speed], fastest);
        call.body->radius = std::min(call.body->radius * call[size], anyDistance.high);
    });
    return self;
}

Behaviour chain()
{
    Behaviour self{"chain", Holder::Shot, "Sends an arc from the enemy hit to the nearest other, and on from there."};
    const auto jumps = self.number({"jumps", "How many more enemies it reaches.", "2", {0, mostChainJumps, true}});
    const auto range = self.number({"range", "The longest jump.", "100", anyDistance, "units"});
    const auto amount = self.number({"amount", "The damage of the first jump.", "1", anyAmount, "hp"});
    const auto falloff = self.number({"falloff", "The share of its damage that each jump passes on.", "1", anyShare});
    const auto type = declareDamageType(self);
    self.on(Hook::Hit, [=](HookCall& call) {
        Arena& arena = call.arena;
        std::array<EntityId, mostChainJumps + 1> struck{call.target};
        Vec2 from = arena.find<Body>(call.target)->position;
        Damage damage = call.damage(call[amount], call[type]);
        for (std::size_t jump = 1; jump <= static_cast<std::size_t>(call[jumps]); ++jump) {
            struck[jump] = arena.nearestEnemy(from, call[range], std::span(struck).first(jump));
            if (!struck[jump])
                return;
            const Vec2 to = arena.find<Body>(struck[jump])->position;
            arena.damage(struck[jump], damage);
            arena.spawnAnimation({.position = std::exchange(from, to),
                                  .end = to,
                                  .durationTicks = arena.content().arena.effectTicks,
                                  .style = EffectStyle::Arc,
                                  .color = arena.colorOf(call.source)});
            damage.amount *= call[falloff];
        }
    });
    return self;
}

Behaviour bounce()
{
    Behaviour self{"bounce", Holder::Shot, "Makes the shot rebound from the arena's walls."};
    const auto count = self.number({"count", "How many times it rebounds.", "1", anyCount});
    const auto bounced = self.remember("bounced");
    self.on(Hook::Wall, [=](HookCall& call) {
        if (call.keepsFlying || call[bounced] >= call[count])
            return;
        const auto reflect = [](double position, double size, double& velocity) {
            if ((position <= 0 && velocity < 0) || (position >= size && velocity > 0))
                velocity = -velocity;
        };
        reflect(call.body->position.x, call.arena.size().x, call.body->velocity.x);
        reflect(call.body->position.y, call.arena.size().y, call.body->velocity.y);
        call[bounced] += 1;
        call.keepsFlying = true;
    });
    return self;
}

Behaviour homing()
{
    Behaviour self{"homing", Holder::Shot, "Steers the shot toward the nearest enemy that it has not just hit."};
    const auto turnRate = self.number({"turn_rate", "How fast it can turn.", "180", {0, 10'800}, "degrees/s"});
    const auto range = self.number({"range", "How far it senses enemies.", "150", anyDistance, "units"});
    self.on(Hook::Tick, [=](HookCall& call) {
        Body& body = *call.body;
        const EntityId prey = call.arena.nearestEnemy(body.position, call[range], call.shot->recentlyStruck());
        if (!prey)
            return;
        const Vec2 wanted = normalized(call.arena.find<Body>(prey)->position - body.position);
        const double speed = length(body.velocity);
        const Vec2 turn = directionAt(call[turnRate] * secondsPerTick);
        if (dot(body.velocity, wanted) >= turn.x * speed)
            body.velocity = wanted * speed;
        else
            body.velocity = rotated(body.velocity, {turn.x, cross(body.velocity, wanted) < 0 ? -turn.y : turn.y});
    });
    return self;
}

Behaviour splash()
{
    Behaviour self{"splash", Holder::Shot, "Hurts every enemy around the point of a hit, the one hit included."};
    const auto radius = self.number({"radius", "The reach of the blast.", "40", anyDistance, "units"});
    const auto amount = self.number({"amount", "The damage to each enemy.", "1", anyAmount, "hp"});
    const auto type = declareDamageType(self);
    self.on(Hook::Hit, [=](HookCall& call) {
        Arena& arena = call.arena;
        const Damage damage = call.damage(call[amount], call[type]);
        arena.forEachEnemyTouching(call.body->position, call[radius],
                                   [&](EntityId enemy) { arena.damage(enemy, damage); });
        arena.spawnAnimation({.position = call.body->position,
                              .radius = call[radius],
                              .durationTicks = arena.content().arena.effectTicks,
                              .style = EffectStyle::Ring,
                              .color = arena.colorOf(call.source)});
    });
    return self;
}

} // namespace

Behaviour leavingPool(Behaviour self, Hook hook)
{
    const auto pool = self.row<PoolKind>({"pool", "The pool to leave.", "acid"});
    const auto tier = declareTier(self, "The tier of the pool.");
    const auto chance = declareChance(self);
    self.on(hook, [=](HookCall& call) {
        if (call.arena.random().chance(call[chance]))
            call.arena.spawnPool(call[pool], static_cast<int>(call[tier]), call.body->position, call.source);
    });
    return self;
}

std::vector<Behaviour> shotBehaviours()
{
    return {dealDamage(), applyStatus(),
            pierce(),     spread(),
            reshape(),    chain(),
            bounce(),     homing(),
            splash(),     leavingPool({"leave_pool", Holder::Shot, "Leaves a pool where the shot hits."}, Hook::Hit)};
}

} // namespace assay
