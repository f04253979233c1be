#include "authoring/row_edits.h"

#include "authoring/document_edits.h"
#include "authoring/typed_text.h"
#include "base/text.h"
#include "io/glob.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// The container that an empty table's first row goes into, if its `rows` path names just one.
std::optional<Place> onlyContainer(const Table& table)
{
    for (const TablePart& part : table.parts()) {
        const auto steps = part.pattern ? part.pattern->steps() : std::span<const PathPattern::Step>();
        if (steps.empty() || std::ranges::find(steps, true, &PathPattern::Step::isAny) != steps.end() - 1)
            continue;
        Place place{part.file};
        std::ranges::transform(steps.first(steps.size() - 1), std::back_inserter(place.path), &PathPattern::Step::name);
        return place;
    }
    return std::nullopt;
}

/// The row's text with `id` in its id field, as a number where the neighbour's is one, and first among its fields.
Result<std::string> withId(const Table& table, JsonValue row, const std::string& id, std::optional<RowIndex> neighbour)
{
    const std::vector<JsonPath>& keys = table.spec().keys;
    if (keys.empty())
        return strictText(row);
    const auto present = std::ranges::find_if(keys, [&](const JsonPath& key) { return bool(follow(row, key)); });
    const JsonPath& key = present == keys.end() ? keys.front() : *present;
    const JsonValue example = present != keys.end() || !neighbour ? follow(row, key) : table.idField(*neighbour);
    const DocumentPtr idValue = Document::read(idAsJson(id, example));

    std::string text = strictText(row);
    if (present == keys.end() && key.size() == 1 && row.isObject())
        text.insert(1, jsonString(key.front()) + (row.hasChildren() ? ": 0, " : ": 0"));
    const auto edited = withValue(Document::read(std::move(text)), key, idValue->root());
    if (!edited)
        return Failure{fmt::format("a row of {} needs its id in a field, but {}", table.name(), edited.error())};
    return (*edited)->text();
}

Result<Edit> editToAddFile(const Snapshot& snapshot, const Table& table, const std::string& id, std::string json,
                           std::optional<FileIndex> neighbour)
{
    if (id.find_first_of(std::string_view("/\\:*?\"<>|\0", 10)) != std::string::npos || id.starts_with('.'))
        return Failure{
            fmt::format("each row of {} is a file, and {} cannot be a file's name", table.name(), quote(id))};
    const std::filesystem::path beside = neighbour ? snapshot.file(*neighbour).path : table.spec().files.front();
    const std::string path = (beside.parent_path() / (id + beside.extension().string())).generic_string();
    if (isGlob(path) || !table.spec().takesFile(path))
        return Failure{
            fmt::format("a new row would be the file {}, which is not among the files of {}", path, table.name())};
    return Edit(AddFile{path, std::move(json), neighbour});
}

std::optional<std::string> idInside(const Table& table, const std::string& json)
{
    const DocumentPtr row = Document::read(json);
    std::string scratch;
    for (const JsonPath& key : table.spec().keys) {
        if (const auto id = idText(follow(row->root(), key), scratch))
            return std::string(*id);
    }
    return std::nullopt;
}

Result<Address> parseRowAddress(const Snapshot& snapshot, std::string_view text)
{
    auto address = parseAddress(snapshot, text);
    if (!address)
        return address;
    const Table& table = snapshot.table(address->table);
    if (!address->rowId)
        return Failure{fmt::format("{0} is a whole table; name a row, as in {0}/ROW", table.name())};
    if (address->row || table.isComplete())
        return address;
    return Failure{fmt::format("{} cannot be read in full, so it is not known whether it has a row {}", table.name(),
                               quote(*address->rowId))};
}

/// The text of a row that is to be added, with its id, or why the table cannot take it.
Result<std::string> checkedNewRow(const Table& table, const std::string& id, const std::string& json,
                                  const std::optional<RowIndex>& neighbour)
{
    const bool isPositional = isKeyedByPosition(table);
    if (isPositional && id != "-" && id != std::to_string(table.rowCount()))
        return Failure{fmt::format("the rows of {0} are numbered, and there are {1}; {0}/- adds one", table.name(),
                                   table.rowCount())};
    if (id.empty() || isNoteKey(id))
        return Failure{quote(id) + " cannot be a row's id"};
    if (!isPositional && table.find(id))
        return Failure{fmt::format("{} already has a row {}", table.name(), quote(id))};
    const auto value = readValueText(json);
    if (!value)
        return value.failure();

    auto row = isPositional ? json : withId(table, (*value)->root(), id, neighbour);
    if (!row)
        return row.failure();
    if (!table.spec().filter.accepts(Document::read(*row)->root()))
        return Failure{
            fmt::format(R"(the row would not belong to {}: it does not meet the table's "where")", table.name())};
    return row;
}

} // namespace

Result<Edit> editToSet(const Snapshot& snapshot, std::string_view addressText, std::string json)
{
    const auto address = parseRowAddress(snapshot, addressText);
    if (!address)
        return address.failure();
    const Table& table = snapshot.table(address->table);
    const std::string& id = *address->rowId;
    if (!address->field.empty()) {
        if (address->row)
            return Edit(SetField{{address->table, *address->row}, address->field, std::move(json)});
        // A section of settings is only a heading, and comes into being with its first setting.
        const auto container = onlyContainer(table);
        if (table.spec().kind == TableKind::Settings && container)
            return Edit(SetValue{{container->file, container->path + id + address->field}, std::move(json)});
        return Failure{noSuchRow(table, id)};
    }

    const auto value = readValueText(json);
    if (!value)
        return value.failure();
    if (const auto inside = idInside(table, json); inside && inside != id)
        return Failure{fmt::format("the address says {} but the row's id is {}", quote(id), quote(*inside))};
    if (!address->row)
        return editToAddRow(snapshot, address->table, id, json);
    auto row = table.idField(*address->row) ? withId(table, (*value)->root(), id, address->row) : json;
    if (!row)
        return row.failure();
    return Edit(SetValue{placeOf(snapshot, {address->table, *address->row}), std::move(*row)});
}

