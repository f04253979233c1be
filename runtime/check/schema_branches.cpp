#include "check/schema_branches.h"

#include "base/spelling.h"
#include "check/schema_view.h"
#include "json/path.h"

#include <algorithm>

namespace assay {
namespace {

struct Candidate {
    const Schema* schema;
    SchemaView view;
};
using Candidates = std::vector<Candidate>;

bool isAmong(std::span<const JsonValue> choices, JsonValue value)
{
    return std::ranges::any_of(choices, [&](JsonValue choice) { return sameValue(choice, value); });
}

/// The values that the candidates list for one place.
struct ListedValues {
    std::vector<JsonValue> values;
    std::size_t listCount = 0;
    bool listsDiffer = false;
};

ListedValues listedAt(const Candidates& candidates, const JsonPath& path)
{
    ListedValues listed;
    for (const Candidate& candidate : candidates) {
        const std::span<const JsonValue> choices = candidate.view.descend(path).choices();
        const std::size_t countBefore = listed.values.size();
        for (const JsonValue choice : choices) {
            if (!isAmong(std::span(listed.values).first(countBefore), choice))
                listed.values.push_back(choice);
        }
        if (!choices.empty() && listed.listCount++ > 0)
            listed.listsDiffer |= listed.values.size() != countBefore || choices.size() != countBefore;
    }
    return listed;
}

/// The children that could say which branch is meant, with the step to each: plain fields, or a list's first element.
std::vector<std::pair<std::string, JsonValue>> possibleTags(JsonValue value)
{
    std::vector<std::pair<std::string, JsonValue>> tags;
    for (const JsonValue child : value.children()) {
        if (!child.isContainer())
            tags.emplace_back(value.isObject() ? child.key() : "0", child);
        if (value.isArray())
            break;
    }
    return tags;
}

/// Keeps the candidates that list the tag's value, where the candidates differ in that.
void narrowByTag(Candidates& candidates, const std::string& step, JsonValue tag)
{
    const auto listsIt = [&](const Candidate& one) { return isAmong(one.view.child(step).choices(), tag); };
    const auto isConstant = [&](const Candidate& one) { return one.view.child(step).choices().size() == 1; };
    if (std::ranges::any_of(candidates, listsIt) &&
        (listedAt(candidates, {step}).listsDiffer || std::ranges::any_of(candidates, isConstant)))
        std::erase_if(candidates, std::not_fn(listsIt));
}

bool looksMisspelt(JsonValue value, std::span<const JsonValue> choices)
{
    std::vector<std::string> names;
    for (const JsonValue choice : choices) {
        if (choice.isString())
            names.push_back(choice.string());
    }
    return value.isString() && !didYouMean(value.string(), names).empty();
}

std::ptrdiff_t knownFieldCount(const SchemaView& view, JsonValue value)
{
    const std::vector<std::string> names = view.fieldNames();
    return std::ranges::count_if(names, [&](const std::string& name) { return bool(value.member(name)); });
}

} // namespace

MeantBranch findMeantBranch(std::span<const Schema* const> branches, JsonValue value,
                            const std::function<std::ptrdiff_t(const Schema&)>& countFaults)
{
    Candidates candidates;
    TypeSet offered;
    for (const Schema* branch : branches) {
        const SchemaView view(branch);
        offered = offered | view.types();
        if (view.types().admits(value))
            candidates.push_back({branch, view});
    }
    if (candidates.empty())
        return {.types = offered};

    const ListedValues own = listedAt(candidates, {});
    if (!isAmong(own.values, value) && (own.listCount == candidates.size() || looksMisspelt(value, own.values)))
        return {.tag = value, .choices = own.values};
    std::erase_if(candidates, [&](const Candidate& one) {
        return !one.view.choices().empty() && !isAmong(one.view.choices(), value);
    });

    const auto tags = possibleTags(value);
    for (const auto& [step, tag] : tags)
        narrowByTag(candidates, step, tag);
    for (const auto& [step, tag] : tags) {
        const ListedValues listed = listedAt(candidates, {step});
        if (listed.listsDiffer && listed.listCount == candidates.size() && !isAmong(listed.values, tag))
            return {.tag = tag, .choices = listed.values};
    }
    const auto misfit = [&](const Candidate& one) {
        return countFaults(*one.schema) - knownFieldCount(one.view, value);
    };
    return {.branch = std::ranges::min_element(candidates, {}, misfit)->schema};
}

} // namespace assay
