#include "economy/tool_belt.h"

namespace assay {

void ToolBelt::add(Id<Tool> tool, int count)
{
    constexpr int mostTools = 1'000'000;
    if (count <= 0)
        return;
    m_stacks[tool].count = std::min(m_stacks[tool].count + std::min(count, mostTools), mostTools);
    if (m_content->tools[tool].isBetterThan(held()))
        m_held = tool;
}

Result<> ToolBelt::hold(Id<Tool> tool)
{
    if (tool && m_stacks[tool].count == 0)
        return Failure{"there is no " + m_content->tools.displayName(tool) + " on the belt"};
    m_held = tool;
    return {};
}

void ToolBelt::wearDown(double terrainHp, GameEvents& events)
{
    // Ten tenths must break a tool, though their sum falls a hair short of one.
    constexpr double broken = 1 - 1e-9;
    if (!m_held)
        return;
    ToolStack& stack = m_stacks[m_held];
    stack.wear += terrainHp / held().maxDurability;
    if (stack.wear < broken)
        return;
    events.raise(ToolBroke{m_held});
    stack = {.count = stack.count - 1};
    if (stack.count == 0)
        m_held = best();
}

Id<Tool> ToolBelt::best() const
{
    Id<Tool> found;
    for (const Id<Tool> tool : m_content->tools.all()) {
        if (m_stacks[tool].count > 0 && (!found || m_content->tools[tool].isBetterThan(m_content->tools[found])))
            found = tool;
    }
    return found;
}

double ToolBelt::durabilityLeft(Id<Tool> tool) const
{
    return m_stacks[tool].count > 0 ? (1 - m_stacks[tool].wear) * m_content->tools[tool].maxDurability : 0;
}

void ToolBelt::transfer(const Archive& archive)
{
    archive["stacks"].perRow(m_stacks, m_content->tools, [](const Archive& one, ToolStack& stack) {
        one["count"].whole(stack.count, 1);
        one["wear"].number(stack.wear, 0, 1);
    });
    if (!archive["held"].id(m_held, m_content->tools) || (m_held && m_stacks[m_held].count == 0))
        m_held = best();
}

} // namespace assay
