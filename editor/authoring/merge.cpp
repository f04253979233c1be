#include "authoring/merge.h"

#include "authoring/child_splices.h"
#include "authoring/merge_matching.h"
#include "authoring/text_style.h"
#include "base/text.h"
#include "project/overlay.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

namespace assay {
namespace {

std::string textOrNothing(JsonValue value)
{
    return value ? strictText(value) : std::string();
}

std::vector<JsonValue> elementsOf(JsonValue array)
{
    std::vector<JsonValue> elements;
    for (const JsonValue element : array.children())
        elements.push_back(element);
    return elements;
}

struct MergeSides {
    const Document& base;
    const Document& ours;
    std::span<const TableSpec* const> tables;
    const std::set<JsonPath>& keepOurs;
    std::set<JsonPath> added;                     ///< By an earlier pass.
    std::map<JsonPath, JsonValue> renamedBases;   ///< What a member was before an earlier pass gave it our key.
    std::map<JsonPath, std::string> theirRenames; ///< Found while the value was still the old one.
    // The rest are settled in the first pass, as a container that is half merged could suggest otherwise.
    std::map<JsonPath, std::optional<TableSpec>> guessedTables;
    std::map<JsonPath, bool> matchesByPosition;
    std::map<JsonPath, std::map<std::string, std::string>> rivals;
};

/// Finds splices of their text. In one container a pass either replaces, removes, adds or reorders, since two kinds of
/// splice could claim the same comma; the next pass finds the next kind.
class MergePass {
public:
    MergePass(MergeSides& sides, const Document& theirs) : m_sides(sides), m_theirs(theirs) {}

    Splices splices;
    std::vector<MergeConflict> conflicts;

    void merge(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if ((base && base.source() == ours.source()) || ours.source() == theirs.source())
            return;
        // Where they have touched nothing, our text is taken whole, with its layout.
        const bool isUntouched = base && base.source() == theirs.source();
        if (!isUntouched && (mergeChildren(base, ours, theirs) || isUnchanged(base, ours) || isUnchanged(ours, theirs)))
            return;
        if (isUnchanged(base, theirs) || weWin(base, ours, theirs))
            splices.push_back({theirs.range(), std::string(ours.source())});
    }

private:
    bool weWin(MergeConflict conflict)
    {
        return m_sides.keepOurs.contains(conflicts.emplace_back(std::move(conflict)).path);
    }

    bool weWin(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        return weWin({m_path, textOrNothing(ours), textOrNothing(theirs), textOrNothing(base)});
    }

    template <typename Value, typename Decide>
    const Value& settled(std::map<JsonPath, Value>& decisions, const Decide& decide) const
    {
        const auto known = decisions.find(m_path);
        return known == decisions.end() ? decisions[m_path] = decide() : known->second;
    }

    void add(Splices more) { std::ranges::move(more, std::back_inserter(splices)); }

    /// Returns false if the three are not containers whose children can be told apart.
    bool mergeChildren(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if (!ours.isContainer() || !theirs.is(ours.kind()) || !base.is(ours.kind()))
            return false;
        const TableSpec* table = ours.isArray() ? tableKeyedAt(m_sides.tables, m_path) : nullptr;
        if (ours.isArray() && !table) {
            const auto& guess = settled(m_sides.guessedTables, [&] { return tableKeyedAlike(base, ours, theirs); });
            table = guess ? &*guess : nullptr;
        }
        if (ours.isObject() || table) {
            const std::array sides{NamedChildren(base, table), NamedChildren(ours, table),
                                   NamedChildren(theirs, table)};
            if (canMatchByName(sides)) {
                mergeByName(sides[0], sides[1], sides[2]);
                return true;
            }
        }
        return ours.isArray() && mergeByPosition(base, ours, theirs);
    }

    /// Only where elements were changed in place or added at the end.
    bool mergeByPosition(JsonValue baseArray, JsonValue ourArray, JsonValue theirArray)
    {
        const std::vector<JsonValue> ours = elementsOf(ourArray);
        const std::vector<JsonValue> theirs = elementsOf(theirArray);
        const std::vector<JsonValue> base = elementsOf(baseArray);
        if (theirs.size() < base.size() ||
            !settled(m_sides.matchesByPosition, [&] { return canMatchByPosition(base, ours, theirs); }))
            return false;
        // An empty array takes one element a pass, which would then look like one of theirs.
        if (theirs.empty() && !ours.empty()) {
            splices.push_back({theirArray.range(), std::string(ourArray.source())});
            return true;
        }

        const std::size_t splicesBefore = splices.size();
        for (std::size_t index = 0; index < base.size(); ++index) {
            m_path.push_back(std::to_string(index));
            merge(base[index], ours[index], theirs[index]);
            m_path.pop_back();
        }
        if (splices.size() == splicesBefore)
            append(theirArray, std::span(ours).subspan(base.size()), std::span(theirs).subspan(base.size()));
        return true;
    }

