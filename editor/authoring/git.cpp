#include "authoring/git.h"

#include <QProcess>

namespace assay {

Result<GitAnswer> runGit(const std::filesystem::path& folder, const GitRun& run)
{
    QProcess git;
    git.start("git", QStringList{"-C", QString::fromStdString(folder.string())} + run.arguments);
    if (!git.waitForStarted(-1))
        return Failure{"git cannot be run; is it installed?"};
    git.write(run.input);
    git.closeWriteChannel();
    git.waitForFinished(-1);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() > run.highestGoodStatus)
        return Failure{"git says: " + git.readAllStandardError().trimmed().toStdString()};
    return GitAnswer{git.readAllStandardOutput(), git.exitCode()};
}

} // namespace assay
