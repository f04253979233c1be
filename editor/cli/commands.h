#pragma once

// Each command is in the file of its name.

#include "cli/command.h"

namespace assay::cli {

void addValidate(const Command& program);
void addInit(const Command& program);
void addGet(const Command& program);
void addSet(const Command& program);
void addRemove(const Command& program);
void addRename(const Command& program);
void addUsages(const Command& program);
void addExport(const Command& program);
void addDiff(const Command& program);
void addMerge(const Command& program);
void addImport(const Command& program);
void addAnalyze(const Command& program);
void addReplay(const Command& program);
void addPack(const Command& program);
void addManual(const Command& program);

} // namespace assay::cli
