// assay-play: the game alone, for testers.

#include "base/locale.h"
#include "playtest/game_view.h"
#include "playtest/opengl.h"
#include "rules/rules.h"

#include <CLI/CLI.hpp>
#include <QApplication>

#include <iostream>

using namespace assay;

namespace {

constexpr int foundErrors = 1;
constexpr int couldNotRun = 2;

std::shared_ptr<const Content> loadAndReport(const std::string& folder, const std::vector<std::string>& mods)
{
    const DataRegistry data = DataRegistry::load(folder, std::vector<std::filesystem::path>(mods.begin(), mods.end()));
    const CheckedContent checked = checkContent(data);
    for (const Diagnostics* problems : {&data.diagnostics(), &checked.diagnostics}) {
        for (const Diagnostic& problem : *problems)
            std::cerr << toLine(problem) << '\n';
    }
    return checked.content;
}

int play(std::shared_ptr<const Content> content, std::uint64_t seed)
{
    if (!isOpenGlAvailable()) {
        std::cerr << "assay-play: the game needs OpenGL 3.3, which this display does not have\n";
        return couldNotRun;
    }
    PlaySession session;
    session.setSeed(seed);
    session.setContent(std::move(content));
    GameView view(session);
    view.setWindowTitle("Bellhold");
    view.resize(1000, 806);
    view.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    std::string folder = std::filesystem::is_directory("data") ? "data" : ".";
    std::uint64_t seed = 1;
    std::vector<std::string> mods;
    CLI::App options("Plays Bellhold on a folder of tables.", "assay-play");
    options.add_option("DIR", folder, "The tables; by default ./data, else this folder")->check(CLI::ExistingDirectory);
    options.add_option("--seed", seed, "The seed of the run")->check(CLI::NonNegativeNumber)->capture_default_str();
    options.add_option("--mod", mods, "A folder to lay over the data; repeat it for more, and later ones win")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory);
    try {
        options.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return options.exit(error) == 0 ? 0 : couldNotRun;
    }

    std::shared_ptr<const Content> content = loadAndReport(folder, mods);
    if (!content) {
        std::cerr << "assay-play: " << folder << " has errors, so the game cannot start\n";
        return foundErrors;
    }
    prepareOpenGl();
    const QApplication application(argc, argv);
    useNeutralNumberLocale();
    return play(std::move(content), seed);
}
