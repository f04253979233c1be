#include "authoring/ignore_entry.h"

#include "authoring/document_edits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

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
    const std::string path(projectFileName);
    const std::string entry = fmt::format(R"({{ "code": "{}", "at": {}, "reason": {} }})", codeName(code),
                                          jsonString(at), jsonString(trimmed(reason)));
    const auto index = written.findFile(path);
    if (!index || written.file(*index).isRemoved) {
        const std::string text =
            fmt::format("{{\n  \"format\": {},\n  \"ignore\": [\n    {}\n  ]\n}}\n", projectFormat, entry);
        return Change{{path, {{{}, text}}}};
    }

    const DocumentPtr& before = written.file(*index).document;
    if (!before || before->hasSyntaxErrors() || !before->root().isObject())
        return Failure{path + " cannot be read; mend that first"};
    const JsonValue list = before->root().member("ignore");
    if (list && !list.isArray())
        return Failure{"\"ignore\" in " + path + " is not a list; mend that first"};
    const DocumentPtr value = Document::read(list ? entry : '[' + entry + ']');
    const auto after = withValue(before, list ? JsonPath{"ignore", "-"} : JsonPath{"ignore"}, value->root());
    if (!after)
        return after.failure();
    return Change{{path, {differenceBetween(before->text(), (*after)->text())}}};
}

} // namespace assay
