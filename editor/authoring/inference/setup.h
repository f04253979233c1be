#pragma once

// Turns guesses into a project file and schemas, once the user has confirmed them.

#include "authoring/workspace.h"

namespace assay {

struct Proposal {
    enum class Kind : std::uint8_t { Table, Reference, Recipe };

    Kind kind = Kind::Table;
    std::string table;
    std::string path; ///< Of a reference.
    std::string evidence;
    std::string json;
    std::string schemaPath; ///< With `schema`, a file to write.
    std::string schema;
    std::vector<std::size_t> needs; ///< Earlier proposals, without which this one means nothing.
    bool isAccepted = true;

    /// "items", "items/parts/*", or "items as recipes".
    [[nodiscard]] std::string subject() const;
};

struct Setup {
    std::vector<Proposal> proposals;
    std::optional<Dialect> fittingDialect; ///< The strictest that all the files pass, if the present one is not enough.
    std::string dialectEvidence;
    /// Too broken to tell their tables. They go into `other_files`, so that they are still checked.
    std::vector<std::string> unreadFiles;

    /// Whether the proposal and all that it needs are accepted.
    [[nodiscard]] bool applies(std::size_t proposal) const;
};

/// Whether every table of the project is a guess so far.
bool declaresNothing(const Snapshot& written);

/// What the project file does not say yet. A table that it declares, or once did, is not proposed again, and nor is
/// a reference between two such tables: the user may have removed it.
Result<Setup> proposeSetup(const Workspace& workspace);

/// Adds to the project file, or creates it. No schema that exists and no data file is touched.
Result<Change> planSetup(const Workspace& workspace, const Setup& setup, std::optional<Dialect> dialect);

} // namespace assay
