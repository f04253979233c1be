#pragma once

#include "support/paths.h"
#include "support/program.h"
#include "support/temp_project.h"

namespace assay::test {

/// Spoils one of a program's calls to the disk, counted from 0. tests/faults/failing_disk.cpp lists the faults.
inline Conditions failingDisk(const std::string& fault, int step)
{
    return {{{"LD_PRELOAD", binDir() / "libfailing_disk.so"},
             {"ASAN_OPTIONS", "verify_asan_link_order=0"},
             {"ASSAY_FAULT", fault},
             {"ASSAY_FAULT_STEP", std::to_string(step)}}};
}

inline bool metItsFault(const ProgramRun& run)
{
    return run.err.find("fault at ") != std::string::npos;
}

/// Renames a row and kills the program between two files, at a step that it finds by trial on copies.
inline void killRenameMidway(const TempProject& project, const std::string& row, const std::string& newId,
                             const std::vector<std::string>& files)
{
    const auto isRenamed = [&](const std::string& file) { return project.read(file).find(newId) != std::string::npos; };
    for (int step = 0; std::ranges::none_of(files, isRenamed); ++step) {
        const TempProject trial = TempProject::copyOf(project.path());
        const auto killIn = [&](const TempProject& folder) {
            return runUnder(failingDisk("kill", step), {"rename", folder.path(), row, newId});
        };
        if (!metItsFault(killIn(trial)))
            break;
        if (std::ranges::any_of(files, [&](const std::string& file) { return trial.read(file) != project.read(file); }))
            killIn(project);
    }
    if (std::ranges::none_of(files, isRenamed) || std::ranges::all_of(files, isRenamed))
        throw std::runtime_error("no kill fell between two files");
}

} // namespace assay::test
