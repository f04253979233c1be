#include "content/behaviour_reader.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay {
namespace {

const Behaviour* findBehaviour(const DataValue& nameField, Holder holder, const BehaviourCatalogue& catalogue,
                               FieldReader& reader)
{
    const std::string name = nameField.text();
    const Behaviour* behaviour = catalogue.find(name);
    if (behaviour && behaviour->holder == holder)
        return behaviour;
    if (catalogue.isBroken(name))
        return nullptr;

    std::vector<std::string_view> fitting;
    for (const Behaviour& candidate : catalogue.all()) {
        if (candidate.holder == holder)
            fitting.emplace_back(candidate.name);
    }
    const std::string fault = behaviour ? fmt::format("the behaviour {} is for {}, not {}", quote(name),
                                                      quote(holderName(behaviour->holder)), quote(holderName(holder)))
                                        : "no behaviour " + quote(name);
    const std::string guess = didYouMean(name, fitting);
    reader.report(Code::Behaviour, nameField,
                  fault + (guess.empty() ? fmt::format("; this row can use {}", fmt::join(fitting, ", ")) : guess));
    return nullptr;
}

void checkParameterNames(const DataValue& use, const Behaviour& behaviour, FieldReader& reader)
{
    for (const DataValue& member : use.children()) {
        if (member.key() == "name" || member.key() == "_comment" || behaviour.parameterIndex(member.key()))
            continue;
        std::vector<std::string> names;
        names.reserve(behaviour.parameters.size());
        for (const Parameter& parameter : behaviour.parameters)
            names.push_back(parameter.name);
        const std::string guess = didYouMean(member.key(), names);
        reader.report(Code::Behaviour, member,
                      fmt::format("{} has no parameter {}{}", quote(behaviour.name), quote(member.key()),
                                  guess.empty() && !names.empty() ? "; it takes " + joinWords(names, "and") : guess));
    }
}

Series readRowParameter(const DataValue& field, const Parameter& parameter, std::string_view ownId,
                        const Content& content, FieldReader& reader)
{
    if (!field.empty() && !field.raw().is_string())
        reader.report(Code::Behaviour, field, fmt::format("this must be the id of a row of {}", parameter.table));
    std::string name = field.text(parameter.defaultValue);
    if (name.empty())
        name = ownId;
    if (name.empty())
        reader.report(Code::Behaviour, field,
                      fmt::format("{} must name a row of {}", quote(parameter.name), parameter.table));
    return Series(reader.resolve(content.namesOf(parameter.table), name, field).value_or(noRowIndex));
}

} // namespace

RowBehaviours::RowBehaviours(const DataValue& row, std::string_view table, const FormulaDomain& domain,
                             const Content& content, FieldReader& reader)
{
    for (const DataValue& use : row["behaviours"].children()) {
        const Behaviour* behaviour = findBehaviour(use["name"], *holderOfTable(table), content.behaviours, reader);
        if (!behaviour)
            continue;
        checkParameterNames(use, *behaviour, reader);
        std::vector<Series> parameters;
        for (const Parameter& parameter : behaviour->parameters) {
            const DataValue field = use[parameter.name];
            const std::string_view ownId = parameter.table == table ? std::string_view(row.key()) : "";
            parameters.push_back(parameter.table.empty()
                                     ? reader.series(field, domain, parameter.range, parameter.defaultValue)
                                     : readRowParameter(field, parameter, ownId, content, reader));
        }
        const auto index = static_cast<std::uint16_t>(behaviour - content.behaviours.all().data());
        m_uses.push_back({index, behaviour, std::move(parameters)});
    }
}

BehaviourList RowBehaviours::at(int tier, Id<WeaponKind> weapon) const
{
    BehaviourList list;
    for (const Use& use : m_uses) {
        std::array<double, Behaviour::mostValues> values{};
        std::ranges::transform(use.parameters, values.begin(), [&](const Series& series) { return series[tier]; });
        list.append({.behaviour = use.index, .tier = static_cast<std::uint8_t>(tier), .weapon = weapon},
                    std::span(values).first(use.parameters.size() + use.behaviour->state.size()),
                    use.behaviour->hookMask());
    }
    return list;
}

} // namespace assay
