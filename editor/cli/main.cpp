#include "cli/commands.h"
#include "cli/lab/commands.h"
#include "cli/output.h"

#include <csignal>
#include <cstdio>
#include <exception>

int main(int argc, char** argv)
{
    using namespace assay::cli;
    // Past a limit on the size of files a write then fails, and is reported, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    ExitStatus status = ExitStatus::CouldNotRun;
    try {
        status = runProgram(argc, argv, [&](const Command& program) {
            addValidate(program);
            // Hooks run this one at every commit, and declaring the others would be a tenth of a small check.
            if (argc > 1 && argv[1] == std::string_view("validate"))
                return;
            addInit(program);
            addGet(program);
            addSet(program);
            addRemove(program);
            addRename(program);
            addUsages(program);
            addExport(program);
            addDiff(program);
            addMerge(program);
            addImport(program);
            addLabCommands(program);
            addAnalyze(program);
            addReplay(program);
            addPack(program);
            addManual(program);
        });
    } catch (const std::bad_alloc&) {
        fail(status, "there is not enough memory for this");
    } catch (const std::exception& error) {
        fail(status, error.what());
    }
    // A report that a full disk has cut short must not pass for a whole one.
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = fail(ExitStatus::CouldNotRun, "the output could not be written");
    return static_cast<int>(status);
}
