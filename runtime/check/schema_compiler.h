#pragma once

#include "check/schema.h"
#include "project/snapshot.h"

#include <deque>
#include <memory>

namespace assay {

/// A schema file and all that it refers to.
struct CompiledSchema {
    std::deque<Schema> nodes;
    std::vector<std::pair<FileIndex, DocumentPtr>> sources;
    Diagnostics problems;
    /// False if the file cannot be read or has problems. Checking with a part left out could give a wrong verdict.
    bool isUsable = false;

    [[nodiscard]] const Schema* root() const { return nodes.empty() ? nullptr : &nodes.front(); }
};

std::shared_ptr<const CompiledSchema> compileSchema(const Snapshot& snapshot, FileIndex file);

} // namespace assay
