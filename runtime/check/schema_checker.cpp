#include "check/schema_checker.h"

#include "base/spelling.h"
#include "base/text.h"
#include "check/schema_messages.h"
#include "check/schema_view.h"

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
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

class SchemaChecker {
public:
    /// Without `out` it only finds the verdict, and stops at the first failure.
    SchemaChecker(Findings* out, std::optional<ByteRange> only) : m_out(out), m_only(only) {}

    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

    void check(const Schema& schema, JsonValue value)
    {
        if (value.kind() == JsonKind::Invalid || (m_hasFailed && !m_out))
            return;
        if (schema.isNever)
            return fail(value, [] { return "no value is allowed here"; });
        if (!schema.types.admits(value))
            return fail(value, [&] { return wrongType(schema.types, value); });
        for (const std::vector<JsonValue>& choices : schema.choices) {
            if (std::ranges::none_of(choices, [&](JsonValue choice) { return sameValue(choice, value); }))
                fail(value, [&] { return notAChoice(choices, value); });
        }

        switch (value.kind()) {
        case JsonKind::Integer:
        case JsonKind::Float: checkNumber(schema, value); break;
        case JsonKind::String: checkString(schema, value); break;
        case JsonKind::Array: checkArray(schema, value); break;
        case JsonKind::Object: checkObject(schema, value); break;
        default: break;
        }
        for (const Schema* part : schema.allOf)
            check(*part, value);
        if (!schema.anyOf.empty() || !schema.oneOf.empty() || schema.forbidden || schema.condition)
            checkAsAWhole(value, [&] { checkAlternatives(schema, value); });
    }

private:
    template <typename Message>
    void fail(JsonValue subject, const Message& message)
    {
        failAt(subject.mark(), subject, message);
    }

    template <typename Message>
    [[gnu::cold]] void failAt(ByteRange at, JsonValue subject, const Message& message)
    {
        m_hasFailed = true;
        if (m_out)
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
        if (schema.length != CountRange() && !schema.length.holds(characterCount(text)))
            fail(value, [&] { return wrongCount(schema.length, characterCount(text), "character"); });
        if (!schema.pattern)
            return;
        if (const auto found = schema.pattern->isFoundIn(text); !found.value_or(false))
            fail(value, [&] { return patternMismatch(*schema.pattern, text, found.has_value()); });
    }

    void checkArray(const Schema& schema, JsonValue array)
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
                check(*rule, element);
        }
    }

    void checkUnique(JsonValue array)
    {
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

    void checkObject(const Schema& schema, JsonValue object)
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
                check(*schema.additionalProperties, member);
            if (schema.propertyNames && isWanted(member))
                checkKey(*schema.propertyNames, member);
        }
        if (!schema.propertyCount.holds(count))
            fail(object, [&] { return wrongCount(schema.propertyCount, count, "field"); });
        if (!unknown.empty() || requiredCount < schema.requiredCount)
            reportWrongFields(schema, object, unknown);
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
            check(*named, member);
        for (const Schema::PatternProperty& rule : schema.patternProperties) {
            const auto found = rule.pattern.isFoundIn(key);
            isDescribed = isDescribed || found.value_or(true);
            if (!isWanted(member))
                continue;
            if (!found)
                failAt(member.keyRange(), member, [&] { return patternMismatch(rule.pattern, key, false); });
            else if (*found)
                check(*rule.schema, member);
        }
        return isDescribed;
    }

    void checkKey(const Schema& schema, JsonValue member)
    {
        Node key{};
        checkAsAWhole(member, [&] { check(schema, member.keyAsValue(key)); });
    }

    /// A misspelt field is one mistake, so the field that it was meant to be is not also reported as missing.
    void reportWrongFields(const Schema& schema, JsonValue object, std::span<const JsonValue> unknown)
    {
        m_hasFailed = true;
        if (!m_out)
            return;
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

    void checkAlternatives(const Schema& schema, JsonValue value)
    {
        const auto fits = [&](const Schema* branch) { return satisfies(*branch, value); };
        if (!schema.anyOf.empty() && std::ranges::none_of(schema.anyOf, fits))
            reportNearestBranch(schema.anyOf, value);
        if (!schema.oneOf.empty()) {
            const auto fitting = std::ranges::count_if(schema.oneOf, fits);
            if (fitting == 0)
                reportNearestBranch(schema.oneOf, value);
            else if (fitting > 1)
                fail(value, [&] {
                    return fmt::format("{} fits {} alternatives, and may fit only one", describe(value), fitting);
                });
        }
        if (schema.forbidden && fits(schema.forbidden))
            fail(value, [&] { return describe(value) + " is not allowed here"; });
        if (schema.condition) {
            if (const Schema* consequence = fits(schema.condition) ? schema.whenTrue : schema.whenFalse)
                check(*consequence, value);
        }
    }

    /// Reports the branch of the right type with the fewest findings, as the one that the writer most likely meant.
    void reportNearestBranch(std::span<const Schema* const> branches, JsonValue value)
    {
        m_hasFailed = true;
        if (!m_out)
            return;
        std::optional<Findings> nearest;
        TypeSet offered;
        for (const Schema* branch : branches) {
            const TypeSet types = SchemaView(branch).types();
            offered = offered | types;
            if (!types.admits(value))
                continue;
            Findings findings;
            SchemaChecker(&findings, std::nullopt).check(*branch, value);
            if (!nearest || findings.size() < nearest->size())
                nearest = std::move(findings);
        }
        if (!nearest)
            return fail(value, [&] { return wrongType(offered, value); });
        for (Finding& finding : *nearest) {
            finding.subject = *m_whole;
            m_out->push_back(std::move(finding));
        }
    }

    Findings* m_out;
    std::optional<ByteRange> m_only;
    std::optional<ByteRange> m_whole;
    std::string m_scratch;
    bool m_hasFailed = false;
};

} // namespace

void checkAgainstSchema(const Schema& schema, JsonValue value, std::optional<ByteRange> only, Findings& out)
{
    SchemaChecker(&out, only).check(schema, value);
}

bool satisfies(const Schema& schema, JsonValue value)
{
    SchemaChecker checker(nullptr, std::nullopt);
    checker.check(schema, value);
    return !checker.hasFailed();
}

} // namespace assay
