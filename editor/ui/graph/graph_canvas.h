#pragma once

#include "base/diagnostic.h"
#include "ui/graph/dot_layout.h"

#include <QGraphicsView>

#include <optional>

namespace assay::ui {

struct GraphNode {
    enum Kind { Item, Way, More };

    Kind kind = Item;
    std::uint32_t id = 0; ///< Of the item or way; for More, of the item whose ways are left out.
    QString label;
    QString toolTip; ///< Plain text.
    std::string address;
    bool isCentre = false;
    bool isLocked = false;
    std::optional<Severity> problem;
};

struct GraphEdge {
    Arrow arrow;
    QString label;
    bool isDashed = false;
    bool isInLoop = false;
};

struct GraphDrawing {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
};

/// Draws a graph once it has been laid out. The wheel zooms, and dragging pans.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT

public:
    GraphCanvas();

    /// With `refits`, it is then zoomed to fit; otherwise the view stays as the user left it.
    void draw(GraphDrawing drawing, bool refits);
    void zoomBy(double factor);
    void fit();

    /// What is on screen.
    [[nodiscard]] const GraphDrawing& drawing() const { return m_shown; }
    /// In the viewport.
    [[nodiscard]] QPoint positionOf(std::size_t node) const { return mapFromScene(m_boxes[node].center()); }

Q_SIGNALS:
    void clicked(const assay::ui::GraphNode& node);
    void doubleClicked(const assay::ui::GraphNode& node);
    void failed(const QString& reason);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QSizeF sizeOf(const GraphNode& node) const;
    [[nodiscard]] std::optional<GraphNode> nodeAt(QPoint position) const;
    void place(const GraphPlacement& placement);
    void addNode(const GraphNode& node, const QRectF& box);
    void addEdge(const GraphEdge& edge, const QPainterPath& path);
    QGraphicsItem* addText(const QString& text, const QColor& colour, QPointF centre);
    void showLegibly();

    DotLayout m_layout;
    GraphDrawing m_pending;
    GraphDrawing m_shown;
    std::vector<QRectF> m_boxes;
    bool m_refits = false;
    std::optional<QPoint> m_pressedAt;
};

} // namespace assay::ui
