#pragma once

// A variant is a set of edits kept aside under a name: a mod in the project's folder variants/NAME.

#include "authoring/workspace.h"

namespace assay {

/// Sorted.
std::vector<std::string> listVariants(const Workspace& workspace);

/// Writes the unsaved edits to the data as a variant, and leaves them in the workspace. A name that is taken is
/// refused.
Result<> saveVariant(const Workspace& workspace, const std::string& name);
/// The files that that would write.
Result<FileTexts> planVariant(const Workspace& workspace, const std::string& name);

/// The project as it is saved, with its mods and then the variant laid over it.
Result<ProjectState> openVariant(const Workspace& workspace, const std::string& name);
/// The same with no variant.
ProjectState openSaved(const Workspace& workspace);

/// The ordinary change that makes the variant's edits in the data. The variant itself stays.
Result<Change> changeToPromote(const Workspace& workspace, const std::string& name);

/// Deletes its patches, and its folder if nothing else is in it.
Result<> removeVariant(const Workspace& workspace, const std::string& name);

} // namespace assay
