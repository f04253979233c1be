#pragma once

#include "content/content.h"
#include "game/input.h"

namespace assay {

/// Whether `testScene` takes rows of this table.
bool hasTestScenes(std::string_view table);

/// The commands that turn a new game into a scene for trying one row: a recipe under way with inputs for more, a tool
/// in hand in the hardest layer that it digs, a weapon with something to shoot at, and so on.
Result<std::vector<Command>> testScene(const Content& content, std::string_view table, const std::string& id);

} // namespace assay
