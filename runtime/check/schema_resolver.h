#pragma once

#include "project/schema_outline.h"
#include "project/snapshot.h"

#include <map>
#include <set>

namespace assay {

/// A schema as it is written, and the file that it is in.
struct SchemaSource {
    FileIndex file = 0;
    JsonValue value;
};

/// Follows references among a project's schema files.
class SchemaResolver {
public:
    /// A file that states no draft is read in that of `first`.
    SchemaResolver(const Snapshot& snapshot, FileIndex first);

    /// The source must be in `first`, or have come from `resolve`.
    [[nodiscard]] const SchemaResource& resourceAround(SchemaSource source) const;

    struct Target {
        SchemaSource source; ///< No value if its file cannot be read, which is reported as that file's own problem.
        std::string fragment;
    };
    Result<Target> resolve(SchemaSource ref);

    /// `first`, and every file that a reference has led to.
    [[nodiscard]] const std::set<FileIndex>& usedFiles() const { return m_used; }

private:
    const SchemaOutline* outlineOf(FileIndex index);
    /// The root of the resource that the link names.
    std::optional<SchemaSource> findResource(FileIndex from, const SchemaLink& link);

    const Snapshot& m_snapshot;
    SchemaDraft m_assumedDraft = SchemaDraft::Unstated;
    std::map<FileIndex, SchemaOutline> m_outlines;
    std::set<FileIndex> m_used;
};

} // namespace assay
