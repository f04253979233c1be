#include "ui/session/shown_project.h"

#include <algorithm>

namespace assay::ui {

ShownProject::ShownProject(const Workspace& workspace, Snapshot lastSaved, const Diagnostics& findings)
    : m_state(workspace.state()), m_edited(workspace.edited()), m_lastSaved(std::move(lastSaved))
{
    setFindings(findings);
}

void ShownProject::setFindings(const Diagnostics& findings)
{
    m_withFindings.reset();
    if (!findings.empty()) {
        m_withFindings = m_state.diagnostics();
        m_withFindings->insert(m_withFindings->end(), findings.begin(), findings.end());
        sortByLocation(*m_withFindings);
    }
    m_problemsByAddress.clear();
    for (const Diagnostic& problem : diagnostics())
        m_problemsByAddress.push_back(&problem);
    std::ranges::stable_sort(m_problemsByAddress, {}, &Diagnostic::address);
}

const ReferenceFinder& ShownProject::references(TableIndex table) const
{
    return m_finders.try_emplace(table, snapshot(), table).first->second;
}

std::string ShownProject::addressOf(const Cell& cell) const
{
    return snapshot().addressOf(cell.row, cell.field);
}

std::optional<Cell> ShownProject::cellAt(std::string_view address) const
{
    const JsonPath steps = splitSteps(address);
    const auto index = snapshot().findTable(steps[0]);
    const auto row = index && steps.size() > 1 ? table(*index).find(steps[1]) : std::nullopt;
    if (!row)
        return std::nullopt;
    return Cell{{*index, *row}, JsonPath(steps.begin() + 2, steps.end())};
}

std::optional<Cell> ShownProject::cellOf(const Diagnostic& problem) const
{
    auto cell = cellAt(problem.address);
    const auto file = snapshot().findFile(problem.where.file);
    if (!cell || !file || snapshot().file(*file).overlay)
        return cell;
    // Where two rows have one id, only the place in the file tells which is meant.
    const auto offset = static_cast<ByteOffset>(problem.where.byteOffset);
    if (const auto row = snapshot().rowAt(*file, offset);
        row && snapshot().addressOf(*row) == snapshot().addressOf(cell->row))
        cell->row = *row;
    const JsonValue value = follow(table(cell->row.table).row(cell->row.row), cell->field);
    cell->isKey = value && !cell->field.empty() && value.keyRange().contains(offset);
    return cell;
}

bool ShownProject::isChanged(const Cell& cell) const
{
    const Table& now = table(cell.row.table);
    const auto savedIndex =
        &m_lastSaved.layout() == &snapshot().layout() ? cell.row.table : m_lastSaved.findTable(now.name());
    if (!savedIndex)
        return false;
    const Table& saved = m_lastSaved.table(*savedIndex);
    if (&now == &saved)
        return false;
    const auto row = &now.ids() == &saved.ids() ? cell.row.row : saved.find(now.id(cell.row.row));
    return !sameValue(follow(now.row(cell.row.row), cell.field),
                      row ? follow(saved.row(*row), cell.field) : JsonValue());
}

std::vector<const Diagnostic*> ShownProject::problemsAt(const std::string& address) const
{
    const auto firstFrom = [this](const std::string& text) {
        return std::ranges::lower_bound(m_problemsByAddress, text, {}, &Diagnostic::address);
    };
    std::vector<const Diagnostic*> problems(firstFrom(address), firstFrom(address + '\0'));
    problems.insert(problems.end(), firstFrom(address + '/'), firstFrom(address + static_cast<char>('/' + 1)));
    return problems;
}

std::optional<Severity> worstOf(std::span<const Diagnostic* const> problems)
{
    if (problems.empty())
        return std::nullopt;
    return std::ranges::count(problems, Severity::Error, &Diagnostic::severity) > 0 ? Severity::Error
                                                                                    : Severity::Warning;
}

} // namespace assay::ui
