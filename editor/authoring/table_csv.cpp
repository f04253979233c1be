#include "authoring/table_csv.h"

#include "authoring/cell_text.h"
#include "authoring/columns.h"
#include "authoring/row_edits.h"
#include "authoring/sheet.h"
#include "base/spelling.h"
#include "base/text.h"
#include "json/root_cause.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

constexpr std::string_view valueHeading = "#value";

/// The name of the id field where there is just one, since that is what people call it.
std::string idHeading(const Table& table, const Columns& columns)
{
    const std::vector<JsonPath>& keys = table.spec().keys;
    if (keys.size() == 1 && keys.front().size() == 1)
        return keys.front().front();
    return std::ranges::count(columns.paths(), JsonPath{"id"}) > 0 ? "#id" : "id";
}

/// Headings match whatever their letter case, and with spaces for underscores.
std::string looseName(std::string_view heading)
{
    std::string name = asciiLower(trimmed(withoutTextMark(heading)));
    std::ranges::replace(name, ' ', '_');
    return name;
}

/// "C7", as a spreadsheet names it.
std::string cellName(std::size_t row, std::size_t column)
{
    std::string letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    return letters + std::to_string(row + 1);
}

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
        if (const auto found = findHeadings(csv); !found)
            return found.failure();
        if (const auto matched = matchColumns(); !matched)
            return matched.failure();
        for (std::size_t row = m_headingRow + 1; row < m_sheet.size(); ++row) {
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

    static Failure at(std::size_t row, std::size_t column, std::string_view message)
    {
        return {fmt::format("cell {}: {}", cellName(row, column), message)};
    }

    /// The separator is the one under which a row near the top has the id's heading among the most cells.
    Result<> findHeadings(std::string_view csv)
    {
        if (!isUtf8(csv) || csv.find('\0') != std::string_view::npos)
            return Failure{R"(the file is not UTF-8; save it as "CSV UTF-8")"};
        constexpr std::size_t rowsSearched = 20;
        std::optional<Failure> unreadable;
        for (const char separator : {',', ';', '\t'}) {
            auto sheet = readSheet(csv.substr(byteOrderMarkSize(csv)), separator);
            if (!sheet)
                unreadable = sheet.failure();
            for (std::size_t row = 0; sheet && row < std::min(sheet->size(), rowsSearched); ++row) {
                const SheetRow& cells = (*sheet)[row];
                const auto id = std::ranges::find(cells, looseName(m_idHeading), looseName);
                if (id == cells.end() || (!m_sheet.empty() && cells.size() <= m_sheet[m_headingRow].size()))
                    continue;
                m_idColumn = static_cast<std::size_t>(id - cells.begin());
                m_headingRow = row;
                m_hasDecimalCommas = separator == ';';
                m_sheet = std::move(*sheet);
                break;
            }
        }
        if (!m_sheet.empty())
            return {};
        return unreadable.value_or(
            Failure{fmt::format("no column is headed {}, so the rows cannot be matched", quote(m_idHeading))});
    }

    Result<> matchColumns()
    {
        std::vector<std::string> names;
        for (const JsonPath& path : m_columns.paths())
            names.emplace_back(path.empty() ? valueHeading : path.front());
        const SheetRow& headings = m_sheet[m_headingRow];
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const std::string heading(trimmed(withoutTextMark(headings[column])));
            if (column == m_idColumn || heading.empty())
                continue;
            auto name = std::ranges::find(names, heading);
            if (name == names.end() && std::ranges::count(names, looseName(heading), looseName) == 1)
                name = std::ranges::find(names, looseName(heading), looseName);
            if (name == names.end())
                return at(
                    m_headingRow, column,
                    fmt::format("{} has no column {}{}", table().name(), quote(heading), didYouMean(heading, names)));
            const JsonPath& field = m_columns.paths()[name - names.begin()];
            if (std::ranges::any_of(m_fields, [&](const auto& other) { return other.second == field; }))
                return at(m_headingRow, column, quote(*name) + " heads two columns");
            m_fields[column] = field;
        }
        return {};
    }

    /// Semicolons go with decimal commas, and then it is a point before three digits that could be read two ways.
    [[nodiscard]] Result<std::string> withDecimalPoint(RowIndex row, const JsonPath& field, std::string text) const
    {
        if (!m_hasDecimalCommas || text.find_first_not_of("+-0123456789.,eE ") != std::string::npos)
            return text;
        std::string swapped = text;
        for (char& letter : swapped)
            letter = letter == ',' ? '.' : letter == '.' ? ',' : letter;
        const auto json = m_cells.jsonForPasted(row, field, swapped);
        if (json)
            return *json && !(*json)->starts_with('"') ? swapped : text;
        const bool isUnchanged = row < table().rowCount() && text == spreadsheetText(follow(table().row(row), field));
        if (isUnchanged)
            return text;
        return Failure{fmt::format("{} could have a decimal point or a thousands separator; write it without the "
                                   "latter, and with a decimal comma",
                                   quote(text))};
    }

    Result<> takeRow(std::size_t row)
    {
        const SheetRow& cells = m_sheet[row];
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (column != m_idColumn && !m_fields.contains(column) && !trimmed(cells[column]).empty())
                return at(row, column, "this value has no heading; is a separator inside a value not quoted?");
        }
        const std::string id(m_idColumn < cells.size() ? withoutTextMark(trimmed(cells[m_idColumn])) : "");
        if (id.empty())
            return at(row, m_idColumn, "the row has no id");
        if (const auto [first, isNew] = m_seen.emplace(id, row); !isNew)
            return at(row, m_idColumn, fmt::format("the id {} is in row {} too", quote(id), first->second + 1));
        const auto address = parseAddress(m_project.snapshot(), escapeStep(table().name()) + '/' + escapeStep(id));
        if (!address)
            return at(row, m_idColumn, address.error());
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
            const auto text = withDecimalPoint(target, field, m_sheet[row][column]);
            const auto edit = text ? m_cells.editForPasted(target, field, *text) : text.failure();
            if (!edit)
                return at(row, column, edit.error());
            if (*edit) {
                m_plan.edits.push_back(**edit);
                m_plan.preview.push_back(previewOf(m_project.snapshot(), **edit));
            }
        }
        return {};
    }

    Result<> addRow(std::size_t row, const std::string& id)
    {
        // More likely a spreadsheet's automatic capital than a new row.
        if (const auto mangled = table().ids().speller().closest(id); mangled && asciiLower(*mangled) == asciiLower(id))
            return at(row, m_idColumn,
                      fmt::format("{} differs from the id {} only in letter case", quote(id), quote(*mangled)));
        std::vector<std::string> members;
        std::optional<std::string> whole;
        for (const auto& [column, field] : m_fields) {
            const auto text =
                withDecimalPoint(table().rowCount(), field, column < m_sheet[row].size() ? m_sheet[row][column] : "");
            const auto json = text ? m_cells.jsonForPasted(table().rowCount(), field, *text) : text.failure();
            if (!json)
                return at(row, column, json.error());
            if (*json && field.empty())
                whole = **json;
            else if (*json)
                members.push_back(jsonString(field.front()) + ": " + **json);
        }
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
    std::size_t m_headingRow = 0;
    std::size_t m_idColumn = 0;
    bool m_hasDecimalCommas = false;
    std::map<std::size_t, JsonPath> m_fields; ///< By the sheet's column.
    std::map<std::string, std::size_t> m_seen;
    std::vector<NewRow> m_additions;
    PlannedEdits m_plan;
};

} // namespace

