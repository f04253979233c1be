#pragma once

// Small pictures of the economy's rows, made of a few shapes in the row's own colour.

#include "game/frame.h"

#include <QRectF>

namespace assay {

/// Draws into a square whose sides run from 0 to 1.
class IconPen {
public:
    IconPen(std::vector<Sprite>& shapes, const QRectF& area, double opacity = 1);

    /// By its centre.
    void box(Vec2 centre, Vec2 size, Color color, double cornerRadius = 0) const;
    void disc(Vec2 centre, double radius, Color color) const;
    void ring(Vec2 centre, double radius, double stroke, Color color) const;
    void glow(Vec2 centre, double radius, Color color) const;
    void line(Vec2 from, Vec2 to, double width, Color color) const;
    /// Pointing up.
    void shape(SpriteShape shape, Vec2 centre, double radius, Color color) const;

private:
    [[nodiscard]] Vec2 placed(Vec2 point) const { return m_corner + point * m_side; }

    std::vector<Sprite>& m_shapes;
    double m_side;
    Vec2 m_corner;
    double m_opacity;
};

using Icon = std::function<void(const IconPen&)>;

Color lighter(Color color, double share = 0.35);
Color darker(Color color, double share = 0.35);

Icon iconOf(const Material& material);
Icon iconOf(const Tool& tool);
Icon iconOf(const Building& building);
Icon iconOf(const Dye& dye);
/// `motion` goes from 0 to 1 and round again while the machine works.
Icon iconOf(const Machine& machine, std::optional<double> motion = std::nullopt);
Icon iconOf(const Content& content, const Product& product);

Icon studIcon(Color color);
Icon discoveryIcon();
Icon gravestoneIcon();
Icon villagerIcon(Color coat);
/// The items in the order given, each over the one before.
Icon minerIcon(const EconomyContent& content, std::vector<WornItem> outfit, bool facesLeft = false);

} // namespace assay
