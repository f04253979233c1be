#include "playtest/mine_picture.h"

#include "playtest/overlay.h"

namespace assay {
namespace {

constexpr double skyRows = 4;
constexpr Color nightSky{28, 36, 72};
constexpr Color masonry{92, 100, 132};

/// Between two cells while walking.
QPointF positionOf(const Miner& miner)
{
    const QPointF here(miner.cell.x, miner.cell.depth);
    const double walked = miner.activity == MinerActivity::Walking ? miner.progress() : 0;
    return here + (QPointF(miner.target.x, miner.target.depth) - here) * walked;
}

/// Where the first of a row of cells goes so that `focus` is in the middle, without showing past either end.
double scrolledStart(double viewStart, double viewLength, double contentLength, double focus)
{
    return std::round(viewStart - std::clamp(focus - viewLength / 2, 0.0, std::max(contentLength - viewLength, 0.0)));
}

class MinePainter {
public:
    MinePainter(const Game& game, const MineCamera& camera, Frame& frame)
        : m_game(game), m_content(game.content().economy), m_terrain(game.mine().terrain()), m_camera(camera),
          m_frame(frame)
    {
    }

    void paint(std::optional<MineCell> pointedAt)
    {
        const MineCell first = m_camera.cellAt(m_camera.area.topLeft());
        const MineCell last = m_camera.cellAt(m_camera.area.bottomRight());
        if (first.isOnSurface())
            paintSurface();
        for (int depth = std::max(first.depth, 0); depth <= last.depth; ++depth) {
            for (int x = first.x; x <= last.x; ++x) {
                if (m_terrain.contains({x, depth}))
                    paintCell({x, depth});
            }
        }
        paintFinds();
        paintMiner();
        if (pointedAt && m_terrain.contains(*pointedAt)) {
            penAt(*pointedAt).box({0.5, 0.5}, {1, 1}, theme::text, 0.1);
            m_frame.back().stroke = 1.5F;
        }
    }

private:
    [[nodiscard]] IconPen penAt(MineCell cell, double opacity = 1) const
    {
        return {m_frame, m_camera.areaOf(cell), opacity};
    }

    /// From 0 to 1, once in so many seconds.
    [[nodiscard]] double cycle(double seconds) const { return std::fmod(toSeconds(m_game.tick()) / seconds, 1.0); }

    void paintSurface() const
    {
        const double width = m_terrain.width();
        const IconPen pen = penAt({0, 0});
        pen.box({width / 2, -skyRows / 2}, {width, skyRows}, nightSky);
        Random stars(0, "stars");
        for (int star = 0; star < 2 * m_terrain.width(); ++star)
            pen.disc({stars.between(0, width), stars.between(-skyRows, -1.5)}, stars.between(0.02, 0.05), theme::faint);
        paintTower(m_game.mine().entrance().x + 0.5);
        paintMachines();
        paintBells();
    }

    void paintTower(double x) const
    {
        const IconPen pen = penAt({0, 0});
        const Color wall = m_game.arena().wasTowerHurt() ? mixed(masonry, theme::danger, 0.5) : masonry;
        pen.box({x, -1.5}, {1.9, 3}, wall);
        pen.box({x, -2.9}, {2.4, 0.5}, lighter(wall, 0.12));
        for (const double side : {-0.95, 0.0, 0.95})
            pen.box({x + side, -3.3}, {0.5, 0.4}, lighter(wall, 0.12));
        pen.box({x, -2}, {0.4, 0.65}, theme::brass, 0.2);
        pen.box({x, -0.45}, {1.1, 1.5}, darker(wall, 0.7), 0.5);
    }

    /// Alternately left and right of the tower, from the inside out.
    [[nodiscard]] double placeBesideTower(int index, int count, double clearance) const
    {
        const int rank = index / 2;
        const int ranks = (count + 1) / 2;
        const double room = m_terrain.width() / 2.0 - clearance - 0.6;
        const double offset = clearance + rank * std::clamp(room / std::max(ranks - 1, 1), 0.0, 1.3);
        return m_game.mine().entrance().x + (index % 2 == 0 ? -offset : offset);
    }

    void paintMachines() const
    {
        const Economy& economy = m_game.economy();
        int index = 0;
        for (const Id<Machine> machine : economy.workshop.placed()) {
            const bool isWorking = std::ranges::count(economy.queue.orders(), machine, &CraftOrder::machine) > 0 ||
                                   (machine == m_content.astrolabe && economy.workshop.activations() > 0);
            const QRectF plot =
                m_camera.areaOf(placeBesideTower(index++, m_content.machinePlots, 2.6), MineCell::surface);
            iconOf(m_content.machines[machine], isWorking ? std::optional(cycle(0.9)) : std::nullopt)({m_frame, plot});
        }
    }

