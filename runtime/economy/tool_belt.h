#pragma once

#include "content/archive.h"
#include "economy/events.h"

namespace assay {

/// All the tools of one kind that the miner has. They are used up one after another.
struct ToolStack {
    int count = 0;
    double wear = 0; ///< The share of the top one's durability that is gone. As a share it survives new content.

    bool operator==(const ToolStack&) const = default;
};

/// The miner's tools, and which is in hand. With none, bare hands dig tier 0 and never wear out.
class ToolBelt {
public:
    explicit ToolBelt(const EconomyContent& content) : m_content(&content), m_stacks(content.tools) {}

    /// A tool that is better than the one in hand takes its place.
    void add(Id<Tool> tool, int count = 1);

    /// A null id frees the hands.
    Result<> hold(Id<Tool> tool);

    /// Wears the tool in hand. When it breaks, the next of its kind takes over, or else the best one left.
    void wearDown(double terrainHp, GameEvents& events);

    /// Null for bare hands.
    [[nodiscard]] Id<Tool> heldId() const { return m_held; }
    [[nodiscard]] const Tool& held() const { return m_held ? m_content->tools[m_held] : m_content->miner.bareHands; }
    /// Null if there is none.
    [[nodiscard]] Id<Tool> best() const;

    [[nodiscard]] const ToolStack& stackOf(Id<Tool> tool) const { return m_stacks[tool]; }
    /// Of the top one of the stack, in terrain hit points.
    [[nodiscard]] double durabilityLeft(Id<Tool> tool) const;

    void transfer(const Archive& archive);

private:
    const EconomyContent* m_content;
    PerRow<Tool, ToolStack> m_stacks;
    Id<Tool> m_held;
};

} // namespace assay
