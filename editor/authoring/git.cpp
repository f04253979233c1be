#include "authoring/git.h"

#include <QProcess>

namespace assay {

Result<QByteArray> runGit(const std::filesystem::path& folder, const QStringList& arguments)
{
    QProcess git;
    git.start("git", QStringList{"-C", QString::fromStdString(folder.string())} + arguments, QIODevice::ReadOnly);
    if (!git.waitForStarted(-1))
        return Failure{"git cannot be run; is it installed?"};
    git.waitForFinished(-1);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return Failure{"git says: " + git.readAllStandardError().trimmed().toStdString()};
    return git.readAllStandardOutput();
}

} // namespace assay
