#include "authoring/diff.h"

#include "authoring/project_version.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct DiffArguments {
    std::string before;
    std::string after;
    std::string format = "text";
};

std::string_view nameOfKind(Difference::Kind kind)
{
    constexpr std::array names{"changed", "added", "removed", "reordered"};
    return names.at(kind);
}

std::string differencesAsText(const std::vector<Difference>& differences)
{
    constexpr std::size_t longestValue = 200;
    std::string text;
    for (const Difference& one : differences) {
        const std::string before = shorten(one.before, longestValue);
        const std::string after = shorten(one.after, longestValue);
        const std::string what = one.kind == Difference::Changed && !before.empty()
                                     ? fmt::format("{} to {}", before, after)
                                     : fmt::format("{} {}{}", nameOfKind(one.kind), before, after);
        text += printableLine(one.address() + ": " + std::string(trimmed(what))) + '\n';
    }
    return text;
}

std::string differencesAsJson(const std::vector<Difference>& differences)
{
    std::vector<std::string> entries;
    for (const Difference& one : differences) {
        std::string entry = fmt::format(R"(  {{"address": {}, "change": "{}", "file": {})", jsonString(one.address()),
                                        nameOfKind(one.kind), jsonString(one.file));
        if (!one.table.empty())
            entry += R"(, "table": )" + jsonString(one.table);
        if (one.row)
            entry += R"(, "row": )" + jsonString(*one.row);
        if (!one.before.empty())
            entry += R"(, "before": )" + one.before;
        if (!one.after.empty())
            entry += R"(, "after": )" + one.after;
        entries.push_back(entry + '}');
    }
    return fmt::format("{{\"changes\": [\n{}\n]}}\n", fmt::join(entries, ",\n"));
}

/// As code, in which nothing is a link, a mention or markup.
std::string markdownCode(std::string_view text)
{
    constexpr std::size_t longestValue = 200;
    std::string code;
    std::string fence = "`";
    for (const char letter : printableLine(shorten(text, longestValue)))
        code += letter == '|' ? std::string("\\|") : std::string(1, letter);
    while (code.find(fence) != std::string::npos)
        fence += '`';
    const char* padding = fence.size() > 1 ? " " : "";
    return code.empty() ? code : fmt::format("{0}{1}{2}{1}{0}", fence, padding, code);
}

std::string differencesAsMarkdown(const std::vector<Difference>& differences)
{
    std::string text;
    const std::string* heading = nullptr;
    for (const Difference& one : differences) {
        const std::string& owner = one.table.empty() ? one.file : one.table;
        if (!heading || *heading != owner)
            text +=
                fmt::format("{}### {}\n\n| Row | Field | Change | Before | After |\n| --- | --- | --- | --- | --- |\n",
                            heading ? "\n" : "", markdownCode(owner));
        heading = &owner;
        text += fmt::format("| {} | {} | {} | {} | {} |\n", markdownCode(one.row.value_or("")),
                            markdownCode(joinSteps(one.field)), nameOfKind(one.kind), markdownCode(one.before),
                            markdownCode(one.after));
    }
    return text.empty() ? "No changes to the data.\n" : text;
}

ExitStatus printDifferences(const DiffArguments& arguments)
{
    const auto before = openVersion(arguments.before);
    const auto after = before ? openVersion(arguments.after) : before;
    const auto differences = after ? differencesBetween(before->snapshot(), after->snapshot()) : after.failure();
    if (!differences)
        return fail(ExitStatus::CouldNotRun, differences.error());
    print(arguments.format == "json"       ? differencesAsJson(*differences)
          : arguments.format == "markdown" ? differencesAsMarkdown(*differences)
                                           : differencesAsText(*differences));
    return ExitStatus::Clean;
}

} // namespace

void addDiff(const Command& program)
{
    const auto arguments = std::make_shared<DiffArguments>();
    const Command command =
        program.subcommand("diff", "List the changes between two versions, by table, row and field");
    command.required("OLD", arguments->before, "A folder, or git:REV:DIR");
    command.required("NEW", arguments->after, "The same");
    command.choice("--format", arguments->format, {"text", "json", "markdown"}, "How to print them");
    command.onRun([arguments] { return printDifferences(*arguments); });
}

} // namespace assay::cli
