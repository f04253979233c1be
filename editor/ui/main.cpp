#include "base/locale.h"
#include "playtest/opengl.h"
#include "ui/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace assay;
    // Past a limit on the size of files a write then fails, and is reported, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // These two need no display.
    if (argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "minimal");
    prepareOpenGl();
    QApplication application(argc, argv);
    useNeutralNumberLocale();
    QApplication::setApplicationVersion(ASSAY_VERSION);
    QApplication::setDesktopFileName("assay-editor");
    ui::applyTheme();

    QCommandLineParser arguments;
    arguments.setApplicationDescription("Edits, checks and playtests a game's JSON data tables.");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("DIR", "The project's folder; by default the last one opened.", "[DIR]");
    arguments.addOption({"mod", "A folder to lay over the data. Repeat it for more; later ones win.", "DIR"});
    arguments.addOption({"sample", "Open a new copy of the sample, made beneath this folder.", "DIR"});
    arguments.process(application);

    OpenOptions options;
    for (const QString& mod : arguments.values("mod"))
        options.mods.push_back(std::filesystem::absolute(mod.toStdString()));

    ui::MainWindow window;
    if (arguments.isSet("sample")) {
        const auto copy = ui::copySample(arguments.value("sample").toStdString());
        if (!copy) {
            std::cerr << "assay-editor: " << copy.error() << '\n';
            return 2;
        }
        window.openProject(*copy, options);
    } else if (arguments.positionalArguments().isEmpty()) {
        window.openLastProject(options);
    } else {
        window.openProject(arguments.positionalArguments().constFirst().toStdString(), options);
    }
    window.show();
    return QApplication::exec();
}
