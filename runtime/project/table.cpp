#include "project/table.h"

#include "project/overlay.h"

#include <algorithm>
#include <filesystem>

namespace assay {
namespace {

/// Whether the containers that the pattern starts with are there, even if they hold no row yet.
bool hasRoomFor(const PathPattern& pattern, JsonValue value)
{
    for (const PathPattern::Step& step : pattern.steps()) {
        if (step.isAny)
            return value.isContainer();
        value = value.child(step.name);
    }
    return value.isContainer();
}

bool findsObjects(const PathPattern& pattern, JsonValue root)
{
    bool found = false;
    pattern.forEachMatch(root, [&](JsonValue match, JsonValue) { found = found || match.isObject(); });
    return found;
}

const PathPattern* fittingPattern(std::span<const PathPattern> patterns, JsonValue root)
{
    if (patterns.size() > 1) {
        const auto best = std::ranges::find_if(patterns, [&](const auto& one) { return findsObjects(one, root); });
        if (best != patterns.end())
            return &*best;
    }
    // An empty array is a list of no rows rather than one row.
    const auto fits = std::ranges::find_if(patterns, [&](const PathPattern& one) {
        return hasRoomFor(one, root) && (!one.steps().empty() || patterns.size() == 1);
    });
    return fits == patterns.end() ? nullptr : &*fits;
}

std::shared_ptr<const KeyIndex> indexOf(KeyList keys, const std::shared_ptr<const KeyIndex>& previous)
{
    return previous && previous->keys() == keys ? previous : std::make_shared<KeyIndex>(std::move(keys));
}

} // namespace

JsonValue findIdField(const TableSpec& spec, JsonValue row)
{
    for (const JsonPath& key : spec.keys) {
        if (const JsonValue field = follow(row, key); field.isString() || field.isNumber())
            return field;
    }
    return {};
}

Table::Table(const TableSpec& spec, std::span<const FileIndex> ownFiles, std::span<const ProjectFile> allFiles,
             std::span<const std::string> indexedFields, const Table* previous)
    : m_spec(spec), m_isComplete(!ownFiles.empty())
{
    KeyList rowIds;
    for (const FileIndex file : ownFiles)
        addPart(file, allFiles[file], rowIds);
    m_ids = indexOf(std::move(rowIds), previous ? previous->m_ids : nullptr);
    for (const std::string& field : indexedFields)
        m_fieldIndexes[field] = indexOf(keysOf(field), previous ? previous->m_fieldIndexes.at(field) : nullptr);
}

void Table::addPart(FileIndex index, const ProjectFile& file, KeyList& rowIds)
{
    const JsonValue root = file.usableRoot();
    TablePart part{index, file.document, fittingPattern(m_spec.rows, root), rowCount(), rowCount()};
    // A glob may well take in files of another kind, which hide no rows.
    const bool isOtherKind = root && std::ranges::count(m_spec.files, file.path) == 0;
    if (!file.isRemoved && ((!part.pattern && !isOtherKind) || file.document->hasSyntaxErrors()))
        m_isComplete = false;
    if (file.overlay && file.overlay->lacksAPatch)
        m_isComplete = false;

    const auto addRow = [&](JsonValue value, JsonValue) {
        if (m_spec.filter.accepts(value))
            m_rows.push_back(value);
    };
    if (part.pattern)
        part.pattern->forEachMatch(root, addRow);
    std::string scratch;
    for (RowIndex at = part.firstRow; at < rowCount(); ++at) {
        // In a large file each row is far from the cache, first its node and then its text.
        constexpr RowIndex ahead = 8;
        if (at + 2 * ahead < rowCount()) {
            __builtin_prefetch(&m_rows[at + 2 * ahead].node());
            __builtin_prefetch(m_rows[at + ahead].source().data() - 1);
        }
        const JsonValue value = m_rows[at];
        if (const auto field = idText(findIdField(m_spec, value), scratch))
            rowIds.add(*field);
        else if (value.hasKey())
            rowIds.add(value.key(scratch));
        else if (value == root)
            rowIds.add(std::filesystem::path(file.path).stem().string());
        else
            rowIds.add(std::to_string(at), true);
    }
    part.endRow = rowCount();
    m_parts.push_back(std::move(part));
}

KeyList Table::keysOf(std::string_view field) const
{
    KeyList keys;
    std::string scratch;
    for (const JsonValue value : m_rows) {
        const auto key = idText(value.member(field), scratch);
        keys.add(key.value_or(""), !key);
    }
    return keys;
}

JsonValue Table::idField(RowIndex index) const
{
    return findIdField(m_spec, row(index));
}

ByteRange Table::idRange(RowIndex index) const
{
    if (const JsonValue field = idField(index))
        return field.range();
    const JsonValue value = row(index);
    return value.hasKey() ? value.keyRange() : value.mark();
}

const KeyIndex& Table::index(std::string_view field) const
{
    return field.empty() ? ids() : *m_fieldIndexes.find(field)->second;
}

const TablePart& Table::partOf(RowIndex index) const
{
    return *std::ranges::upper_bound(m_parts, index, {}, &TablePart::endRow);
}

const TablePart* Table::partIn(FileIndex file) const
{
    const auto part = std::ranges::lower_bound(m_parts, file, {}, &TablePart::file);
    return part != m_parts.end() && part->file == file ? &*part : nullptr;
}

std::pair<RowIndex, RowIndex> Table::rowsOverlapping(const TablePart& part, ByteRange range) const
{
    const auto partEnd = m_rows.begin() + part.endRow;
    const auto first = std::partition_point(m_rows.begin() + part.firstRow, partEnd,
                                            [&](JsonValue value) { return value.range().end <= range.begin; });
    const auto end =
        std::partition_point(first, partEnd, [&](JsonValue value) { return value.memberRange().begin < range.end; });
    return {static_cast<RowIndex>(first - m_rows.begin()), static_cast<RowIndex>(end - m_rows.begin())};
}

std::optional<RowIndex> Table::parentOf(RowIndex index) const
{
    std::string scratch;
    const auto parent = m_spec.inherits.empty() ? std::nullopt : idText(row(index).member(m_spec.inherits), scratch);
    return parent ? find(*parent) : std::nullopt;
}

JsonValue Table::inheritedField(RowIndex index, std::string_view field) const
{
    if (const JsonValue own = row(index).member(field))
        return own;
    // What names a row is its own, whatever it inherits.
    if (std::ranges::count(m_spec.keys, JsonPath{std::string(field)}) > 0)
        return {};
    // The bound ends a loop of rows, which the checker reports.
    std::optional<RowIndex> ancestor = parentOf(index);
    for (int depth = 0; ancestor && depth < maxNesting; ancestor = parentOf(*ancestor), ++depth) {
        if (const JsonValue inherited = row(*ancestor).member(field))
            return inherited;
    }
    return {};
}

std::vector<JsonValue> Table::inheritedFields(RowIndex index) const
{
    std::vector<JsonValue> fields;
    std::optional<RowIndex> ancestor = parentOf(index);
    for (int depth = 0; ancestor && ancestor != index && depth < maxNesting; ancestor = parentOf(*ancestor), ++depth) {
        for (const JsonValue field : row(*ancestor).children()) {
            if (inheritedField(index, field.key()) == field && std::ranges::count(fields, field) == 0)
                fields.push_back(field);
        }
    }
    return fields;
}

} // namespace assay
