#include "playtest/icons.h"

#include "playtest/overlay.h"

namespace assay {
namespace {

constexpr Color timber{150, 106, 62};
constexpr Color flame{255, 150, 60};

void drawMaterial(const IconPen& pen, MaterialLook look, Color color)
{
    switch (look) {
    case MaterialLook::Rock:
        pen.box({0.5, 0.54}, {0.72, 0.64}, lighter(color, 0.12), 0.18);
        pen.box({0.4, 0.4}, {0.28, 0.14}, lighter(color), 0.07);
        break;
    case MaterialLook::Ore:
        pen.shape(SpriteShape::Hexagon, {0.5, 0.52}, 0.44, {104, 108, 124});
        pen.disc({0.38, 0.42}, 0.16, color);
        pen.disc({0.66, 0.52}, 0.13, color);
        pen.disc({0.45, 0.72}, 0.11, color);
        break;
    case MaterialLook::Crystal:
        pen.shape(SpriteShape::Diamond, {0.5, 0.5}, 0.44, color);
        pen.shape(SpriteShape::Diamond, {0.5, 0.68}, 0.26, darker(color, 0.25));
        break;
    case MaterialLook::Plant:
        pen.line({0.5, 0.5}, {0.5, 0.82}, 0.18, lighter(color, 0.5));
        pen.box({0.5, 0.38}, {0.78, 0.38}, color, 0.19);
        break;
    case MaterialLook::Bar:
        pen.box({0.5, 0.58}, {0.86, 0.38}, darker(color, 0.22), 0.07);
        pen.box({0.5, 0.44}, {0.72, 0.24}, color, 0.07);
        break;
    case MaterialLook::Coin:
        pen.disc({0.5, 0.5}, 0.38, color);
        pen.ring({0.5, 0.5}, 0.26, 0.07, darker(color, 0.25));
        break;
    case MaterialLook::Part:
        pen.shape(SpriteShape::Star, {0.5, 0.5}, 0.48, color);
        pen.disc({0.5, 0.5}, 0.33, color);
        pen.disc({0.5, 0.5}, 0.13, darker(color, 0.7));
        break;
    case MaterialLook::Flask:
        pen.line({0.5, 0.2}, {0.5, 0.45}, 0.2, lighter(color, 0.6));
        pen.disc({0.5, 0.62}, 0.29, color);
        break;
    }
}

void drawMachine(const IconPen& pen, MachineLook look, Color color, std::optional<double> motion)
{
    const Vec2 turn = directionAt(360 * motion.value_or(0.125));
    const Color fire = motion ? lighter(flame, 0.2 + 0.2 * turn.x) : darker(color, 0.7);
    switch (look) {
    case MachineLook::Bench:
        pen.box({0.22, 0.78}, {0.12, 0.44}, darker(color));
        pen.box({0.78, 0.78}, {0.12, 0.44}, darker(color));
        pen.box({0.5, 0.55}, {0.92, 0.16}, color, 0.04);
        pen.box({0.62, 0.38 - (motion ? 0.08 + 0.08 * turn.x : 0)}, {0.3, 0.16}, theme::faint, 0.04);
        break;
    case MachineLook::Oven:
        pen.box({0.68, 0.22}, {0.2, 0.36}, darker(color));
        pen.box({0.5, 0.66}, {0.84, 0.68}, color, 0.16);
        pen.box({0.5, 0.76}, {0.4, 0.32}, fire, 0.12);
        break;
    case MachineLook::Anvil:
        pen.box({0.5, 0.92}, {0.62, 0.16}, darker(color), 0.04);
        pen.box({0.5, 0.72}, {0.28, 0.3}, darker(color, 0.2));
        pen.box({0.5, 0.52}, {0.92, 0.22}, color, 0.09);
        pen.box({0.5, 0.36}, {0.3, 0.1}, motion ? fire : color, 0.04);
        break;
    case MachineLook::Wheel:
        pen.box({0.5, 0.9}, {0.8, 0.2}, timber, 0.04);
        pen.ring({0.5, 0.46}, 0.36, 0.12, color);
        pen.line(Vec2{0.5, 0.46} + turn * 0.26, Vec2{0.5, 0.46} - turn * 0.26, 0.09, lighter(color));
        break;
    case MachineLook::Still:
        pen.line({0.38, 0.2}, {0.84, 0.42}, 0.08, theme::faint);
        pen.line({0.38, 0.2}, {0.38, 0.5}, 0.14, theme::faint);
        pen.box({0.84, 0.8}, {0.2, 0.4}, darker(color), 0.06);
        pen.disc({0.38, 0.7}, 0.3, motion ? lighter(color, 0.2 + 0.2 * turn.x) : color);
        break;
    case MachineLook::Orrery:
        pen.box({0.5, 0.92}, {0.5, 0.16}, darker(color), 0.04);
        pen.ring({0.5, 0.44}, 0.42, 0.08, color);
        pen.ring({0.5, 0.44}, 0.24, 0.06, darker(color, 0.2));
        pen.disc({0.5, 0.44}, 0.09, lighter(color));
        pen.disc(Vec2{0.5, 0.44} + turn * 0.38, 0.1, theme::xp);
        break;
    }
}

} // namespace

IconPen::IconPen(std::vector<Sprite>& shapes, const QRectF& area, double opacity)
    : m_shapes(shapes), m_side(std::min(area.width(), area.height())),
      m_corner{area.center().x() - m_side / 2, area.center().y() - m_side / 2}, m_opacity(opacity)
{
}

void IconPen::box(Vec2 centre, Vec2 size, Color color, double cornerRadius) const
{
    m_shapes.push_back(
        Sprite::box(placed(centre), size * m_side, cornerRadius * m_side, withOpacity(color, m_opacity)));
}

void IconPen::disc(Vec2 centre, double radius, Color color) const
{
    box(centre, {2 * radius, 2 * radius}, color, radius);
}

void IconPen::ring(Vec2 centre, double radius, double stroke, Color color) const
{
    m_shapes.push_back(Sprite::ring(placed(centre), radius * m_side, stroke * m_side, withOpacity(color, m_opacity)));
}

void IconPen::glow(Vec2 centre, double radius, Color color) const
{
    m_shapes.push_back(Sprite::glow(placed(centre), radius * m_side, withOpacity(color, m_opacity)));
}

void IconPen::line(Vec2 from, Vec2 to, double width, Color color) const
{
    m_shapes.push_back(Sprite::line(placed(from), placed(to), width * m_side, withOpacity(color, m_opacity)));
}

void IconPen::shape(SpriteShape shape, Vec2 centre, double radius, Color color) const
{
    m_shapes.push_back(Sprite::disc(placed(centre), radius * m_side, withOpacity(color, m_opacity)).facing({0, -1}));
    m_shapes.back().shape = shape;
}

Color lighter(Color color, double share)
{
    return mixed(color, {}, share);
}

Color darker(Color color, double share)
{
    return mixed(color, theme::backdrop, share);
}

Icon iconOf(const Material& material)
{
    return [look = material.look, color = material.color](const IconPen& pen) { drawMaterial(pen, look, color); };
}

Icon iconOf(const Tool& tool)
{
    return [color = tool.color](const IconPen& pen) {
        pen.line({0.18, 0.84}, {0.68, 0.32}, 0.11, timber);
        pen.line({0.3, 0.16}, {0.7, 0.3}, 0.14, color);
        pen.line({0.7, 0.3}, {0.85, 0.7}, 0.14, color);
    };
}

Icon iconOf(const Building& building)
{
    return [color = building.color](const IconPen& pen) {
        pen.disc({0.5, 0.82}, 0.1, darker(color));
        pen.disc({0.5, 0.16}, 0.08, darker(color));
        pen.box({0.5, 0.48}, {0.52, 0.58}, color, 0.25);
        pen.box({0.5, 0.7}, {0.76, 0.16}, color, 0.07);
    };
}

Icon iconOf(const Dye& dye)
{
    return [color = dye.color](const IconPen& pen) { drawMaterial(pen, MaterialLook::Flask, color); };
}

Icon iconOf(const Machine& machine, std::optional<double> motion)
{
    return [look = machine.look, color = machine.color, motion](const IconPen& pen) {
        drawMachine(pen, look, color, motion);
    };
}

Icon iconOf(const Content& content, const Product& product)
{
    const auto iconFrom = [&](const auto& rows) {
        const auto row = rows.idOf(product.name);
        return row ? iconOf(rows[row]) : studIcon(theme::faint);
    };
    const auto mod = content.towerMods.make(content.towerMods.idOf(product.name), 1);
    switch (product.category) {
    case RecipeCategory::Material: return iconFrom(content.economy.materials);
    case RecipeCategory::Tool: return iconFrom(content.economy.tools);
    case RecipeCategory::Machine: return iconFrom(content.economy.machines);
    case RecipeCategory::TowerMod: return studIcon(mod ? (*mod)->color : theme::faint);
    case RecipeCategory::Repair: break;
    }
    return [](const IconPen& pen) {
        pen.box({0.5, 0.5}, {0.7, 0.24}, theme::health, 0.06);
        pen.box({0.5, 0.5}, {0.24, 0.7}, theme::health, 0.06);
    };
}

Icon studIcon(Color color)
{
    return [color](const IconPen& pen) {
        pen.shape(SpriteShape::Hexagon, {0.5, 0.5}, 0.44, darker(color, 0.5));
        pen.shape(SpriteShape::Triangle, {0.5, 0.53}, 0.27, color);
    };
}

Icon discoveryIcon()
{
    return [](const IconPen& pen) {
        pen.box({0.5, 0.54}, {0.72, 0.54}, darker(timber, 0.2), 0.1);
        pen.box({0.5, 0.48}, {0.72, 0.1}, theme::brass);
        pen.box({0.5, 0.54}, {0.18, 0.24}, lighter(theme::brass), 0.04);
    };
}

Icon gravestoneIcon()
{
    return [](const IconPen& pen) {
        pen.box({0.5, 0.58}, {0.62, 0.8}, lighter(theme::faint), 0.26);
        pen.box({0.5, 0.9}, {0.8, 0.2}, theme::faint);
        pen.box({0.5, 0.52}, {0.09, 0.38}, theme::border);
        pen.box({0.5, 0.46}, {0.3, 0.09}, theme::border);
    };
}

Icon villagerIcon(Color coat)
{
    return [coat](const IconPen& pen) {
        pen.box({0.5, 0.74}, {0.46, 0.52}, coat, 0.14);
        pen.disc({0.5, 0.36}, 0.16, {240, 190, 150});
        pen.shape(SpriteShape::Triangle, {0.5, 0.18}, 0.24, darker(coat, 0.25));
    };
}

Icon minerIcon(const EconomyContent& content, std::vector<WornItem> outfit, bool facesLeft)
{
    return [&content, outfit = std::move(outfit), facesLeft](const IconPen& pen) {
        constexpr double pixel = 1.0 / Cosmetic::side;
        // Smoothed edges that only met would let the background through.
        constexpr double overlapping = 1.25 * pixel;
        constexpr std::string_view marks = "#+-o";
        for (const auto& [id, color] : outfit) {
            const Cosmetic& item = content.cosmetics[id];
            const std::array inks{color, lighter(color), darker(color), item.accent};
            for (std::size_t row = 0; row < item.pixels.size(); ++row) {
                for (std::size_t column = 0; column < item.pixels[row].size(); ++column) {
                    const double x = (static_cast<double>(column) + 0.5) * pixel;
                    if (const std::size_t ink = marks.find(item.pixels[row][column]); ink < inks.size())
                        pen.box({facesLeft ? 1 - x : x, (static_cast<double>(row) + 0.5) * pixel},
                                {overlapping, overlapping}, inks[ink]);
                }
            }
        }
    };
}

} // namespace assay
