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
    constexpr std::size_t mostFields = 1000;
    if (column.role == Role::Row && options.rowsHaveFields)
        return false;
    boost::unordered_flat_map<std::string, std::size_t> uses;
    std::string name;
    std::string scratch;
    std::array<std::size_t, 8> kinds{};
    double members = 0;
    double objects = 0;
    for (const auto& [object, parent] : column.samples) {
        objects += object.isObject() && object.hasChildren();
        for (const JsonValue member : object.isObject() ? object.children() : JsonChildren()) {
            if (name = member.key(scratch); !isNoteKey(name)) {
                ++uses[name];
                ++kinds.at(static_cast<std::size_t>(broadKind(member)));
                ++members;
            }
            if (uses.size() > mostFields)
                return true;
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
    if (keys.empty())
        return false;
    const bool valuesAreAlike = static_cast<double>(std::ranges::max(kinds)) >= 0.85 * members;
    const bool keysVary = distinct > (objects > 1 ? 8 : 24) && rare >= 0.5 * members;
    std::ranges::sort(keys);
    return numeric >= 0.9 * distinct ||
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
    if (depth == deepestColumn || column.countOf(JsonKind::Object) + column.countOf(JsonKind::Array) == 0 ||
        (depth == 1 && options.opaqueFields.contains(column.step)))
        return;
    const bool isMap = holdsMaps(column, options);
    const bool isTuple = column.countOf(JsonKind::Array) > 0 && holdsTuples(column);
    boost::unordered_flat_map<std::pair<Role, std::string>, std::size_t> byStep;
    std::size_t last = 0;
    const auto childFor = [&](Role role, std::string_view step) -> Column& {
        // Rows mostly have their fields in one order, so the column after the last is tried first.
        for (const std::size_t likely : {last + 1, std::size_t{0}}) {
            if (likely < column.children.size() && column.children[likely]->role == role &&
                column.children[likely]->step == step)
                return *column.children[last = likely];
        }
        const auto [entry, isNew] = byStep.try_emplace({role, std::string(step)}, column.children.size());
        if (isNew)
            column.children.push_back(std::make_unique<Column>(Column{role, std::string(step), &column}));
        return *column.children[last = entry->second];
    };
    std::string scratch;
    for (std::uint32_t sample = 0; sample < column.samples.size(); ++sample) {
        for (int position = 0; const JsonValue value : column.samples[sample].value.children()) {
            if (isMap && isNoteKey(value.key(scratch)))
                continue;
            Column& child = value.hasKey()
                                ? (isMap ? childFor(Role::Entry, "*") : childFor(Role::Field, value.key(scratch)))
                            : isTuple ? childFor(Role::Position, std::to_string(position++))
                                      : childFor(Role::Element, "*");
            child.add({value, sample});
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

void Column::add(Sample sample)
{
    samples.push_back(sample);
    ++countsByKind.at(static_cast<std::size_t>(sample.value.kind()));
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

std::unique_ptr<Column> columnsOf(const std::vector<Column::Sample>& rows, const ColumnOptions& options)
{
    auto root = std::make_unique<Column>();
    for (const Column::Sample& row : rows)
        root->add(row);
    addChildren(*root, options, 0);
    return root;
}

} // namespace assay::inference
