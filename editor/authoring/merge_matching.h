#pragma once

// Which child of one version of a container is which of another, where names alone do not say.

#include "authoring/named_children.h"

#include <map>

namespace assay {

/// `sameValue`, but a member that a repeated key overrides counts too.
bool isUnchanged(JsonValue before, JsonValue after);

/// Whether both sides have only changed elements in place or added some at the end, as far as can be told.
bool canMatchByPosition(std::span<const JsonValue> base, std::span<const JsonValue> ours,
                        std::span<const JsonValue> theirs);

/// The children that `side` has only given another key or id, and that `other` still has under the old one. A new one
/// with just the fields and values of one that has gone is taken for it.
std::map<std::string, std::string> renamesIn(const NamedChildren& base, const NamedChildren& side,
                                             const NamedChildren& other);

/// The children that only one side has and that resemble one which both have taken away, each with that one's name.
/// Keeping them could double it or bring it back.
std::map<std::string, std::string> rivalSuccessors(const NamedChildren& base, const NamedChildren& ours,
                                                   const NamedChildren& theirs);

} // namespace assay
