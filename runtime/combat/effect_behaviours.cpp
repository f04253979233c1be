// The behaviours of statuses, pools and damage types.

#include "combat/arena.h"
#include "combat/builtin_behaviours.h"
#include "combat/common_parameters.h"

namespace assay {
namespace {

/// The damage that `perSecond` has dealt after `ticks`, in whole 2^-20ths. The differences between such totals are
/// exact, and so is their sum: 3 a second for 5 seconds is 15, where 300 sixtieths of 3 would not be.
double dealtAfter(double ticks, double perSecond)
{
    constexpr double grain = 0x1p20;
    return std::floor(perSecond * ticks / ticksPerSecond * grain) / grain;
}

NumberParameter declareDamageRate(Behaviour& behaviour)
{
    return behaviour.number({"per_second", "The damage a second.", "1", anyAmount, "hp/s"});
}

Behaviour damageOverTime()
{
    Behaviour self{"damage_over_time", Holder::Status, "Hurts the enemy a little in every tick."};
    const auto rate = declareDamageRate(self);
    const auto type = declareDamageType(self);
    const auto ticks = self.remember("ticks");
    self.on(Hook::Tick, [=](HookCall& call) {
        const double before = dealtAfter(call[ticks], call[rate]);
        call.arena.damage(call.target, call.damage(dealtAfter(++call[ticks], call[rate]) - before, call[type]));
    });
    return self;
}

Behaviour scald()
{
    Behaviour self{"scald", Holder::Pool, "Hurts every enemy that touches the pool, in every tick."};
    const auto rate = declareDamageRate(self);
    const auto type = declareDamageType(self);
    self.on(Hook::Touch, [=](HookCall& call) {
        call.arena.damage(call.target, call.damage(call[rate] * secondsPerTick, call[type]));
    });
    return self;
}

Behaviour slowing(Behaviour self, Hook hook)
{
    const auto factor = self.number(
        {"factor", "The share of its speed that the enemy keeps. Of several, the lowest counts.", "0.5", anyShare});
    self.on(hook, [=](HookCall& call) { call.enemy->pace = std::min(call.enemy->pace, call[factor]); });
    return self;
}

Behaviour scale()
{
    Behaviour self{"scale", Holder::DamageType, "Multiplies the damage."};
    const auto factor = self.number({"factor", "What it is multiplied by.", "1", anyFactor});
    self.on(Hook::Damage, [=](HookCall& call) { call.amount *= call[factor]; });
    return self;
}

Behaviour corrode()
{
    Behaviour self{"corrode", Holder::DamageType, "Bites harder the more hit points the enemy has lost."};
    const auto bonus = self.number({"bonus", "The share added as its hit points near zero.", "1", anyFactor});
    self.on(Hook::Damage,
            [=](HookCall& call) { call.amount *= 1 + call[bonus] * (1 - call.enemy->hp / call.enemy->stats->hp); });
    return self;
}

Behaviour critical()
{
    Behaviour self{"critical", Holder::DamageType, "Sometimes multiplies the damage."};
    const auto chance = declareChance(self);
    const auto factor = self.number({"factor", "What it is then multiplied by.", "2", anyFactor});
    self.on(Hook::Damage, [=](HookCall& call) {
        if (call.arena.random().chance(call[chance]))
            call.amount *= call[factor];
    });
    return self;
}

} // namespace

std::vector<Behaviour> effectBehaviours()
{
    return {damageOverTime(), slowing({"slow", Holder::Status, "Slows the enemy."}, Hook::Tick),
            scald(),          slowing({"mire", Holder::Pool, "Slows every enemy that touches the pool."}, Hook::Touch),
            scale(),          corrode(),
            critical()};
}

} // namespace assay
