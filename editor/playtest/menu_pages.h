#pragma once

#include "playtest/menu_card.h"

namespace assay {

/// In the order of MenuPage.
inline constexpr std::array menuPageTitles{"Tools", "Refine", "Build", "Tower", "Trade",
                                           "Stock", "Dress",  "Code",  "Keys"};

/// What a page lists for a game as it stands. Among recipes, those that are unlocked come first.
std::vector<MenuCard> cardsOf(MenuPage page, const Game& game);

/// Whether something on the page could be made, placed, built or traded now. It is cheaper than asking for the cards.
bool hasSomethingReady(MenuPage page, const Game& game);

MenuPage pageOf(RecipeCategory category);

} // namespace assay
