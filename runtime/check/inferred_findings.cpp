#include "check/inferred_findings.h"

#include "base/spelling.h"
#include "check/ignores.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

namespace assay {
namespace {

bool restsOnGuess(Code code)
{
    using enum Code;
    return code == Schema || code == UnknownReference || code == MismatchedReference || code == DuplicateId ||
           code == InheritanceLoop || code == Shape || code == MixedType || code == MisspeltField;
}

using Places = std::vector<Diagnostic*>;

/// Leaves the first, which counts the others. Those lose their messages.
void foldInto(Places places, std::string_view what)
{
    if (places.size() < 2)
        return;
    std::ranges::sort(places);
    std::string& message = places.front()->message;
    message.insert(withoutSuggestion(message).size(), fmt::format(" (and {} more {})", places.size() - 1, what));
    for (Diagnostic* later : std::span(places).subspan(1))
        later->message.clear();
}

/// For the findings of one kind in one column.
void foldColumn(const Places& places)
{
    constexpr std::size_t mostUnfoldedSlips = 20;
    std::array<Places, 2> bySuggestion;
    std::array<std::set<std::string_view>, 2> messages;
    for (Diagnostic* problem : places) {
        const bool isSlip = hasSuggestion(problem->message);
        bySuggestion.at(isSlip).push_back(problem);
        messages.at(isSlip).insert(problem->message);
    }
    for (const bool areSlips : {false, true}) {
        if (const std::size_t count = messages.at(areSlips).size();
            count > (areSlips ? mostUnfoldedSlips : mostUnfoldedFindings)) {
            foldInto(bySuggestion.at(areSlips), fmt::format("like it in this column, {} different in all", count));
            continue;
        }
        // Each file keeps its own, since a hook may ask about just that file.
        std::map<std::pair<std::string, std::string>, Places> repeats;
        for (Diagnostic* problem : bySuggestion.at(areSlips))
            repeats[{problem->where.file, problem->message}].push_back(problem);
        for (const auto& [key, same] : repeats)
            foldInto(same, "of the same in this file");
    }
}

} // namespace

void softenInferred(const ProjectSpec& spec, Diagnostics& diagnostics)
{
    Diagnostics heeded = diagnostics;
    removeIgnored(spec, heeded);
    std::map<std::tuple<Code, std::string, std::string>, Places> byColumn;
    for (auto next = heeded.begin(); Diagnostic & problem : diagnostics) {
        const bool isHeeded = next != heeded.end() && *next == problem;
        next += isHeeded;
        if (!restsOnGuess(problem.code))
            continue;
        problem.severity = Severity::Warning;
        JsonPath steps = splitSteps(problem.address);
        steps.resize(3);
        if (isHeeded)
            byColumn[{problem.code, steps[0], parseIndex(steps[2]) ? "" : steps[2]}].push_back(&problem);
    }
    for (const auto& [column, places] : byColumn)
        foldColumn(places);
    std::erase_if(diagnostics, [](const Diagnostic& problem) { return problem.message.empty(); });
}

} // namespace assay
