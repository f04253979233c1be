#include "cli/command.h"

#include "base/spelling.h"
#include "base/text.h"
#include "cli/output.h"

#include <CLI/CLI.hpp>

namespace assay::cli {

Command Command::subcommand(const std::string& name, const std::string& description) const
{
    return {*m_app->add_subcommand(name, description), *m_chosen};
}

void Command::required(const std::string& name, std::string& value, const std::string& description) const
{
    m_app->add_option(name, value, description)->required()->type_name("");
}

void Command::flag(const std::string& name, bool& value, const std::string& description) const
{
    m_app->add_flag(name, value, description);
}

void Command::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& description) const
{
    m_app->add_option(name, value, description)->check(CLI::IsMember(choices))->type_name("");
}

template <typename Value>
void Command::option(const std::string& name, Value& value, const std::string& description) const
{
    CLI::Option* added = m_app->add_option(name, value, description);
    if (name.starts_with('-'))
        added->allow_extra_args(false);
    else
        added->type_name("");
}

template void Command::option(const std::string&, std::string&, const std::string&) const;
template void Command::option(const std::string&, std::vector<std::string>&, const std::string&) const;
template void Command::option(const std::string&, int&, const std::string&) const;
template void Command::option(const std::string&, std::uint64_t&, const std::string&) const;
template void Command::option(const std::string&, double&, const std::string&) const;

void Command::onRun(std::function<ExitStatus()> run) const
{
    m_app->callback([chosen = m_chosen, run = std::move(run)] { *chosen = run; });
}

std::vector<CommandHelp> Command::subcommands() const
{
    std::vector<CommandHelp> commands;
    for (CLI::App* command : m_app->get_subcommands({})) {
        CommandHelp& help = commands.emplace_back(CommandHelp{command->get_name(), command->get_description()});
        for (const CLI::Option* option : command->get_options()) {
            if (option == command->get_help_ptr())
                continue;
            ArgumentHelp& argument = help.arguments.emplace_back(ArgumentHelp{option->get_name(),
                                                                              option->get_description(),
                                                                              {},
                                                                              option->get_expected_max() > 0,
                                                                              option->get_required()});
            // CLI11 shows the choices only as the type's name, such as ":{text,json}".
            const std::string type = option->get_type_name();
            std::istringstream choices(type.ends_with('}') ? type.substr(type.find('{') + 1) : "");
            for (std::string choice; std::getline(choices, choice, ',');)
                argument.choices.push_back(choice.substr(0, choice.find('}')));
        }
        for (CommandHelp& inner : Command(*command, *m_chosen).subcommands()) {
            inner.name.insert(0, command->get_name() + ' ');
            commands.push_back(std::move(inner));
        }
    }
    return commands;
}

ExitStatus runProgram(int argc, char** argv, const std::function<void(const Command&)>& addCommands)
{
    CLI::App program("Checks and edits a game's JSON data tables.", "assay");
    program.set_version_flag("--version", "assay " ASSAY_VERSION);
    program.require_subcommand(0, 1);
    std::function<ExitStatus()> chosen;
    addCommands(Command(program, chosen));

    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({}))
        names.push_back(command->get_name());
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0)
        return fail(ExitStatus::CouldNotRun, "no command " + quote(argv[1]) + didYouMean(argv[1], names));

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Clean : ExitStatus::CouldNotRun;
    }
    if (chosen)
        return chosen();
    std::cerr << program.help();
    return ExitStatus::CouldNotRun;
}

} // namespace assay::cli