    void paintBells() const
    {
        const auto count = static_cast<int>(m_content.buildings.size());
        for (const Id<Building> id : m_content.buildings.all()) {
            const BellState& bell = m_game.economy().market.bell(id);
            if (!bell.isBuilt)
                continue;
            const auto index = static_cast<int>(id.index());
            const double x = placeBesideTower(index, count, 1.9);
            const double swing = bell.hasVisitor ? 0.08 * directionAt(360 * cycle(0.8)).x : 0;
            const double wall = m_game.mine().entrance().x + (index % 2 == 0 ? -0.7 : 1.7);
            penAt({0, 0}).line({wall, -2.9}, {x + 0.5, -2.9}, 0.12, darker(masonry, 0.1));
            iconOf(m_content.buildings[id])({m_frame, m_camera.areaOf(x + swing, -2.95)});
            const double besideDoor = (index % 2 == 0 ? -1 : 1) * (1 + 0.3 * (index - index % 2));
            if (bell.hasVisitor)
                villagerIcon(m_content.buildings[id].color)(
                    {m_frame, m_camera.areaOf(m_game.mine().entrance().x + besideDoor, MineCell::surface)});
        }
    }

    void paintCell(MineCell cell) const
    {
        const IconPen pen = penAt(cell);
        const Color ground = m_content.layers[m_content.layerAt(cell.depth)].color;
        if (m_terrain.isOpen(cell)) {
            pen.box({0.5, 0.5}, {1.04, 1.04}, darker(ground, 0.78));
            paintLadder(cell);
            return;
        }
        const Material& rock = m_content.materials[m_terrain.materialAt(cell)];
        Random grain(hashOf(cell.x, cell.depth), "grain");
        const double dimming = m_game.economy().tools.held().canDig(rock) ? 0 : 0.38;
        const Color base =
            darker(rock.look == MaterialLook::Rock ? rock.color : ground, dimming + grain.between(0, 0.1));
        pen.box({0.5, 0.5}, {1.04, 1.04}, darker(base, 0.3));
        pen.box({0.5, 0.5}, {0.94, 0.94}, base, 0.12);
        paintVein(pen, rock.look,
                  rock.look == MaterialLook::Rock ? darker(base, 0.18) : darker(rock.color, dimming / 2), grain);
        if (cell.depth == 0)
            pen.box({0.5, 0.07}, {1.02, 0.16}, {88, 150, 92});
    }

    static void paintVein(const IconPen& pen, MaterialLook look, Color color, Random& grain)
    {
        for (const Vec2 around : {Vec2{0.3, 0.32}, Vec2{0.7, 0.44}, Vec2{0.42, 0.72}}) {
            const Vec2 spot = around + Vec2{grain.between(-0.06, 0.06), grain.between(-0.06, 0.06)};
            if (look == MaterialLook::Rock)
                pen.box(spot, {grain.between(0.1, 0.24), 0.08}, color, 0.04);
            else if (look == MaterialLook::Crystal)
                pen.shape(SpriteShape::Diamond, spot, grain.between(0.17, 0.23), color);
            else if (look == MaterialLook::Plant)
                pen.line({0.5, 0.5}, spot + (spot - Vec2{0.5, 0.5}) * 0.45, 0.13, color);
            else
                pen.disc(spot, grain.between(0.11, 0.16), color);
        }
    }

    void paintLadder(MineCell cell) const
    {
        const auto isTunnel = [this](MineCell other) { return m_terrain.contains(other) && m_terrain.isOpen(other); };
        if (!isTunnel(neighbourOf(cell, Heading::Up)) && !isTunnel(neighbourOf(cell, Heading::Down)))
            return;
        const IconPen pen = penAt(cell, 0.2);
        for (const double offset : {0.25, 0.75}) {
            pen.box({0.35 + 0.6 * (offset - 0.25), 0.5}, {0.06, 1}, theme::brass);
            pen.box({0.5, offset}, {0.24, 0.06}, theme::brass);
        }
    }

    void paintFinds() const
    {
        for (const BuriedDiscovery& buried : m_terrain.discoveries()) {
            if (m_game.economy().unlocks.hasFound(buried.discovery))
                continue;
            penAt(buried.cell, 0.75 + 0.25 * directionAt(360 * cycle(1.6)).x).glow({0.5, 0.5}, 1.3, theme::brass);
            discoveryIcon()(penAt(buried.cell));
        }
        for (const Gravestone& grave : m_game.mine().gravestones())
            gravestoneIcon()(penAt(grave.cell));
        for (const MineCell cell : m_game.mine().miner().route)
            penAt(cell, 0.7).disc({0.5, 0.5}, 0.09, theme::text);
    }

