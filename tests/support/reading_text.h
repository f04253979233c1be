#pragma once

#include "json/document.h"

namespace assay::test {

/// Everything that a document's reading holds, as text, so that two can be compared.
std::string readingText(const Document& document);

} // namespace assay::test
