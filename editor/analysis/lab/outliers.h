#pragma once

#include "content/content.h"

namespace assay {

/// The parameter of a weapon that lies furthest above the other weapons' parameters of the same name.
struct OutlyingCell {
    std::string address;
    double ratio = 0; ///< To their median.
};
/// Nothing unless it is three times theirs or more.
std::optional<OutlyingCell> findOutlyingCell(const Content& content, std::string_view weapon);

} // namespace assay
