#pragma once

#include "base/diagnostic.h"

namespace assay {

/// In the order of the enumeration.
std::vector<Code> allCodes();

/// One sentence on what problems of this kind have in common.
std::string_view meaningOf(Code code);

} // namespace assay
