#include "check/diagnostics_builder.h"

#include "base/parallel.h"
#include "base/text.h"
#include "check/file_problems.h"
#include "check/inferred_findings.h"
#include "project/address.h"
#include "project/overlay.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

DiagnosticsBuilder::DiagnosticsBuilder(const Snapshot& snapshot)
    : m_snapshot(snapshot), m_diagnostics(snapshot.layout().problems)
{
    for (FileIndex file = 0; file < snapshot.files().size(); ++file) {
        const ProjectFile& written = snapshot.file(file).asWritten();
        m_findingsByFile.push_back(readingFindings(written, snapshot.layout().dialect));
        if (const auto& overlay = snapshot.file(file).overlay) {
            add(overlay->problems);
            // These count bytes of the file itself, where all other findings count those of the merged text.
            for (Finding& finding : std::exchange(m_findingsByFile.back(), {}))
                m_diagnostics.push_back(
                    {finding.code, finding.severity, written.locate(finding.at), "", std::move(finding.message)});
        }
        auto shape = shapeFinding(snapshot, file);
        m_hasWrongShape.push_back(shape.has_value());
        if (shape)
            m_findingsByFile.back().push_back(std::move(*shape));
    }
    for (TableIndex table = 0; table < snapshot.tableCount(); ++table)
        addTableFindings(snapshot, table, m_findingsByFile);
}

void DiagnosticsBuilder::add(std::span<const Diagnostic> diagnostics)
{
    m_diagnostics.insert(m_diagnostics.end(), diagnostics.begin(), diagnostics.end());
}

void DiagnosticsBuilder::add(FileIndex file, std::span<const Finding> findings)
{
    for (const Finding& finding : findings) {
        if (!isEcho(file, finding))
            m_findingsByFile[file].push_back(finding);
    }
}

bool DiagnosticsBuilder::isEcho(FileIndex file, const Finding& finding) const
{
    const std::vector<SyntaxError>& errors = m_snapshot.file(file).document->reading().errors;
    if (errors.empty() && finding.missingField.empty() && !m_hasWrongShape[file])
        return false;
    const auto row = m_snapshot.rowAt(file, finding.at.begin);
    if (!row)
        return !errors.empty() || m_hasWrongShape[file];

    const Table& table = m_snapshot.table(row->table);
    const JsonValue value = table.row(row->row);
    const bool isAtRow = finding.at.begin == value.memberRange().begin;
    if (isAtRow && !finding.missingField.empty() && table.inheritedField(row->row, finding.missingField))
        return true;
    return std::ranges::any_of(
        errors, [&](const SyntaxError& error) { return value.memberRange().contains(error.range.begin); });
}

void DiagnosticsBuilder::addLocated(FileIndex index, Findings& findings)
{
    const ProjectFile& file = m_snapshot.file(index);
    std::ranges::sort(findings, {}, [](const Finding& finding) { return finding.at.begin; });
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.brokenTable && m_unchecked[*finding.brokenTable].count++ > 0;
    });
    const std::size_t first = m_diagnostics.size();
    for (std::size_t at = 0; at < findings.size(); ++at) {
        if (findings[at].brokenTable)
            m_unchecked[*findings[at].brokenTable].diagnostic = first + at;
    }
    m_diagnostics.resize(first + findings.size());
    // Each share walks the file from its start, so they are few.
    constexpr std::size_t fewestPerShare = 4096;
    const std::size_t share = std::max(fewestPerShare, findings.size() / 4 + 1);
    parallelFor((findings.size() + share - 1) / share, [&](std::size_t shareIndex) {
        AddressCursor addresses(m_snapshot, index);
        for (std::size_t at = shareIndex * share; at < std::min((shareIndex + 1) * share, findings.size()); ++at) {
            Finding& finding = findings[at];
            m_diagnostics[first + at] = {finding.code, finding.severity, file.locate(finding.at),
                                         addresses.addressAt(finding.at.begin), std::move(finding.message)};
        }
    });
    findings = Findings();
}

Diagnostics DiagnosticsBuilder::finish() &&
{
    std::size_t count = m_diagnostics.size();
    for (const Findings& findings : m_findingsByFile)
        count += findings.size();
    m_diagnostics.reserve(count);
    for (FileIndex file = 0; file < m_findingsByFile.size(); ++file) {
        if (!m_findingsByFile[file].empty())
            addLocated(file, m_findingsByFile[file]);
    }
    for (const auto& [table, unchecked] : m_unchecked) {
        m_diagnostics[unchecked.diagnostic].message =
            fmt::format("{} to {} could not be checked, because that table cannot be read in full",
                        counted(unchecked.count, "reference"), m_snapshot.table(table).name());
    }
    sortByLocation(m_diagnostics);
    // Two schemas may share a faulty file, or ask the same of one value.
    m_diagnostics.erase(std::unique(m_diagnostics.begin(), m_diagnostics.end()), m_diagnostics.end());
    if (m_snapshot.spec().isInferred)
        softenInferred(m_snapshot.spec(), m_diagnostics);
    return std::move(m_diagnostics);
}

} // namespace assay
