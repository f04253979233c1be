#include "authoring/merge_matching.h"

#include <algorithm>
#include <unordered_set>

namespace assay {
namespace {

using Hashes = std::unordered_set<std::size_t>;

/// How one side's list differs from the base, position by position.
struct ListEdits {
    Hashes displaced;
    Hashes putInPlace;
    Hashes appended;

    ListEdits(std::span<const JsonValue> base, std::span<const JsonValue> side)
    {
        for (std::size_t index = 0; index < side.size(); ++index) {
            if (index >= base.size()) {
                appended.insert(hashValue(side[index]));
            } else if (!sameValue(base[index], side[index])) {
                displaced.insert(hashValue(base[index]));
                putInPlace.insert(hashValue(side[index]));
            }
        }
    }

    [[nodiscard]] bool goesWith(const ListEdits& other) const
    {
        const auto meet = [](const Hashes& some, const Hashes& others) {
            return std::ranges::any_of(some, [&](std::size_t hash) { return others.contains(hash); });
        };
        const bool hasShifted = meet(displaced, putInPlace) || meet(displaced, appended);
        // An element put in before one that was then edited looks just the same.
        const bool mayHaveShifted = !appended.empty() && !displaced.empty();
        return !hasShifted && !meet(appended, other.putInPlace) && !(mayHaveShifted && !other.displaced.empty());
    }
};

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
    std::map<std::string, std::string> renames;
    const std::size_t count = base.container().isObject() ? std::min(base.names().size(), side.names().size()) : 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::string& oldName = base.names()[index];
        const std::string& newName = side.names()[index];
        // That two plain values are both `true` or 1 says nothing.
        if (oldName != newName && !side.find(oldName) && !base.find(newName) && other.find(oldName) &&
            !other.find(newName) && base.find(oldName).hasChildren() &&
            isUnchanged(base.find(oldName), side.find(newName)))
            renames[oldName] = newName;
    }
    return renames;
}

std::set<std::string> rivalSuccessors(const NamedChildren& base, const NamedChildren& ours, const NamedChildren& theirs)
{
    // A place is known by the last child before it that all three have.
    const auto forEachUnshared = [&](const NamedChildren& side, const auto& visit) {
        std::string_view place;
        for (const std::string& name : side.names()) {
            const bool isInBase{base.find(name)};
            const int holders = (ours.find(name) ? 1 : 0) + (theirs.find(name) ? 1 : 0);
            if (isInBase && holders == 2)
                place = name;
            else if (holders == (isInBase ? 0 : 1))
                visit(name, place);
        }
    };
    std::set<std::string_view> vacated;
    forEachUnshared(base, [&](const std::string&, std::string_view place) { vacated.insert(place); });
    std::set<std::string> rivals;
    const auto noteRival = [&](const std::string& name, std::string_view place) {
        if (vacated.contains(place))
            rivals.insert(name);
    };
    if (!vacated.empty()) {
        forEachUnshared(ours, noteRival);
        forEachUnshared(theirs, noteRival);
    }
    return rivals;
}

} // namespace assay
