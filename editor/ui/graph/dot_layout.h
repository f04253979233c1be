#pragma once

#include <QObject>
#include <QPainterPath>
#include <QPointer>

#include <map>
#include <set>
#include <vector>

class QProcess;

namespace assay::ui {

using Arrow = std::pair<int, int>; ///< From one node to another, by index.

/// All that Graphviz is told: it never sees a name from the data.
struct GraphShape {
    std::vector<QSizeF> nodes;
    std::set<Arrow> arrows;

    bool operator==(const GraphShape&) const = default;
};

struct GraphPlacement {
    std::vector<QPointF> centres;
    std::map<Arrow, QPainterPath> paths;
};

/// Lays a graph out from left to right with Graphviz's `dot`, without waiting for it.
class DotLayout : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~DotLayout() override { abandon(); }

    /// Abandons any layout under way. The shape of the last one is answered at once.
    void start(const GraphShape& shape);
    void abandon();

Q_SIGNALS:
    void placed(const assay::ui::GraphPlacement& placement);
    void failed(const QString& reason);

private:
    QPointer<QProcess> m_process;
    GraphShape m_placedShape;
    GraphPlacement m_placement;
};

} // namespace assay::ui
