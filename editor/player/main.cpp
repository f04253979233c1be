// assay-play: the game alone, for testers.

#include "base/locale.h"
#include "base/printable.h"
#include "base/text.h"
#include "player/player_window.h"
#include "playtest/opengl.h"
#include "playtest/run_log.h"
#include "rules/rules.h"

#include <CLI/CLI.hpp>
#include <QApplication>

#include <csignal>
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
            std::cerr << printableLine(toLine(problem)) << '\n';
    }
    return checked.content;
}

struct PlayerOptions {
    std::uint64_t seed = 1;
    std::string bot = BotChoice().name;
    double skill = BotSkill::usualLevel;
    std::string save;
    std::string replay;
    std::string record;
    std::string recordFolder;
};

/// Says what went wrong with a file, if anything did.
bool succeeded(const std::string& file, const Result<>& result)
{
    if (!result)
        std::cerr << "assay-play: " << file << ": " << printableLine(result.error()) << '\n';
    return result.ok();
}

int play(std::shared_ptr<const Content> content, const PlayerOptions& options)
{
    PlaySession session;
    session.setSeed(options.seed);
    session.setContent(std::move(content));
    QStringList notes;
    const auto noting =
        QObject::connect(&session, &PlaySession::noted, [&notes](const QString& text) { notes += text; });
    // The record is written at once too, so that a path which cannot be written is found before the run and not after.
    const auto record = [&] {
        return options.record.empty() || succeeded(options.record, session.saveReplayTo(options.record));
    };
    if (!succeeded("--bot", session.setBot({options.bot, BotSkill::atLevel(options.skill)})) ||
        (!options.save.empty() && !succeeded(options.save, session.loadGameFrom(options.save))) ||
        (!options.replay.empty() && !succeeded(options.replay, session.watchReplay(options.replay, false))))
        return couldNotRun;
    QObject::disconnect(noting);
    if (!isOpenGlAvailable()) {
        std::cerr << "assay-play: the game needs OpenGL 3.3, which this display does not have\n";
        return couldNotRun;
    }
    if (!record())
        return couldNotRun;
    std::optional<RunLog> log;
    if (!options.recordFolder.empty()) {
        std::error_code error;
        std::filesystem::create_directories(options.recordFolder, error);
        if (!succeeded(options.recordFolder, error ? Failure{error.message()} : Result<>()))
            return couldNotRun;
        log.emplace(session, options.recordFolder);
    }

    PlayerWindow window(session);
    window.show();
    for (const QString& text : notes)
        Q_EMIT session.noted(text);
    QApplication::exec();
    return record() ? 0 : couldNotRun;
}

} // namespace

int main(int argc, char** argv)
{
    // Past a limit on the size of files a write then fails, and is reported, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    std::string folder = std::filesystem::is_directory("data") ? "data" : ".";
    PlayerOptions chosen;
    std::vector<std::string> mods;
    CLI::App options("Plays Bellhold on a folder of tables.", "assay-play");
    options.add_option("DIR", folder, "The tables; by default ./data, else this folder")->check(CLI::ExistingDirectory);
    options.add_option("--seed", chosen.seed, "The seed of the run")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    options.add_option("--mod", mods, "A folder to lay over the data; repeat it for more, and later ones win")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory);
    options.add_option("--bot", chosen.bot, "Watch a bot play: " + joinWords(botNames(), "or"));
    options.add_option("--skill", chosen.skill, "How quickly and carefully the bot plays")
        ->check(CLI::Range(0.0, 1.0))
        ->capture_default_str();
    CLI::Option* load = options.add_option("--load", chosen.save, "A saved game to go on with");
    options.add_option("--replay", chosen.replay, "A replay to watch")->excludes(load);
    options.add_option("--record", chosen.record, "Where to write the replay of the last run on closing")
        ->check(CLI::NonexistentPath);
    options.add_option("--record-in", chosen.recordFolder, "A folder that gets a replay of every run");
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
    return play(std::move(content), chosen);
}
