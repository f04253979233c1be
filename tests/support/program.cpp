#include "support/program.h"

#include "support/paths.h"

#include <QProcess>

#include <pty.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace assay::test {
namespace {

void capThisProcess()
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    constexpr rlimit bytes{512 << 20, 512 << 20};
    constexpr rlimit seconds{5, 5};
    setrlimit(RLIMIT_DATA, &bytes);
    setrlimit(RLIMIT_CPU, &seconds);
#endif
}

std::string readAndClose(int handle)
{
    std::string text;
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = read(handle, chunk.data(), chunk.size())) > 0 || (count < 0 && errno == EINTR);)
        text.append(chunk.data(), std::max<ssize_t>(count, 0));
    close(handle);
    return text;
}

} // namespace

ProgramRun runAssay(const std::vector<std::string>& arguments)
{
    return runUnder({}, arguments);
}

ProgramRun runUnder(const Conditions& conditions, const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    for (const auto& [name, value] : conditions.environment)
        environment.insert(name.c_str(), value.c_str());
    int screen = -1;
    int terminal = -1;
    if (conditions.printsToTerminal && openpty(&screen, &terminal, nullptr, nullptr, nullptr) != 0)
        throw std::runtime_error("cannot open a terminal");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([&] {
        if (conditions.isCapped)
            capThisProcess();
        if (conditions.printsToTerminal)
            dup2(terminal, STDOUT_FILENO);
    });
    process.start((binDir() / conditions.program).c_str(), words);
    std::string shown;
    if (conditions.printsToTerminal) {
        close(terminal);
        shown = readAndClose(screen);
    }
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, shown + process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace assay::test
