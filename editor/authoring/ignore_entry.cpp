#include "authoring/ignore_entry.h"

#include "authoring/text_draft.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// The entry gets a line of its own, if the list does, so that later ones are laid out like it.
void startIgnoreList(TextDraft& draft, const std::string& entry)
{
    draft.set(projectFileName, {"ignore"}, "[]");
    const JsonValue root = draft.root(projectFileName);
    const JsonValue list = root.member("ignore");
    if (!list)
        return;
    const std::string_view before = root.source().substr(0, list.keyRange().begin - root.range().begin);
    const std::string_view indent = before.substr(before.find_last_not_of(" \t") + 1);
    const std::string_view lineBefore = before.substr(0, before.size() - indent.size());
    const std::string lineEnd = lineBefore.ends_with("\r\n") ? "\r\n" : "\n";
    const std::string text =
        lineBefore.ends_with('\n') ? fmt::format("[{0}{1}{1}{2}{0}{1}]", lineEnd, indent, entry) : '[' + entry + ']';
    draft.apply({{std::string(projectFileName), {{list.range(), text}}}});
}

} // namespace

bool isIgnorable(const Diagnostic& problem)
{
    constexpr std::array never{Code::Syntax,    Code::File,  Code::Project,      Code::Shape,
                               Code::BadSchema, Code::Limit, Code::UnusedIgnore, Code::UncheckedReference};
    return std::ranges::count(never, problem.code) == 0;
}

std::vector<std::string> ignorablePlaces(const Diagnostic& problem)
{
    if (problem.address.empty())
        return {problem.where.file};
    std::vector<std::string> places;
    for (JsonPath steps = splitSteps(problem.address); !steps.empty(); steps.pop_back())
        places.push_back(joinSteps(steps));
    return places;
}

Result<Change> planIgnore(const Snapshot& written, Code code, const std::string& at, std::string_view reason)
{
    if (trimmed(reason).empty())
        return Failure{"give a reason, for whoever reads the project file next"};
    const std::string entry = fmt::format(R"({{ "code": "{}", "at": {}, "reason": {} }})", codeName(code),
                                          jsonString(at), jsonString(trimmed(reason)));
    TextDraft draft(written);
    const JsonValue list = draft.root(projectFileName).member("ignore");
    if (list && !list.isArray())
        return Failure{fmt::format(R"("ignore" in {} is not a list; mend that first)", projectFileName)};
    if (list)
        draft.set(projectFileName, {"ignore", "-"}, entry);
    else
        startIgnoreList(draft, entry);
    return draft.change();
}

} // namespace assay
