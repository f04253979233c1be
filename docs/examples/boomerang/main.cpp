// A program that links libassay and adds a behaviour of its own. Usage: boomerang DIR

#include "game/game.h"
#include "rules/rules.h"

#include <iostream>

using namespace assay;

Behaviour boomerang()
{
    Behaviour self{"boomerang", Holder::Shot, "Passes through every enemy, turns round, and comes back."};
    const NumberParameter after = self.number({"after", "The time until it turns.", "0.6", {0, 10}, "s"});
    const StateVariable ticks = self.remember("ticks");

    self.on(Hook::Hit, [](HookCall& call) { call.keepsFlying = true; });
    self.on(Hook::Tick, [=](HookCall& call) {
        if (++call[ticks] == toTicks(call[after])) {
            call.body->velocity = call.body->velocity * -1;
            call.shot->lastStruck = {};
        }
    });
    return self;
}

int main(int argc, char** argv)
{
    BehaviourCatalogue behaviours = builtinBehaviours();
    if (argc != 2 || !behaviours.add(boomerang()))
        return 2;

    // The tables name the behaviour like any other, and the checker knows its parameters.
    const DataRegistry data = DataRegistry::load(argv[1]);
    const CheckedContent checked = checkContent(data, behaviours);
    if (!checked.content) {
        std::cerr << whyUnplayable(data, checked) << '\n';
        return 1;
    }

    Game game(checked.content, 1);
    game.playUntil(60 * ticksPerSecond);
    std::cout << game.arena().tower().hitMeter.total() << " damage from hits in a minute\n";
}
