#pragma once

#include "project/layout.h"

namespace assay {

constexpr std::string_view bellholdName = "bellhold";

/// Options under which a project file can say `"game": "bellhold"`.
LoadOptions optionsWithBellhold();

} // namespace assay
