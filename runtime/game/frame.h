#pragma once

#include "game/game.h"

namespace assay {

/// The colours that the arena shares with whatever is drawn around it.
namespace theme {
constexpr Color brass{240, 190, 96};
constexpr Color health{120, 220, 140};
} // namespace theme

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

/// `opacity` is from 0 to 1.
Rgba withOpacity(Color color, double opacity = 1);
Color mixed(Color from, Color to, double share);

enum class SpriteShape : std::uint8_t { Box, Triangle, Diamond, Hexagon, Star };

/// One shape to draw. A circle is a box whose corners are as round as it is wide. The layout is a renderer's vertex.
struct Sprite {
    float x = 0;
    float y = 0;
    float halfLength = 0; ///< Along its direction.
    float halfWidth = 0;
    float directionX = 1;
    float directionY = 0;
    float cornerRadius = 0;
    float stroke = 0; ///< The width of its outline, or zero to fill it.
    Rgba color;
    SpriteShape shape = SpriteShape::Box;
    bool isCreature = false; ///< Gives it a dark rim, and eyes that look along its direction.
    bool isGlow = false;     ///< Fades from its centre to its edge.
    bool padding = false;

    static Sprite disc(Vec2 centre, double radius, Rgba color);
    static Sprite glow(Vec2 centre, double radius, Rgba color);
    static Sprite ring(Vec2 centre, double radius, double stroke, Rgba color);
    static Sprite line(Vec2 from, Vec2 to, double width, Rgba color);
    static Sprite box(Vec2 centre, Vec2 size, double cornerRadius, Rgba color);

    /// `direction` has length one.
    [[nodiscard]] Sprite facing(Vec2 direction) const;
};

/// A picture of the arena, back to front and in the arena's own units. It says nothing of how to draw it.
using Frame = std::vector<Sprite>;

/// Replaces what `frame` held, and reuses its memory.
void drawFrame(const Game& game, Frame& frame);

} // namespace assay
