#pragma once

#include "base/diagnostic.h"
#include "combat/builtin_behaviours.h"
#include "content/content.h"

#include <memory>

namespace assay {

struct CheckedContent {
    /// What Bellhold's own rules found. The DataRegistry's diagnostics are not repeated here.
    Diagnostics diagnostics;
    /// Null if there is an error here or in the DataRegistry.
    std::shared_ptr<const Content> content;
    /// Every behaviour that a row could name, the project's scripts included. It is there even when `content` is not.
    std::shared_ptr<const BehaviourCatalogue> behaviours;
};

/// Checks data against Bellhold's rules and, if it can be played, builds its content. It takes any data, however
/// broken, and is safe to call from any thread.
CheckedContent checkContent(const DataRegistry& data, const BehaviourCatalogue& compiled = builtinBehaviours());

/// Why there is no content: the first error as one line, and how many more there are. Empty if there is content.
std::string whyUnplayable(const DataRegistry& data, const CheckedContent& checked);

/// The content of a project's files in memory, by relative path, or why it cannot be played.
Result<std::shared_ptr<const Content>> playableContent(std::map<std::string, std::string> files);

} // namespace assay
