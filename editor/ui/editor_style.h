#pragma once

#include <memory>

class QStyle;

namespace assay::ui {

/// Fusion, with the editor's icons, and with names for screen readers on the buttons that Qt makes itself.
std::unique_ptr<QStyle> makeEditorStyle();

} // namespace assay::ui
