#include "docs/references.h"

#include "support/manual.h"
#include "support/paths.h"
#include "support/temp_project.h"

#include "data/bellhold.h"
#include "project/snapshot.h"

#include <nlohmann/json.hpp>

namespace assay::test {
namespace {

using SchemaJson = nlohmann::ordered_json;

QString textAt(const SchemaJson& schema, const char* keyword)
{
    if (!schema.contains(keyword))
        return {};
    const SchemaJson& value = schema[keyword];
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

/// The schema of a list's elements or a map's values, if it is either.
const SchemaJson* schemaOfEach(const SchemaJson& schema)
{
    for (const char* keyword : {"items", "additionalProperties"}) {
        if (schema.contains(keyword) && schema[keyword].is_object())
            return &schema[keyword];
    }
    return nullptr;
}

QString kindOf(const SchemaJson& schema)
{
    if (schema.contains("enum")) {
        QStringList choices;
        for (const SchemaJson& choice : schema["enum"])
            choices << asCode(QString::fromStdString(choice.get<std::string>()));
        return choices.join(", ");
    }
    if (schema.contains("x-formula"))
        return "number or formula";
    if (textAt(schema, "format") == "color")
        return "colour";
    if (schemaOfEach(schema))
        return schema.contains("items") ? "list" : "map";
    return textAt(schema, "type");
}

QString boundsOf(const SchemaJson& schema)
{
    const auto bound = [&](const char* keyword) { return QString::number(schema[keyword].get<double>(), 'g', 7); };
    QStringList parts;
    if (schema.contains("minimum"))
        parts << "from " + bound("minimum");
    if (schema.contains("exclusiveMinimum"))
        parts << "above " + bound("exclusiveMinimum");
    if (schema.contains("maximum"))
        parts << "to " + bound("maximum");
    return parts.join(' ');
}

/// A line for each field of a table, nested ones included.
class FieldLines {
public:
    FieldLines(const ProjectSpec& project, const TableSpec& table) : m_project(project), m_table(table) {}

    void addFieldsOf(const SchemaJson& schema, const QString& prefix)
    {
        const SchemaJson required = schema.value("required", SchemaJson::array());
        const SchemaJson properties = schema.value("properties", SchemaJson::object());
        for (const auto& property : properties.items()) {
            if (!isNoteKey(property.key()))
                add(property.value(), prefix + QString::fromStdString(property.key()),
                    std::ranges::count(required.get<std::vector<std::string>>(), property.key()) > 0);
        }
        if (const SchemaJson* each = schemaOfEach(schema))
            add(*each, prefix + '*', false);
    }

    QList<QStringList> lines;

private:
    void add(const SchemaJson& schema, const QString& path, bool isRequired)
    {
        const bool holdsBehaviours = path == "behaviours";
        const QString byDefault =
            schema.contains("default") ? asCode(QString::fromStdString(schema["default"].dump())) : "";
        lines << QStringList{asCode(path),
                             holdsBehaviours ? "list of [behaviours](behaviours.md)" : valuesOf(schema, path),
                             isRequired ? "required" : byDefault, textAt(schema, "description")};
        if (!holdsBehaviours)
            addFieldsOf(schema, path + '/');
    }

    [[nodiscard]] QString valuesOf(const SchemaJson& schema, const QString& path) const
    {
        if (const QString tables = targetsOf(path); !tables.isEmpty())
            return "id in " + tables;
        if (const QString tables = targetsOf(path + "/@"); !tables.isEmpty())
            return "map by id in " + tables;
        const QString unit = textAt(schema, "x-unit");
        return (kindOf(schema) + ' ' + boundsOf(schema)).trimmed() + (unit.isEmpty() ? "" : ", in " + unit);
    }

    [[nodiscard]] QString targetsOf(const QString& path) const
    {
        // The rows of a settings table are its sections, and a rule's path starts inside a row.
        const QString inRow = '/' + (m_table.kind == TableKind::Settings ? path.section('/', 1) : path);
        QStringList links;
        for (const ReferenceRule& rule : m_project.references) {
            if (rule.table != m_table.name || rule.path.text() != inRow.toStdString())
                continue;
            for (const std::string& target : rule.to)
                links << QString("[%1](#%1)").arg(QString::fromStdString(target));
        }
        links.removeDuplicates();
        return links.join(" or ");
    }

    const ProjectSpec& m_project;
    const TableSpec& m_table;
};

QString tableSection(const ProjectSpec& project, const TableSpec& table)
{
    const SchemaJson file = SchemaJson::parse(readBytes(sourceDir() / "data" / table.schema));
    const SchemaJson* rows = &file;
    QString place = asCode(QString::fromStdString(table.files.at(0)));
    if (!table.rows.empty() && table.rows[0].steps().size() > 1) {
        const std::string& key = table.rows[0].steps()[0].name;
        rows = &file.at("properties").at(key);
        place += ", under " + asCode(QString::fromStdString(key));
    }
    const SchemaJson& row = table.kind == TableKind::Settings ? *rows : *schemaOfEach(*rows);

    FieldLines fields(project, table);
    fields.addFieldsOf(row, "");
    return QString("## %1\n\n%2 In %3.\n\n%4\n")
        .arg(QString::fromStdString(table.name), textAt(row, "description"), place,
             fields.lines.empty() ? "A row is its id alone.\n"
                                  : markdownTable({"Field", "Values", "Default", "Meaning"}, fields.lines));
}

} // namespace

QString tableReference()
{
    const Snapshot sample = Snapshot::load(sourceDir() / "data", optionsWithBellhold());
    QStringList contents;
    QString sections;
    for (const TableSpec& table : sample.spec().tables) {
        contents << QString("[%1](#%1)").arg(QString::fromStdString(table.name));
        sections += tableSection(sample.spec(), table);
    }
    return contents.join(", ") + "\n\n" + sections;
}

} // namespace assay::test