    void append(JsonValue array, std::span<const JsonValue> elements, std::span<const JsonValue> theirNew)
    {
        // What they have appended too, or an earlier pass has, is not added again.
        std::unordered_multiset<std::size_t> present;
        for (const JsonValue element : theirNew)
            present.insert(hashValue(element));
        std::vector<NewChild> children;
        for (const JsonValue element : elements) {
            if (!present.extract(hashValue(element)))
                children.push_back({{}, element});
        }
        if (!children.empty())
            add(spliceIn(m_theirs, array, {}, children));
    }

    void mergeByName(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs)
    {
        const std::size_t splicesBefore = splices.size();
        const std::map<std::string, std::string> ourRenames = renamesIn(base, ours, theirs);
        std::set<std::string> renamed;
        for (const auto& [oldName, newName] : ourRenames) {
            if (const JsonValue id = theirs.idFieldOf(theirs.find(oldName)))
                splices.push_back({id.range(), std::string(ours.idFieldOf(ours.find(newName)).source())});
            else
                splices.push_back({theirs.find(oldName).keyRange(), jsonString(newName)});
            m_sides.renamedBases[m_path + newName] = base.find(oldName);
            renamed.insert({oldName, newName});
        }
        for (const auto& [oldName, newName] : renamesIn(base, theirs, ours))
            m_sides.theirRenames[m_path + oldName] = newName;
        const auto& rivals = settled(m_sides.rivals, [&] { return rivalSuccessors(base, ours, theirs); });
        const auto weWinOver = [&](const std::string& name, JsonValue our, JsonValue their) {
            const auto rival = rivals.find(name);
            if (rival == rivals.end())
                return weWin(base.find(name), our, their);
            const std::string replaced = jsonString(rival->second) + ": " + strictText(base.find(rival->second));
            return weWin({m_path, textOrNothing(our), textOrNothing(their), replaced});
        };
        std::set<std::string> toAdd;
        std::set<std::string> toRemove;
        for (const std::string& name : ours.names()) {
            if (renamed.contains(name))
                continue;
            m_path.push_back(name);
            const JsonValue our = ours.find(name);
            if (const auto newName = m_sides.theirRenames.find(m_path); newName != m_sides.theirRenames.end())
                merge(base.find(name), our, theirs.find(newName->second));
            else if (theirs.find(name))
                mergeChild(base, ours, theirs, name);
            else if ((!base.find(name) && !rivals.contains(name)) ||
                     (!isUnchanged(base.find(name), our) && weWinOver(name, our, {})))
                toAdd.insert(name);
            m_path.pop_back();
        }
        for (const std::string& name : theirs.names()) {
            m_path.push_back(name);
            const JsonValue their = theirs.find(name);
            const bool weLackIt =
                !ours.find(name) && !renamed.contains(name) && (base.find(name) || rivals.contains(name));
            if (weLackIt && (isUnchanged(base.find(name), their) || weWinOver(name, {}, their)))
                toRemove.insert(name);
            m_path.pop_back();
        }
        if (splices.size() > splicesBefore)
            return;
        if (!toRemove.empty())
            removeChildren(theirs, toRemove);
        else if (!toAdd.empty())
            addChildren(base, ours, theirs, toAdd);
        else
            reorderChildren(base, ours, theirs);
    }

    void mergeChild(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs,
                    const std::string& name)
    {
        const JsonValue our = ours.find(name);
        const JsonValue their = theirs.find(name);
        const auto ourLines = linesOf(m_sides.ours.text(), ours.endBefore(name), our);
        const auto theirLines = linesOf(m_theirs.text(), theirs.endBefore(name), their);
        const bool haveOwnLines = ourLines && theirLines;
        // A child that was added in their style gets our text, with the comments inside it, if that fits as it is.
        const bool isOursAlone = m_sides.added.contains(m_path);
        const bool fitsAsItIs = isOursAlone && haveOwnLines &&
                                TextStyle(m_sides.ours, our).indentAt(ourLines->above.begin) ==
                                    TextStyle(m_theirs, their).indentAt(theirLines->above.begin);
        const auto renamed = m_sides.renamedBases.find(m_path);
        const JsonValue old = renamed == m_sides.renamedBases.end() ? base.find(name) : renamed->second;
        merge(fitsAsItIs ? their : old, our, their);

        const auto baseLines =
            base.find(name) ? linesOf(m_sides.base.text(), base.endBefore(name), base.find(name)) : std::nullopt;
        if (haveOwnLines && (baseLines || !base.find(name))) {
            const ChildLines common = baseLines.value_or(ChildLines());
            mergeComment("(comment above)", common.above, ourLines->above, theirLines->above);
            mergeComment("(comment)", common.after, ourLines->after, theirLines->after);
        }
    }

