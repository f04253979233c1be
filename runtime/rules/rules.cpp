#include "rules/rules.h"

#include "base/text.h"
#include "content/build_content.h"
#include "rules/combat_rules.h"
#include "rules/economy_rules.h"
#include "rules/script_rules.h"

namespace assay {

CheckedContent checkContent(const DataRegistry& data, const BehaviourCatalogue& compiled)
{
    Diagnostics problems;
    BehaviourCatalogue behaviours = withScripts(compiled, data, problems);
    const auto content = std::make_shared<const Content>(buildContent(data, std::move(behaviours), problems));
    checkCombat(*content, problems);
    checkEconomy(data, problems);
    tryScripts(content, problems);

    sortByLocation(problems);
    const bool isPlayable = !hasErrors(data.diagnostics()) && !hasErrors(problems);
    return {.diagnostics = std::move(problems),
            .content = isPlayable ? content : nullptr,
            .behaviours = {content, &content->behaviours}};
}

std::string whyUnplayable(const DataRegistry& data, const CheckedContent& checked)
{
    Diagnostics errors = data.diagnostics();
    errors.insert(errors.end(), checked.diagnostics.begin(), checked.diagnostics.end());
    std::erase_if(errors, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    if (errors.empty())
        return {};
    return toLine(errors.front()) +
           (errors.size() > 1 ? " (and " + counted(errors.size() - 1, "more error") + ")" : "");
}

Result<std::shared_ptr<const Content>> playableContent(std::map<std::string, std::string> files)
{
    const DataRegistry data = DataRegistry::fromTexts(std::move(files));
    const CheckedContent checked = checkContent(data);
    if (!checked.content)
        return Failure{whyUnplayable(data, checked)};
    return checked.content;
}

} // namespace assay
