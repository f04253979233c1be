#include "authoring/merge.h"

#include "authoring/child_splices.h"
#include "authoring/named_children.h"
#include "authoring/text_style.h"
#include "project/overlay.h"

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

/// Whether an element has left its position for another, after which positions say nothing about which is which.
bool hasShifted(std::span<const JsonValue> base, std::span<const JsonValue> side)
{
    std::unordered_set<std::size_t> displaced;
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (!sameValue(base[index], side[index]))
            displaced.insert(hashValue(base[index]));
    }
    for (std::size_t index = 0; index < side.size(); ++index) {
        if ((index >= base.size() || !sameValue(base[index], side[index])) &&
            displaced.contains(hashValue(side[index])))
            return true;
    }
    return false;
}

struct MergeSides {
    const Document* base; ///< Null if it is not known.
    const Document& ours;
    std::span<const TableSpec* const> tables;
    const std::set<JsonPath>& keepOurs;
    std::set<JsonPath> added;                     ///< By an earlier pass.
    std::map<JsonPath, JsonValue> renamedBases;   ///< What a member was before an earlier pass gave it our key.
    std::map<JsonPath, std::string> theirRenames; ///< Found while the value was still the old one.
    std::map<JsonPath, std::optional<TableSpec>> guessedTables; ///< A half-merged array could suggest another key.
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
        if (!isUntouched && (mergeChildren(base, ours, theirs) || sameValue(base, ours) || sameValue(ours, theirs)))
            return;
        if (sameValue(base, theirs) || weWin(ours, theirs))
            splices.push_back({theirs.range(), std::string(ours.source())});
    }

