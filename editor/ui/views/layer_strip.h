#pragma once

#include "ui/views/layer_bands.h"
#include "ui/views/live_view.h"

namespace assay::ui {

/// Bellhold's mine from the surface down, to scale: what each layer is made of, and what digging it yields.
class LayerStrip : public LiveView {
    Q_OBJECT

public:
    explicit LayerStrip(Session& session);

    /// Something drawn that stands for a cell.
    struct Patch {
        QRectF area;
        std::string address;
        QString toolTip;
    };

    /// As last painted, later ones on top.
    [[nodiscard]] const std::vector<Patch>& patches() const { return m_patches; }
    [[nodiscard]] double yOf(int depth) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh() override;
    void paintBand(QPainter& painter, const LayerBand& band);
    void paintCells(QPainter& painter, const LayerBand& band, const QRectF& bar);
    void paintYields(QPainter& painter, const LayerBand& band, const QRectF& area);
    void paintFaults(QPainter& painter);
    [[nodiscard]] QRectF areaOf(int start, int end) const;
    [[nodiscard]] const Patch* patchAt(QPointF position) const;
    /// The upper of the two layers that meet near this height.
    [[nodiscard]] std::optional<std::size_t> borderAt(double y) const;
    void moveBorder(std::size_t upper, int depth);

    std::vector<LayerBand> m_bands;
    int m_deepest = 1;
    std::vector<Patch> m_patches;
    std::string m_chosen;
    std::optional<std::size_t> m_dragged;
    Gesture m_gesture = Gesture::None;
};

} // namespace assay::ui
