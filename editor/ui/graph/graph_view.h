#pragma once

#include "analysis/progression/neighbourhood.h"
#include "ui/graph/progression_watch.h"
#include "ui/views/live_view.h"

class QLabel;
class QLineEdit;
class QSpinBox;
class QStringListModel;

namespace assay::ui {

class GraphCanvas;
struct GraphNode;

/// The recipes around one item: what leads to it, and what it leads to.
class GraphView : public LiveView {
    Q_OBJECT

public:
    /// `chosen` is the address of an item or a recipe to start from, or empty.
    GraphView(Session& session, const ProgressionWatch& watch, std::string chosen);

private:
    void refresh() override;
    QLayout* makeControls();
    void takeResult();
    [[nodiscard]] std::optional<progression::ItemId> itemAt(const std::string& address) const;
    [[nodiscard]] std::optional<progression::ItemId> chooseCentre();
    void centreOn(progression::ItemId item);
    void find(const QString& text);
    void open(const GraphNode& node);

    const ProgressionWatch& m_watch;
    ProgressionPtr m_result; ///< What the ids below and on the canvas are of.
    QLineEdit* m_search;
    QStringListModel* m_names; ///< By item.
    QSpinBox* m_before;
    QSpinBox* m_after;
    GraphCanvas* m_canvas;
    QLabel* m_caption;

    std::string m_wanted; ///< The address of the row that the user was at last, until the graph has gone there.
    QString m_centre;     ///< As it is in `m_names`, which outlasts an edit as an id does not.
    std::map<QString, int> m_widenings;
    bool m_refits = true;
};

} // namespace assay::ui
