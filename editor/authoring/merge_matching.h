#pragma once

// Which child of one version of a container is which of another, where names alone do not say.

#include "authoring/named_children.h"

#include <map>
#include <set>

namespace assay {

/// `sameValue`, but a member that a repeated key overrides counts too.
bool isUnchanged(JsonValue before, JsonValue after);

/// Whether both sides have only changed elements in place or added some at the end, as far as can be told.
bool canMatchByPosition(std::span<const JsonValue> base, std::span<const JsonValue> ours,
                        std::span<const JsonValue> theirs);

/// The members that `side` has only given another key, and that `other` still has under the old one. What stands in
/// the place of a member that has gone, with the same fields and values, is taken for that member.
std::map<std::string, std::string> renamesIn(const NamedChildren& base, const NamedChildren& side,
                                             const NamedChildren& other);

/// The children that only one side has, in the place of one that both have taken away. Each may be that one under a new
/// name, so keeping them would double it or bring it back.
std::set<std::string> rivalSuccessors(const NamedChildren& base, const NamedChildren& ours,
                                      const NamedChildren& theirs);

} // namespace assay
