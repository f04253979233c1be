#pragma once

// The and/or graph of a game's progression: an item is had by any of its ways, and a way has all of its needs.

#include "project/recipe_book.h"

#include <limits>

namespace assay::progression {

using ItemId = std::uint32_t;
using WayId = std::uint32_t;

constexpr double endless = std::numeric_limits<double>::infinity();

/// The cell that a fact comes from: a value of the snapshot, whose address is worked out only if it is asked for, or
/// else an address.
struct Origin {
    RowValue written;
    bool isKey = false;
    std::string address;
};

struct Portion {
    ItemId item = 0;
    double amount = 1;
    Origin origin;
};

struct Need {
    std::vector<Portion> options; ///< Any one will do.
    bool isUsedUp = true;         ///< Else it is a gate.
};

struct Way {
    enum Kind : std::uint8_t {
        Recipe, ///< Uses something up.
        Source, ///< Gives raw items.
        Start,  ///< What the player begins with.
        Unlock, ///< Follows from its gates, with no work and no cost.
    };

    Kind kind = Recipe;
    std::string name;
    Origin origin;
    std::vector<Need> needs;
    std::vector<Portion> outputs;
    double time = 0;
    double mostRuns = endless;
    bool isExact = true;   ///< False if an amount or an input is unknown, so that no sums can be done with it.
    std::string priceCell; ///< For a trade: the address of the value that its price follows from.
};

struct Item {
    std::string name;
    std::optional<RowRef> row; ///< Nothing for a milestone, such as a tier of tools.
    std::optional<double> value;
    bool isScenery = false;    ///< Not meant to be made or used.
    std::string switchedOffAt; ///< The address of a zero, such as a weight, without which something would give it.

    // Filled in by `Graph::link`.
    std::vector<WayId> makers;
    struct Use {
        WayId way;
        std::uint32_t need;
    };
    std::vector<Use> uses;
};

class Graph {
public:
    explicit Graph(Snapshot snapshot) : m_snapshot(std::move(snapshot)) {}

    std::vector<Item> items;
    std::vector<Way> ways;
    std::optional<ItemId> goal; ///< Having it wins the game.
    std::optional<ItemId> currency;
    bool isWorldKnown = false; ///< The project says what is given, so that the rest can be called unreachable.
    bool hasValues = false;

    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }

    /// Makes an item of every row of the table, once.
    void addTable(TableIndex table);
    /// Adds the row's table if need be.
    ItemId itemOf(RowRef row);
    ItemId addMilestone(std::string name);
    /// Call after the last change to the ways.
    void link();

    [[nodiscard]] std::optional<ItemId> findItem(std::string_view table, std::string_view id) const;
    [[nodiscard]] bool hasTable(std::string_view table) const;

    [[nodiscard]] Origin originOf(ItemId item) const;
    [[nodiscard]] std::string addressOf(const Origin& origin) const;
    [[nodiscard]] Diagnostic findingAt(const Origin& origin, Code code, std::string message) const;
    /// For messages: a row's name in quotes, and a milestone's as it is.
    [[nodiscard]] std::string mention(ItemId item) const;

private:
    Snapshot m_snapshot;
    std::map<TableIndex, ItemId> m_firstItems;
};

} // namespace assay::progression
