#pragma once

#include "data/data_registry.h"

#include <QColor>

namespace assay::ui {

/// A material's part in a layer.
struct LayerShare {
    std::string address; ///< Of the cell that sets it.
    QString name;
    QColor colour;
    double share = 0; ///< Of the layer's cells or, for a yield, the items that one cell gives on average.
    int tier = 0;
};

/// One of Bellhold's layers, as its strip shows it.
struct LayerBand {
    std::string address;
    QString name;
    QColor colour;
    int start = 0;
    int end = 0;
    double hazardPerSecond = 0;
    std::vector<LayerShare> cells;  ///< The commonest first.
    std::vector<LayerShare> yields; ///< Likewise.
};

/// From the top down. It takes data with errors too, since gaps and overlaps are what the strip is good at showing.
std::vector<LayerBand> layerBandsOf(const DataRegistry& data);

} // namespace assay::ui
