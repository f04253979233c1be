#pragma once

// The balance lab's commands. Each is in the file of its name.

#include "cli/command.h"

namespace assay::cli {

void addSim(const Command& program);
void addReport(const Command& program);
void addCompare(const Command& program);
void addVariant(const Command& program);
void addTtk(const Command& program);
void addSweep(const Command& program);
void addRank(const Command& program);
void addTune(const Command& program);
void addCheck(const Command& program);

inline void addLabCommands(const Command& program)
{
    for (const auto add : {addSim, addReport, addCompare, addVariant, addTtk, addSweep, addRank, addTune, addCheck})
        add(program);
}

} // namespace assay::cli
