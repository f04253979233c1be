#pragma once

#include "analysis/lab/charts.h"

namespace assay {

/// An <svg> element. Its text takes the colour of the page around it.
std::string chartAsSvg(const LabChart& chart);

/// Any text, safe to stand in HTML or SVG as text.
std::string markupText(std::string_view text);

} // namespace assay
