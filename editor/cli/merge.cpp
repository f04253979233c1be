#include "authoring/declared_tables.h"
#include "authoring/file_merge.h"
#include "authoring/merge_driver.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "io/safe_write.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct MergeArguments {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string path;
    std::string setUpIn;
    bool isDryRun = false;
};

void reportConflicts(const std::string& name, const FileMerge& merge)
{
    constexpr std::size_t longestValue = 80;
    const auto shown = [](const std::string& json) { return json.empty() ? "nothing" : shorten(json, longestValue); };
    if (!merge.whyByLine.empty())
        print(printableLine(fmt::format("{}: merged by line, since {}", name, merge.whyByLine)) + '\n', stderr);
    for (const MergeConflict& conflict : merge.conflicts)
        print(printableLine(fmt::format("{}: conflict at {}: ours {}, theirs {}, before {}", name,
                                        conflict.path.empty() ? "the top" : joinSteps(conflict.path),
                                        shown(conflict.ours), shown(conflict.theirs), shown(conflict.base))) +
                  '\n',
              stderr);
}

ExitStatus mergeIntoOurs(const MergeArguments& arguments)
{
    if (arguments.theirs.empty())
        return fail(ExitStatus::CouldNotRun, "name BASE, OURS and THEIRS, or set the driver up with --setup DIR");
    std::vector<std::string> texts;
    for (const std::string& file : {arguments.base, arguments.ours, arguments.theirs}) {
        auto text = readFile(file);
        if (!text)
            return fail(ExitStatus::CouldNotRun, file + ": " + text.error());
        texts.push_back(std::move(*text));
    }
    const std::string& name = arguments.path.empty() ? arguments.ours : arguments.path;
    const DeclaredTables declared(name);
    const auto merge = mergeFile(texts[0], texts[1], texts[2], declared.tables());
    if (!merge)
        return fail(ExitStatus::CouldNotRun, merge.error());
    reportConflicts(name, *merge);

    if (arguments.isDryRun)
        print(merge->text);
    else if (const auto written = writeFileAt({arguments.ours, merge->text, texts[1]}); !written)
        return fail(ExitStatus::CouldNotRun, written.error());
    return merge->isClean ? ExitStatus::Clean : ExitStatus::Problems;
}

ExitStatus setUpDriver(const MergeArguments& arguments)
{
    const auto done =
        setUpMergeDriver(arguments.setUpIn, std::filesystem::read_symlink("/proc/self/exe"), arguments.isDryRun);
    if (!done)
        return fail(ExitStatus::CouldNotRun, done.error());
    print(printable(*done));
    return ExitStatus::Clean;
}

} // namespace

void addMerge(const Command& program)
{
    const auto arguments = std::make_shared<MergeArguments>();
    const Command command =
        program.subcommand("merge", "Merge three versions of a file by row and field, as git's merge driver");
    command.option("BASE", arguments->base, "The version that both come from");
    command.option("OURS", arguments->ours, "Our version, which the result replaces");
    command.option("THEIRS", arguments->theirs, "Their version");
    command.option("PATH", arguments->path,
                   "Where the file belongs, so that its project file can say how its rows are keyed");
    command.option("--setup", arguments->setUpIn, "Make git use this command for the JSON files in a folder");
    command.flag("--dry-run", arguments->isDryRun, "Print the result, and write nothing");
    command.onRun(
        [arguments] { return arguments->setUpIn.empty() ? mergeIntoOurs(*arguments) : setUpDriver(*arguments); });
}

} // namespace assay::cli
