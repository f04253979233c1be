#include "analysis/curves.h"

#include "authoring/columns.h"
#include "authoring/computed_columns.h"
#include "authoring/table_formula.h"
#include "base/text.h"
#include "script/formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace assay {
namespace {

constexpr std::size_t mostCurves = 24;
constexpr RowIndex rowsToSample = 200;

bool holdsFormula(const SchemaView& schema, JsonValue value)
{
    return (value.isString() || value.isNumber()) && schema.annotation("x-formula").isTrue();
}

std::string formulaText(JsonValue value)
{
    return value.isString() ? value.string() : strictText(value);
}

/// Where the formulas at or beneath `field` are. Beneath it, only those that hold `variable`: the rest are mostly
/// names.
void findFormulas(const SchemaView& schema, JsonValue value, const JsonPath& field, std::string_view variable,
                  std::vector<JsonPath>& found, bool isBeneath = false)
{
    if (holdsFormula(schema, value) && (!isBeneath || formulaText(value).find(variable) != std::string::npos))
        found.push_back(field);
    std::size_t index = 0;
    for (const JsonValue child : schema.isEmpty() ? JsonChildren() : value.children()) {
        const std::string step = value.isArray() ? std::to_string(index++) : child.key();
        findFormulas(schema.child(step), child, field + step, variable, found, true);
    }
}

/// The variable of the formulas at `field` of the row, and the stretch of it that is worth seeing.
void takeDomain(const SchemaView& row, const JsonPath& field, CurveRequest& request)
{
    JsonValue domain = row.descend(field).annotation("x-formula-domain");
    if (!domain)
        domain = row.annotation("x-formula-domain");
    const auto whole = [&](std::string_view name, int fallback) {
        const JsonValue value = domain.member(name);
        return value.isNumber() ? static_cast<int>(std::clamp(value.number(), -1e6, 1e6)) : fallback;
    };
    request.x = domain.member("variable").isString() ? domain.member("variable").string() : "tier";
    request.from = whole("from", request.from);
    request.to = whole("to", request.to);
}

Result<double> numberIn(const Result<std::string>& json)
{
    if (!json)
        return json.failure();
    double number = 0;
    if (std::from_chars(json->data(), json->data() + json->size(), number).ec != std::errc())
        return Failure{"it gives " + shorten(*json, 40) + ", which is no number"};
    return number;
}

class Plotter {
public:
    Plotter(const CheckedProject& project, TableIndex index, const CurveRequest& request, std::stop_token stop)
        : m_project(project), m_index(index), m_cells(project, index), m_request(request), m_stop(std::move(stop))
    {
        const Columns columns(project, index);
        for (const JsonPath& path : columns.paths()) {
            if (!path.empty())
                m_fields.push_back(path.front());
        }
    }

    Curves plot() &&
    {
        const bool isWord = !m_request.x.empty() && std::ranges::all_of(m_request.x, [](unsigned char letter) {
            return std::isalpha(letter) != 0 || letter == '_';
        });
        if (isWord && !columnNamed(m_request.x) && !m_request.moreColumns.contains(m_request.x) &&
            std::ranges::count(plottableColumns(m_project, m_index), m_request.x) == 0)
            plotOverVariable();
        else
            plotRows();
        return std::move(m_result);
    }

private:
    /// A number for each row; nothing where the row has none.
    using Measure = std::function<std::optional<double>(RowIndex)>;

    [[nodiscard]] std::optional<JsonPath> columnNamed(const std::string& text) const
    {
        if (std::ranges::count(m_fields, text) > 0)
            return JsonPath{text};
        // "stats/hp" is a nested field, and "hp/xp" a division.
        const JsonPath path = splitSteps(text);
        for (RowIndex row = 0; row < std::min(m_cells.table().rowCount(), rowsToSample) && !text.empty(); ++row) {
            if (m_cells.applying(row, path))
                return path;
        }
        return std::nullopt;
    }

    template <typename Visit>
    void forEachRow(const Visit& visit) const
    {
        const std::string wanted = asciiLower(m_request.idPart);
        for (RowIndex row = 0; row < m_cells.table().rowCount() && !m_stop.stop_requested(); ++row) {
            if (wanted.empty() || asciiLower(m_cells.table().id(row)).find(wanted) != std::string::npos)
                visit(row, std::string(m_cells.table().id(row)));
        }
    }

    template <typename T>
    bool succeeded(const Result<T>& result, std::string_view subject)
    {
        if (!result && m_result.firstFailure.empty())
            m_result.firstFailure = (subject.empty() ? "" : std::string(subject) + ": ") + result.error();
        return result.ok();
    }

