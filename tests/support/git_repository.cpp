#include "support/git_repository.h"

#include <QProcess>

namespace assay::test {

GitRepository::GitRepository(const std::map<std::string, std::string>& files) : TempProject(files)
{
    git({"init", "--initial-branch=main"});
    git({"config", "user.name", "Assay's tests"});
    git({"config", "user.email", "tests@example.invalid"});
    commitAll();
}

int GitRepository::git(const QStringList& arguments) const
{
    // The settings of whoever runs the tests, such as signing, must not come into it.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path().c_str());
    process.start("git", arguments);
    return process.waitForFinished(-1) ? process.exitCode() : -1;
}

void GitRepository::commitAll() const
{
    if (git({"add", "--all"}) != 0 || git({"commit", "--allow-empty", "--message=Step"}) != 0)
        throw std::runtime_error("git cannot commit");
}

int GitRepository::mergeVersions(const std::string& file, std::string_view ours, std::string_view theirs) const
{
    commitAll();
    git({"checkout", "-B", "side"});
    write(file, theirs);
    commitAll();
    git({"checkout", "main"});
    write(file, ours);
    commitAll();
    return git({"merge", "--no-edit", "side"});
}

} // namespace assay::test