    void mergeComment(const char* place, ByteRange base, ByteRange ours, ByteRange theirs)
    {
        const auto textAt = [](const Document& document, ByteRange range) {
            return std::string_view(document.text()).substr(range.begin, range.size());
        };
        const std::string_view old = trimmed(textAt(m_sides.base, base));
        const std::string_view our = trimmed(textAt(m_sides.ours, ours));
        const std::string_view their = trimmed(textAt(m_theirs, theirs));
        if (our != old && our != their &&
            (their == old || weWin({m_path + place, std::string(our), std::string(their), std::string(old)})))
            splices.push_back({theirs, std::string(textAt(m_sides.ours, ours))});
    }

    /// Two neighbours could claim the same comma, so a pass takes every other one of a run.
    void removeChildren(const NamedChildren& theirs, const std::set<std::string>& names)
    {
        JsonValue previous;
        bool tookPrevious = false;
        for (const std::string& name : theirs.names()) {
            tookPrevious = names.contains(name) && !tookPrevious;
            if (tookPrevious)
                add(spliceOut(m_theirs, theirs.container(), previous, theirs.find(name)));
            previous = theirs.find(name);
        }
    }

    /// Each goes after the child that it follows in ours, and after what they have added there.
    void addChildren(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs,
                     const std::set<std::string>& names)
    {
        boost::unordered_flat_map<std::string_view, JsonValue> anchorAfter(theirs.names().size());
        const std::string* shared = nullptr;
        for (const std::string& name : theirs.names()) {
            shared = ours.find(name) || base.find(name) ? &name : shared;
            anchorAfter[shared ? *shared : std::string_view()] = theirs.find(name);
        }
        std::vector<std::pair<JsonValue, std::vector<NewChild>>> runs{{anchorAfter[std::string_view()], {}}};
        for (const std::string& name : ours.names()) {
            if (names.contains(name))
                runs.back().second.push_back({name, ours.find(name)});
            else if (theirs.find(name))
                runs.emplace_back(anchorAfter.at(name), std::vector<NewChild>());
        }
        for (auto& [anchor, children] : runs) {
            if (children.empty())
                continue;
            // With nothing to follow, the first goes in alone and the rest follow it in the next pass.
            children.resize(anchor ? children.size() : 1);
            add(anchor || !theirs.container().hasChildren()
                    ? spliceIn(m_theirs, theirs.container(), anchor, children)
                    : spliceInFirst(m_theirs, theirs.container(), children.front().value, children.front().key));
            for (const NewChild& child : children)
                m_sides.added.insert(m_path + child.key);
        }
    }

    void reorderChildren(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs)
    {
        const auto inOrderOf = [&](const NamedChildren& side) {
            std::vector<std::string_view> names;
            std::ranges::copy_if(side.names(), std::back_inserter(names), [&](const std::string& name) {
                return base.find(name) && ours.find(name) && theirs.find(name);
            });
            return names;
        };
        const auto old = inOrderOf(base);
        const auto wanted = inOrderOf(ours);
        const auto now = inOrderOf(theirs);
        const auto listed = [](const auto& names) { return fmt::format("{}", fmt::join(names, ", ")); };
        if (wanted == old || wanted == now ||
            (now != old && !weWin({m_path + "(order)", listed(wanted), listed(now), listed(old)})))
            return;
        const auto childrenCalled = [&](std::span<const std::string_view> names) {
            std::vector<JsonValue> children;
            for (const std::string_view name : names)
                children.push_back(theirs.find(std::string(name)));
            return children;
        };
        add(splicesToReorder(m_theirs, theirs.container(), childrenCalled(now), childrenCalled(wanted)));
    }

    MergeSides& m_sides;
    const Document& m_theirs;
    JsonPath m_path;
};

} // namespace

std::set<JsonPath> pathsOf(std::span<const MergeConflict> conflicts)
{
    std::set<JsonPath> paths;
    std::ranges::transform(conflicts, std::inserter(paths, paths.end()), &MergeConflict::path);
    return paths;
}

MergeResult mergeDocuments(const Document& base, const Document& ours, const DocumentPtr& theirs,
                           std::span<const TableSpec* const> tables, const std::set<JsonPath>& keepOurs)
{
    MergeSides sides{base, ours, tables, keepOurs};
    MergeResult result{theirs};
    std::set<JsonPath> reported;
    while (true) {
        MergePass pass(sides, *result.document);
        pass.merge(base.root(), ours.root(), result.document->root());
        // What a later pass cannot place is a conflict too, or it would be dropped in silence.
        for (MergeConflict& conflict : pass.conflicts) {
            if (reported.insert(conflict.path).second)
                result.conflicts.push_back(std::move(conflict));
        }
        if (pass.splices.empty())
            return result;
        std::ranges::stable_sort(pass.splices, {},
                                 [](const Splice& splice) { return std::pair(splice.range.begin, splice.range.end); });
        result.document = result.document->spliced(pass.splices);
    }
}

} // namespace assay
