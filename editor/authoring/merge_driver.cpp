#include "authoring/merge_driver.h"

#include "authoring/git.h"
#include "io/safe_write.h"

#include <QString>

#include <fmt/format.h>

namespace assay {

Result<std::string> setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program,
                                     bool isDryRun)
{
    if (const auto inside = runGit(folder, {{"rev-parse", "--git-dir"}}); !inside)
        return inside.failure();
    const DiskFolder disk(folder);
    const std::string name = ".gitattributes";
    const auto before = disk.contains(name) ? disk.read(name) : std::string();
    if (!before)
        return before.failure();
    const char* lineBreak = before->find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string after = *before;
    for (const char* line : {"*.[jJ][sS][oO][nN] merge=assay", "project.assay merge=assay"}) {
        if (after.find(line) == std::string::npos)
            after += fmt::format("{}{}{}", after.empty() || after.ends_with('\n') ? "" : lineBreak, line, lineBreak);
    }
    // Git hands this to a shell, after replacing what follows each %.
    const QString quoted = QString::fromStdString(program.string()).replace('\'', R"('\'')").replace('%', "%%");
    // If the program cannot run, git would report a conflict and leave only our text, with nothing to resolve.
    const std::string command = fmt::format("'{}' merge -- %O %A %B %P; s=$?; test $s -le 1 && exit $s; "
                                            "git merge-file -L ours -L base -L theirs %A %O %B",
                                            quoted.toStdString());

    if (!isDryRun) {
        if (const auto set =
                runGit(folder, {{"config", "--local", "merge.assay.driver", QString::fromStdString(command)}});
            !set)
            return set.failure();
        const FileWrite write{name, after,
                              disk.contains(name) ? std::optional<std::string_view>(*before) : std::nullopt};
        if (const WriteOutcome outcome = after == *before ? WriteOutcome() : writeFiles(disk, {&write, 1});
            outcome.failure)
            return *outcome.failure;
    }
    return fmt::format("{} merge.assay.driver to: {}\n{}", isDryRun ? "Would set" : "Set", command,
                       after == *before
                           ? ""
                           : fmt::format("{} the driver in {}. Commit that file; each clone runs this command once.\n",
                                         isDryRun ? "Would name" : "Named", (folder / name).string()));
}

} // namespace assay
