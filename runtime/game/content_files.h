#pragma once

#include "content/content.h"

namespace assay {

/// By relative path.
using ContentFiles = std::map<std::string, std::string>;

/// The files that give this content again, with mods and unsaved edits worked in.
ContentFiles filesOf(const Content& content);

} // namespace assay
