#pragma once

#include "support/temp_project.h"

namespace assay::test {

/// Bellhold with `mark` in its names and descriptions, and after the ids of the enemy moth, the weapon impact and the
/// material clay. A further table, "notes" and the mark, has it in its file's name, ids, fields, values and schema, and
/// a faulty row if `hasErrors`. The mark must hold no slash.
TempProject markedUpProject(const std::string& mark, bool hasErrors);

} // namespace assay::test