Result<Edit> editToRemove(const Snapshot& snapshot, std::string_view addressText)
{
    const auto address = parseRowAddress(snapshot, addressText);
    if (!address)
        return address.failure();
    const Table& table = snapshot.table(address->table);
    if (!address->row)
        return Failure{noSuchRow(table, *address->rowId)};
    const RowRef row{address->table, *address->row};
    if (address->field.empty())
        return editToRemoveRows(snapshot, row.table, {row.row});

    // Where the parent is not written, it may be a default or inherited, and the edit then copies it.
    const JsonValue parent = follow(table.row(row.row), std::span(address->field).first(address->field.size() - 1));
    if (parent && !parent.child(address->field.back())) {
        const auto value = valueAt(snapshot, *address);
        return value ? Failure{"that value is inherited, not the row's own"} : value.failure();
    }
    return Edit(RemoveField{row, address->field});
}

Result<Edit> editToAddRow(const Snapshot& snapshot, TableIndex index, const std::string& id, const std::string& json,
                          std::optional<RowIndex> after)
{
    const Table& table = snapshot.table(index);
    if (!after && table.rowCount() > 0)
        after = table.rowCount() - 1;
    auto row = checkedNewRow(table, id, json, after);
    if (!row)
        return row.failure();

    if (after) {
        const Place neighbour = placeOf(snapshot, {index, *after});
        if (neighbour.path.empty())
            return editToAddFile(snapshot, table, id, std::move(*row), neighbour.file);
        return Edit(InsertAfter{neighbour, {{id, std::move(*row)}}});
    }
    if (const auto container = onlyContainer(table)) {
        const std::string step = valueAt(snapshot, *container).isArray() ? "-" : id;
        return Edit(SetValue{{container->file, container->path + step}, std::move(*row)});
    }
    if (table.spec().rows.front().steps().empty())
        return editToAddFile(snapshot, table, id, std::move(*row), std::nullopt);
    return Failure{fmt::format("{} has no rows and no single place where the first would go", table.name())};
}

std::string blankRow(const CheckedProject& project, TableIndex index, JsonValue neighbour)
{
    const SchemaView schema = project.rowSchema(index);
    const std::string starter = schema.isEmpty() && !neighbour ? "{}" : starterJson(schema, neighbour);
    DocumentPtr row = Document::read(starter);
    for (const Condition& condition : project.snapshot().table(index).spec().filter.where) {
        const JsonValue value =
            neighbour || condition.values.empty() ? follow(neighbour, condition.path) : condition.values.front();
        if (const auto withField = value ? withValue(row, condition.path, value) : row)
            row = *withField;
    }
    return row->text();
}

Result<std::vector<Edit>> editsToAddRows(const Snapshot& snapshot, TableIndex index, std::span<const NewRow> rows)
{
    const Table& table = snapshot.table(index);
    std::optional<RowIndex> last;
    if (table.rowCount() > 0)
        last = table.rowCount() - 1;
    std::vector<Edit> edits;
    for (const NewRow& row : rows) {
        // The first row finds the place, and the others join it in one edit, unless each is a file.
        if (edits.empty() || std::holds_alternative<AddFile>(edits.back())) {
            auto edit = editToAddRow(snapshot, index, row.id, row.json);
            if (!edit)
                return edit.failure();
            edits.push_back(std::move(*edit));
            continue;
        }
        if (const auto* first = std::get_if<SetValue>(&edits.back())) {
            Place place = first->place;
            if (valueAt(snapshot, *onlyContainer(table)).isArray())
                place.path.back() = std::to_string(valueAt(snapshot, *onlyContainer(table)).childCount());
            edits.emplace_back(InsertAfter{std::move(place)});
        }
        auto json = checkedNewRow(table, row.id, row.json, last);
        if (!json)
            return json.failure();
        std::get<InsertAfter>(edits.back()).siblings.push_back({row.id, std::move(*json)});
    }
    return edits;
}

Result<Edit> editToRemoveRows(const Snapshot& snapshot, TableIndex index, std::vector<RowIndex> rows)
{
    const Table& table = snapshot.table(index);
    for (const RowIndex row : rows) {
        const ProjectFile& file = snapshot.file(table.partOf(row).file);
        if (table.row(row) == file.document->root() && std::ranges::count(table.spec().files, file.path) > 0)
            return Failure{fmt::format("this row is all of {}, which the project file names", file.path)};
    }
    return Edit(RemoveRows{index, std::move(rows)});
}

bool isKeyedByPosition(const Table& table)
{
    if (table.rowCount() > 0)
        return table.spec().keys.empty() && table.ids().keys().isStandIn(table.rowCount() - 1);
    const auto container = onlyContainer(table);
    return table.spec().keys.empty() && container &&
           follow(table.partIn(container->file)->document->root(), container->path).isArray();
}

} // namespace assay