private:
    bool weWin(JsonValue ours, JsonValue theirs)
    {
        conflicts.push_back({m_path, textOrNothing(ours), textOrNothing(theirs)});
        return m_sides.keepOurs.contains(m_path);
    }

    void add(Splices more) { std::ranges::move(more, std::back_inserter(splices)); }

    /// Returns false if the three are not containers whose children can be told apart.
    bool mergeChildren(JsonValue base, JsonValue ours, JsonValue theirs)
    {
        if (!ours.isContainer() || !theirs.is(ours.kind()) || (m_sides.base && !base.is(ours.kind())))
            return false;
        const TableSpec* table = ours.isArray() ? tableKeyedAt(m_sides.tables, m_path) : nullptr;
        if (ours.isArray() && !table) {
            const auto [guess, isNew] = m_sides.guessedTables.try_emplace(m_path);
            if (isNew)
                guess->second = tableKeyedAlike(base, ours, theirs);
            table = guess->second ? &*guess->second : nullptr;
        }
        if (ours.isObject() || table) {
            const std::array sides{NamedChildren(base, table), NamedChildren(ours, table),
                                   NamedChildren(theirs, table)};
            if (std::ranges::all_of(sides, &NamedChildren::areDistinct)) {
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
        const std::vector<JsonValue> base =
            baseArray ? elementsOf(baseArray) : std::vector<JsonValue>(std::max(ours.size(), theirs.size()));
        if (ours.size() < base.size() || theirs.size() < base.size() ||
            (baseArray && (hasShifted(base, ours) || hasShifted(base, theirs))))
            return false;
        // An empty array takes one element a pass, which would then look like one of theirs.
        if (theirs.empty() && !ours.empty()) {
            splices.push_back({theirArray.range(), std::string(ourArray.source())});
            return true;
        }
        const auto appended = std::span(ours).subspan(base.size());
        // Numbers in a list are more often a position or a curve than a collection.
        const auto theirNew = std::span(theirs).subspan(base.size());
        if (!theirNew.empty() && std::ranges::any_of(appended, &JsonValue::isNumber) &&
            !std::ranges::equal(appended, theirNew, sameValue))
            return false;

        const std::size_t splicesBefore = splices.size();
        for (std::size_t index = 0; index < base.size(); ++index) {
            m_path.push_back(std::to_string(index));
            merge(base[index], ours[index], theirs[index]);
            m_path.pop_back();
        }
        if (splices.size() == splicesBefore)
            append(theirArray, appended, theirNew);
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

    /// The members that `side` has only given another key, and that `other` still has under the old one. What stands in
    /// the place of a member that has gone, with its value, is taken for that member.
    static std::map<std::string, std::string> renamesIn(const NamedChildren& base, const NamedChildren& side,
                                                        const NamedChildren& other)
    {
        std::map<std::string, std::string> renames;
        const std::size_t count = base.container().isObject() ? std::min(base.names().size(), side.names().size()) : 0;
        for (std::size_t index = 0; index < count; ++index) {
            const std::string& oldName = base.names()[index];
            const std::string& newName = side.names()[index];
            if (oldName != newName && !side.find(oldName) && !base.find(newName) && other.find(oldName) &&
                !other.find(newName) && sameValue(base.find(oldName), side.find(newName)))
                renames[oldName] = newName;
        }
        return renames;
    }

    void mergeByName(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs)
    {
        const std::size_t splicesBefore = splices.size();
        const std::map<std::string, std::string> ourRenames = renamesIn(base, ours, theirs);
        std::set<std::string> renamed;
        for (const auto& [oldName, newName] : ourRenames) {
            splices.push_back({theirs.find(oldName).keyRange(), jsonString(newName)});
            m_sides.renamedBases[m_path + newName] = base.find(oldName);
            renamed.insert({oldName, newName});
        }
        for (const auto& [oldName, newName] : renamesIn(base, theirs, ours))
            m_sides.theirRenames[m_path + oldName] = newName;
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
            else if ((m_sides.base && !base.find(name)) || (!sameValue(base.find(name), our) && weWin(our, {})))
                toAdd.insert(name);
            m_path.pop_back();
        }
        for (const std::string& name : theirs.names()) {
            m_path.push_back(name);
            const JsonValue their = theirs.find(name);
            const bool weLackIt = !ours.find(name) && !renamed.contains(name) && (base.find(name) || !m_sides.base);
            if (weLackIt && (sameValue(base.find(name), their) || weWin({}, their)))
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
        const bool fitsAsItIs = haveOwnLines && TextStyle(m_sides.ours, our).indentAt(ourLines->above.begin) ==
                                                    TextStyle(m_theirs, their).indentAt(theirLines->above.begin);
        const auto renamed = m_sides.renamedBases.find(m_path);
        const JsonValue old = renamed == m_sides.renamedBases.end() ? base.find(name) : renamed->second;
        merge(isOursAlone && fitsAsItIs ? their : old, our, their);

        const auto baseLines =
            base.find(name) ? linesOf(m_sides.base->text(), base.endBefore(name), base.find(name)) : std::nullopt;
        if (!haveOwnLines || (!baseLines && !isOursAlone))
            return;
        for (const auto comment : {&ChildLines::above, &ChildLines::after}) {
            const auto textOf = [&](const Document& document, const ChildLines& lines) {
                return std::string_view(document.text()).substr((lines.*comment).begin, (lines.*comment).size());
            };
            const std::string_view common = baseLines ? textOf(*m_sides.base, *baseLines) : std::string_view();
            if (textOf(m_theirs, *theirLines) == common && textOf(m_sides.ours, *ourLines) != common)
                splices.push_back({(*theirLines).*comment, std::string(textOf(m_sides.ours, *ourLines))});
        }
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
        std::unordered_map<std::string, JsonValue> anchorAfter;
        const std::string* shared = nullptr;
        for (const std::string& name : theirs.names()) {
            shared = ours.find(name) || base.find(name) ? &name : shared;
            anchorAfter[shared ? *shared : std::string()] = theirs.find(name);
        }
        std::vector<std::pair<JsonValue, std::vector<NewChild>>> runs{{anchorAfter[{}], {}}};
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

    /// Our order applies if they have kept the old one.
    void reorderChildren(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs)
    {
        const auto inOrderOf = [&](const NamedChildren& side) {
            std::vector<JsonValue> children;
            for (const std::string& name : side.names()) {
                if (base.find(name) && ours.find(name) && theirs.find(name))
                    children.push_back(theirs.find(name));
            }
            return children;
        };
        const std::vector<JsonValue> now = inOrderOf(theirs);
        if (const std::vector<JsonValue> wanted = inOrderOf(ours); now != wanted && now == inOrderOf(base))
            add(splicesToReorder(m_theirs, theirs.container(), now, wanted));
    }

    MergeSides& m_sides;
    const Document& m_theirs;
    JsonPath m_path;
};

MergeResult mergeInPasses(MergeSides sides, const DocumentPtr& theirs)
{
    MergeResult result{theirs};
    std::set<JsonPath> reported;
    while (true) {
        MergePass pass(sides, *result.document);
        pass.merge(sides.base ? sides.base->root() : JsonValue(), sides.ours.root(), result.document->root());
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

} // namespace

MergeResult mergeDocuments(const Document& base, const Document& ours, const DocumentPtr& theirs,
                           std::span<const TableSpec* const> tables, const std::set<JsonPath>& keepOurs)
{
    return mergeInPasses({&base, ours, tables, keepOurs}, theirs);
}

MergeResult mergeWithoutBase(const Document& ours, const DocumentPtr& theirs, std::span<const TableSpec* const> tables,
                             const std::set<JsonPath>& keepOurs)
{
    return mergeInPasses({nullptr, ours, tables, keepOurs}, theirs);
}

} // namespace assay
