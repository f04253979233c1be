#include "authoring/project_state.h"

#include "authoring/computed_columns.h"
#include "authoring/progression_ignores.h"
#include "base/spelling.h"
#include "check/ignores.h"
#include "data/bellhold.h"
#include "project/address.h"
#include "project/references.h"

#include <algorithm>
#include <map>
#include <set>

namespace assay {
namespace {

/// What stays the same about a problem while lines and positions shift around it.
std::pair<Code, std::string_view> gistOf(const Diagnostic& diagnostic)
{
    const bool namesLines = diagnostic.code == Code::Syntax || diagnostic.code == Code::DuplicateKey ||
                            diagnostic.code == Code::DuplicateId;
    // A suggestion changes with the rows that there are.
    return {diagnostic.code, namesLines ? std::string_view() : withoutSuggestion(diagnostic.message)};
}

std::set<std::string> unresolvedKeys(const Snapshot& snapshot, std::string_view addressText)
{
    std::set<std::string> keys;
    if (const auto address = parseAddress(snapshot, addressText); address && address->row) {
        ReferenceFinder(snapshot, address->table).forEachIn(*address->row, [&](const Reference& reference) {
            if (!reference.target)
                keys.emplace(reference.key);
        });
    }
    return keys;
}

} // namespace

ProjectState::ProjectState(Snapshot snapshot, const ProjectState* previous)
    : m_checked(std::move(snapshot), previous ? &previous->m_checked : nullptr)
{
    const ProjectSpec& spec = m_checked.snapshot().spec();
    const Diagnostics ofFormulas = checkComputedColumns(m_checked);
    m_isFiltered = !spec.ignore.empty() || !ofFormulas.empty();
    if (spec.game == bellholdName) {
        m_data.emplace(m_checked, previous ? previous->gameData() : nullptr);
        m_game = checkContent(*m_data);
    }
    if (!m_data && !m_isFiltered)
        return;

    m_diagnostics = m_checked.diagnostics();
    m_diagnostics.insert(m_diagnostics.end(), m_game.diagnostics.begin(), m_game.diagnostics.end());
    m_diagnostics.insert(m_diagnostics.end(), ofFormulas.begin(), ofFormulas.end());
    Diagnostics unusedIgnores = removeIgnored(spec, m_diagnostics);
    std::erase_if(unusedIgnores, [&](const Diagnostic& unused) { return ignoresProgression(spec, unused); });
    m_diagnostics.insert(m_diagnostics.end(), unusedIgnores.begin(), unusedIgnores.end());
    sortByLocation(m_diagnostics);
}

std::optional<std::string> whyUnchecked(const ProjectState& before, const ProjectState& after, std::string_view address)
{
    const auto isFaultOfProjectFile = [](const Diagnostic& one) {
        return one.where.file == projectFileName && one.severity == Severity::Error && one.code != Code::File;
    };
    if (const auto fault = std::ranges::find_if(after.diagnostics(), isFaultOfProjectFile);
        fault != after.diagnostics().end())
        return toLine(*fault);
    const Snapshot& snapshot = after.snapshot();
    if (const auto table = snapshot.findTable(splitSteps(address).front()); table && !after.checked().canCheck(*table))
        return "the schema of " + snapshot.table(*table).name() + " is missing or faulty";

    const bool hasUnchecked = std::ranges::count(after.diagnostics(), Code::UncheckedReference, &Diagnostic::code) > 0;
    if (hasUnchecked &&
        !std::ranges::includes(unresolvedKeys(before.snapshot(), address), unresolvedKeys(snapshot, address)))
        return "it refers to a table that cannot be read in full";
    return std::nullopt;
}

Diagnostics newErrors(const Diagnostics& before, const Diagnostics& after)
{
    std::map<std::pair<Code, std::string_view>, std::multiset<std::string_view>> unmatched;
    for (const Diagnostic& old : before)
        unmatched[gistOf(old)].insert(old.address);

    // Those still at their address are paired first, so that what is left over is where the edit was.
    std::vector<const Diagnostic*> moved;
    for (const Diagnostic& now : after) {
        if (now.severity == Severity::Error && !unmatched[gistOf(now)].extract(now.address))
            moved.push_back(&now);
    }
    Diagnostics added;
    for (const Diagnostic* now : moved) {
        if (auto& addresses = unmatched[gistOf(*now)]; addresses.empty())
            added.push_back(*now);
        else
            addresses.erase(addresses.begin());
    }
    return added;
}

} // namespace assay