    Measure measureOf(const std::string& text)
    {
        if (const auto field = columnNamed(text)) {
            return [this, field](RowIndex row) {
                const JsonValue value = m_cells.applying(row, *field);
                return value.isNumber() ? std::optional(value.number()) : std::nullopt;
            };
        }
        if (const auto more = m_request.moreColumns.find(text); more != m_request.moreColumns.end())
            return [this, more](RowIndex row) { return more->second(m_cells.table().id(row)); };
        const auto formula = TableFormula::compile(m_project, m_index, text);
        if (!succeeded(formula, ""))
            return {};
        return [this, formula = *formula](RowIndex row) {
            const auto number = numberIn(formula.evaluate(row));
            return succeeded(number, m_cells.table().id(row)) ? std::optional(*number) : std::nullopt;
        };
    }

    void plotRows()
    {
        m_result.over = m_request.x.empty() ? Curves::Over::Rows : Curves::Over::Column;
        Curve curve{.field = columnNamed(m_request.y).value_or(JsonPath())};
        const Measure yOf = measureOf(m_request.y);
        const Measure xOf = m_request.x.empty() ? [&](RowIndex) { return static_cast<double>(curve.points.size()); }
                                                : measureOf(m_request.x);
        if (!xOf || !yOf)
            return;
        forEachRow([&](RowIndex row, const std::string& id) {
            if (const auto x = xOf(row), y = yOf(row); x && y)
                curve.points.push_back({*x, *y, id});
        });
        m_result.curves.push_back(std::move(curve));
    }

    [[nodiscard]] Result<std::vector<double>> valuesOf(const std::string& formula) const
    {
        return evaluateFormula(formula, {m_request.x, m_request.from, m_request.to});
    }

    void addCurve(Curve curve, const std::string& id, const std::function<Result<std::vector<double>>()>& work)
    {
        // Rows that fail count too, or a formula that runs out its budget would do so for every row of the table.
        if (++m_curvesTried > mostCurves) {
            ++m_result.curvesLeftOut;
        } else if (const auto values = work(); succeeded(values, curve.name)) {
            for (int x = m_request.from; const double y : *values)
                curve.points.push_back({static_cast<double>(x++), y, id});
            m_result.curves.push_back(std::move(curve));
        }
    }

    void plotOverVariable()
    {
        m_result.over = Curves::Over::Variable;
        if (const auto field = columnNamed(m_request.y))
            return forEachRow([&](RowIndex row, const std::string& id) { addCurvesOfCell(row, id, *field); });

        std::vector<std::string> names = m_fields;
        names.push_back(m_request.x);
        const auto formula = RowFormula::compile(m_request.y, names);
        if (!succeeded(formula, ""))
            return;
        const auto field = std::ranges::find_if(formula->usedNames(), [&](auto& name) { return name != m_request.x; });
        if (field == formula->usedNames().end())
            return addCurve({}, {}, [&] { return valuesOf(m_request.y); });
        forEachRow([&](RowIndex row, const std::string& id) {
            addCurve({.name = id, .field = {*field}}, id, [&] { return valuesOf(*formula, row); });
        });
    }

    void addCurvesOfCell(RowIndex row, const std::string& id, const JsonPath& field)
    {
        const JsonValue value = m_cells.applying(row, field);
        std::vector<JsonPath> cells;
        if (value.isContainer())
            findFormulas(m_project.rowSchema({m_index, row}).descend(field), value, field, m_request.x, cells);
        else if (value.isString() || value.isNumber())
            cells.push_back(field);
        for (const JsonPath& cell : cells) {
            addCurve({.name = cell == field ? id : id + ' ' + cell.back(), .field = cell}, id,
                     [&] { return valuesOf(formulaText(m_cells.applying(row, cell))); });
        }
    }

    /// In `formula`, a field that is a formula itself stands for its value at the same point.
    [[nodiscard]] Result<std::vector<double>> valuesOf(const RowFormula& formula, RowIndex row) const
    {
        const SchemaView schema = m_project.rowSchema({m_index, row});
        std::vector<FormulaValue> arguments;
        std::map<std::size_t, DocumentPtr> varying;
        std::map<std::size_t, JsonChildren> cursors;
        for (const std::string& name : formula.usedNames()) {
            const JsonValue value = m_cells.applying(row, {name});
            if (name == m_request.x || holdsFormula(schema.child(name), value)) {
                const auto values = valuesOf(name == m_request.x ? name : formulaText(value));
                if (!values)
                    return values.failure();
                varying[arguments.size()] = Document::read(fmt::format("[{}]", fmt::join(*values, ",")));
                cursors[arguments.size()] = varying[arguments.size()]->root().children();
            }
            arguments.push_back({value, schema.child(name)});
        }
        std::vector<double> results;
        for (int x = m_request.from; x <= m_request.to; ++x) {
            for (auto& [position, cursor] : cursors) {
                arguments[position].json = *cursor;
                ++cursor;
            }
            const auto number = numberIn(formula.evaluate(arguments));
            if (!number)
                return number.failure();
            results.push_back(*number);
        }
        return results;
    }

