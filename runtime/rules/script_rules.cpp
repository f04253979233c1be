#include "rules/script_rules.h"

#include "combat/arena.h"
#include "combat/script_behaviour.h"
#include "content/runaways.h"
#include "rules/combat_rules.h"

namespace assay {
namespace {

template <typename Kind>
void tryScriptsOf(const Registry<Kind>& family, const std::shared_ptr<const Content>& content, Diagnostics& problems)
{
    const auto isReported = [&](const std::string& file) {
        return std::ranges::any_of(problems, [&](const Diagnostic& known) { return known.where.file == file; });
    };
    for (const Id<Kind> id : family.all()) {
        const auto tryOne = [&](BehaviourHeader header, std::span<const double> values) {
            const std::string& file = content->behaviours.all()[header.behaviour].scriptFile;
            if (file.empty() || isReported(file) ||
                hasFaultyBehaviours(content->data, content->data.row(Kind::table, family.name(id)), problems))
                return;
            Arena stage(content, 0);
            stage.rehearse(header, values);
            for (const Diagnostic& notice : stage.notices()) {
                if (!isReported(notice.where.file))
                    problems.push_back(notice);
            }
        };
        for (const int tier : {0, content->arena.maxTier})
            forEachBehaviour(std::span((*family.make(id, tier))->behaviours.slots), tryOne);
    }
}

} // namespace

BehaviourCatalogue withScripts(BehaviourCatalogue catalogue, const DataRegistry& data, Diagnostics& problems)
{
    Runaways runaways;
    for (const std::string& file : data.filesIn("scripts")) {
        const std::filesystem::path path(file);
        if (path.extension() != ".lua")
            continue;
        const std::string name = path.stem().string();
        if (runaways.areTooMany()) {
            catalogue.markBroken(name);
            continue;
        }
        const Result<std::string> source = data.readFile(file);
        const std::optional<Diagnostic> problem =
            source ? addScriptBehaviour(catalogue, name, Script(file, *source))
                   : Diagnostic{.code = Code::File, .where = {.file = file}, .message = source.error()};
        if (problem) {
            problems.emplace_back(*problem).message += runaways.note(problem->message);
            catalogue.markBroken(name);
        }
    }
    return catalogue;
}

void tryScripts(const std::shared_ptr<const Content>& content, Diagnostics& problems)
{
    tryScriptsOf(content->damageTypes, content, problems);
    tryScriptsOf(content->statuses, content, problems);
    tryScriptsOf(content->pools, content, problems);
    tryScriptsOf(content->weapons, content, problems);
    tryScriptsOf(content->towerMods, content, problems);
    tryScriptsOf(content->enemies, content, problems);
}

} // namespace assay
