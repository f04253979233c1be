// The man page and the shell's completion, written from the commands' own declarations so that they cannot differ.

#include "cli/commands.h"
#include "cli/output.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

std::string asRoff(std::string_view text)
{
    // The first is a character of no width, so that a line cannot start with a request.
    std::string roff = "\\&";
    for (const char letter : text)
        roff += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string{letter};
    return roff;
}

std::string manSection(const CommandHelp& command)
{
    std::string usage = "assay " + command.name;
    std::string entries;
    for (const ArgumentHelp& argument : command.arguments) {
        std::string name = argument.name;
        if (!argument.isOption())
            usage += argument.isRequired ? ' ' + name : " [" + name + ']';
        else if (argument.takesValue)
            name += argument.choices.empty() ? " VALUE" : fmt::format(" {}", fmt::join(argument.choices, "|"));
        entries += fmt::format(".TP\n.B {}\n{}\n", asRoff(name), asRoff(argument.description));
    }
    return fmt::format(".SS {}\n{}.\n{}", asRoff(usage), asRoff(command.description), entries);
}

std::string manPage(const std::vector<CommandHelp>& commands)
{
    std::string page = R"(.TH ASSAY 1 "" "Assay )" ASSAY_VERSION R"("
.SH NAME
assay \- check and edit a game's JSON data tables
.SH SYNOPSIS
.B assay
.IR COMMAND " [" ARGUMENT ]...
.SH DESCRIPTION
Assay works on the JSON files that a game already has, and changes only the bytes that an edit must.
It needs no display.
A cell's address is TABLE/ROW/FIELD.
.SH COMMANDS
)";
    for (const CommandHelp& command : commands)
        page += manSection(command);
    return page + R"(.SH EXIT STATUS
0 if all is well, 1 if errors were found or an edit was refused, and 2 if the command could not run.
.SH SEE ALSO
The manual, which starts at share/doc/assay/README.md, and the sample in share/assay/data.
.PP
.BR assay\-editor (1),
.BR assay\-play (1)
)";
}

std::string bashCompletion(const std::vector<CommandHelp>& commands)
{
    std::map<std::string, std::string> beneath;
    std::string choiceCases;
    std::string optionCases;
    for (const CommandHelp& command : commands) {
        const std::size_t blank = command.name.rfind(' ');
        beneath[blank == std::string::npos ? "" : command.name.substr(0, blank)] +=
            command.name.substr(blank + 1) + ' ';
        std::string options;
        for (const ArgumentHelp& argument : command.arguments) {
            if (argument.isOption())
                options += argument.name + ' ';
            if (!argument.choices.empty())
                choiceCases +=
                    fmt::format("    '{} {}') words='{}' ;;\n", command.name.substr(0, blank),
                                argument.isOption() ? argument.name : command.name, fmt::join(argument.choices, " "));
        }
        // The shell takes the first case that fits, so an inner command goes before its outer one.
        optionCases.insert(0, fmt::format("    '{} '*) words='{}--help' ;;\n", command.name, options));
    }
    for (const auto& [outer, inner] : beneath) {
        if (!outer.empty())
            choiceCases += fmt::format("    '{0} {0}') words='{1}' ;;\n", outer, inner);
    }
    return fmt::format(R"(# Completion for assay. Where it offers nothing, the shell completes file names.
_assay() {{
    local words=
    [[ $2 == -* ]] && case "${{COMP_WORDS[*]:1:2}} " in
{}    esac
    case "${{COMP_WORDS[1]}} $3" in
{}    esac
    ((COMP_CWORD == 1)) && words='{}--help --version'
    COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _assay assay
)",
                       optionCases, choiceCases, beneath[""]);
}

} // namespace

void addManual(const Command& program)
{
    const auto form = std::make_shared<std::string>("man");
    const Command command = program.subcommand("manual", "Print the man page, or the completion script for bash");
    command.choice("FORM", *form, {"man", "bash"}, "Which of them; by default man");
    command.onRun([program, form] {
        print(*form == "man" ? manPage(program.subcommands()) : bashCompletion(program.subcommands()));
        return ExitStatus::Clean;
    });
}

} // namespace assay::cli