    const CheckedProject& m_project;
    TableIndex m_index;
    TableCells m_cells;
    const CurveRequest& m_request;
    std::stop_token m_stop;
    std::vector<std::string> m_fields;
    Curves m_result;
    std::size_t m_curvesTried = 0;
};

std::vector<CurvePoint> movedPoints(const Curve& now, const Curve& saved, Curves::Over over)
{
    if (over == Curves::Over::Variable)
        return now.points == saved.points ? std::vector<CurvePoint>() : saved.points;
    std::unordered_map<std::string_view, const CurvePoint*> byId;
    for (const CurvePoint& point : now.points)
        byId.emplace(point.rowId, &point);
    std::vector<CurvePoint> moved;
    for (CurvePoint point : saved.points) {
        const auto same = byId.find(point.rowId);
        if (same == byId.end())
            continue;
        if (over == Curves::Over::Rows)
            point.x = same->second->x;
        if (point != *same->second)
            moved.push_back(std::move(point));
    }
    return moved;
}

/// The first row whose `field` is or holds a formula.
std::optional<RowIndex> rowWithFormula(const CheckedProject& project, TableIndex table, const JsonPath& field)
{
    const TableCells cells(project, table);
    for (RowIndex row = 0; row < std::min(cells.table().rowCount(), rowsToSample); ++row) {
        std::vector<JsonPath> found;
        findFormulas(project.rowSchema({table, row}).descend(field), cells.applying(row, field), field, "", found);
        if (!found.empty())
            return row;
    }
    return std::nullopt;
}

} // namespace

Curves plotCurves(const CheckedProject& project, const CheckedProject* saved, const CurveRequest& request,
                  const std::stop_token& stop)
{
    const auto table = project.snapshot().findTable(request.table);
    if (!table)
        return {.firstFailure = "no table " + quote(request.table)};
    Curves now = Plotter(project, *table, request, stop).plot();
    const Curves before = saved ? plotCurves(*saved, nullptr, request, stop) : Curves();
    for (Curve& curve : now.curves) {
        const auto same = std::ranges::find_if(
            before.curves, [&](const Curve& one) { return one.name == curve.name && one.field == curve.field; });
        if (same != before.curves.end() && before.over == now.over)
            curve.saved = movedPoints(curve, *same, now.over);
    }
    return now;
}

std::vector<std::string> plottableColumns(const CheckedProject& project, TableIndex table)
{
    const TableCells cells(project, table);
    const Columns columns(project, table);
    std::vector<std::string> names;
    for (const JsonPath& field : columns.paths()) {
        bool hasNumber = false;
        for (RowIndex row = 0; row < std::min(cells.table().rowCount(), rowsToSample) && !hasNumber; ++row)
            hasNumber = cells.applying(row, field).isNumber();
        if (!field.empty() && (hasNumber || rowWithFormula(project, table, field)))
            names.push_back(joinSteps(field));
    }
    for (const ComputedColumn& column : computedColumns(project.snapshot(), cells.table().name()))
        names.push_back(column.name);
    return names;
}

std::string likeliestColumn(const CheckedProject& project, TableIndex table)
{
    const std::vector<std::string> names = plottableColumns(project, table);
    const auto formula = std::ranges::find_if(
        names, [&](const std::string& name) { return rowWithFormula(project, table, splitSteps(name)).has_value(); });
    return formula != names.end() ? *formula : names.empty() ? "" : names.front();
}

CurveRequest requestFor(const CheckedProject& project, TableIndex table, const std::string& column)
{
    CurveRequest request{.table = project.snapshot().table(table).name(), .y = column};
    const JsonPath field = splitSteps(column);
    if (const auto row = rowWithFormula(project, table, field)) {
        takeDomain(project.rowSchema({table, *row}), field, request);
        return request;
    }
    for (const std::string& other : plottableColumns(project, table)) {
        const std::string name = asciiLower(other);
        if (other != column && request.x.empty() && (name.ends_with("tier") || name.ends_with("level")))
            request.x = other;
    }
    return request;
}

} // namespace assay
