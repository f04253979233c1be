#include "project/overlay.h"

#include "base/spelling.h"
#include "base/text.h"
#include "project/table.h"

#include <algorithm>
#include <unordered_map>

namespace assay {
namespace {

/// A value of the merged file. It is its source's text until a patch reaches into it, and its children from then on.
struct Piece {
    JsonValue value; ///< No value once a patch has removed it.
    std::uint32_t source = 0;
    bool isOpened = false;
    bool isArray = false;
    std::string idMember; ///< For a row that a patch adds to an array under its id, without an id field.
    std::vector<Piece> children;
};

class Merger {
public:
    Merger(ModOverlay& overlay, std::span<const TableSpec* const> tables) : m_overlay(overlay), m_tables(tables) {}

    void apply(Piece& target, JsonValue patch, std::uint32_t source)
    {
        if (!patch.isObject()) {
            target = {patch.is(JsonKind::Null) ? JsonValue() : patch, source};
            return;
        }
        const bool isArray = target.isOpened ? target.isArray : target.value.isArray();
        const TableSpec* table = isArray ? tableKeyedAt(m_tables, m_path) : nullptr;
        open(target, table != nullptr);
        // A problem with the whole of a patched value is most likely the patch's doing.
        target.value = patch;
        target.source = source;
        applyMembers(target, table);
    }

    std::string write(const Piece& root) &&
    {
        writeValue(root);
        return std::move(m_text);
    }

private:
    static void open(Piece& piece, bool keepsArray)
    {
        const bool keepsChildren = keepsArray || (piece.isOpened ? !piece.isArray : piece.value.isObject());
        if (!keepsChildren) {
            piece.children.clear();
        } else if (!piece.isOpened) {
            for (const JsonValue child : piece.value.children())
                piece.children.push_back({child, piece.source});
        }
        piece.isOpened = true;
        piece.isArray = keepsArray;
    }

    static std::string nameOf(const Piece& child, const TableSpec* table)
    {
        std::string scratch;
        if (!table || child.value.hasKey())
            return child.value.key();
        return std::string(idText(findIdField(*table, child.value), scratch).value_or(""));
    }

    void applyMembers(Piece& target, const TableSpec* table)
    {
        std::vector<std::string> names;
        std::unordered_map<std::string, std::size_t> indexByName;
        for (const Piece& child : target.children)
            indexByName[names.emplace_back(nameOf(child, table))] = &child - target.children.data();

        std::optional<Speller> speller;
        for (const JsonValue member : target.value.children()) {
            const std::string name = member.key();
            // A note at the top is about the mod, and one among rows in an array has nowhere to go.
            if (isNoteKey(name) && (m_path.empty() || table))
                continue;
            const auto [entry, isNew] = indexByName.try_emplace(name, target.children.size());
            if (isNew)
                target.children.push_back({.idMember = table ? idMemberFor(*table, target, member) : ""});
            if (isNew && member.is(JsonKind::Null)) {
                if (!speller)
                    speller.emplace(std::vector<std::string_view>(names.begin(), names.end()));
                m_overlay.problems.push_back(
                    {.code = Code::Mod,
                     .severity = Severity::Warning,
                     .where = m_overlay.sources[target.source].locate(member.keyRange()),
                     .message = "there is no " + quote(name) + " to remove" + didYouMean(name, *speller)});
            }
            m_path.push_back(name);
            apply(target.children[entry->second], member, target.source);
            m_path.pop_back();
        }
        std::erase_if(target.children, [](const Piece& child) { return !child.value; });
    }

    static std::string idMemberFor(const TableSpec& table, const Piece& rows, JsonValue row)
    {
        if (findIdField(table, row) || table.keys.front().size() != 1)
            return {};
        const JsonValue like = rows.children.empty() ? JsonValue() : findIdField(table, rows.children.front().value);
        return jsonString(table.keys.front().front()) + ':' + idAsJson(row.key(), like);
    }

    void startStretch(const Piece& piece, ByteOffset sourceBegin)
    {
        m_overlay.stretches.push_back({static_cast<ByteOffset>(m_text.size()), piece.source, sourceBegin});
    }

    void writeValue(const Piece& piece)
    {
        startStretch(piece, piece.value.range().begin);
        if (!piece.isOpened) {
            m_text += piece.value.source();
            return;
        }
        m_text += (piece.isArray ? "[" : "{") + piece.idMember;
        for (const Piece& child : piece.children) {
            if (&child != piece.children.data() || !piece.idMember.empty())
                m_text += ',';
            if (!piece.isArray) {
                const ByteRange key = child.value.keyRange();
                startStretch(child, key.begin);
                m_text.append(m_overlay.sources[child.source].document->text(), key.begin, key.size()) += ':';
            }
            writeValue(child);
        }
        m_text += piece.isArray ? ']' : '}';
    }

    ModOverlay& m_overlay;
    std::span<const TableSpec* const> m_tables;
    JsonPath m_path;
    std::string m_text;
};

} // namespace

Location ModOverlay::locate(ByteRange range) const
{
    const auto next = std::ranges::upper_bound(stretches, range.begin, {}, &Stretch::begin);
    if (next == stretches.begin())
        return sources.front().locate(range);
    const Stretch& stretch = *(next - 1);
    const ProjectFile& source = sources[stretch.source];
    const auto size = static_cast<ByteOffset>(source.document->text().size());
    const ByteOffset begin = std::min(stretch.sourceBegin + (range.begin - stretch.begin), size);
    return source.locate({begin, std::min(begin + range.size(), size)});
}

const TableSpec* tableKeyedAt(std::span<const TableSpec* const> tables, const JsonPath& path)
{
    const JsonPath element = path + "0";
    const auto found = std::ranges::find_if(tables, [&](const TableSpec* table) {
        return !table->keys.empty() &&
               std::ranges::any_of(table->rows, [&](const PathPattern& rows) { return rows.matches(element); });
    });
    return found == tables.end() ? nullptr : *found;
}

ProjectFile withPatches(const ProjectFile& base, std::span<const ProjectFile> patches,
                        std::span<const TableSpec* const> tables)
{
    if (!base.isRemoved && !isWellFormed(base.document))
        return base;

    auto overlay = std::make_shared<ModOverlay>(ModOverlay{.sources = {base}});
    overlay->sources.insert(overlay->sources.end(), patches.begin(), patches.end());
    Merger merger(*overlay, tables);
    Piece root{base.usableRoot()};
    for (std::uint32_t source = 1; source < overlay->sources.size(); ++source) {
        if (isWellFormed(overlay->sources[source].document))
            merger.apply(root, overlay->sources[source].usableRoot(), source);
        else
            overlay->lacksAPatch = true;
    }
    return {.path = base.path,
            .isRemoved = !root.value,
            .document = root.value ? Document::read(std::move(merger).write(root)) : nullptr,
            .overlay = std::move(overlay)};
}

} // namespace assay
