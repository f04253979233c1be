#pragma once

#include "playtest/icons.h"
#include "playtest/overlay.h"

namespace assay {

enum class CardState : std::uint8_t {
    Plain, ///< Only for reading, or not urged on the player.
    Ready, ///< Its command would be accepted now.
    Short, ///< Known, but something is lacking.
    Locked,
};

/// One entry of a page of the menu.
struct MenuCard {
    Icon icon;
    QString title;
    CardState state = CardState::Plain;
    QString corner; ///< A verb or a count, at the top right.
    QString note;   ///< The second line, where there is no cost.
    Amounts cost;
    std::optional<double> share; ///< Fills that much of a thin bar.
    QString detail;              ///< Shown below the page while the cursor is here.
    std::optional<Command> command;
    ShowRow row;
};

constexpr double menuCardHeight = 42;

void addMenuCard(Overlay& overlay, const QRectF& area, const MenuCard& card, const Economy& economy, bool hasCursor);

/// "2 Iron Ore, 1 Coal"
QString amountsInWords(const EconomyContent& content, const Amounts& amounts);

} // namespace assay
