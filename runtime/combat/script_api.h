#pragma once

#include "combat/hook_call.h"
#include "script/script.h"

namespace assay {

/// Calls a script's function for `hook` as `function(self, game)`, where `self` is the behaviour on its entity.
std::optional<ScriptError> callScriptHook(const Script& script, Hook hook, HookCall& call);

/// The fields that every script's `self` has, which its parameters and state therefore cannot be called.
std::span<const std::string_view> reservedSelfFields();

} // namespace assay
