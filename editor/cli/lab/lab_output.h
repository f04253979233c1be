#pragma once

#include "analysis/lab/report.h"
#include "cli/command.h"
#include "project/snapshot.h"

namespace assay::cli {

/// What a command of the lab has to say.
struct LabResult {
    Report report;
    Diagnostics problems;
    bool isInterrupted = false;
    bool hasFailed = false;
    std::string jsonMembers;                                     ///< In place of the report's, for JSON.
    std::vector<std::pair<std::string, std::string>> otherFiles; ///< Paths and their texts.
};

/// The options that say where the results go.
struct LabOutput {
    bool showsAll = false;
    std::string csvFile;
    std::string htmlFile;
    std::string runsCsvFile;
    std::string shardFile;

    void addTo(const Command& command);
    /// For the commands whose result is one batch.
    void addBatchOptionsTo(const Command& command);

    /// Refuses, before any run, a file that could not be written or that holds something else.
    [[nodiscard]] Result<> check() const;

    /// Prints the result, writes its files and gives the exit status. The snapshot, if any, is for quoting the
    /// problems.
    [[nodiscard]] ExitStatus deliver(LabResult result, bool asJson, const Snapshot* snapshot) const;

    [[nodiscard]] LabResult resultOf(const Batch& batch, std::span<const std::string> patterns) const;
};

} // namespace assay::cli
