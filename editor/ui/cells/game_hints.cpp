#include "ui/cells/game_hints.h"

#include "ui/text.h"

namespace assay::ui {
namespace {

void describeParameter(const ShownProject& project, const Parameter& parameter, CellInfo& info)
{
    info.help = {.description = qt(parameter.description),
                 .unit = qt(parameter.unit),
                 .defaultText = qt(parameter.defaultValue)};
    if (const auto table = project.snapshot().findTable(parameter.table)) {
        info.rows = {{*table}};
        return;
    }
    info.rows = {};
    info.help.range = QObject::tr("%1 to %2").arg(parameter.range.low).arg(parameter.range.high);
}

} // namespace

void addGameHints(const ShownProject& project, CellInfo& info)
{
    const BehaviourCatalogue* catalogue = project.state().game().behaviours.get();
    const Table& table = project.table(info.cell.row.table);
    const JsonPath& field = info.cell.field;
    const auto holder =
        catalogue && field.size() > 1 && field[0] == "behaviours" ? holderOfTable(table.name()) : std::nullopt;
    if (!holder)
        return;

    const bool isName = field.size() == 3 && field[2] == "name";
    for (const Behaviour& offered : isName ? catalogue->all() : std::span<const Behaviour>()) {
        if (offered.holder == *holder)
            info.choices.push_back({qt(offered.name), qt(offered.description)});
    }
    const JsonValue name = follow(table.row(info.cell.row.row), std::span(field).first(2)).member("name");
    const Behaviour* behaviour = name.isString() ? catalogue->find(name.string()) : nullptr;
    if (!behaviour)
        return;

    if (field.size() == 2 || isName)
        info.help.description = qt(behaviour->description);
    for (const Parameter& parameter : behaviour->parameters) {
        if (field.size() == 2)
            info.fieldNames.push_back(parameter.name);
        else if (field.size() == 3 && field[2] == parameter.name)
            describeParameter(project, parameter, info);
    }
}

} // namespace assay::ui
