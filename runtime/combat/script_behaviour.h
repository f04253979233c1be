#pragma once

#include "base/diagnostic.h"
#include "content/behaviour.h"
#include "script/script.h"

namespace assay {

/// Adds the behaviour that `script` declares, under `name`. If there is something wrong with it, returns that instead.
/// When one of its hooks fails in a game, the Arena notes where and switches the behaviour off.
std::optional<Diagnostic> addScriptBehaviour(BehaviourCatalogue& catalogue, const std::string& name, Script script);

} // namespace assay
