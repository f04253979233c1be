#include "check/checked_project.h"

#include "base/parallel.h"
#include "check/column_checker.h"
#include "check/diagnostics_builder.h"
#include "check/reference_checker.h"
#include "check/schema_checker.h"
#include "check/schema_effort.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

/// What a job has to do: keep some earlier findings, and check one range or, without one, the whole file.
struct Work {
    Findings findings;
    std::optional<ByteRange> only;
};

Work workAfterEdit(const Findings& earlier, const DocumentPtr& before, const DocumentPtr& now)
{
    const auto touched = before && now ? now->touchedSince(*before) : std::nullopt;
    // What lies beyond a limit has never been checked.
    if (!touched || std::ranges::count(earlier, Code::Limit, &Finding::code) > 0)
        return {};
    Work work{.only = touched->after};
    for (const Finding& finding : earlier) {
        if (finding.subject.overlaps(touched->before))
            continue;
        Finding& kept = work.findings.emplace_back(finding);
        kept.at = touched->moved(finding.at);
        kept.subject = touched->moved(finding.subject);
    }
    return work;
}

/// A share of one job's work, for one thread.
struct Slice {
    std::size_t work = 0;
    RowIndex firstRow = 0;
    RowIndex endRow = 0;
    Findings findings;
};

void addSlices(std::size_t index, const Work& work, const Table& table, FileIndex file, std::vector<Slice>& slices)
{
    constexpr RowIndex rowsPerSlice = 512;
    const TablePart& part = *table.partIn(file);
    const auto [first, end] =
        work.only ? table.rowsOverlapping(part, *work.only) : std::pair(part.firstRow, part.endRow);
    for (RowIndex row = first; row < end; row += rowsPerSlice)
        slices.push_back({index, row, std::min(row + rowsPerSlice, end)});
}

void checkRows(const Snapshot& snapshot, const ReferenceFinder& finder, const Schema* rowSchema, Slice& slice)
{
    const Table& table = finder.table();
    const bool isSchemaInferred =
        rowSchema && snapshot.spec().isInferred && snapshot.file(*snapshot.findFile(table.spec().rowSchema)).isBuiltIn;
    SchemaEffort effort;
    for (RowIndex row = slice.firstRow; rowSchema && row < slice.endRow; ++row) {
        const std::size_t countBefore = slice.findings.size();
        if (isSchemaInferred)
            checkAgainstColumns(*rowSchema, table.row(row), slice.findings);
        else
            checkAgainstSchema(*rowSchema, table.row(row), std::nullopt, slice.findings, &effort);
        // An edit can take a row out of the table, and all of its findings must then go with it.
        for (Finding& finding : std::span(slice.findings).subspan(countBefore))
            finding.subject = table.row(row).memberRange();
        if (slice.findings.size() > countBefore && slice.findings.back().code == Code::Limit)
            break;
    }
    checkReferences(snapshot, finder, slice.firstRow, slice.endRow, slice.findings);
}

const Schema* usableRoot(const CompiledSchema* schema)
{
    return schema && schema->isUsable ? schema->root() : nullptr;
}

} // namespace

CheckedProject::CheckedProject(Snapshot snapshot, const CheckedProject* previous) : m_snapshot(std::move(snapshot))
{
    if (previous && &previous->m_snapshot.layout() != &m_snapshot.layout())
        previous = nullptr;
    compileSchemas(previous);
    planJobs();
    runJobs(previous && hasSameSchemasAs(*previous) ? previous : nullptr);

    DiagnosticsBuilder builder(m_snapshot);
    for (const auto& [file, schema] : m_schemas)
        builder.add(schema->problems);
    for (const Job& job : m_jobs)
        builder.add(job.file, *job.findings);
    m_diagnostics = std::make_shared<Diagnostics>(std::move(builder).finish());
}

void CheckedProject::compileSchemas(const CheckedProject* previous)
{
    const auto isCurrent = [&](const std::pair<FileIndex, DocumentPtr>& source) {
        return m_snapshot.file(source.first).document == source.second;
    };
    for (const TableSpec& table : m_snapshot.spec().tables) {
        for (const std::string& path : {table.schema, table.rowSchema}) {
            const auto file = m_snapshot.findFile(path);
            if (!file || m_schemas.contains(*file))
                continue;
            const auto earlier = previous ? previous->m_schemas.at(*file) : nullptr;
            m_schemas[*file] = earlier && std::ranges::all_of(earlier->sources, isCurrent)
                                   ? earlier
                                   : compileSchema(m_snapshot, *file);
        }
    }
}

