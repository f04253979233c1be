#include "authoring/inference/column.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>

namespace assay::inference {
namespace {

using Role = Column::Role;

JsonKind broadKind(JsonValue value)
{
    return value.isNumber() ? JsonKind::Float : value.kind();
}

/// Whether the objects of a column are maps: their keys vary from row to row or are ids, and their values are alike.
bool holdsMaps(const Column& column, const ColumnOptions& options)
{
    boost::unordered_flat_map<std::string, std::size_t> uses;
    std::array<std::size_t, 8> kinds{};
    double members = 0;
    double objects = 0;
    for (const auto& [object, parent] : column.samples) {
        objects += object.isObject() && object.hasChildren();
        for (const JsonValue member : object.isObject() ? object.children() : JsonChildren()) {
            if (std::string key = member.key(); !isNoteKey(key)) {
                ++uses[std::move(key)];
                ++kinds.at(static_cast<std::size_t>(broadKind(member)));
                ++members;
            }
        }
    }
    std::vector<std::string> keys;
    double numeric = 0;
    double rare = 0;
    for (const auto& [key, count] : uses) {
        keys.push_back(key);
        numeric += !key.empty() && key.find_first_not_of("-0123456789") == std::string::npos;
        rare += static_cast<double>(count) <= std::max(objects / 10, 1.0) ? static_cast<double>(count) : 0;
    }
    const auto distinct = static_cast<double>(keys.size());
    if (keys.empty() || (column.role == Role::Row && options.rowsHaveFields))
        return false;
    const bool valuesAreAlike = static_cast<double>(std::ranges::max(kinds)) >= 0.85 * members;
    const bool keysVary = distinct > (objects > 1 ? 8 : 24) && rare >= 0.5 * members;
    constexpr double mostFields = 1000;
    std::ranges::sort(keys);
    return numeric >= 0.9 * distinct || distinct > mostFields ||
           (valuesAreAlike && ((keysVary && (column.role != Role::Row || distinct > 40)) || options.areIds(keys)));
}

/// Whether the arrays of a column are short, and hold something different in each place.
bool holdsTuples(const Column& column)
{
    constexpr std::size_t longestTuple = 8;
    std::size_t arrays = 0;
    std::size_t mixed = 0;
    std::size_t pairsOfIntegers = 0;
    for (const auto& [array, parent] : column.samples) {
        const std::size_t size = array.isArray() ? array.childCount() : 0;
        if (size > longestTuple)
            return false;
        arrays += size > 0;
        const JsonValue first = array.isArray() ? array.element(0) : JsonValue();
        mixed += size > 1 && !first.isContainer() && !first.is(JsonKind::Null) &&
                 std::ranges::any_of(array.children(), [&](JsonValue other) {
                     return broadKind(other) != broadKind(first) && !other.is(JsonKind::Null);
                 });
        pairsOfIntegers += size == 2 && first.is(JsonKind::Integer);
    }
    return (arrays > 1 && mixed * 10 >= arrays * 7) ||
           (column.role == Role::Element && arrays > 4 && pairsOfIntegers == arrays);
}

void addChildren(Column& column, const ColumnOptions& options, int depth)
{
    constexpr int deepestColumn = 12;
    if (depth == deepestColumn || (depth == 1 && options.opaqueFields.contains(column.step)))
        return;
    const bool isMap = holdsMaps(column, options);
    const bool isTuple = holdsTuples(column);
    boost::unordered_flat_map<std::string, Column*> byStep;
    const auto childFor = [&](Role role, std::string step) -> Column& {
        Column*& child = byStep[static_cast<char>(role) + step];
        if (!child)
            child =
                column.children.emplace_back(std::make_unique<Column>(Column{role, std::move(step), &column})).get();
        return *child;
    };
    std::string scratch;
    for (std::uint32_t sample = 0; sample < column.samples.size(); ++sample) {
        for (int position = 0; const JsonValue value : column.samples[sample].value.children()) {
            if (isMap && isNoteKey(value.key(scratch)))
                continue;
            Column& child = value.hasKey() ? (isMap ? childFor(Role::Entry, "*") : childFor(Role::Field, value.key()))
                            : isTuple      ? childFor(Role::Position, std::to_string(position++))
                                           : childFor(Role::Element, "*");
            child.samples.push_back({value, sample});
        }
    }
    for (const auto& child : column.children)
        addChildren(*child, options, depth + 1);
}

} // namespace

const Column* Column::child(Role wanted) const
{
    const auto found = std::ranges::find(children, wanted, &Column::role);
    return found == children.end() ? nullptr : found->get();
}

std::size_t Column::countOf(JsonKind kind) const
{
    return std::ranges::count_if(samples, [kind](const Sample& sample) { return sample.value.is(kind); });
}

std::string Column::pathFrom(const Column* ancestor, bool meansKeys) const
{
    if (this == ancestor || !parent)
        return meansKeys ? "#key" : "";
    return parent->pathFrom(ancestor) + '/' + (meansKeys ? "@" : escapeStep(step));
}

JsonValue Column::valueAround(std::uint32_t sample, const Column* ancestor) const
{
    return this == ancestor ? samples[sample].value : parent->valueAround(samples[sample].parent, ancestor);
}

std::uint32_t Column::rowOf(std::uint32_t sample) const
{
    return parent ? parent->rowOf(samples[sample].parent) : sample;
}

void Column::forEach(const std::function<void(const Column&)>& visit) const
{
    visit(*this);
    for (const auto& one : children)
        one->forEach(visit);
}

std::unique_ptr<Column> columnsOf(std::vector<Column::Sample> rows, const ColumnOptions& options)
{
    auto root = std::make_unique<Column>(Column{.samples = std::move(rows)});
    addChildren(*root, options, 0);
    return root;
}

} // namespace assay::inference
