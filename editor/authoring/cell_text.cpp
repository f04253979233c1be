#include "authoring/cell_text.h"

#include "authoring/amounts_text.h"
#include "authoring/typed_text.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

constexpr char textMark = '\'';
constexpr std::size_t spreadsheetDigits = 15;

/// Whether a spreadsheet would have turned `written` into `returned` just by holding it.
bool isRoundedCopy(JsonValue written, const std::string& returned)
{
    const DocumentPtr number = Document::read(returned);
    const auto rounded = [](JsonValue value) { return fmt::format("{:.{}g}", value.number(), spreadsheetDigits); };
    return written.is(JsonKind::Float) && number->root().isNumber() && rounded(written) == rounded(number->root());
}

/// "May 5" and "Jan-5", which a spreadsheet turns into dates. `word` is in lower case.
bool startsLikeADate(std::string_view word)
{
    constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
    const std::size_t afterName = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const std::size_t day = word.find_first_not_of(" -/.", afterName);
    return std::ranges::count(months, word.substr(0, 3)) > 0 && day < word.size() && word[day] >= '0' &&
           word[day] <= '9';
}

} // namespace

TableCells::TableCells(const CheckedProject& project, TableIndex table)
    : m_project(&project), m_table(table), m_references(std::make_shared<ReferenceFinder>(project.snapshot(), table)),
      m_anyRow(project.rowSchema(table))
{
}

SchemaView TableCells::schemaAt(RowIndex row, const JsonPath& field) const
{
    // Only the sections of settings have a schema each, and looking one up for every row of a large table is slow.
    const bool hasOwnSchema = table().spec().kind == TableKind::Settings && row < table().rowCount();
    return (hasOwnSchema ? m_project->rowSchema({m_table, row}) : m_anyRow).descend(field);
}

JsonValue TableCells::applying(RowIndex row, const JsonPath& field) const
{
    if (field.empty())
        return table().row(row);
    JsonValue value = table().inheritedField(row, field.front());
    for (std::size_t depth = 1;; ++depth) {
        if (!value)
            value = schemaAt(row, JsonPath(field.begin(), field.begin() + static_cast<std::ptrdiff_t>(depth)))
                        .annotation("default");
        if (depth == field.size())
            return value;
        value = value.child(field[depth]);
    }
}

Result<std::optional<std::string>> TableCells::jsonFor(RowIndex row, const JsonPath& field,
                                                       std::string_view typed) const
{
    const bool exists = row < table().rowCount();
    const TypeSet types = schemaAt(row, field).types();
    JsonValue example = exists ? applying(row, field) : JsonValue();
    if (!example || example.is(JsonKind::Null))
        example = exampleFor(table(), row, field, !field.empty() && field.back() == "-");
    const std::string_view start = trimmed(typed).substr(0, 1);
    if (example.isObject() && table().rowCount() > 0 && start >= "0" && start <= "9") {
        if (const auto* keys = m_references->ruleAt(std::min(row, table().rowCount() - 1), field + "", true)) {
            const auto json = jsonFromAmounts(m_project->snapshot(), *keys, trimmed(typed));
            return json ? Result(std::optional(*json)) : json.failure();
        }
    }
    const ReferenceFinder::Rule* rule =
        table().rowCount() > 0 ? m_references->ruleAt(std::min(row, table().rowCount() - 1), field, false) : nullptr;
    if (!rule || example.isContainer())
        return jsonFromTypedText(typed, types, example);

    const std::string id(trimmed(typed));
    if (id.empty())
        return std::optional<std::string>();
    // A reference is a number or a string as its neighbours are or, failing those, as the ids that it names.
    const Table& target = m_project->snapshot().table(rule->targets.front().table);
    if (!example && target.rowCount() > 0)
        example = rule->spec->field.empty() ? target.idField(0) : target.row(0).member(rule->spec->field);
    return std::optional(idAsJson(id, example));
}

Result<std::optional<std::string>> TableCells::jsonForPasted(RowIndex row, const JsonPath& field,
                                                             std::string_view text) const
{
    if (trimmed(text).empty())
        return std::optional<std::string>();
    if (!text.starts_with(textMark))
        return jsonFor(row, field, text);
    const std::string_view marked = withoutTextMark(text);
    const bool isLongInteger =
        marked.size() > spreadsheetDigits && marked.find_first_not_of("-0123456789") == std::string_view::npos;
    if (isLongInteger || !schemaAt(row, field).types().has(SchemaType::String))
        return jsonFor(row, field, marked);
    return std::optional(jsonString(marked));
}

Result<std::optional<Edit>> TableCells::editForPasted(RowIndex row, const JsonPath& field, std::string_view text) const
{
    const JsonValue own = follow(table().row(row), field);
    if (text == spreadsheetText(own))
        return std::optional<Edit>();
    const auto json = jsonForPasted(row, field, text);
    if (!json)
        return json.failure();
    const RowRef target{m_table, row};
    if (!*json)
        return own && !field.empty() ? std::optional<Edit>(RemoveField{target, field}) : std::nullopt;
    if (isRoundedCopy(own, **json) || sameValue(own, Document::read(**json)->root()))
        return std::optional<Edit>();
    return std::optional<Edit>(SetField{target, field, **json});
}

JsonValue exampleFor(const Table& table, RowIndex row, const JsonPath& field, bool isEntry)
{
    constexpr RowIndex furthest = 200;
    for (RowIndex distance = 0; distance <= std::min(furthest, table.rowCount()); ++distance) {
        for (const RowIndex near : {row - distance, row + distance}) {
            if (near >= table.rowCount())
                continue;
            const JsonValue holder = follow(table.row(near), std::span(field).first(field.size() - (isEntry ? 1 : 0)));
            const JsonValue value = isEntry && holder.hasChildren() ? *holder.children()
                                    : isEntry                       ? JsonValue()
                                                                    : holder;
            if (value && !value.is(JsonKind::Null))
                return value;
        }
    }
    return {};
}

std::string spreadsheetText(std::string_view text)
{
    const std::string word = asciiLower(trimmed(text));
    const bool couldBeMisread = word.empty() || word.find_first_of("=+-@'.0123456789[{(\"$#") == 0 ||
                                startsLikeADate(word) || trimmed(text) != text || word == "true" || word == "false" ||
                                word == "null";
    // A colour is the one text with such a start that no spreadsheet takes for anything else.
    const bool isColour =
        text.starts_with('#') && text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    return couldBeMisread && !isColour ? textMark + std::string(text) : std::string(text);
}

std::string spreadsheetText(JsonValue value)
{
    if (value.isString())
        return spreadsheetText(value.string());
    const std::string text = editableText(value);
    return value.is(JsonKind::Integer) && text.size() > spreadsheetDigits ? textMark + text : text;
}

std::string_view withoutTextMark(std::string_view text)
{
    return text.substr(text.starts_with(textMark) ? 1 : 0);
}

} // namespace assay
