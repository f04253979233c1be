#include "authoring/inference/schema_writer.h"

#include "authoring/inference/column_types.h"
#include "check/column_checker.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::inference {
namespace {

using Parts = std::vector<std::string>;

std::string listOf(const Parts& values)
{
    return fmt::format("[{}]", fmt::join(values, ", "));
}

/// On one line if that is short, else a member a line.
std::string objectOf(const Parts& members)
{
    constexpr std::size_t longestLine = 90;
    std::string text = members.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(members, ", "));
    if (text.size() <= longestLine && text.find('\n') == std::string::npos)
        return text;
    text = "{";
    for (const char letter : fmt::format("\n{}", fmt::join(members, ",\n")))
        text += letter == '\n' ? "\n  " : std::string(1, letter);
    return text + "\n}";
}

class SchemaWriter {
public:
    SchemaWriter(const TableGuess& table, std::span<const ReferenceGuess> references, Firmness firmness)
        : m_table(table), m_isConfirmed(firmness == Firmness::Confirmed), m_fewestValues(table.isSettings ? 1 : 2)
    {
        for (const ReferenceGuess& reference : references) {
            if (reference.table == &table && !reference.isOfKeys)
                m_referring.insert(reference.column);
        }
    }

    [[nodiscard]] Parts keywordsOf(const Column& column) const
    {
        Parts types = typesOf(column, m_fewestValues);
        if (types.empty())
            return {};
        std::ranges::transform(types, types.begin(), jsonString);
        Parts keywords{m_isConfirmed ? R"("type": )" + (types.size() == 1 ? types[0] : listOf(types))
                                     : jsonString(seenTypesKeyword) + ": " + listOf(types)};
        if (const Parts choices = m_referring.contains(&column) ? Parts() : choicesOf(column); !choices.empty())
            keywords.push_back(R"("enum": )" + listOf(choices));
        if (const std::string_view format = formatOf(column); !format.empty())
            keywords.push_back(R"("format": )" + jsonString(format));

        Parts positions;
        for (const auto& child : column.children) {
            if (child->role == Column::Role::Position)
                positions.push_back(objectOf(keywordsOf(*child)));
            else if (child->role == Column::Role::Element)
                keywords.push_back(R"("items": )" + objectOf(keywordsOf(*child)));
            else if (child->role == Column::Role::Entry)
                keywords.push_back(R"("additionalProperties": )" + objectOf(keywordsOf(*child)));
        }
        if (!positions.empty())
            keywords.push_back(R"("items": )" + listOf(positions));
        if (column.child(Column::Role::Entry) && holdsNotes(column))
            keywords.push_back(R"("patternProperties": )" +
                               objectOf({jsonString("^(_comment|[$]comment|[$]schema|//)$") + ": {}"}));
        addFields(column, keywords);
        return keywords;
    }

private:
    static bool holdsNotes(const Column& column)
    {
        return std::ranges::any_of(column.samples, [](const Column::Sample& sample) {
            return std::ranges::any_of(sample.value.children(), [](JsonValue child) { return isNoteKey(child.key()); });
        });
    }

    void addFields(const Column& column, Parts& keywords) const
    {
        constexpr std::size_t fewestForRequired = 3;
        const std::size_t objects = column.countOf(JsonKind::Object);
        Parts properties;
        Parts required;
        for (const Column* field : fieldsOf(column)) {
            const bool isNote = isNoteKey(field->step) || field->step.starts_with("//");
            const bool isOpaque = isNote || (!column.parent && m_table.nested.contains(field->step));
            properties.push_back(jsonString(field->step) + ": " + objectOf(isOpaque ? Parts() : keywordsOf(*field)));
            if (field->samples.size() == objects && objects >= fewestForRequired && !isNote)
                required.push_back(jsonString(field->step));
        }
        if (properties.empty())
            return;
        keywords.push_back(R"("properties": )" + objectOf(properties));
        if (m_isConfirmed && !required.empty())
            keywords.push_back(R"("required": )" + listOf(required));
        if (m_isConfirmed && objects >= m_fewestValues)
            keywords.emplace_back(R"("additionalProperties": false)");
    }

    const TableGuess& m_table;
    bool m_isConfirmed;
    std::size_t m_fewestValues;
    std::set<const Column*> m_referring;
};

} // namespace

std::string schemaText(const TableGuess& table, std::span<const ReferenceGuess> references, Firmness firmness)
{
    Parts keywords{R"("$schema": )" + jsonString("http://json-schema.org/draft-07/schema#")};
    std::ranges::move(SchemaWriter(table, references, firmness).keywordsOf(*table.shape), std::back_inserter(keywords));
    return objectOf(keywords) + '\n';
}

} // namespace assay::inference
