#include "check/schema_checker.h"

#include "base/spelling.h"
#include "base/text.h"
#include "check/schema_branches.h"
#include "check/schema_effort.h"
#include "check/schema_evaluated.h"
#include "check/schema_messages.h"
#include "check/schema_view.h"

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace assay {
namespace {

bool isMultipleOf(double number, double step)
{
    // 0.3 is meant as a multiple of 0.1, though neither is exact in binary.
    const double ratio = number / step;
    constexpr double roundingError = 4 * std::numeric_limits<double>::epsilon();
    return std::isfinite(ratio) ? std::abs(ratio - std::round(ratio)) <= std::abs(ratio) * roundingError
                                : std::fmod(number, step) == 0;
}

/// The common cases of `TypeSet::admits`, without a call.
bool admitsKind(TypeSet types, JsonKind kind)
{
    static_assert(static_cast<int>(JsonKind::Float) == static_cast<int>(SchemaType::Number) &&
                  static_cast<int>(JsonKind::Object) == static_cast<int>(SchemaType::Object));
    return types.has(static_cast<SchemaType>(kind));
}

/// Most unique lists are a few tags, which are quicker to compare than to hash.
bool hasFewPlainStringsThatDiffer(JsonValue array)
{
    constexpr NodeIndex mostCompared = 8;
    if (array.node().subtreeSize > mostCompared)
        return false;
    for (JsonChildren one = array.children(); one != std::default_sentinel;) {
        const JsonValue value = *one;
        if (!value.isString() || value.node().hasEscapes ||
            std::ranges::count(++one, value.source(), &JsonValue::source) > 0)
            return false;
    }
    return true;
}

/// Alternatives inside alternatives ask about the same value again and again, which for a recursive schema would take
/// time exponential in the depth of the data.
struct KnownVerdicts {
    SchemaEffort& effort;
    int depth = 0; ///< How many alternatives are being tried, one inside the other.
    std::map<std::pair<const Schema*, const Node*>, bool> fits;
};

class SchemaChecker {
public:
    enum class Goal : std::uint8_t {
        Findings,
        Verdict,    ///< Stops at the first fault.
        FaultCount, ///< Of the value itself, where a faulty child counts once, or twice if its type is wrong.
    };

    SchemaChecker(Goal goal, KnownVerdicts& known) : m_goal(goal), m_known(known) {}
    SchemaChecker(Findings& out, std::optional<ByteRange> only, KnownVerdicts& known)
        : m_goal(Goal::Findings), m_known(known), m_out(&out), m_only(only)
    {
    }

    bool fits(const Schema& schema, JsonValue value)
    {
        // Most schemas never nest this deep, and are spared the cost of remembering.
        constexpr int shallowDepth = 4;
        if (m_known.depth <= shallowDepth || !value.hasChildren())
            return countFaults(Goal::Verdict, schema, value) == 0;
        const std::pair question(&schema, &value.node());
        if (const auto known = m_known.fits.find(question); known != m_known.fits.end())
            return known->second;
        const bool verdict = countFaults(Goal::Verdict, schema, value) == 0;
        return m_known.fits[question] = verdict;
    }

    void check(const Schema& schema, JsonValue value)
    {
        if (value.kind() == JsonKind::Invalid || (m_faultCount > 0 && m_goal == Goal::Verdict))
            return;
        m_known.effort.noteCheck();
        if (schema.isNever)
            return fail(value, [] { return "no value is allowed here"; });
        if (!admitsKind(schema.types, value.kind()) && !schema.types.admits(value))
            return fail(value, [&] { return wrongType(schema.types, value); });
        if (!schema.choices.empty())
            checkChoices(schema, value);

        switch (value.kind()) {
        case JsonKind::Integer:
        case JsonKind::Float: checkNumber(schema, value); break;
        case JsonKind::String: checkString(schema, value); break;
        case JsonKind::Array: checkArray(schema, value); break;
        case JsonKind::Object: checkObject(schema, value); break;
        default: break;
        }
        if (!schema.allOf.empty() || schema.judgesWhole)
            checkFurtherSchemas(schema, value);
    }

private:
    // `check` runs for every value, so what most values do not need is kept out of line.
    [[gnu::noinline]] void checkChoices(const Schema& schema, JsonValue value)
    {
        for (const std::vector<JsonValue>& choices : schema.choices) {
            if (std::ranges::none_of(choices, [&](JsonValue choice) { return sameValue(choice, value); }))
                fail(value, [&] { return notAChoice(choices, value); });
        }
    }

    [[gnu::noinline]] void checkFurtherSchemas(const Schema& schema, JsonValue value)
    {
        for (const Schema* part : schema.allOf)
            m_known.effort.meter(value, [&] { check(*part, value); });
        if (schema.judgesWhole && (m_faultCount == 0 || m_goal != Goal::Verdict))
            m_known.effort.meter(value, [&] { checkAsAWhole(value, [&] { checkWhole(schema, value); }); });
    }

    std::ptrdiff_t countFaults(Goal goal, const Schema& schema, JsonValue value)
    {
        SchemaChecker checker(goal, m_known);
        checker.check(schema, value);
        return checker.m_faultCount;
    }

    void checkChild(const Schema& schema, JsonValue child)
    {
        if (m_goal != Goal::FaultCount)
            check(schema, child);
        else if (!fits(schema, child))
            m_faultCount += SchemaView(&schema).types().admits(child) ? 1 : 2;
    }

    template <typename Message>
    void fail(JsonValue subject, const Message& message)
    {
        failAt(subject.mark(), subject, message);
    }

    template <typename Message>
    [[gnu::cold, gnu::noinline]] void failAt(ByteRange at, JsonValue subject, const Message& message)
    {
        ++m_faultCount;
        if (!m_out)
            return;
        m_known.effort.noteFinding();
        m_out->push_back({.at = at, .subject = m_whole.value_or(subject.memberRange()), .message = message()});
    }

    /// For keywords under which an edit to one part of `value` can change what is found in another.
    template <typename Check>
    void checkAsAWhole(JsonValue value, const Check& run)
    {
        const auto outer = std::exchange(m_whole, m_whole.value_or(value.memberRange()));
        run();
        m_whole = outer;
    }

    [[nodiscard]] bool isWanted(JsonValue child) const
    {
        return !m_only || m_whole || child.memberRange().overlaps(*m_only);
    }

    void checkNumber(const Schema& schema, JsonValue value)
    {
        if (schema.bounds.empty() && !schema.multipleOf)
            return;
        const double number = value.number();
        for (const NumberBound& bound : schema.bounds) {
            if (!bound.holds(number))
                fail(value, [&] { return fmt::format("expected {}, found {}", bound.description(), value.source()); });
        }
        if (schema.multipleOf && !isMultipleOf(number, *schema.multipleOf))
            fail(value, [&] { return fmt::format("{} is not a multiple of {}", value.source(), *schema.multipleOf); });
    }

    void checkString(const Schema& schema, JsonValue value)
    {
        const std::string_view text = value.string(m_scratch);
        // A character takes one to four bytes, which settles most lengths without a count.
        const bool isSurelyRight = schema.length.holds(text.size()) && schema.length.holds((text.size() + 3) / 4);
        if (!isSurelyRight && !schema.length.holds(characterCount(text)))
            fail(value, [&] { return wrongCount(schema.length, characterCount(text), "character"); });
        if (!schema.pattern)
            return;
        const auto found = schema.pattern->isFoundIn(text);
        if (!found)
            m_known.effort.noteRunawayPattern(value);
        if (!found.value_or(false))
            fail(value, [&] { return patternMismatch(*schema.pattern, text, found.has_value()); });
    }

    [[gnu::noinline]] void checkArray(const Schema& schema, JsonValue array)
    {
        if (schema.itemCount != CountRange() && !schema.itemCount.holds(array.childCount()))
            fail(array, [&] { return wrongCount(schema.itemCount, array.childCount(), "element"); });
        if (schema.uniqueItems)
            checkUnique(array);
        if (!schema.prefixItems.empty())
            checkAsAWhole(array, [&] { checkElements(schema, array); });
        else if (schema.items)
            checkElements(schema, array);
    }

    void checkElements(const Schema& schema, JsonValue array)
    {
        std::size_t index = 0;
        for (const JsonValue element : array.children()) {
            const Schema* rule = index < schema.prefixItems.size() ? schema.prefixItems[index] : schema.items;
            ++index;
            if (rule && isWanted(element))
                checkChild(*rule, element);
        }
    }

    [[gnu::noinline]] void checkUnique(JsonValue array)
    {
        if (hasFewPlainStringsThatDiffer(array))
            return;
        using Hashed = std::pair<std::size_t, JsonValue>;
        boost::container::small_vector<Hashed, 16> elements;
        for (const JsonValue element : array.children())
            elements.emplace_back(hashValue(element), element);
        std::ranges::sort(elements, {},
                          [](const Hashed& one) { return std::pair(one.first, one.second.range().begin); });
        for (auto later = elements.begin(); later != elements.end(); ++later) {
            for (auto earlier = later; earlier != elements.begin() && (--earlier)->first == later->first;) {
                if (sameValue(earlier->second, later->second)) {
                    failAt(later->second.mark(), array, [&] { return repeatedElement(later->second); });
                    break;
                }
            }
        }
    }

    [[gnu::noinline]] void checkObject(const Schema& schema, JsonValue object)
    {
        std::size_t count = 0;
        std::size_t requiredCount = 0;
        std::size_t expectedNext = 0;
        std::vector<JsonValue> unknown;
        std::string scratch;
        const bool isClosed = schema.additionalProperties && schema.additionalProperties->isNever;
        for (const JsonValue member : object.children()) {
            ++count;
            const std::string_view key = member.key(scratch);
            const Schema::Property* property = findProperty(schema, key, expectedNext);
            requiredCount += property && property->isRequired ? 1 : 0;
            const bool isDescribed = checkDescribedMember(schema, property ? property->schema : nullptr, key, member);
            if (!isDescribed && isClosed)
                unknown.push_back(member);
            else if (!isDescribed && schema.additionalProperties && isWanted(member))
                checkChild(*schema.additionalProperties, member);
            if (schema.propertyNames && isWanted(member))
                checkKey(*schema.propertyNames, member);
        }
        if (!schema.propertyCount.holds(count))
            fail(object, [&] { return wrongCount(schema.propertyCount, count, "field"); });
        const std::size_t wrongFieldCount = unknown.size() + schema.requiredCount - requiredCount;
        if (wrongFieldCount > 0 && m_out)
            reportWrongFields(schema, object, unknown);
        else
            m_faultCount += static_cast<std::ptrdiff_t>(wrongFieldCount);
    }

    /// Rows mostly list their fields in the schema's order, so the one after the last is tried first.
    static const Schema::Property* findProperty(const Schema& schema, std::string_view key, std::size_t& expectedNext)
    {
        if (expectedNext < schema.properties.size() && schema.properties[expectedNext].name == key)
            return &schema.properties[expectedNext++];
        const Schema::Property* property = schema.properties.empty() ? nullptr : schema.findProperty(key);
        if (property)
            expectedNext = static_cast<std::size_t>(property - schema.properties.data()) + 1;
        return property;
    }

    /// Returns whether `properties` or `patternProperties` speaks of the member.
    bool checkDescribedMember(const Schema& schema, const Schema* named, std::string_view key, JsonValue member)
    {
        bool isDescribed = named != nullptr;
        if (named && isWanted(member))
            checkChild(*named, member);
        for (const Schema::PatternProperty& rule : schema.patternProperties) {
            const auto found = rule.pattern.isFoundIn(key);
            if (!found)
                m_known.effort.noteRunawayPattern(member);
            isDescribed = isDescribed || found.value_or(true);
            if (!isWanted(member))
                continue;
            if (!found)
                failAt(member.keyRange(), member, [&] { return patternMismatch(rule.pattern, key, false); });
            else if (*found)
                m_known.effort.meter(member, [&] { checkChild(*rule.schema, member); });
        }
        return isDescribed;
    }

    [[gnu::noinline]] void checkKey(const Schema& schema, JsonValue member)
    {
        Node key{};
        checkAsAWhole(member, [&] { check(schema, member.keyAsValue(key)); });
    }

    /// A misspelt field is one mistake, so the field that it was meant to be is not also reported as missing.
    [[gnu::noinline]] void reportWrongFields(const Schema& schema, JsonValue object, std::span<const JsonValue> unknown)
    {
        std::set<std::string, std::less<>> accountedFor;
        for (const JsonValue member : object.children())
            accountedFor.insert(member.key());
        std::vector<std::string_view> absent;
        for (const Schema::Property& property : schema.properties) {
            if (!accountedFor.contains(property.name))
                absent.push_back(property.name);
        }

        const Speller speller(absent);
        for (const JsonValue member : unknown) {
            const std::string key = member.key();
            failAt(member.keyRange(), object, [&] { return "unknown field " + quote(key) + didYouMean(key, speller); });
            if (const auto meant = speller.closest(key))
                accountedFor.emplace(*meant);
        }
        for (const Schema::Property& property : schema.properties) {
            if (property.isRequired && !accountedFor.contains(property.name)) {
                fail(object, [&] { return missingField(schema, object, property.name); });
                m_out->back().missingField = property.name;
            }
        }
    }

    void checkWhole(const Schema& schema, JsonValue value)
    {
        ++m_known.depth;
        checkAlternatives(schema, value);
        if (schema.contains && value.isArray())
            checkContained(schema, value);
        for (const Schema::Dependency& dependency : schema.dependencies) {
            if (value.member(dependency.field))
                checkDependency(dependency, value);
        }
        if (const Schema* rule = schema.forUnevaluatedIn(value))
            checkUnevaluated(schema, *rule, value);
        --m_known.depth;
    }

    void checkContained(const Schema& schema, JsonValue array)
    {
        std::size_t count = 0;
        for (const JsonValue element : array.children())
            count += fits(*schema.contains, element) ? 1 : 0;
        if (!schema.containedCount.holds(count))
            fail(array, [&] { return wrongContainedCount(schema, count); });
    }

    void checkDependency(const Schema::Dependency& dependency, JsonValue object)
    {
        for (const std::string& name : dependency.required) {
            if (object.member(name))
                continue;
            fail(object, [&] { return missingDependent(name, dependency.field); });
            if (m_out)
                m_out->back().missingField = name;
        }
        if (dependency.schema)
            check(*dependency.schema, object);
    }

    void checkUnevaluated(const Schema& schema, const Schema& rule, JsonValue container)
    {
        const FitsSchema fitsPart = [this](const Schema& part, JsonValue value) { return fits(part, value); };
        for (const JsonValue child : unevaluatedChildren(schema, container, fitsPart)) {
            if (rule.isNever && container.isObject())
                failAt(child.keyRange(), container, [&] { return unevaluatedField(schema, container, child.key()); });
            else
                checkChild(rule, child);
        }
    }

    void checkAlternatives(const Schema& schema, JsonValue value)
    {
        const auto fitsBranch = [&](const Schema* branch) { return fits(*branch, value); };
        if (!schema.anyOf.empty() && std::ranges::none_of(schema.anyOf, fitsBranch))
            reportMeantBranch(schema.anyOf, value);
        if (!schema.oneOf.empty()) {
            const auto fitting = std::ranges::count_if(schema.oneOf, fitsBranch);
            if (fitting == 0)
                reportMeantBranch(schema.oneOf, value);
            else if (fitting > 1)
                fail(value, [&] {
                    return fmt::format("{} fits {} alternatives, and may fit only one", describe(value), fitting);
                });
        }
        if (schema.forbidden && fitsBranch(schema.forbidden))
            fail(value, [&] { return describe(value) + " is not allowed here"; });
        if (schema.condition) {
            if (const Schema* consequence = fitsBranch(schema.condition) ? schema.whenTrue : schema.whenFalse)
                check(*consequence, value);
        }
    }

    void reportMeantBranch(std::span<const Schema* const> branches, JsonValue value)
    {
        if (m_goal != Goal::Findings) {
            ++m_faultCount;
            return;
        }
        const MeantBranch meant = findMeantBranch(
            branches, value, [&](const Schema& branch) { return countFaults(Goal::FaultCount, branch, value); });
        if (meant.branch)
            check(*meant.branch, value);
        else if (meant.tag)
            fail(meant.tag, [&] { return notAChoice(meant.choices, meant.tag); });
        else
            fail(value, [&] { return wrongType(meant.types, value); });
    }

    Goal m_goal;
    KnownVerdicts& m_known;
    Findings* m_out = nullptr;
    std::optional<ByteRange> m_only;
    std::optional<ByteRange> m_whole;
    std::string m_scratch;
    std::ptrdiff_t m_faultCount = 0;
};

} // namespace

void checkAgainstSchema(const Schema& schema, JsonValue value, std::optional<ByteRange> only, Findings& out,
                        SchemaEffort* shared)
{
    SchemaEffort own;
    KnownVerdicts known{shared ? *shared : own};
    const std::size_t countBefore = out.size();
    try {
        SchemaChecker(out, only, known).check(schema, value);
    } catch (const SchemaEffort::Spent& spent) {
        out.resize(countBefore);
        out.push_back(
            {.code = Code::Limit,
             .at = spent.value.mark(),
             .subject = value.memberRange(),
             .message = fmt::format("neither this value nor those near it can be checked: {}", spent.reason)});
    }
}

bool satisfies(const Schema& schema, JsonValue value)
try {
    SchemaEffort effort;
    KnownVerdicts known{effort};
    return SchemaChecker(SchemaChecker::Goal::Verdict, known).fits(schema, value);
} catch (const SchemaEffort::Spent&) {
    return false;
}

} // namespace assay
