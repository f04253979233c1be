#include "ui/grid/row_order.h"

#include "authoring/table_formula.h"
#include "authoring/typed_text.h"
#include "base/text.h"
#include "script/script_error.h"
#include "ui/text.h"

#include <QRegularExpression>
#include <QStringMatcher>

#include <algorithm>
#include <deque>

namespace assay::ui {
namespace {

/// Looks at values, and at the keys of nested maps. The names of the row's fields would match every row.
bool holdsText(JsonValue value, const QStringMatcher& matcher, bool withKeys)
{
    std::string scratch;
    if (!value.isContainer())
        return matcher.indexIn(qt(value.isString() ? value.string(scratch) : value.source())) >= 0;
    return std::ranges::any_of(value.children(), [&](JsonValue child) {
        return (withKeys && matcher.indexIn(qt(child.key(scratch))) >= 0) || holdsText(child, matcher, true);
    });
}

Result<std::vector<RowIndex>> rowsSatisfying(const CheckedProject& project, TableIndex table, QString expression)
{
    // Lua's own spellings of "equal" and "not equal" are not those of a spreadsheet.
    expression.replace(QRegularExpression(R"(^(\w+\s*)=(?!=))"), R"(\1==)");
    const auto formula = TableFormula::compile(project, table, expression.replace("!=", "~=").toStdString());
    if (!formula)
        return formula.failure();
    std::vector<RowIndex> rows;
    std::optional<Failure> firstFailure;
    bool hasWorked = false;
    for (RowIndex row = 0; row < project.snapshot().table(table).rowCount(); ++row) {
        // A row that lacks the field cannot be compared, and simply does not match.
        const auto result = formula->evaluate(row);
        hasWorked = hasWorked || result.ok();
        if (!result && (isAboutUnknownName(result.error()) || isAboutBudget(result.error())))
            return result.failure();
        if (!result && !firstFailure)
            firstFailure = result.failure();
        if (result && *result != "false" && *result != "null")
            rows.push_back(row);
    }
    return hasWorked || !firstFailure ? Result(std::move(rows)) : *firstFailure;
}

struct SortKey {
    enum Kind : std::uint8_t { Number, Text, Missing } kind;
    double number;
    std::string_view text;
    RowIndex row;
};

std::string foldedCase(const std::string& text)
{
    const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? asciiLower(text) : qt(text).toCaseFolded().toStdString();
}

} // namespace

Result<std::vector<RowIndex>> rowsMatching(const CheckedProject& project, TableIndex index, const QString& filter)
{
    if (filter.contains(QRegularExpression(R"([\w)\]"']\s*([<>]=?|[=~!]?=)\s*\S)")))
        return rowsSatisfying(project, index, filter);
    const Table& table = project.snapshot().table(index);
    const QStringMatcher matcher(filter, Qt::CaseInsensitive);
    std::vector<RowIndex> rows;
    for (RowIndex row = 0; row < table.rowCount(); ++row) {
        if (filter.isEmpty() || matcher.indexIn(qt(table.id(row))) >= 0 || holdsText(table.row(row), matcher, false))
            rows.push_back(row);
    }
    return rows;
}

void sortRows(std::vector<RowIndex>& rows, Qt::SortOrder order, const std::function<JsonValue(RowIndex)>& valueOf)
{
    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    // The keys are moved many times, and so only point at their texts.
    std::deque<std::string> texts;
    for (const RowIndex row : rows) {
        const JsonValue value = valueOf(row);
        if (value.isNumber())
            keys.push_back({SortKey::Number, value.number(), {}, row});
        else
            keys.push_back({value ? SortKey::Text : SortKey::Missing, 0,
                            texts.emplace_back(foldedCase(editableText(value))), row});
    }
    std::ranges::stable_sort(keys, [order](const SortKey& one, const SortKey& other) {
        if (one.kind != other.kind)
            return one.kind < other.kind;
        const auto& [low, high] = order == Qt::AscendingOrder ? std::tie(one, other) : std::tie(other, one);
        return one.kind == SortKey::Number ? low.number < high.number : low.text < high.text;
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::row);
}

} // namespace assay::ui