SheetRow csvHeadings(const CheckedProject& project, TableIndex index, std::span<const JsonPath> fields)
{
    SheetRow headings{idHeading(project.snapshot().table(index), Columns(project, index, Columns::All))};
    for (const JsonPath& path : fields)
        headings.push_back(path.empty() ? std::string(valueHeading) : spreadsheetText(path.front()));
    return headings;
}

Result<std::string> exportCsv(const CheckedProject& project, TableIndex index)
{
    const Table& table = project.snapshot().table(index);
    if (!table.isComplete())
        return Failure{table.name() + " cannot be read in full, so rows could be missing"};
    const Columns columns(project, index, Columns::All);
    Sheet sheet{csvHeadings(project, index, columns.paths())};
    for (RowIndex row = 0; row < table.rowCount(); ++row) {
        const bool isNumber = table.idField(row).isNumber() || table.ids().keys().isStandIn(row);
        const bool isShort = table.id(row).size() < 15;
        SheetRow& cells =
            sheet.emplace_back(1, isNumber && isShort ? std::string(table.id(row)) : spreadsheetText(table.id(row)));
        for (const JsonPath& path : columns.paths())
            cells.push_back(path.empty() && table.row(row).isObject() ? ""
                                                                      : spreadsheetText(follow(table.row(row), path)));
    }
    return "\xEF\xBB\xBF" + writeSheet(sheet, ',');
}

Result<PlannedEdits> planImport(const CheckedProject& project, TableIndex index, std::string_view csv,
                                bool removesMissing)
{
    return Importer(project, index).plan(csv, removesMissing);
}

} // namespace assay
