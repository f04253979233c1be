#pragma once

struct lua_State;

namespace assay {

/// Pushes the read-only globals that formulas and scripts see. For use inside runtime/script only.
void pushLibrary(lua_State* lua);

/// Replaces the table on top of the stack with a list of its keys: booleans, then numbers, then strings, each in
/// rising order. Lua's own order changes from run to run.
void replaceWithSortedKeys(lua_State* lua);

} // namespace assay
