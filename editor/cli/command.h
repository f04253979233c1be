#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace assay::cli {

enum class ExitStatus : std::uint8_t {
    Clean = 0,
    Problems = 1, ///< Errors found, or an edit refused.
    CouldNotRun = 2,
};

struct ArgumentHelp {
    std::string name;
    std::string description;
    std::vector<std::string> choices;
    bool takesValue = false;
    bool isRequired = false;

    [[nodiscard]] bool isOption() const { return name.starts_with('-'); }
};

struct CommandHelp {
    std::string name;
    std::string description;
    std::vector<ArgumentHelp> arguments;
};

/// A subcommand's arguments. Only command.cpp includes CLI11, which would double the build time of each command's file.
/// The variables that arguments are read into must outlive the run; a command keeps them in a shared_ptr.
class Command {
public:
    Command(CLI::App& program, std::function<ExitStatus()>& chosen) : m_app(&program), m_chosen(&chosen) {}

    [[nodiscard]] Command subcommand(const std::string& name, const std::string& description) const;

    void required(const std::string& name, std::string& value, const std::string& description) const;
    void flag(const std::string& name, bool& value, const std::string& description) const;
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& description) const;
    /// An option or, without dashes, an argument that may be left out. A vector takes one value each time it is given.
    /// For std::string, its vector, int, std::uint64_t and double.
    template <typename Value>
    void option(const std::string& name, Value& value, const std::string& description) const;

    void onRun(std::function<ExitStatus()> run) const;

    /// Those beneath another follow it, with names such as "variant list".
    [[nodiscard]] std::vector<CommandHelp> subcommands() const;

private:
    CLI::App* m_app;
    std::function<ExitStatus()>* m_chosen;
};

/// Parses the arguments for the commands that `addCommands` declares, and runs the one that they name.
ExitStatus runProgram(int argc, char** argv, const std::function<void(const Command&)>& addCommands);

} // namespace assay::cli
