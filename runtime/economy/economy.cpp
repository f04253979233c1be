#include "economy/economy.h"

#include "data/data_registry.h"

#include <fmt/format.h>

namespace assay {

Economy::Economy(const EconomyContent& itsContent, std::uint64_t seed)
    : content(&itsContent), inventory(itsContent), unlocks(itsContent, events), workshop(itsContent), queue(itsContent),
      tools(itsContent), market(itsContent, seed), wardrobe(itsContent), statistics(itsContent),
      redeemedCodes(itsContent.codes)
{
    give({.materials = content->start.materials});
    for (const Id<Tool> tool : content->start.tools)
        tools.add(tool);
    for (const Id<Machine> machine : content->start.machines) {
        workshop.addCrated(machine, 1);
        (void)workshop.place(machine, events); // One that finds no plot stays in its crate.
    }
    settle();
}

bool Economy::lacksMachineFor(Id<Recipe> recipe) const
{
    return workshop.stationsAt(content->recipes[recipe].machine) == 0;
}

bool Economy::canOrder(Id<Recipe> recipe) const
{
    return inventory.canCraft(recipe) && unlocks.isUnlocked(recipe) && !queue.isFull() && !queue.isAtLimit(recipe) &&
           (unlocks.isAllUnlocked() || !lacksMachineFor(recipe));
}

Result<> Economy::craft(Id<Recipe> recipe)
{
    const Id<Machine> machine = content->recipes[recipe].machine;
    if (!unlocks.isUnlocked(recipe))
        return Failure{
            fmt::format("{} is locked: {}", content->recipes.displayName(recipe), unlocks.whyLocked(recipe))};
    if (lacksMachineFor(recipe) && !unlocks.isAllUnlocked())
        return Failure{"that needs the " + content->machines.displayName(machine) + " placed"};
    return queue.order(recipe, lacksMachineFor(recipe) ? Id<Machine>() : machine, inventory, events);
}

Result<> Economy::redeem(std::string_view typed)
{
    const Id<GiftCode> code = content->codes.idOf(codeKey(typed));
    if (!code)
        return Failure{"nothing answers to that code"};
    if (redeemedCodes[code])
        return Failure{"that code has been used"};
    redeemedCodes[code] = true;
    events.raise(CodeRedeemed{code});
    give(content->codes[code].reward);
    return {};
}

void Economy::discover(Id<Discovery> discovery)
{
    settle();
    if (unlocks.hasFound(discovery))
        return;
    events.raise(DiscoveryFound{discovery});
    give(content->discoveries[discovery].reward);
}

void Economy::receive(const Product& product)
{
    if (product.category == RecipeCategory::Material) {
        if (const Id<Material> material = content->materials.idOf(product.name))
            (void)inventory.add(material, product.count, events);
        else
            (void)inventory.reclaim({{product.name, product.count}}, events);
    }
    if (const Id<Tool> tool = content->tools.idOf(product.name); tool && product.category == RecipeCategory::Tool)
        tools.add(tool, product.count);
    if (const auto machine = content->machines.idOf(product.name);
        machine && product.category == RecipeCategory::Machine)
        workshop.addCrated(machine, product.count);
}

void Economy::unlockAll()
{
    unlocks.unlockAll(events);
    for (const Id<Cosmetic> item : content->cosmetics.all())
        wardrobe.unlock(item, events);
}

void Economy::give(const Reward& reward)
{
    for (const auto& [material, amount] : reward.materials)
        (void)inventory.add(material, amount, events); // What a full stock cannot hold is not gained.
    for (const Id<Cosmetic> item : reward.cosmetics)
        wardrobe.unlock(item, events);
    if (reward.xp > 0)
        events.raise(XpAwarded{reward.xp});
}

void Economy::deliverEvents()
{
    events.deliver([this](const CraftFinished& done) { receive(done.product); }, unlocks.listener(events), statistics);
}

void Economy::transfer(const Archive& archive)
{
    if (archive.isReading())
        events.clear();
    Goods stock = archive.isReading() ? Goods() : inventory.saveData();
    transferGoods(archive["stock"], stock, *content);
    if (archive.isReading())
        (void)inventory.loadSaveData(stock, events); // The archive has checked the amounts.
    unlocks.transfer(archive["unlocks"], events);
    workshop.transfer(archive["workshop"]);
    queue.transfer(archive["queue"]);
    tools.transfer(archive["tools"]);
    market.transfer(archive["bells"]);
    wardrobe.transfer(archive["wardrobe"]);
    statistics.transfer(archive["statistics"], *content);
    archive["codes"].flags(redeemedCodes, content->codes);
    if (archive.isReading())
        settle();
}

} // namespace assay
