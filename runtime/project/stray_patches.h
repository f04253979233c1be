#pragma once

#include "project/layout.h"

namespace assay {

/// A warning for each JSON file of the mod that patches no table, or whose name looks like a slip for one of the
/// project's. The layout must already know the mod's patches to `dataPaths`.
Diagnostics findStrayPatches(const Layout& layout, const Mod& mod, std::span<const std::string> dataPaths);

} // namespace assay
