#include "game/input.h"

namespace assay {
namespace {

/// In the order of the variant. Replays hold these names.
constexpr std::array<std::string_view, std::variant_size_v<Command>> commandNames{
    "open_crate",   "close_crate",     "move_crate_cursor", "pick_offer",    "steer",         "go_to",
    "hold_tool",    "craft",           "cancel_order",      "place_machine", "pack_machine",  "activate_astrolabe",
    "build_bell",   "trade",           "enter_code",        "wear",          "dye",           "spawn_enemy",
    "grant_weapon", "grant_tower_mod", "grant_level",       "give_item",     "jump_to_depth", "jump_to_wave",
    "unlock_all"};

/// Calls itself for the fields of each command. A number may be anything, since the Game checks it when it applies.
struct CommandFields {
    const Archive& archive;

    void whole(std::string_view key, int& value) const
    {
        archive[key].whole(value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    }

    template <typename One>
        requires std::is_empty_v<One>
    void operator()(One& /*command*/) const
    {
    }

    void operator()(MoveCrateCursor& command) const { whole("steps", command.steps); }
    void operator()(PickOffer& command) const { whole("offer", command.offer); }
    void operator()(Steer& command) const { archive["heading"].choice(command.heading, headingNames); }
    void operator()(HoldTool& command) const { archive["tool"].text(command.tool); }
    void operator()(CraftRecipe& command) const { archive["recipe"].text(command.recipe); }
    void operator()(CancelOrder& command) const { whole("number", command.number); }
    void operator()(PlaceMachine& command) const { archive["machine"].text(command.machine); }
    void operator()(PackMachine& command) const { archive["machine"].text(command.machine); }
    void operator()(BuildBell& command) const { archive["building"].text(command.building); }
    void operator()(TakeTrade& command) const { archive["trade"].text(command.trade); }
    void operator()(EnterCode& command) const { archive["code"].text(command.code); }
    void operator()(WearCosmetic& command) const { archive["item"].text(command.item); }
    void operator()(GrantWeapon& command) const { archive["weapon"].text(command.weapon); }
    void operator()(GrantTowerMod& command) const { archive["mod"].text(command.mod); }
    void operator()(JumpToDepth& command) const { whole("depth", command.depth); }
    void operator()(JumpToWave& command) const { whole("wave", command.wave); }

    void operator()(GoTo& command) const
    {
        whole("x", command.cell.x);
        whole("depth", command.cell.depth);
    }

    void operator()(DyeSlot& command) const
    {
        archive["slot"].text(command.slot);
        archive["dye"].text(command.dye);
    }

    void operator()(SpawnEnemy& command) const
    {
        archive["enemy"].text(command.enemy);
        whole("tier", command.tier);
        whole("count", command.count);
    }

    void operator()(GiveItem& command) const
    {
        archive["category"].choice(command.item.category, recipeCategoryNames);
        archive["item"].text(command.item.name);
        whole("count", command.item.count);
    }
};

template <std::size_t... Indexes>
Command blankCommand(std::size_t index, std::index_sequence<Indexes...> /*all*/)
{
    return std::array{Command(std::in_place_index<Indexes>)...}[index];
}

} // namespace

void transferCommand(const Archive& archive, Command& command)
{
    std::size_t index = command.index();
    archive["do"].choice(index, commandNames);
    if (archive.isReading())
        command = blankCommand(index, std::make_index_sequence<commandNames.size()>());
    std::visit(CommandFields{archive}, command);
}

} // namespace assay
