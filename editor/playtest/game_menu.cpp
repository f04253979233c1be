#include "playtest/game_menu.h"

#include "playtest/screen_layout.h"

namespace assay {
namespace {

constexpr double cardGap = 4;
constexpr double stripHeight = 20;
constexpr double tabHeight = 24;
constexpr double stockChipWidth = 43;
constexpr int pageCount = menuPageTitles.size();

/// The newest materials are the last in their table, so those are the ones kept when not all fit.
void addStockStrip(Overlay& overlay, const QRectF& area, const Economy& economy)
{
    const RowSet<Material>& materials = economy.content->materials;
    std::vector<Id<Material>> held;
    std::ranges::copy_if(materials.all(), std::back_inserter(held),
                         [&](Id<Material> id) { return economy.inventory.amount(id) > 0; });
    const int columns = std::max(1, static_cast<int>(area.width() / stockChipWidth));
    const auto room = static_cast<std::size_t>(columns * std::round(area.height() / stripHeight));
    overlay.fill(area, theme::floor, 6);
    overlay.hotspots.push_back({area, MenuPage::Stock});
    int index = 0;
    for (const Id<Material> id : std::span(held).last(std::min(room, held.size()))) {
        const int row = index / columns;
        const QRectF chip = columnOf({area.left(), area.top() + row * stripHeight, area.width(), stripHeight},
                                     index++ % columns, columns, 0);
        iconOf(materials[id])({overlay.shapes, {chip.left() + 3, chip.top(), 15, stripHeight}});
        overlay.text(chip.adjusted(20, 0, 3, 0), shortNumber(static_cast<double>(economy.inventory.amount(id))),
                     {.pixelSize = 11});
        overlay.hotspots.push_back({chip, MenuPage::Stock, toQString(materials.displayName(id)), rowOf(materials, id)});
    }
}

void addQueueStrip(Overlay& overlay, const QRectF& area, const Game& game)
{
    const RowSet<Recipe>& recipes = game.content().economy.recipes;
    const std::span<const CraftOrder> orders = game.economy().queue.orders();
    if (orders.empty())
        overlay.text(area.adjusted(4, 0, 0, 0), "Nothing is being made", {.pixelSize = 11, .color = theme::faint});
    const int shown = std::min(static_cast<int>(orders.size()), static_cast<int>(area.width() / 22));
    const int columns = std::max(shown, static_cast<int>(area.width() / 115));
    for (int index = 0; index < shown; ++index) {
        const CraftOrder& order = orders[static_cast<std::size_t>(index)];
        const QString name = toQString(order.recipe ? recipes.displayName(order.recipe) : order.product.name);
        const QRectF chip = columnOf(area, index, columns, 3);
        overlay.fill(chip, theme::card, 5);
        overlay.fill({chip.topLeft(), QSizeF(chip.width() * order.progress(), chip.height())}, theme::brass, 5, 0.4);
        iconOf(game.content(), order.product)(
            {overlay.shapes, {chip.left() + 2, chip.top(), 16, chip.height()}, order.isUnderWay ? 1 : 0.5});
        if (chip.width() > 55)
            overlay.text(chip.adjusted(21, 0, -2, 0), name,
                         {.pixelSize = 11, .color = order.isUnderWay ? theme::text : theme::faint});
        overlay.hotspots.push_back(
            {chip, CancelOrder{order.number}, name + ": click to cancel, and get the inputs back"});
    }
}

} // namespace

struct GameMenu::Parts {
    QRectF stock;
    QRectF queue;
    QRectF tabs;
    QRectF codeField;
    QRectF list;
    QRectF detail;
    std::vector<MenuCard> cards;
    int columns = 1;
    int rowsInView = 1;

