#include "ui/graph/graph_canvas.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QApplication>
#include <QGraphicsPathItem>
#include <QKeyEvent>

#include <cmath>

namespace assay::ui {
namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 3;
constexpr double leastLegibleZoom = 0.7;
constexpr double zoomStep = 1.2;
constexpr double arrowLength = 7;

QColor tinted(const QColor& colour, float share)
{
    const auto mix = [&](float (QColor::*channel)() const) {
        return std::lerp((colours::background.*channel)(), (colour.*channel)(), share);
    };
    return QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF));
}

} // namespace

GraphCanvas::GraphCanvas()
{
    setObjectName("graphCanvas");
    setAccessibleName(tr("Recipe graph"));
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeAnchor(AnchorViewCenter);
    connect(&m_layout, &DotLayout::placed, this, &GraphCanvas::place);
    connect(&m_layout, &DotLayout::failed, this, &GraphCanvas::failed);
}

QSizeF GraphCanvas::sizeOf(const GraphNode& node) const
{
    const double line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(node.label) + line * (node.problem ? 2 : 1),
            line + (node.kind == GraphNode::Item ? 12 : 6)};
}

void GraphCanvas::draw(GraphDrawing drawing, bool refits)
{
    m_pending = std::move(drawing);
    m_refits = m_refits || refits;
    GraphShape shape;
    for (const GraphNode& node : m_pending.nodes)
        shape.nodes.push_back(sizeOf(node));
    for (const GraphEdge& edge : m_pending.edges)
        shape.arrows.insert(edge.arrow);
    m_layout.start(shape);
}

void GraphCanvas::place(const GraphPlacement& placement)
{
    m_shown = m_pending;
    m_boxes.clear();
    scene()->clear();
    setBackgroundBrush(colours::background);
    for (const GraphEdge& edge : m_shown.edges) {
        if (const auto path = placement.paths.find(edge.arrow); path != placement.paths.end())
            addEdge(edge, path->second);
    }
    for (const GraphNode& node : m_shown.nodes) {
        QRectF box({}, sizeOf(node));
        box.moveCenter(placement.centres[m_boxes.size()]);
        m_boxes.push_back(box);
        addNode(node, box);
    }
    // The room around it lets any node be dragged to the middle.
    scene()->setSceneRect(scene()->itemsBoundingRect().adjusted(-2000, -2000, 2000, 2000));
    if (std::exchange(m_refits, false))
        showLegibly();
}

QGraphicsItem* GraphCanvas::addText(const QString& text, const QColor& colour, QPointF centre)
{
    QGraphicsSimpleTextItem* item = scene()->addSimpleText(text, font());
    item->setBrush(colour);
    item->setPos(centre - item->boundingRect().center());
    return item;
}

void GraphCanvas::addNode(const GraphNode& node, const QRectF& box)
{
    const bool isItem = node.kind == GraphNode::Item;
    const QColor& colour = node.isLocked ? colours::error : isItem ? colours::reference : colours::dim;
    QPen border(node.problem ? colourOf(*node.problem) : colour, node.isCentre || node.problem ? 2 : 1);
    border.setStyle(node.kind == GraphNode::More ? Qt::NoPen : node.isLocked ? Qt::DashLine : Qt::SolidLine);
    QPainterPath outline;
    outline.addRoundedRect(box, isItem ? box.height() / 2 : 2, isItem ? box.height() / 2 : 2);
    QGraphicsItem* shape = scene()->addPath(outline, border, tinted(colour, node.isCentre ? 0.45F : 0.14F));
    shape->setToolTip(plainToolTip(node.toolTip));
    shape->setCursor(Qt::PointingHandCursor);

    const double line = fontMetrics().height();
    const QColor& ink = node.kind == GraphNode::More ? colours::accent : colours::text;
    addText(node.label, ink, box.center() + QPointF(node.problem ? line / 2 : 0, 0))->setParentItem(shape);
    if (node.problem) {
        QGraphicsPixmapItem* mark = scene()->addPixmap(icon(qt(severityName(*node.problem))).pixmap(QSize(64, 64), 1));
        mark->setTransformationMode(Qt::SmoothTransformation);
        mark->setScale(line * 0.85 / 64);
        mark->setPos(box.left() + line * 0.45, box.center().y() - line * 0.42);
        mark->setParentItem(shape);
    }
}

void GraphCanvas::addEdge(const GraphEdge& edge, const QPainterPath& path)
{
    const QColor& colour = edge.isInLoop ? colours::warning : colours::dim;
    scene()->addPath(path, QPen(colour, edge.isInLoop ? 2 : 1, edge.isDashed ? Qt::DashLine : Qt::SolidLine));
    const QPointF tip = path.currentPosition();
    const auto barb = [&](double turn) {
        return tip - QLineF::fromPolar(arrowLength, path.angleAtPercent(1) + turn).p2();
    };
    scene()->addPolygon(QPolygonF({tip, barb(25), barb(-25)}), Qt::NoPen, colour);
    if (edge.label.isEmpty())
        return;
    QGraphicsItem* label =
        addText(edge.label, colours::text, path.pointAtPercent(path.percentAtLength(path.length() * 0.45)));
    scene()->addRect(label->sceneBoundingRect().adjusted(-1, 2, 1, -2), Qt::NoPen, colours::background)->setZValue(1);
    label->setZValue(2);
}

void GraphCanvas::zoomBy(double factor)
{
    const double zoom = std::clamp(transform().m11() * factor, leastZoom, mostZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void GraphCanvas::fit()
{
    const QRectF all = scene()->itemsBoundingRect().adjusted(-12, -12, 12, 12);
    zoomBy(std::min({viewport()->width() / all.width(), viewport()->height() / all.height(), 1.0}) / transform().m11());
    centerOn(all.center());
}

void GraphCanvas::showLegibly()
{
    fit();
    const auto centre = std::ranges::find_if(m_shown.nodes, &GraphNode::isCentre);
    if (transform().m11() >= leastLegibleZoom || centre == m_shown.nodes.end())
        return;
    zoomBy(leastLegibleZoom / transform().m11());
    centerOn(scene()->itemsBoundingRect().center());
    ensureVisible(m_boxes[centre - m_shown.nodes.begin()], viewport()->width() / 3, viewport()->height() / 3);
}

std::optional<GraphNode> GraphCanvas::nodeAt(QPoint position) const
{
    const auto box =
        std::ranges::find_if(m_boxes, [&](const QRectF& one) { return one.contains(mapToScene(position)); });
    return box == m_boxes.end() ? std::nullopt : std::optional(m_shown.nodes[box - m_boxes.begin()]);
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(zoomStep);
    case Qt::Key_Minus: return zoomBy(1 / zoomStep);
    case Qt::Key_0: return fit();
    default: QGraphicsView::keyPressEvent(event);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    const auto start = std::exchange(m_pressedAt, std::nullopt);
    const bool isClick = start && (event->pos() - *start).manhattanLength() < QApplication::startDragDistance();
    if (const auto node = nodeAt(event->pos()); node && isClick && event->button() == Qt::LeftButton)
        Q_EMIT clicked(*node);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto node = nodeAt(event->pos()))
        Q_EMIT doubleClicked(*node);
}

} // namespace assay::ui
