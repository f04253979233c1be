#pragma once

namespace assay {

/// Call before constructing the QApplication. Asks for OpenGL 3.3, and for contexts that survive floating a dock.
void prepareOpenGl();

/// Whether a GameView can be shown. Where it cannot, showing one may crash inside Qt.
bool isOpenGlAvailable();

} // namespace assay
