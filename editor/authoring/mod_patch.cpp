#include "authoring/mod_patch.h"

#include "authoring/document_edits.h"
#include "authoring/file_versions.h"
#include "authoring/named_children.h"
#include "project/overlay.h"

#include <fmt/format.h>

#include <set>

namespace assay {
namespace {

/// Works out the merge patch that turns one value into another.
class PatchWriter {
public:
    /// The notes at the top of a patch are the mod's own; `keepsOwnNotes` leaves them out of the comparison.
    PatchWriter(std::vector<const TableSpec*> tables, bool keepsOwnNotes)
        : m_tables(std::move(tables)), m_keepsOwnNotes(keepsOwnNotes)
    {
    }

    /// Nothing if no patch is needed. What `current` states is kept even where it changes nothing today, since its
    /// author may mean to pin that value.
    std::optional<std::string> patchBetween(JsonValue below, JsonValue wanted, JsonValue current)
    {
        if (!wanted)
            return below || current.is(JsonKind::Null) ? std::optional<std::string>("null") : std::nullopt;
        if (!current && sameValue(below, wanted))
            return std::nullopt;
        const TableSpec* table =
            below.isArray() && wanted.isArray() && !current.isArray() ? tableKeyedAt(m_tables, m_path) : nullptr;
        if (table && (!NamedChildren(below, table).areDistinct() || !NamedChildren(wanted, table).areDistinct()))
            table = nullptr;
        if (!table && !(below.isObject() && wanted.isObject()))
            return strictText(wanted);

        const NamedChildren old = NamedChildren(below, table);
        const NamedChildren now = NamedChildren(wanted, table);
        const NamedChildren stated = NamedChildren(current.isObject() ? current : JsonValue(), nullptr);
        std::vector<std::string> members;
        std::set<std::string_view> done;
        for (const NamedChildren* side : {&stated, &now, &old}) {
            for (const std::string& name : side->names()) {
                if (!done.insert(name).second)
                    continue;
                m_path.push_back(name);
                if (const auto patch = memberPatch(old.find(name), now.find(name), stated.find(name)))
                    members.push_back(jsonString(name) + ": " + *patch);
                m_path.pop_back();
            }
        }
        if (members.empty() && !current)
            return std::nullopt;
        return fmt::format("{{{}}}", fmt::join(members, ", "));
    }

private:
    std::optional<std::string> memberPatch(JsonValue below, JsonValue wanted, JsonValue current)
    {
        if (m_keepsOwnNotes && m_path.size() == 1 && isNoteKey(m_path.back()))
            return current ? std::optional(strictText(current)) : std::nullopt;
        return patchBetween(below, wanted, current);
    }

    std::vector<const TableSpec*> m_tables;
    bool m_keepsOwnNotes;
    JsonPath m_path;
};

Result<FileChange> patchChange(const ProjectFile& patchFile, const std::string& patch)
{
    const DocumentPtr& before = patchFile.document;
    if (!patchFile.isRemoved && (!before || before->hasSyntaxErrors()))
        return Failure{"cannot edit " + patchFile.path + " until it is repaired"};
    const auto after = withValue(before ? before : Document::read("{}\n"), {}, Document::read(patch)->root());
    if (!after)
        return after.failure();
    return changeBetween(patchFile.path, before, *after);
}

} // namespace

Result<Change> changeInMod(const Snapshot& written, const Snapshot& shown, std::size_t modIndex, const Change& wanted)
{
    const Mod& mod = written.layout().mods.at(modIndex);
    const Snapshot below = written.withMods(modIndex);
    Change change;
    for (const FileChange& one : wanted) {
        const auto file = written.findFile(one.path);
        const auto patchFile = written.findFile(mod.pathOf(one.path));
        if (!file || !patchFile || !shown.file(*file).document)
            return Failure{fmt::format("a mod gets a new file only by hand: create {} and open the project again",
                                       mod.pathOf(one.path))};
        const DocumentPtr after = one.existsAfter ? shown.file(*file).document->spliced(one.splices) : nullptr;
        const auto patch = PatchWriter(written.tablesIn(*file), true)
                               .patchBetween(below.file(*file).usableRoot(), after ? after->root() : JsonValue(),
                                             written.file(*patchFile).usableRoot());
        auto patched = patchChange(written.file(*patchFile), patch.value_or(after ? "{}" : "null"));
        if (!patched)
            return patched.failure();
        const Snapshot result = written.withChange({*patched}).withMods(modIndex + 1);
        if (PatchWriter(written.tablesIn(*file), false)
                .patchBetween(result.file(*file).usableRoot(), after ? after->root() : JsonValue(), {}))
            return Failure{
                "a mod cannot say that: in a patch, null removes a value, and a note at the top is the mod's own"};
        change.push_back(std::move(*patched));
    }
    return change;
}

} // namespace assay
