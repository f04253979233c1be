#include "authoring/csv_import.h"

#include "authoring/cell_text.h"
#include "authoring/columns.h"
#include "authoring/csv_export.h"
#include "authoring/field_parts.h"
#include "authoring/headed_sheet.h"
#include "authoring/row_edits.h"
#include "base/text.h"
#include "base/unicode.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// A program that saves with Windows line ends puts them inside the cells too.
std::string withPlainLineEnds(std::string_view text)
{
    if (text.find('\r') == std::string_view::npos)
        return std::string(text);
    std::string plain;
    for (const char letter : text) {
        if (letter == '\n' && plain.ends_with('\r'))
            plain.pop_back();
        plain += letter;
    }
    return plain;
}

/// Text whose outer spaces matter is marked on its way out, so any others are stray.
std::string tidyCell(std::string_view cell)
{
    return withPlainLineEnds(withoutTextMark(cell) == cell ? trimmed(cell) : cell);
}

bool meansTotal(std::string_view id)
{
    constexpr std::array words{"total", "totals", "total:", "grand total", "subtotal", "sum", "summe", "gesamt"};
    return std::ranges::count(words, looseForm(id)) > 0;
}

std::string_view withoutLeadingZeros(std::string_view id)
{
    return id.substr(std::min(id.find_first_not_of('0'), id.size() - std::min<std::size_t>(id.size(), 1)));
}

/// What a heading can mean: a field or a field of one, by its name or as the grid heads it.
struct ImportColumns {
    std::vector<JsonPath> paths;
    std::vector<std::string> names;
    std::vector<std::string> titles;

    ImportColumns(const SchemaView& row, const Table& table, const Columns& columns)
    {
        for (const JsonPath& path : columns.paths()) {
            const SchemaView schema = row.descend(path);
            const std::string name(path.empty() ? valueHeading : path.front());
            const std::string title = std::ranges::count(row.fieldNames(), name) > 0 ? schema.text("title") : "";
            add(path, name, title);
            const bool holdsObjects = !path.empty() && !exampleFor(table, 0, path, false).isArray();
            for (const std::string& part : holdsObjects ? partsOf(schema, table, path) : std::vector<std::string>()) {
                const std::string partTitle = schema.child(part).text("title");
                add(path + part, joinSteps(path + part),
                    (title.empty() ? name : title) + " › " + (partTitle.empty() ? part : partTitle));
            }
        }
    }

    void add(JsonPath path, std::string name, std::string title)
    {
        paths.push_back(std::move(path));
        names.push_back(std::move(name));
        titles.push_back(std::move(title));
    }
};

bool isBlankRow(const SheetRow& row)
{
    return std::ranges::all_of(row, [](const std::string& cell) { return trimmed(cell).empty(); });
}

class Importer {
public:
    Importer(const CheckedProject& project, TableIndex index)
        : m_project(project), m_index(index), m_cells(project, index), m_columns(project, index, Columns::All),
          m_idHeading(idHeading(m_cells.table(), m_columns))
    {
    }

