#include "ui/cells/cell_info.h"

#include "authoring/cell_text.h"
#include "authoring/find_places.h"
#include "authoring/typed_text.h"
#include "ui/cells/game_hints.h"
#include "ui/text.h"

#include <algorithm>

namespace assay::ui {
namespace {

RowSource sourceAt(const ShownProject& project, RowRef row, const JsonPath& field, bool forKey)
{
    RowSource source;
    if (const auto* rule = project.references(row.table).ruleAt(row.row, field, forKey)) {
        std::ranges::transform(rule->targets, std::back_inserter(source.tables), &ReferenceFinder::Target::table);
        source.field = rule->spec->field;
    }
    return source;
}

void addSchemaKnowledge(CellInfo& info)
{
    info.help = helpFrom(info.schema);
    info.fieldNames = info.schema.fieldNames();
    for (const JsonValue choice : info.schema.choices())
        info.choices.push_back({qt(editableText(choice))});
    if (!info.fallback)
        info.fallback = info.schema.annotation("default");
}

CellInfo describeKey(const ShownProject& project, const CellInfo& object, const Cell& cell)
{
    CellInfo info{.cell = cell, .schema = object.schema.keys(), .rows = keySourceOf(project, object)};
    addSchemaKnowledge(info);
    for (const std::string& name : object.fieldNames) {
        if (!object.shown().member(name))
            info.choices.push_back({qt(name), describeChild(project, object, name).help.title});
    }
    return info;
}

} // namespace

bool CellInfo::isContainer() const
{
    if (shown())
        return shown().isContainer();
    const TypeSet types = schema.types();
    if (types == TypeSet::all())
        return example.isContainer() || !fieldNames.empty();
    return !types.has(SchemaType::String) && (types.has(SchemaType::Object) || types.has(SchemaType::Array));
}

bool CellInfo::isFlag() const
{
    TypeSet onlyFlags;
    onlyFlags.add(SchemaType::Boolean);
    if (shown())
        return shown().is(JsonKind::Boolean) && (schema.types() == onlyFlags || schema.types() == TypeSet::all());
    return schema.types() == onlyFlags || (schema.types() == TypeSet::all() && example.is(JsonKind::Boolean));
}

CellInfo describeRow(const ShownProject& project, RowRef row)
{
    CellInfo info{.cell = {row},
                  .value = project.table(row.table).row(row.row),
                  .schema = project.checked().rowSchema(row),
                  .rows = sourceAt(project, row, {}, false)};
    addSchemaKnowledge(info);
    return info;
}

CellInfo describeChild(const ShownProject& project, const CellInfo& parent, const std::string& step, JsonValue known)
{
    const RowRef row = parent.cell.row;
    const Table& table = project.table(row.table);
    CellInfo info{.cell = {row, parent.cell.field + step},
                  .isInherited = parent.isInherited,
                  .schema = parent.schema.child(step)};
    (parent.value ? info.value : info.fallback) = known ? known : parent.shown().child(step);
    if (!info.value && parent.cell.field.empty()) {
        info.value = table.inheritedField(row.row, step);
        info.isInherited = static_cast<bool>(info.value);
    }
    info.rows = sourceAt(project, row, info.cell.field, false);
    addSchemaKnowledge(info);

    if (!info.shown() && info.schema.types() == TypeSet::all()) {
        const bool isEntry = parent.shown().isArray() || !keySourceOf(project, parent).tables.empty();
        info.example = exampleFor(table, row.row, info.cell.field, isEntry || step == "-");
    }
    addGameHints(project, info);
    return info;
}

CellInfo describeCell(const ShownProject& project, const Cell& cell)
{
    CellInfo info = describeRow(project, cell.row);
    for (const std::string& step : std::span(cell.field).first(cell.field.size() - (cell.isKey ? 1 : 0)))
        info = describeChild(project, info, step);
    return cell.isKey ? describeKey(project, info, cell) : info;
}

RowSource keySourceOf(const ShownProject& project, const CellInfo& object)
{
    return sourceAt(project, object.cell.row, object.cell.field + "", true);
}

FieldHelp helpFrom(const SchemaView& schema)
{
    QStringList bounds;
    for (const NumberBound& bound : schema.bounds())
        bounds << qt(bound.description());
    return {.title = qt(schema.text("title")),
            .description = qt(schema.text("description")),
            .unit = qt(schema.text("x-unit")),
            .range = bounds.join(", "),
            .defaultText = qt(editableText(schema.annotation("default")))};
}

std::vector<Choice> choicesFor(const ShownProject& project, const CellInfo& info)
{
    std::vector<Choice> choices = info.choices;
    for (const TableIndex index : info.rows.tables) {
        const Table& table = project.table(index);
        const KeyList& keys = table.index(info.rows.field).keys();
        for (RowIndex row = 0; row < table.rowCount(); ++row) {
            if (!keys.isStandIn(row) || (table.spec().keys.empty() && info.rows.field.empty()))
                choices.push_back(
                    {qt(keys[row]), info.rows.tables.size() > 1
                                        ? qt(editableText(titleOf(table.row(row)))) + " (" + qt(table.name()) + ')'
                                        : qt(editableText(titleOf(table.row(row))))});
        }
    }
    return choices;
}

} // namespace assay::ui
