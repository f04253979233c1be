#include "playtest/menu_card.h"

namespace assay {
namespace {

/// An icon for each material with what is needed, and what there is if that is less.
void addCost(Overlay& overlay, QRectF line, const Amounts& cost, const Economy& economy)
{
    constexpr int textSize = 11;
    for (const auto& [material, needed] : cost) {
        const std::int64_t held = economy.inventory.amount(material);
        const QString text = (held < needed ? shortNumber(static_cast<double>(held)) + '/' : QString()) +
                             shortNumber(static_cast<double>(needed));
        const double width = 17 + textWidth(text, textSize);
        if (width > line.width()) {
            overlay.text(line, "…", {.pixelSize = textSize, .color = theme::faint});
            return;
        }
        iconOf(economy.content->materials[material])({overlay.shapes, {line.topLeft(), QSizeF(15, line.height())}});
        overlay.text(line.adjusted(17, 0, 1, 0), text,
                     {.pixelSize = textSize, .color = held < needed ? theme::danger : theme::text});
        line.setLeft(line.left() + width + 7);
    }
}

} // namespace

void addMenuCard(Overlay& overlay, const QRectF& area, const MenuCard& card, const Economy& economy, bool hasCursor)
{
    const bool isLocked = card.state == CardState::Locked;
    const bool isReady = card.state == CardState::Ready;
    overlay.fill(area, isReady ? mixed(theme::card, theme::health, 0.14) : isLocked ? theme::floor : theme::card, 6);
    if (hasCursor)
        overlay.outline(area, theme::brass, 6, 1.5);
    if (card.icon)
        card.icon({overlay.shapes, {area.left() + 6, area.top(), 28, area.height()}, isLocked ? 0.35 : 1});

    const QRectF first(area.left() + (card.icon ? 40 : 8), area.top() + 3, area.width() - (card.icon ? 47 : 15), 18);
    const QRectF second = first.translated(0, 17);
    const double cornerWidth = card.corner.isEmpty() ? 0 : textWidth(card.corner, 11, true) + 6;
    overlay.text(first.adjusted(0, 0, -cornerWidth, 0), card.title,
                 {.color = isLocked ? theme::faint : theme::text, .isBold = !isLocked});
    overlay.text(first, card.corner,
                 {11, isReady ? theme::health : theme::faint, Qt::AlignRight | Qt::AlignVCenter, isReady});
    if (card.note.isEmpty())
        addCost(overlay, second, card.cost, economy);
    else
        overlay.text(second, card.note, {.pixelSize = 11, .color = theme::faint});
    if (card.share && *card.share > 0)
        overlay.fill({first.left(), area.bottom() - 4, first.width() * *card.share, 2}, theme::brass, 1);
}

QString amountsInWords(const EconomyContent& content, const Amounts& amounts)
{
    QStringList parts;
    for (const auto& [material, amount] : amounts)
        parts += QString::number(amount) + ' ' + toQString(content.materials.displayName(material));
    return parts.empty() ? "Nothing" : parts.join(", ");
}

} // namespace assay
