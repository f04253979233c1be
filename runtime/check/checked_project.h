#pragma once

#include "check/finding.h"
#include "check/schema_compiler.h"
#include "check/schema_view.h"
#include "project/snapshot.h"

#include <map>
#include <memory>

namespace assay {

/// A snapshot with its compiled schemas and everything that is wrong with it. Immutable and cheap to copy.
class CheckedProject {
public:
    /// Given the check of the snapshot that this one was spliced from, only what the splices touched is checked again.
    /// The result is the same either way.
    explicit CheckedProject(Snapshot snapshot, const CheckedProject* previous = nullptr);

    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    /// In the order of files and lines, before the project's `ignore` entries are applied.
    [[nodiscard]] const Diagnostics& diagnostics() const { return *m_diagnostics; }

    /// What the schemas say of a row that stands, or would stand, under `key`; or of any row. Valid for as long as
    /// this object, or a copy, lives.
    [[nodiscard]] SchemaView rowSchema(TableIndex index, std::optional<std::string_view> key = std::nullopt) const;
    [[nodiscard]] SchemaView rowSchema(RowRef row) const;
    [[nodiscard]] SchemaView fileSchema(const TableSpec& table) const { return viewOf(table.schema); }

    /// False if a schema of the table is missing or faulty, so that its rows are not checked against it.
    [[nodiscard]] bool canCheck(TableIndex index) const;

    /// Whether both are of one project, and the schema views of one are valid for the other.
    [[nodiscard]] bool hasSameSchemasAs(const CheckedProject& other) const
    {
        return &m_snapshot.layout() == &other.m_snapshot.layout() && m_schemas == other.m_schemas;
    }

    /// How many rows were checked against their references and row schemas to make this, for tests and benchmarks.
    [[nodiscard]] std::size_t checkedRowCount() const { return m_checkedRowCount; }

private:
    /// One kind of check on one file: against a whole-file schema, or of one table's rows.
    struct Job {
        FileIndex file;
        bool checksRows;
        std::uint32_t schemaFileOrTable;
        std::shared_ptr<const Findings> findings;
    };

    void compileSchemas(const CheckedProject* previous);
    void planJobs();
    void runJobs(const CheckedProject* previous);
    [[nodiscard]] const CompiledSchema* schemaAt(const std::string& path) const;
    [[nodiscard]] SchemaView viewOf(const std::string& path) const;

    Snapshot m_snapshot;
    std::map<FileIndex, std::shared_ptr<const CompiledSchema>> m_schemas;
    std::vector<Job> m_jobs;
    std::shared_ptr<const Diagnostics> m_diagnostics;
    std::size_t m_checkedRowCount = 0;
};

} // namespace assay