// The jobs follow from the layout alone, so those of two snapshots pair up by position.
void CheckedProject::planJobs()
{
    std::set<std::string_view> referringTables;
    for (const ReferenceRule& rule : m_snapshot.spec().references)
        referringTables.insert(rule.table);
    for (FileIndex file = 0; file < m_snapshot.files().size(); ++file) {
        std::set<FileIndex> schemas;
        for (const TableIndex index : m_snapshot.layout().tablesOfFile[file]) {
            const TableSpec& table = m_snapshot.table(index).spec();
            if (const auto schema = m_snapshot.findFile(table.schema); schema && schemas.insert(*schema).second)
                m_jobs.push_back({file, false, *schema});
            if (!table.rowSchema.empty() || referringTables.contains(table.name))
                m_jobs.push_back({file, true, index});
        }
    }
}

void CheckedProject::runJobs(const CheckedProject* previous)
{
    std::vector<ReferenceFinder> finders;
    std::vector<bool> referencesAreStale;
    for (TableIndex table = 0; table < m_snapshot.tableCount(); ++table) {
        const ReferenceFinder& finder = finders.emplace_back(m_snapshot, table);
        referencesAreStale.push_back(previous && targetsDiffer(m_snapshot, previous->m_snapshot, finder));
    }

    std::vector<std::pair<Job*, Work>> pending;
    for (std::size_t index = 0; index < m_jobs.size(); ++index) {
        Job& job = m_jobs[index];
        const DocumentPtr& now = m_snapshot.file(job.file).document;
        const auto patternIn = [&](const Snapshot& snapshot) {
            return snapshot.table(job.schemaFileOrTable).partIn(job.file)->pattern;
        };
        if (!previous || (job.checksRows && (referencesAreStale[job.schemaFileOrTable] ||
                                             patternIn(m_snapshot) != patternIn(previous->m_snapshot))))
            pending.emplace_back(&job, Work());
        else if (const DocumentPtr& before = previous->m_snapshot.file(job.file).document; before != now)
            pending.emplace_back(&job, workAfterEdit(*previous->m_jobs[index].findings, before, now));
        else
            job.findings = previous->m_jobs[index].findings;
    }

    // A whole file's schema cannot be shared out, so those come first.
    std::ranges::stable_partition(pending, [](const auto& one) { return !one.first->checksRows; });
    std::vector<Slice> slices;
    for (std::size_t index = 0; const auto& [job, work] : pending) {
        if (job->checksRows)
            addSlices(index++, work, m_snapshot.table(job->schemaFileOrTable), job->file, slices);
        else
            slices.push_back({index++});
    }
    parallelFor(slices.size(), [&](std::size_t index) {
        Slice& slice = slices[index];
        const auto& [job, work] = pending[slice.work];
        const JsonValue root = m_snapshot.file(job->file).usableRoot();
        if (job->checksRows) {
            const ReferenceFinder& finder = finders[job->schemaFileOrTable];
            checkRows(m_snapshot, finder, usableRoot(schemaAt(finder.table().spec().rowSchema)), slice);
        } else if (const Schema* schema = usableRoot(m_schemas.at(job->schemaFileOrTable).get()); schema && root) {
            checkAgainstSchema(*schema, root, work.only, slice.findings);
        }
    });
    for (Slice& slice : slices) {
        m_checkedRowCount += slice.endRow - slice.firstRow;
        Findings found = std::move(slice.findings);
        std::ranges::move(found, std::back_inserter(pending[slice.work].second.findings));
    }
    for (auto& [job, work] : pending)
        job->findings = std::make_shared<Findings>(std::move(work.findings));
}

const CompiledSchema* CheckedProject::schemaAt(const std::string& path) const
{
    const auto file = m_snapshot.findFile(path);
    return file ? m_schemas.at(*file).get() : nullptr;
}

bool CheckedProject::canCheck(TableIndex index) const
{
    const TableSpec& table = m_snapshot.table(index).spec();
    return (table.schema.empty() || usableRoot(schemaAt(table.schema))) &&
           (table.rowSchema.empty() || usableRoot(schemaAt(table.rowSchema)));
}

SchemaView CheckedProject::viewOf(const std::string& path) const
{
    const CompiledSchema* schema = schemaAt(path);
    return SchemaView(schema ? schema->root() : nullptr);
}

SchemaView CheckedProject::rowSchema(TableIndex index, std::optional<std::string_view> key) const
{
    const TableSpec& table = m_snapshot.table(index).spec();
    SchemaView view = viewOf(table.rowSchema);
    for (const PathPattern& pattern : table.rows) {
        SchemaView rows = viewOf(table.schema);
        for (const PathPattern::Step& step : pattern.steps()) {
            if (!step.isAny)
                rows = rows.child(step.name);
            else
                rows = key && &step == &pattern.steps().back() ? rows.child(*key) : rows.anyChild();
        }
        view.merge(rows);
    }
    return view;
}

SchemaView CheckedProject::rowSchema(RowRef row) const
{
    const JsonValue value = m_snapshot.table(row.table).row(row.row);
    return value.hasKey() ? rowSchema(row.table, value.key()) : rowSchema(row.table);
}

} // namespace assay
