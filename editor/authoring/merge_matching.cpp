#include "authoring/merge_matching.h"

#include "base/hasher.h"

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace assay {
namespace {

using Hashes = std::unordered_set<std::size_t>;

/// How many children of two containers are the same, under the same key or at the same position.
std::size_t sharedChildren(JsonValue one, JsonValue other)
{
    if (one.kind() != other.kind())
        return 0;
    std::unordered_map<std::string, JsonValue> others;
    for (std::size_t position = 0; const JsonValue child : other.children())
        others[child.hasKey() ? child.key() : std::to_string(position++)] = child;
    std::size_t count = 0;
    for (std::size_t position = 0; const JsonValue child : one.children())
        count += sameValue(child, others[child.hasKey() ? child.key() : std::to_string(position++)]);
    return count;
}

/// How one side's list differs from the base, position by position.
class ListEdits {
public:
    ListEdits(std::span<const JsonValue> base, std::span<const JsonValue> side) : m_base(base), m_side(side)
    {
        for (std::size_t index = 0; index < side.size(); ++index) {
            if (index < base.size() && sameValue(base[index], side[index]))
                continue;
            m_touched.push_back(index);
            (index < base.size() ? m_putInPlace : m_appended).insert(hashValue(side[index]));
            if (index < base.size())
                m_displaced.insert(hashValue(base[index]));
        }
    }

    [[nodiscard]] bool goesWith(const ListEdits& other) const
    {
        const auto meet = [](const Hashes& some, const Hashes& others) {
            return std::ranges::any_of(some, [&](std::size_t hash) { return others.contains(hash); });
        };
        // In a colour or a position, one number often takes another's old value.
        const bool isTuple = m_appended.empty() && std::ranges::all_of(m_side, &JsonValue::isNumber);
        if ((!isTuple && meet(m_displaced, m_putInPlace)) || meet(m_displaced, m_appended) ||
            meet(m_appended, other.m_putInPlace))
            return false;
        std::vector<std::size_t> both;
        std::ranges::set_intersection(m_touched, other.m_touched, std::back_inserter(both));
        constexpr std::size_t mostComparisons = 1'000'000;
        return both.size() * m_touched.size() <= mostComparisons &&
               std::ranges::all_of(both, std::bind_front(&ListEdits::hasStayed, this));
    }

private:
    /// An element that was edited may also have moved, unless none of the other new ones is as like its old self.
    [[nodiscard]] bool hasStayed(std::size_t index) const
    {
        if (index >= m_base.size() || !m_base[index].isContainer())
            return true;
        const std::size_t own = sharedChildren(m_base[index], m_side[index]);
        return std::ranges::all_of(m_touched, [&](std::size_t rival) {
            return rival == index || sharedChildren(m_base[index], m_side[rival]) < own;
        });
    }

    std::span<const JsonValue> m_base;
    std::span<const JsonValue> m_side;
    std::vector<std::size_t> m_touched;
    Hashes m_displaced;
    Hashes m_putInPlace;
    Hashes m_appended;
};

/// Children by a hash of all but their names. One that is a plain value, or a bare id, has too little to be known by.
using ByContents = std::multimap<std::size_t, std::string>;

std::optional<std::size_t> contentsHash(const NamedChildren& children, const std::string& name)
{
    const JsonValue value = children.find(name);
    const JsonValue id = children.idFieldOf(value);
    std::optional<std::size_t> hash;
    for (std::size_t position = 0; const JsonValue field : value.children()) {
        if (field != id)
            hash = hash.value_or(0) + hashOf(field.key(), value.isArray() ? position++ : 0, hashValue(field));
    }
    return hash;
}

template <typename Predicate>
ByContents byContents(const NamedChildren& children, const Predicate& isWanted)
{
    ByContents found;
    for (const std::string& name : children.names()) {
        if (const auto hash = isWanted(name) ? contentsHash(children, name) : std::nullopt)
            found.emplace(*hash, name);
    }
    return found;
}

bool isAlone(const ByContents& children, std::size_t hash)
{
    const auto next = std::next(children.lower_bound(hash));
    return next == children.end() || next->first != hash;
}

/// Names by their place, which is known by the last child before it that all three versions have.
using ByPlace = std::multimap<std::string_view, std::string>;

} // namespace

bool isUnchanged(JsonValue before, JsonValue after)
{
    const auto hidesMembers = [](JsonValue value) {
        const auto inside = std::span(&value.node(), value.node().subtreeSize).subspan(1);
        return std::ranges::any_of(inside, [](const Node& node) { return node.isShadowed; });
    };
    return before && after && sameValue(before, after) &&
           (before.source() == after.source() || (!hidesMembers(before) && !hidesMembers(after)));
}

bool canMatchByPosition(std::span<const JsonValue> base, std::span<const JsonValue> ours,
                        std::span<const JsonValue> theirs)
{
    if (ours.size() < base.size() || theirs.size() < base.size())
        return false;
    // Numbers in a list are more often a position or a curve than a collection.
    const auto ourNew = ours.subspan(base.size());
    const auto theirNew = theirs.subspan(base.size());
    if (!theirNew.empty() && std::ranges::any_of(ourNew, &JsonValue::isNumber) &&
        !std::ranges::equal(ourNew, theirNew, sameValue))
        return false;
    const ListEdits our(base, ours);
    const ListEdits their(base, theirs);
    return our.goesWith(their) && their.goesWith(our);
}

std::map<std::string, std::string> renamesIn(const NamedChildren& base, const NamedChildren& side,
                                             const NamedChildren& other)
{
    const ByContents gone = byContents(base, [&](const std::string& name) { return !side.find(name); });
    const ByContents come =
        byContents(side, [&](const std::string& name) { return !gone.empty() && !base.find(name); });
    std::map<std::string, std::string> renames;
    for (const auto& [hash, newName] : come) {
        const auto old = gone.find(hash);
        if (old != gone.end() && isAlone(gone, hash) && isAlone(come, hash) && other.find(old->second) &&
            !other.find(newName))
            renames[old->second] = newName;
    }
    return renames;
}

std::map<std::string, std::string> rivalSuccessors(const NamedChildren& base, const NamedChildren& ours,
                                                   const NamedChildren& theirs)
{
    const auto isGone = [&](const std::string& name) { return !ours.find(name) && !theirs.find(name); };
    const auto isNewInOne = [&](const std::string& name) {
        return !base.find(name) && !(ours.find(name) && theirs.find(name));
    };
    const auto byPlace = [&](const NamedChildren& side, const auto& isWanted) {
        ByPlace found;
        std::string_view place;
        for (const std::string& name : side.names()) {
            if (base.find(name) && ours.find(name) && theirs.find(name))
                place = name;
            else if (isWanted(name))
                found.emplace(place, name);
        }
        return found;
    };
    std::map<std::string, std::string> rivals;
    const ByPlace vacated = byPlace(base, isGone);
    if (vacated.empty())
        return rivals;
    const ByContents goneContents = byContents(base, isGone);
    for (const auto& [side, other] : {std::pair(&ours, &theirs), {&theirs, &ours}}) {
        for (const auto& [hash, name] : byContents(*side, isNewInOne)) {
            if (const auto old = goneContents.find(hash); old != goneContents.end())
                rivals[name] = old->second;
        }
        const ByPlace othersNew = byPlace(*other, isNewInOne);
        for (const auto& [place, name] : byPlace(*side, isNewInOne)) {
            const auto old = vacated.lower_bound(place);
            if (old == vacated.end() || old->first != place)
                continue;
            const JsonValue before = base.find(old->second);
            const JsonValue now = side->find(name);
            if (before.isContainer() ? 2 * sharedChildren(before, now) >= before.childCount()
                                     : sameValue(before, now) || othersNew.contains(place))
                rivals.emplace(name, old->second);
        }
    }
    return rivals;
}

} // namespace assay
