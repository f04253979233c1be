#include "authoring/merge.h"

#include "authoring/child_splices.h"
#include "authoring/named_children.h"
#include "project/overlay.h"

#include <algorithm>

namespace assay {
namespace {

std::string textOrNothing(JsonValue value)
{
    return value ? strictText(value) : std::string();
}

/// Finds splices of their text. Replaced values are all done in one pass. Of the children added to or removed from one
/// container only the first is, since two such splices could claim the same comma; the next pass finds the next.
class MergePass {
public:
    MergePass(const Document& theirs, std::span<const TableSpec* const> tables, const std::set<JsonPath>& keepOurs)
        : m_theirs(theirs), m_tables(tables), m_keepOurs(keepOurs)
    {
    }

    Splices splices;
    std::vector<MergeConflict> conflicts;

    void merge(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if ((base && base.source() == ours.source()) || ours.source() == theirs.source() || sameValue(base, ours) ||
            sameValue(ours, theirs))
            return;
        // Where they have touched nothing, our text is taken whole, with its layout.
        const bool isUntouched = base && base.source() == theirs.source();
        if (!isUntouched && mergeChildren(base, ours, theirs))
            return;
        if (sameValue(base, theirs) || weWin(ours, theirs))
            splices.push_back({theirs.range(), std::string(ours.source())});
    }

private:
    bool weWin(JsonValue ours, JsonValue theirs)
    {
        conflicts.push_back({m_path, textOrNothing(ours), textOrNothing(theirs)});
        return m_keepOurs.contains(m_path);
    }

    /// Returns false if the three are not containers whose children can be told apart.
    bool mergeChildren(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if (!base.isContainer() || !ours.is(base.kind()) || !theirs.is(base.kind()))
            return false;
        const TableSpec* table = base.isArray() ? tableKeyedAt(m_tables, m_path) : nullptr;
        if (base.isObject() || table) {
            const std::array sides{NamedChildren(base, table), NamedChildren(ours, table),
                                   NamedChildren(theirs, table)};
            if (std::ranges::all_of(sides, &NamedChildren::areDistinct)) {
                mergeByName(sides[0], sides[1], sides[2], theirs);
                return true;
            }
        }
        return mergeByPosition(base, ours, theirs);
    }

    /// Only where no element came or went and none was changed by both, since positions mean little once they shift.
    bool mergeByPosition(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if (base.childCount() != ours.childCount() || base.childCount() != theirs.childCount())
            return false;
        Splices taken;
        JsonChildren our = ours.children();
        JsonChildren their = theirs.children();
        for (const JsonValue old : base.children()) {
            if (!sameValue(old, *our) && !sameValue(*our, *their)) {
                if (!sameValue(old, *their))
                    return false;
                taken.push_back({(*their).range(), std::string((*our).source())});
            }
            ++our;
            ++their;
        }
        std::ranges::move(taken, std::back_inserter(splices));
        return true;
    }

    void mergeByName(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs,
                     JsonValue container)
    {
        const std::size_t splicesBefore = splices.size();
        std::optional<Splices> structural;
        JsonValue previous;
        for (const std::string& name : ours.names()) {
            m_path.push_back(name);
            const JsonValue our = ours.find(name);
            if (const JsonValue their = theirs.find(name)) {
                merge(base.find(name), our, their);
                previous = their;
            } else if ((!base.find(name) || (!sameValue(base.find(name), our) && weWin(our, {}))) && !structural) {
                structural = spliceIn(m_theirs, container, previous, name, our);
            }
            m_path.pop_back();
        }
        for (const std::string& name : base.names()) {
            m_path.push_back(name);
            const JsonValue their = ours.find(name) ? JsonValue() : theirs.find(name);
            if (their && (sameValue(base.find(name), their) || weWin({}, their)) && !structural)
                structural = spliceOut(m_theirs, container, their);
            m_path.pop_back();
        }
        if (structural && splices.size() == splicesBefore)
            std::ranges::move(*structural, std::back_inserter(splices));
    }

    const Document& m_theirs;
    std::span<const TableSpec* const> m_tables;
    const std::set<JsonPath>& m_keepOurs;
    JsonPath m_path;
};

} // namespace

MergeResult mergeDocuments(const Document& base, const Document& ours, const DocumentPtr& theirs,
                           std::span<const TableSpec* const> tables, const std::set<JsonPath>& keepOurs)
{
    MergeResult result{theirs};
    for (bool isFirstPass = true;; isFirstPass = false) {
        MergePass pass(*result.document, tables, keepOurs);
        pass.merge(base.root(), ours.root(), result.document->root());
        if (isFirstPass)
            result.conflicts = std::move(pass.conflicts);
        if (pass.splices.empty())
            return result;
        std::ranges::stable_sort(pass.splices, {}, [](const Splice& splice) { return splice.range.begin; });
        result.document = result.document->spliced(pass.splices);
    }
}

} // namespace assay