    [[nodiscard]] int cardCount() const { return static_cast<int>(cards.size()); }
    [[nodiscard]] int rowCount() const { return (cardCount() + columns - 1) / columns; }
    [[nodiscard]] int clampedFirstRow(int row) const
    {
        return std::clamp(row, 0, std::max(rowCount() - rowsInView, 0));
    }
};

GameMenu::Parts GameMenu::divide(QRectF area, const Game& game) const
{
    constexpr double narrowestCard = 215;
    Parts parts{.cards = cardsOf(m_page, game)};
    const double stockRows =
        std::ceil(static_cast<double>(game.content().economy.materials.size()) * stockChipWidth / area.width());
    if (const double rows = std::min({stockRows, std::floor(area.height() / 150), 6.0}); rows > 0)
        parts.stock = takeTop(area, stripHeight * rows, cardGap);
    parts.queue = takeTop(area, stripHeight, cardGap);
    parts.tabs = takeTop(area, area.width() < 48 * pageCount ? 2 * tabHeight + 2 : tabHeight, cardGap);
    if (m_page == MenuPage::Code)
        parts.codeField = takeTop(area, 30, cardGap);
    const double detailHeight = area.height() < 120 ? 0 : area.width() < 420 ? 44 : 30;
    parts.list = takeTop(area, area.height() - detailHeight, 0);
    parts.columns = std::max(1, static_cast<int>(parts.list.width() / narrowestCard));
    parts.rowsInView = std::max(1, static_cast<int>((parts.list.height() + cardGap) / (menuCardHeight + cardGap)));
    const double usedHeight = std::min(parts.rowCount(), parts.rowsInView) * (menuCardHeight + cardGap);
    parts.detail = area.translated(0, std::min(usedHeight - parts.list.height(), 0.0));
    return parts;
}

void GameMenu::add(Overlay& overlay, const QRectF& area, const Game& game) const
{
    const Parts parts = divide(area, game);
    if (!parts.stock.isEmpty())
        addStockStrip(overlay, parts.stock, game.economy());
    addQueueStrip(overlay, parts.queue, game);
    addTabs(overlay, parts, game);
    if (m_page == MenuPage::Code)
        addCodeField(overlay, parts.codeField);
    addCards(overlay, parts, game);
}

void GameMenu::addTabs(Overlay& overlay, const Parts& parts, const Game& game) const
{
    const int columns = parts.tabs.height() > tabHeight ? (pageCount + 1) / 2 : pageCount;
    for (int index = 0; index < pageCount; ++index) {
        const auto page = static_cast<MenuPage>(index);
        const int row = index / columns;
        const QRectF strip(parts.tabs.left(), parts.tabs.top() + row * (tabHeight + 2), parts.tabs.width(), tabHeight);
        const QRectF tab = columnOf(strip, index % columns, columns, 2);
        overlay.fill(tab, page == m_page ? theme::brass : theme::card, 5);
        overlay.text(tab, menuPageTitles[static_cast<std::size_t>(index)],
                     {11, page == m_page ? theme::backdrop : theme::text, Qt::AlignCenter, page == m_page});
        if (page != m_page && hasSomethingReady(page, game))
            overlay.dot(tab.topRight() + QPointF(-5, 5), 2.5, theme::health);
        overlay.hotspots.push_back({tab, page});
    }
}

void GameMenu::addCodeField(Overlay& overlay, const QRectF& area) const
{
    const QRectF field = area.adjusted(0, 0, -78, 0);
    const bool showsHint = code.isEmpty() && !isTypingCode;
    overlay.fill(field, theme::floor, 6);
    overlay.outline(field, isTypingCode ? theme::brass : theme::border, 6);
    overlay.text(field.adjusted(8, 0, -8, 0),
                 showsHint ? "Click, or press C, and type" : code + (isTypingCode ? "|" : ""),
                 {.color = showsHint ? theme::faint : theme::text});
    overlay.hotspots.push_back({field, TypeCode{}});
    overlay.button(area.adjusted(field.width() + cardGap, 0, 0, 0), "Redeem", EnterCode{code.toStdString()});
}

void GameMenu::addCards(Overlay& overlay, const Parts& parts, const Game& game) const
{
    const int firstRow = parts.clampedFirstRow(m_firstRow);
    const int cursor = std::min(m_cursor, parts.cardCount() - 1);
    const bool scrolls = parts.rowCount() > parts.rowsInView;
    const QRectF list = parts.list.adjusted(0, 0, scrolls ? -10 : 0, 0);
    const int end = std::min(parts.cardCount(), (firstRow + parts.rowsInView) * parts.columns);
    for (int index = firstRow * parts.columns; index < end; ++index) {
        const MenuCard& card = parts.cards[static_cast<std::size_t>(index)];
        const int row = index / parts.columns - firstRow;
        const QRectF strip(list.left(), list.top() + row * (menuCardHeight + cardGap), list.width(), menuCardHeight);
        const QRectF place = columnOf(strip, index % parts.columns, parts.columns, cardGap);
        addMenuCard(overlay, place, card, game.economy(), index == cursor);
        overlay.hotspots.push_back(
            {place, card.command ? ClickAction(*card.command) : ClickAction(), {}, card.row, index});
    }
    if (cursor >= 0 && parts.detail.height() > 0) {
        overlay.text(parts.detail.adjusted(2, 0, -2, 2), parts.cards[static_cast<std::size_t>(cursor)].detail,
                     {.pixelSize = 11, .color = theme::faint, .wraps = true});
    }
    if (!scrolls)
        return;
    const QRectF track(list.right() + 4, list.top(), 6, parts.rowsInView * (menuCardHeight + cardGap) - cardGap);
    const double rowLength = track.height() / parts.rowCount();
    const QRectF thumb(track.left(), track.top() + firstRow * rowLength, track.width(), parts.rowsInView * rowLength);
    overlay.fill(track, theme::floor, 3);
    overlay.fill(thumb, theme::faint, 3, 0.6);
    overlay.hotspots.push_back(
        {QRectF(track.topLeft(), thumb.topRight()).adjusted(-4, 0, 6, 0), ScrollMenu{-parts.rowsInView}});
    overlay.hotspots.push_back(
        {QRectF(thumb.bottomLeft(), track.bottomRight()).adjusted(-4, 0, 6, 0), ScrollMenu{parts.rowsInView}});
}

void GameMenu::showPage(MenuPage page)
{
    if (page != m_page)
        *this = {};
    m_page = page;
}

void GameMenu::turnPage(int steps)
{
    showPage(static_cast<MenuPage>((static_cast<int>(m_page) + steps % pageCount + pageCount) % pageCount));
}

void GameMenu::moveCursor(int steps, const QRectF& area, const Game& game)
{
    const Parts parts = divide(area, game);
    const int last = std::max(parts.cardCount() - 1, 0);
    m_cursor = std::clamp(std::min(m_cursor, last) + steps, 0, last);
    const int row = m_cursor / parts.columns;
    m_firstRow = std::clamp(m_firstRow, row - parts.rowsInView + 1, row);
}

void GameMenu::moveCursorTo(const ShowRow& row, const QRectF& area, const Game& game)
{
    const std::vector<MenuCard> cards = cardsOf(m_page, game);
    const auto found = std::ranges::find(cards, row.address, [](const MenuCard& card) { return card.row.address; });
    m_cursor = found == cards.end() ? 0 : static_cast<int>(found - cards.begin());
    moveCursor(0, area, game);
}

void GameMenu::scroll(int rows, const QRectF& area, const Game& game)
{
    const Parts parts = divide(area, game);
    m_firstRow = parts.clampedFirstRow(parts.clampedFirstRow(m_firstRow) + rows);
    m_cursor = std::clamp(m_cursor, m_firstRow * parts.columns, (m_firstRow + parts.rowsInView) * parts.columns - 1);
}

std::optional<Command> GameMenu::command(const Game& game) const
{
    const std::vector<MenuCard> cards = cardsOf(m_page, game);
    return cards.empty() ? std::nullopt : cards[std::min(static_cast<std::size_t>(m_cursor), cards.size() - 1)].command;
}

} // namespace assay
