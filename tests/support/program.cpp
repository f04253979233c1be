#include "support/program.h"

#include "support/paths.h"

#include <QProcess>

namespace assay::test {

ProgramRun runAssay(const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start((binDir() / "assay").c_str(), words);
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace assay::test