    Result<PlannedEdits> plan(std::string_view csv, bool removesMissing) &&
    {
        if (!table().isComplete())
            return Failure{table().name() + " cannot be read in full, so its rows cannot be matched"};
        const ImportColumns offered(m_project.rowSchema(m_index), table(), m_columns);
        auto sheet = readHeadedSheet(csv, table().name(), m_idHeading, offered.names, offered.titles);
        if (!sheet)
            return sheet.failure();
        m_sheet = std::move(sheet->rows);
        m_idColumn = sheet->idColumn;
        m_noteColumns = sheet->noteColumns;
        m_style = sheet->separator == ';' || (sheet->separator == '\t' && hasDecimalCommas(m_sheet))
                      ? CsvStyle::Semicolons
                      : CsvStyle::Commas;
        for (const auto& [column, name] : sheet->nameOfColumn)
            m_fields[column] = offered.paths[name];
        for (const auto& [column, field] : m_fields) {
            const auto isItsWhole = [&field = field](const auto& other) {
                return other.second == JsonPath{field.front()};
            };
            if (field.size() > 1 && std::ranges::any_of(m_fields, isItsWhole))
                return failureInCell(sheet->headingRow, column,
                                     "this is a part of " + quote(field.front()) + ", which has a column too");
        }
        for (std::size_t row = sheet->headingRow + 1; row < m_sheet.size(); ++row) {
            if (const auto taken = isBlankRow(m_sheet[row]) ? Result<>() : takeRow(row); !taken)
                return taken.failure();
        }
        const auto additions = editsToAddRows(m_project.snapshot(), m_index, m_additions);
        if (!additions)
            return additions.failure();
        m_plan.edits.insert(m_plan.edits.end(), additions->begin(), additions->end());
        if (const auto removed = removesMissing ? removeMissingRows() : Result<>(); !removed)
            return removed.failure();
        return std::move(m_plan);
    }

private:
    [[nodiscard]] const Table& table() const { return m_cells.table(); }

    /// Semicolons go with decimal commas, and then it is a point before three digits that could be read two ways.
    [[nodiscard]] Result<std::string> withDecimalPoint(RowIndex row, const JsonPath& field, std::string text) const
    {
        if (m_style == CsvStyle::Commas || text.find_first_not_of("+-0123456789.,eE ") != std::string::npos)
            return text;
        std::string swapped = text;
        for (char& letter : swapped)
            letter = letter == ',' ? '.' : letter == '.' ? ',' : letter;
        const auto json = m_cells.jsonForPasted(row, field, swapped);
        if (json)
            return *json && !(*json)->starts_with('"') ? swapped : text;
        // Any other fault is the cell's own, and is reported as it is written.
        if (text.find('.') == std::string::npos)
            return text;
        return Failure{fmt::format("{} could have a decimal point or a thousands separator; write it without the "
                                   "latter, and with a decimal comma",
                                   quote(text))};
    }