    void paintMiner() const
    {
        const Miner& miner = m_game.mine().miner();
        if (!miner.isAlive())
            return;
        const QPointF position = positionOf(miner);
        const QRectF area = m_camera.areaOf(position.x(), position.y());
        const double extra = 0.1 * m_camera.cellSide;
        IconPen(m_frame, area, 0.3).glow({0.5, 0.4}, 3.2, {255, 220, 150});
        minerIcon(m_content, m_game.economy().wardrobe.outfit(),
                  miner.facesLeft)({m_frame, area.adjusted(-extra, -2 * extra, extra, 0)});
        if (miner.activity == MinerActivity::Digging)
            paintDigging(miner, {m_frame, area});
    }

    void paintDigging(const Miner& miner, const IconPen& pen) const
    {
        constexpr int crackCount = 7;
        Random cracks(hashOf(miner.target.x, miner.target.depth), "cracks");
        for (int crack = 0; crack < crackCount * miner.progress(); ++crack) {
            const Vec2 tip = directionAt(crack * 153 + cracks.between(0, 30)) * (0.2 + 0.26 * miner.progress());
            penAt(miner.target).line({0.5, 0.5}, Vec2{0.5, 0.5} + tip, 0.07, theme::backdrop);
        }
        const Vec2 toward{static_cast<double>(miner.target.x - miner.cell.x),
                          static_cast<double>(miner.target.depth - miner.cell.depth)};
        const Vec2 across{-toward.y, toward.x};
        const Vec2 swing = directionAt((miner.facesLeft ? 70 : -70) * (1 - cycle(0.25)));
        const Vec2 arm = toward * swing.x + across * swing.y;
        const Vec2 head = Vec2{0.5, 0.6} + arm * 0.68;
        if (const Id<Tool> tool = m_game.economy().tools.heldId()) {
            pen.line(Vec2{0.5, 0.6} + arm * 0.2, head, 0.09, darker(theme::brass));
            pen.line(head + Vec2{-arm.y, arm.x} * 0.22, head - Vec2{-arm.y, arm.x} * 0.22, 0.13,
                     m_content.tools[tool].color);
        } else {
            pen.disc(head - arm * 0.15, 0.1, {240, 190, 150});
        }
    }

    const Game& m_game;
    const EconomyContent& m_content;
    const Terrain& m_terrain;
    const MineCamera& m_camera;
    Frame& m_frame;
};

} // namespace

MineCamera MineCamera::following(const Mine& mine, const QRectF& area)
{
    constexpr double smallestCell = 17;
    constexpr double fewestRowsInView = 8;
    const Terrain& terrain = mine.terrain();
    const double side =
        std::max(std::min(area.width() / terrain.width(), area.height() / fewestRowsInView), smallestCell);
    const QPointF focus = (positionOf(mine.miner()) + QPointF(0.5, 0.5 + skyRows)) * side;
    const double margin = std::max(area.width() - terrain.width() * side, 0.0) / 2;
    return {area,
            side,
            {scrolledStart(area.left() + margin, area.width(), terrain.width() * side, focus.x()),
             scrolledStart(area.top(), area.height(), (terrain.depth() + skyRows) * side, focus.y()) + skyRows * side}};
}

MineCell MineCamera::cellAt(QPointF point) const
{
    const QPointF cell = (point - origin) / cellSide;
    return {static_cast<int>(std::floor(cell.x())),
            std::max(static_cast<int>(std::floor(cell.y())), MineCell::surface)};
}

void drawMine(const Game& game, const MineCamera& camera, std::optional<MineCell> pointedAt, Frame& frame)
{
    frame.clear();
    MinePainter(game, camera, frame).paint(pointedAt);
}

QString describeCell(const Game& game, MineCell cell)
{
    const EconomyContent& content = game.content().economy;
    const Terrain& terrain = game.mine().terrain();
    if (!terrain.contains(cell) || terrain.isOpen(cell))
        return {};
    const Id<Material> rock = terrain.materialAt(cell);
    const Tool& tool = game.economy().tools.held();
    if (!tool.canDig(content.materials[rock]))
        return toQString(whyTooHard(content, rock));
    return toQString(content.materials.displayName(rock)) + " · " +
           shortNumber(toSeconds(tool.digTicks(content.materials[rock]))) + " s";
}

} // namespace assay
