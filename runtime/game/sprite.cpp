#include "game/frame.h"

namespace assay {

Rgba withOpacity(Color color, double opacity)
{
    return {color.red, color.green, color.blue, static_cast<std::uint8_t>(255 * std::clamp(opacity, 0.0, 1.0))};
}

Color mixed(Color from, Color to, double share)
{
    const auto mix = [share](int start, int end) { return static_cast<std::uint8_t>(start + (end - start) * share); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Sprite Sprite::box(Vec2 centre, Vec2 size, double cornerRadius, Rgba color)
{
    return {.x = static_cast<float>(centre.x),
            .y = static_cast<float>(centre.y),
            .halfLength = static_cast<float>(size.x / 2),
            .halfWidth = static_cast<float>(size.y / 2),
            .cornerRadius = static_cast<float>(std::min({cornerRadius, size.x / 2, size.y / 2})),
            .color = color};
}

Sprite Sprite::disc(Vec2 centre, double radius, Rgba color)
{
    return box(centre, {2 * radius, 2 * radius}, radius, color);
}

Sprite Sprite::glow(Vec2 centre, double radius, Rgba color)
{
    Sprite sprite = disc(centre, radius, color);
    sprite.isGlow = true;
    return sprite;
}

Sprite Sprite::ring(Vec2 centre, double radius, double stroke, Rgba color)
{
    Sprite sprite = disc(centre, radius, color);
    sprite.stroke = static_cast<float>(stroke);
    return sprite;
}

Sprite Sprite::line(Vec2 from, Vec2 to, double width, Rgba color)
{
    return box((from + to) * 0.5, {length(to - from) + width, width}, width, color).facing(normalized(to - from));
}

Sprite Sprite::facing(Vec2 direction) const
{
    Sprite turned = *this;
    turned.directionX = static_cast<float>(direction.x);
    turned.directionY = static_cast<float>(direction.y);
    return turned;
}

} // namespace assay