    Result<> takeRow(std::size_t row)
    {
        const SheetRow& cells = m_sheet[row];
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (column != m_idColumn && !m_fields.contains(column) && !m_noteColumns.contains(column) &&
                !trimmed(cells[column]).empty())
                return failureInCell(row, column,
                                     "this value has no heading; is a separator inside a value not quoted?");
        }
        const std::string id(withoutTextMark(m_idColumn < cells.size() ? tidyCell(cells[m_idColumn]) : ""));
        if (id.empty())
            return failureInCell(row, m_idColumn, "the row has no id");
        if (const auto [first, isNew] = m_seen.emplace(id, row); !isNew)
            return failureInCell(row, m_idColumn,
                                 fmt::format("the id {} is in row {} too", quote(id), first->second + 1));
        const auto address = parseAddress(m_project.snapshot(), escapeStep(table().name()) + '/' + escapeStep(id));
        if (!address)
            return failureInCell(row, m_idColumn, address.error());
        return address->row ? updateRow(row, *address->row) : addRow(row, id);
    }

    Result<> updateRow(std::size_t row, RowIndex target)
    {
        for (const auto& [column, field] : m_fields) {
            // A line that stops short says nothing of the columns after it.
            if (column >= m_sheet[row].size())
                break;
            if (field.empty() && table().row(target).isObject())
                continue;
            const std::string cell = tidyCell(m_sheet[row][column]);
            const JsonValue own = follow(table().row(target), field);
            if (cell == withPlainLineEnds(spreadsheetText(own)) || cell == exportedCell(own, m_style))
                continue;
            const auto text = withDecimalPoint(target, field, cell);
            const auto edit = text ? m_cells.editForPasted(target, field, *text) : text.failure();
            if (!edit)
                return failureInCell(row, column, edit.error());
            if (*edit) {
                m_plan.edits.push_back(**edit);
                m_plan.preview.push_back(previewOf(m_project.snapshot(), **edit));
            }
        }
        return {};
    }

    /// Refuses what is more likely a spreadsheet's doing, an automatic capital or 7 for 007, than a new row.
    Result<> checkNewId(const std::string& id)
    {
        const auto gistOf = [](std::string_view text) { return looseForm(withoutLeadingZeros(text)); };
        if (m_rowByGist.empty()) {
            for (RowIndex row = 0; row < table().rowCount(); ++row)
                m_rowByGist.emplace(gistOf(table().id(row)), row);
        }
        const auto similar = m_rowByGist.find(gistOf(id));
        if (similar == m_rowByGist.end())
            return {};
        const std::string_view known = table().id(similar->second);
        return Failure{fmt::format("{} differs from the id {} only in {}", quote(id), quote(known),
                                   looseForm(known) == looseForm(id) ? "letter case or spacing" : "leading zeros")};
    }

    Result<> addRow(std::size_t row, const std::string& id)
    {
        if (meansTotal(id) || (m_sheet[row].size() == 1 && !m_fields.empty()))
            return failureInCell(row, m_idColumn,
                                 quote(id) + " looks like a total or a note, not a new row; delete it");
        if (const auto mangled = checkNewId(id); !mangled)
            return failureInCell(row, m_idColumn, mangled.error());
        std::vector<std::string> members;
        std::map<std::string, std::vector<std::string>> parts;
        std::optional<std::string> whole;
        for (const auto& [column, field] : m_fields) {
            const std::string cell = column < m_sheet[row].size() ? tidyCell(m_sheet[row][column]) : "";
            const auto text = withDecimalPoint(table().rowCount(), field, cell);
            const auto json = text ? m_cells.jsonForPasted(table().rowCount(), field, *text) : text.failure();
            if (!json)
                return failureInCell(row, column, json.error());
            if (*json && field.empty())
                whole = **json;
            else if (*json)
                (field.size() == 1 ? members : parts[field.front()])
                    .push_back(jsonString(field.back()) + ": " + **json);
        }
        for (const auto& [name, inner] : parts)
            members.push_back(fmt::format("{}: {{{}}}", jsonString(name), fmt::join(inner, ", ")));
        const std::string json = whole.value_or(fmt::format("{{{}}}", fmt::join(members, ", ")));
        m_additions.push_back({isKeyedByPosition(table()) ? "-" : id, json});
        m_plan.preview.push_back({escapeStep(table().name()) + '/' + escapeStep(id), "", json});
        return {};
    }

    Result<> removeMissingRows()
    {
        std::vector<RowIndex> missing;
        for (RowIndex row = 0; row < table().rowCount(); ++row) {
            if (m_seen.contains(std::string(table().id(row))))
                continue;
            missing.push_back(row);
            m_plan.preview.push_back(
                {m_project.snapshot().addressOf({m_index, row}), strictText(table().row(row)), ""});
        }
        const auto edit = editToRemoveRows(m_project.snapshot(), m_index, missing);
        if (edit && !missing.empty())
            m_plan.edits.push_back(*edit);
        return edit ? Result<>() : edit.failure();
    }

    const CheckedProject& m_project;
    TableIndex m_index;
    TableCells m_cells;
    Columns m_columns;
    std::string m_idHeading;
    Sheet m_sheet;
    std::size_t m_idColumn = 0;
    CsvStyle m_style = CsvStyle::Commas;
    std::map<std::size_t, JsonPath> m_fields; ///< By the sheet's column.
    std::set<std::size_t> m_noteColumns;
    boost::unordered_flat_map<std::string, std::size_t> m_seen;
    boost::unordered_flat_map<std::string, RowIndex> m_rowByGist;
    std::vector<NewRow> m_additions;
    PlannedEdits m_plan;
};

} // namespace

Result<PlannedEdits> planImport(const CheckedProject& project, TableIndex index, std::string_view csv,
                                bool removesMissing)
{
    return Importer(project, index).plan(csv, removesMissing);
}

} // namespace assay
