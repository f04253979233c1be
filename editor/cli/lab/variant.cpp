#include "analysis/lab/variants.h"
#include "cli/edit_command.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

#include <fmt/format.h>

namespace assay::cli {
namespace {

struct VariantArguments : ProjectArguments {
    std::string name;
    std::vector<std::string> settings;
    bool isDryRun = false;
};

ExitStatus printVariants(const VariantArguments& arguments, const Workspace& workspace)
{
    std::vector<std::string> names = listVariants(workspace);
    if (arguments.wantsJson()) {
        std::ranges::transform(names, names.begin(), jsonString);
        print(fmt::format("{{\"variants\": [{}]}}\n", fmt::join(names, ", ")));
    } else {
        print(names.empty() ? "There are no variants.\n" : printable(fmt::format("{}\n", fmt::join(names, "\n"))));
    }
    return ExitStatus::Clean;
}

ExitStatus sayWhatWasDone(const VariantArguments& arguments, const Result<>& outcome, std::string_view verb)
{
    if (!outcome)
        return fail(ExitStatus::Problems, outcome.error());
    if (arguments.wantsJson())
        print(fmt::format("{{\"written\": {}}}\n", !arguments.isDryRun));
    else
        print(arguments.isDryRun ? "Dry run: nothing was written.\n"
                                 : printable(fmt::format("{} variants/{}\n", verb, arguments.name)));
    return ExitStatus::Clean;
}

ExitStatus keepVariant(const VariantArguments& arguments, Workspace& workspace)
{
    if (const auto applied = applySettings(workspace, arguments.settings); !applied)
        return fail(ExitStatus::Problems, applied.error());
    if (workspace.state().gameData() && !workspace.state().content())
        return fail(ExitStatus::Problems, "nothing was written: " + contentOf(workspace.state()).error());
    if (const auto files = planVariant(workspace, arguments.name); !files)
        return fail(ExitStatus::Problems, files.error());
    return sayWhatWasDone(arguments, arguments.isDryRun ? Result<>() : saveVariant(workspace, arguments.name), "Saved");
}

ExitStatus dropVariant(const VariantArguments& arguments, const Workspace& workspace)
{
    if (const auto variant = openVariant(workspace, arguments.name); !variant)
        return fail(ExitStatus::Problems, variant.error());
    return sayWhatWasDone(arguments, arguments.isDryRun ? Result<>() : removeVariant(workspace, arguments.name),
                          "Removed");
}

} // namespace

void addVariant(const Command& program)
{
    const Command variant = program.subcommand("variant", "Keep a set of edits aside under a name, or promote one");
    const auto arguments = std::make_shared<VariantArguments>();
    const auto addAction = [&](const std::string& name, const std::string& description, auto action) {
        const Command command = variant.subcommand(name, description);
        command.required("DIR", arguments->folder, "The project's folder");
        arguments->addOptionsTo(command);
        command.onRun([arguments, action] {
            return arguments->withWorkspace([&](Workspace& workspace) { return action(*arguments, workspace); });
        });
        return command;
    };
    addAction("list", "Print the variants' names", printVariants);
    const Command save = addAction("save", "Write the settings as a mod in variants/NAME", keepVariant);
    save.option("--set", arguments->settings, "ADDRESS=JSON; repeat it for more");
    for (const Command& command : {save, addAction("remove", "Delete a variant", dropVariant)}) {
        command.required("NAME", arguments->name, "The variant's name");
        command.flag("--dry-run", arguments->isDryRun, "Write nothing");
    }

    const auto edit = std::make_shared<EditArguments>();
    const Command promote = variant.subcommand("promote", "Make a variant's edits in the data");
    edit->addTo(promote, "NAME", "The variant's name");
    promote.onRun([edit] {
        const std::string name = std::exchange(edit->address, {});
        return edit->runChange([&](const Workspace& workspace) { return changeToPromote(workspace, name); });
    });
}

} // namespace assay::cli
