#include "check/inferred_findings.h"

#include "json/path.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace assay {
namespace {

bool restsOnGuess(Code code)
{
    using enum Code;
    return code == Schema || code == UnknownReference || code == MismatchedReference || code == DuplicateId ||
           code == InheritanceLoop || code == Shape || code == MixedType || code == MisspeltField;
}

/// The code, the table, the column, and whether a name was suggested: a likely slip must not hide among names that are
/// from elsewhere.
using Cause = std::tuple<Code, std::string, std::string, bool>;

Cause causeOf(const Diagnostic& problem)
{
    JsonPath steps = splitSteps(problem.address);
    steps.resize(3);
    return {problem.code, steps[0], parseIndex(steps[2]) ? "" : steps[2],
            problem.message.find("; did you mean") != std::string::npos};
}

} // namespace

void softenInferred(Diagnostics& diagnostics)
{
    using Places = std::vector<Diagnostic*>;
    std::map<Cause, std::map<std::string, Places>> byCause;
    for (Diagnostic& problem : diagnostics) {
        if (restsOnGuess(problem.code)) {
            problem.severity = Severity::Warning;
            byCause[causeOf(problem)][problem.message].push_back(&problem);
        }
    }
    const auto fold = [](Places places, std::string_view what) {
        std::ranges::sort(places);
        if (places.size() > 1)
            places.front()->message.insert(
                std::min(places.front()->message.rfind("; did you mean"), places.front()->message.size()),
                fmt::format(" (and {} more {})", places.size() - 1, what));
        for (Diagnostic* later : std::span(places).subspan(1))
            later->message.clear();
    };
    for (const auto& [cause, byMessage] : byCause) {
        Places all;
        for (const auto& [message, places] : byMessage) {
            if (byMessage.size() > mostUnfoldedFindings)
                all.insert(all.end(), places.begin(), places.end());
            else
                fold(places, "of the same");
        }
        if (!all.empty())
            fold(all, fmt::format("like it in this column, {} different in all", byMessage.size()));
    }
    std::erase_if(diagnostics, [](const Diagnostic& problem) { return problem.message.empty(); });
}

} // namespace assay
