#include "docs/examples.h"

#include "support/git_repository.h"
#include "support/paths.h"

#include <QProcess>
#include <QRegularExpression>

namespace assay::test {
namespace {

Example exampleOf(int line, const QString& command)
{
    static const QRegularExpression status(R"(#.*\bexit status (\d+))");
    return {.line = line, .command = command, .status = status.match(command).captured(1).toInt()};
}

QList<Example> examplesInBlock(const QString& language, const QString& block, int line)
{
    static const QRegularExpression step(R"(^[ -]*(?:run|entry): (assay .*))");
    QList<Example> examples;
    for (const QString& text : block.split('\n')) {
        ++line;
        if (language == "sh" && !examples.empty() && examples.last().command.endsWith('\\')) {
            examples.last().command += '\n' + text;
        } else if (language == "sh") {
            examples << exampleOf(line, text);
        } else if (language == "console" && text.startsWith("$ ")) {
            examples << exampleOf(line, text.mid(2));
            examples.last().output = "";
        } else if (language == "console" && !examples.empty()) {
            *examples.last().output += text + '\n';
        } else if (language == "yaml" && text.contains(step)) {
            examples << exampleOf(line, step.match(text).captured(1));
        } else if (language == "console" || (language.isEmpty() && text.startsWith("assay"))) {
            throw std::runtime_error("line " + std::to_string(line) + " would not be run");
        }
    }
    return examples;
}

/// A line of three dots stands for any lines.
bool isAsShown(const QString& output, const QString& shown)
{
    QString pattern;
    for (const QString& line : shown.trimmed().split('\n'))
        pattern += line == "..." ? "(?:.*\n)*" : QRegularExpression::escape(line) + '\n';
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(output.trimmed() + '\n').hasMatch();
}

QProcessEnvironment environmentFor(const Example& example, const TempProject& home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList path{binDir().c_str(), environment.value("PATH")};
    if (example.isShortened)
        path.prepend((sourceDir() / "tests/docs/shortened").c_str());
    environment.insert("PATH", path.join(':'));
    environment.insert("ASSAY_PROGRAM", (binDir() / "assay").c_str());
    environment.insert("HOME", home.path().c_str());
    environment.remove("DISPLAY");
    return environment;
}

} // namespace

QList<Example> examplesIn(const QString& page)
{
    static const QRegularExpression fenced(R"(^(?:<!-- (.*) -->\n)? *```(\w*)\n((?s).*?)\n *```$)",
                                           QRegularExpression::MultilineOption);
    QList<Example> examples;
    for (const auto& block : fenced.globalMatch(page)) {
        const QString marker = block.captured(1);
        const int line = static_cast<int>(page.left(block.capturedStart(3)).count('\n'));
        if (marker.startsWith("not run: "))
            continue;
        if (marker.startsWith("first: "))
            examples << exampleOf(line - 1, marker.section(' ', 1));
        else if (!marker.isEmpty() && marker != "shortened")
            throw std::runtime_error("unknown marker: " + marker.toStdString());
        for (Example& example : examplesInBlock(block.captured(2), block.captured(3), line)) {
            example.isShortened = marker == "shortened";
            examples << example;
        }
    }
    return examples;
}

QString firstWrongExample(const QList<Example>& examples)
{
    const TempProject home;
    const GitRepository repository(std::map<std::string, std::string>{});
    std::filesystem::create_directory(repository.path() / "docs");
    for (const char* folder : {"data", "docs/examples"})
        std::filesystem::copy(sourceDir() / folder, repository.path() / folder,
                              std::filesystem::copy_options::recursive);
    repository.commitAll();

    for (const Example& example : examples) {
        QProcess shell;
        shell.setWorkingDirectory(repository.path().c_str());
        shell.setProcessEnvironment(environmentFor(example, home));
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.setStandardInputFile(QProcess::nullDevice());
        shell.start("bash", {"-e", "-o", "pipefail", "-c", example.command});
        const bool hasEnded = shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit;
        const int status = hasEnded ? shell.exitCode() : -1;
        const QString output = shell.readAll();
        if (status != example.status || (example.output && !isAsShown(output, *example.output)))
            return QString("line %1: exit status %2 from %3\n%4")
                .arg(example.line)
                .arg(status)
                .arg(example.command, output);
    }
    return {};
}

} // namespace assay::test
