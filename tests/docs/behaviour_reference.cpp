#include "docs/references.h"

#include "support/bellhold.h"

#include <fmt/format.h>

namespace assay::test {
namespace {

std::string parameterLine(const Parameter& parameter)
{
    const NumberRange& range = parameter.range;
    const std::string values = !parameter.table.empty()
                                   ? fmt::format("a row of `{}`", parameter.table)
                                   : fmt::format("{}{}{}{}", range.whole ? "whole, " : "", range.low,
                                                 range.high < 1e6 ? fmt::format(" to {}", range.high) : " or more",
                                                 parameter.unit.empty() ? "" : ", in " + parameter.unit);
    return fmt::format("| `{}` | {} | {} | {} |\n", parameter.name,
                       parameter.defaultValue.empty() ? "its own" : '`' + parameter.defaultValue + '`', values,
                       parameter.description);
}

} // namespace

QString behaviourReference()
{
    constexpr std::array headings{"For weapons and tower mods", "For enemies", "For statuses", "For pools",
                                  "For damage types"};
    std::string text;
    for (const Holder holder : allHolders()) {
        text += fmt::format("\n## {}\n", headings.at(static_cast<std::size_t>(holder)));
        for (const Behaviour& behaviour : builtinBehaviours().all()) {
            if (behaviour.holder != holder)
                continue;
            text +=
                fmt::format("\n### {}\n\n{}\n\n| Parameter | Default | Values | Meaning |\n| --- | --- | --- | --- |\n",
                            behaviour.name, behaviour.description);
            for (const Parameter& parameter : behaviour.parameters)
                text += parameterLine(parameter);
        }
    }
    return QString::fromStdString(text);
}

} // namespace assay::test
