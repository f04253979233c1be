#include "project/address.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::string noSuchChild(JsonValue parent, const std::string& step)
{
    if (parent.isArray())
        return fmt::format("no element {}; the array has {}", quote(step), counted(parent.childCount(), "element"));
    if (!parent.isObject())
        return fmt::format("no field {} in {}", quote(step), describe(parent));
    std::vector<std::string> keys;
    for (const JsonValue member : parent.children())
        keys.push_back(member.key());
    return "no field " + quote(step) + didYouMean(step, keys);
}

} // namespace

Result<Address> parseAddress(const Snapshot& snapshot, std::string_view text)
{
    const JsonPath steps = splitSteps(text.starts_with('/') ? text.substr(1) : text);
    const auto index = snapshot.findTable(steps[0]);
    if (!index) {
        std::vector<std::string> names;
        std::ranges::transform(snapshot.spec().tables, std::back_inserter(names), &TableSpec::name);
        return Failure{"no table " + quote(steps[0]) + didYouMean(steps[0], names)};
    }
    if (steps.size() == 1)
        return Address{.table = *index};

    const Table& table = snapshot.table(*index);
    const Address address{*index, steps[1], table.find(steps[1]), JsonPath(steps.begin() + 2, steps.end())};
    if (std::ranges::count(table.ids().repeats(), address.row, &KeyIndex::Repeat::later) > 0)
        return Failure{fmt::format("several rows of {} have the id {}", table.name(), quote(steps[1]))};
    return address;
}

Result<TableIndex> parseTableName(const Snapshot& snapshot, std::string_view text)
{
    const auto address = parseAddress(snapshot, text);
    if (address && address->rowId)
        return Failure{quote(text) + " is not a table's name"};
    return address ? Result<TableIndex>(address->table) : address.failure();
}

Result<RowRef> parseRowRef(const Snapshot& snapshot, std::string_view text)
{
    const auto address = parseAddress(snapshot, text);
    if (!address)
        return address.failure();
    if (!address->rowId || !address->field.empty())
        return Failure{quote(text) + " is not a row; write TABLE/ROW"};
    if (!address->row)
        return Failure{noSuchRow(snapshot.table(address->table), *address->rowId)};
    return RowRef{address->table, *address->row};
}

std::string noSuchRow(const Table& table, std::string_view id)
{
    const std::string& noun = table.spec().noun;
    return (noun.empty() ? fmt::format("no row {} in {}", quote(id), table.name()) : "no " + noun + ' ' + quote(id)) +
           didYouMean(id, table.ids().speller());
}

Result<JsonValue> valueAt(const Snapshot& snapshot, const Address& address)
{
    const Table& table = snapshot.table(address.table);
    if (!address.row)
        return Failure{noSuchRow(table, address.rowId.value_or(""))};
    JsonValue value = table.row(*address.row);
    for (const std::string& step : address.field) {
        const bool isField = &step == address.field.data() && value.isObject();
        const JsonValue next = isField ? table.inheritedField(*address.row, step) : value.child(step);
        if (!next)
            return Failure{noSuchChild(value, step)};
        value = next;
    }
    return value;
}

Location locateAddress(const Snapshot& snapshot, std::string_view text)
{
    const JsonPath steps = splitSteps(text);
    const auto index = snapshot.findTable(steps[0]);
    if (!index || snapshot.table(*index).parts().empty())
        return {std::string(projectFileName)};
    const Table& table = snapshot.table(*index);
    const auto row = steps.size() > 1 ? table.find(steps[1]) : std::nullopt;
    if (!row)
        return {snapshot.file(table.parts().front().file).path};

    JsonValue value = table.row(*row);
    for (std::size_t depth = 2; depth < steps.size() && value.child(steps[depth]); ++depth)
        value = value.child(steps[depth]);
    return snapshot.file(table.partOf(*row).file).locate(value.mark());
}

Place placeOf(const Snapshot& snapshot, RowRef row, std::span<const std::string> field)
{
    const Table& table = snapshot.table(row.table);
    const TablePart& part = table.partOf(row.row);
    // By its key, since a value that is missing has no byte of its own.
    const ByteOffset start = table.row(row.row).memberRange().begin;
    return {part.file, PathCursor(part.document->root()).pathTo(start) + field};
}

JsonValue valueAt(const Snapshot& snapshot, const Place& place)
{
    return follow(snapshot.file(place.file).usableRoot(), place.path);
}

std::optional<RowRef> rowAround(const Snapshot& snapshot, const Place& place)
{
    JsonValue nearest = snapshot.file(place.file).usableRoot();
    for (const std::string& step : place.path) {
        const JsonValue child = nearest.child(step);
        if (!child)
            break;
        nearest = child;
    }
    return nearest ? snapshot.rowAt(place.file, nearest.range().begin) : std::nullopt;
}

AddressCursor::AddressCursor(const Snapshot& snapshot, FileIndex file)
    : m_snapshot(snapshot), m_file(file), m_paths(snapshot.file(file).usableRoot())
{
}

std::string AddressCursor::addressAt(ByteOffset offset)
{
    const auto row = m_snapshot.rowAt(m_file, offset);
    if (!row) {
        const std::vector<TableIndex>& tables = m_snapshot.layout().tablesOfFile[m_file];
        return tables.size() == 1 ? escapeStep(m_snapshot.table(tables.front()).name()) : "";
    }
    const JsonPath path = m_paths.pathTo(offset);
    const std::size_t rowDepth = m_snapshot.table(row->table).partOf(row->row).pattern->steps().size();
    return m_snapshot.addressOf(*row, std::span(path).subspan(std::min(rowDepth, path.size())));
}

} // namespace assay
