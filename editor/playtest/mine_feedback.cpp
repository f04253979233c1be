#include "playtest/mine_feedback.h"

namespace assay {
namespace {

constexpr int chipTicks = 24;
constexpr int gainTicks = 60;
constexpr int messageTicks = 4 * ticksPerSecond;

/// The message for an event, and its colour. Most events have none.
struct EventWording {
    using Words = std::pair<std::string, Color>;
    const EconomyContent& content;

    Words operator()(const auto& /*event*/) const { return {}; }
    Words operator()(const DigRefused& event) const { return {whyTooHard(content, event.material), theme::danger}; }
    Words operator()(const ToolBroke& event) const
    {
        return {"The " + content.tools.displayName(event.tool) + " broke", theme::danger};
    }
    Words operator()(const MinerDied& /*event*/) const
    {
        return {"You died. Your stock lies in a gravestone", theme::danger};
    }
    Words operator()(const GravestoneReclaimed& /*event*/) const { return {"You have your stock back", theme::health}; }
    Words operator()(const CodeRedeemed& event) const
    {
        return {content.codes.displayName(event.code) + " is yours", theme::brass};
    }
    Words operator()(const CosmeticUnlocked& event) const
    {
        return {"To wear: " + content.cosmetics.displayName(event.item), theme::xp};
    }
    Words operator()(const AstrolabeActivated& /*event*/) const { return {"The astrolabe turns", theme::brass}; }
    Words operator()(const VillagerArrived& event) const
    {
        return {content.buildings[event.building].villagerName + " has come to trade", theme::brass};
    }
    Words operator()(const DiscoveryFound& event) const
    {
        return {"Found: " + content.discoveries.displayName(event.discovery), theme::brass};
    }

    Words operator()(const LayerReached& event) const
    {
        const std::string& description = content.layers.description(event.layer);
        return {content.layers.displayName(event.layer) + (description.empty() ? "" : ". " + description), theme::text};
    }

    Words operator()(const CraftFinished& event) const
    {
        return {event.recipe ? "Made: " + content.recipes.displayName(event.recipe) : "", theme::health};
    }
};

} // namespace

void MineFeedback::collect(const Game& game)
{
    const EconomyContent& content = game.content().economy;
    collectDig(game);
    QStringList unlocked;
    game.events().forEach<RecipeUnlocked>(
        [&](const RecipeUnlocked& event) { unlocked += toQString(content.recipes.displayName(event.recipe)); });
    for (const GameEvents::Event& event : game.events().all()) {
        if (const auto [text, color] = std::visit(EventWording{content}, event); !text.empty())
            say(toQString(text), color, game);
    }
    if (!unlocked.empty())
        say(unlocked.size() > 2 ? QString("%1 new recipes").arg(unlocked.size()) : "New: " + unlocked.join(", "),
            theme::xp, game);
}

void MineFeedback::collectDig(const Game& game)
{
    const EconomyContent& content = game.content().economy;
    std::erase_if(m_digs, [&](const Dig& dig) { return game.tick() - dig.tick > gainTicks; });
    // A cell's drops are the changes of stock that come straight after it.
    std::map<Id<Material>, std::int64_t> drops;
    const CellDug* dug = nullptr;
    for (const GameEvents::Event& event : game.events().all()) {
        if (!dug)
            dug = std::get_if<CellDug>(&event);
        else if (const auto* added = std::get_if<InventoryAdded>(&event))
            drops[added->material] += added->amount;
        else if (!std::holds_alternative<InventoryChanged>(event))
            break;
    }
    if (!dug)
        return;
    QStringList gains;
    for (const auto& [material, amount] : drops)
        gains += QString("+%1 ").arg(amount) + toQString(content.materials.displayName(material));
    m_digs.push_back({dug->cell, content.materials[dug->material].color, gains.join("  "), game.tick()});
}

void MineFeedback::say(const QString& text, Color color, const Game& game)
{
    constexpr std::size_t mostShown = 3;
    std::erase_if(m_messages, [&](const Message& message) { return message.text == text; });
    m_messages.push_back({text, color, game.tick()});
    if (m_messages.size() > mostShown)
        m_messages.pop_front();
}

void MineFeedback::addChips(Frame& frame, const MineCamera& camera, const Game& game) const
{
    constexpr int chipCount = 9;
    for (const Dig& dig : m_digs) {
        const double age = static_cast<double>(game.tick() - dig.tick) / chipTicks;
        const IconPen pen(frame, camera.areaOf(dig.cell), 1 - age * age);
        Random scatter(hashOf(dig.cell.x, dig.cell.depth), "chips");
        for (int chip = 0; chip < chipCount && age < 1; ++chip) {
            const Vec2 flight{scatter.between(-1, 1) * age, scatter.between(-1.6, 0) * age + 1.4 * age * age};
            pen.box(Vec2{0.5, 0.5} + flight, {0.17, 0.17}, lighter(dig.color, scatter.between(0, 0.4)), 0.04);
        }
    }
}

void MineFeedback::addGains(Overlay& overlay, const MineCamera& camera, const Game& game) const
{
    const double width = std::min(220.0, camera.area.width());
    for (const Dig& dig : m_digs) {
        const double age = static_cast<double>(game.tick() - dig.tick) / gainTicks;
        const QPointF centre = camera.areaOf(dig.cell).center();
        const double reach = std::min(width / 2, 3.8 * static_cast<double>(dig.gain.size()));
        const double x = std::clamp(centre.x(), camera.area.left() + reach, camera.area.right() - reach + 1e-9);
        const QRectF area(x - width / 2, centre.y() - 8 - (1.7 + age) * camera.cellSide, width, 16);
        if (area.top() < camera.area.top() || area.bottom() > camera.area.bottom())
            continue;
        const double opacity = std::clamp(3 * (1 - age), 0.0, 1.0);
        overlay.text(area.translated(1, 1), dig.gain, {11, theme::backdrop, Qt::AlignCenter, true, false, opacity});
        overlay.text(area, dig.gain, {11, theme::text, Qt::AlignCenter, true, false, opacity});
    }
}

void MineFeedback::addMessages(Overlay& overlay, const QRectF& area, const Game& game) const
{
    constexpr int textSize = 11;
    double bottom = area.bottom() - 4;
    for (auto message = m_messages.rbegin(); message != m_messages.rend(); ++message) {
        const double opacity = std::min(static_cast<double>(messageTicks - (game.tick() - message->tick)) / 20, 1.0);
        const double height = 6 + wrappedHeight(message->text, area.width() - 20, textSize);
        // The miner is in the middle, and only the newest message may hide that.
        if (opacity <= 0 || (message != m_messages.rbegin() && bottom - height < area.top() + 0.6 * area.height()))
            break;
        const QRectF strip(area.left() + 4, bottom - height, area.width() - 8, height);
        overlay.fill(strip, theme::backdrop, 5, 0.88 * opacity);
        overlay.text(strip.adjusted(6, 0, -6, 0), message->text,
                     {.pixelSize = textSize, .color = message->color, .wraps = true, .opacity = opacity});
        bottom = strip.top() - 2;
    }
}

} // namespace assay
