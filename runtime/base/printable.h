#pragma once

#include <string>
#include <string_view>

namespace assay {

/// `text` with each control character and stray byte replaced, so that a file cannot send commands to the terminal.
/// Line breaks and tabs stay.
std::string printable(std::string_view text);

/// The same without line breaks, after which a name could pass for a message of its own, or for a command to CI.
std::string printableLine(std::string_view text);

} // namespace assay
