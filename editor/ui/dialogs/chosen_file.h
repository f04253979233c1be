#pragma once

#include <filesystem>

class QWidget;

namespace assay::ui {

/// Writes a file that the user has named in a file dialog, which has asked about replacing it. Explains a failure.
void writeChosenFile(QWidget& parent, const std::filesystem::path& path, std::string_view bytes);

} // namespace assay::ui
