#include "check/schema_evaluated.h"

#include <algorithm>

namespace assay {
namespace {

class UnevaluatedFinder {
public:
    UnevaluatedFinder(JsonValue container, const FitsSchema& fits) : m_container(container), m_fits(fits)
    {
        for (const JsonValue child : container.children())
            m_left.emplace_back(m_left.size(), child);
    }

    std::vector<JsonValue> find(const Schema& schema) &&
    {
        strikeOut(schema);
        std::vector<JsonValue> children;
        std::ranges::transform(m_left, std::back_inserter(children), &Child::second);
        return children;
    }

private:
    using Child = std::pair<std::size_t, JsonValue>;

    [[nodiscard]] bool speaksOf(const Schema& schema, const Child& child) const
    {
        if (m_container.isArray()) {
            return schema.items || child.first < schema.prefixItems.size() ||
                   (schema.contains && m_fits(*schema.contains, child.second));
        }
        const std::string key = child.second.key();
        const Schema::Property* property = schema.findProperty(key);
        return schema.additionalProperties || (property && property->schema) ||
               std::ranges::any_of(schema.patternProperties, [&](const Schema::PatternProperty& rule) {
                   return rule.pattern.isFoundIn(key).value_or(true);
               });
    }

    void strikeOut(const Schema& schema)
    {
        std::erase_if(m_left, [&](const Child& child) { return speaksOf(schema, child); });
        for (const Schema* part : schema.allOf)
            strikeOutPart(part);
        for (const Schema::Dependency& dependency : schema.dependencies)
            strikeOutPart(m_container.member(dependency.field) ? dependency.schema : nullptr);
        strikeOutBranches(schema.anyOf);
        strikeOutBranches(schema.oneOf);
        if (schema.condition) {
            const bool holds = m_fits(*schema.condition, m_container);
            strikeOutPart(holds ? schema.condition : nullptr);
            strikeOutPart(holds ? schema.whenTrue : schema.whenFalse);
        }
    }

    void strikeOutBranches(const std::vector<const Schema*>& branches)
    {
        std::vector<const Schema*> fitting;
        std::ranges::copy_if(branches, std::back_inserter(fitting),
                             [&](const Schema* branch) { return m_fits(*branch, m_container); });
        for (const Schema* branch : fitting.empty() ? branches : fitting)
            strikeOutPart(branch);
    }

    void strikeOutPart(const Schema* part)
    {
        if (!part || m_left.empty())
            return;
        if (part->forUnevaluatedIn(m_container))
            m_left.clear();
        else
            strikeOut(*part);
    }

    JsonValue m_container;
    const FitsSchema& m_fits;
    std::vector<Child> m_left;
};

} // namespace

std::vector<JsonValue> unevaluatedChildren(const Schema& schema, JsonValue container, const FitsSchema& fits)
{
    return UnevaluatedFinder(container, fits).find(schema);
}

} // namespace assay
