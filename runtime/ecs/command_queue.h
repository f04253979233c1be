#pragma once

#include "ecs/entity_id.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

namespace assay {

/// Changes to a `Target`, such as a World, that wait until a pass is over. A command is a small lambda that captures
/// plain values. It is stored in place, so a queue that has reached its working size allocates nothing.
template <typename Target>
class CommandQueue {
public:
    /// `subject` is the entity that the command will look at, if any, for the `prepare` of `apply`.
    template <typename Command>
    void push(const Command& command, EntityId subject = {})
    {
        static_assert(std::is_trivially_copyable_v<Command> && sizeof(Command) <= captureBytes &&
                          alignof(Command) <= alignof(Entry),
                      "a command captures a few plain values");
        m_subjects.push_back(subject);
        Entry& entry = m_entries.emplace_back();
        std::construct_at(reinterpret_cast<Command*>(entry.captures.data()), command);
        entry.run = [](const std::byte* captures, Target& target) {
            (*std::launder(reinterpret_cast<const Command*>(captures)))(target);
        };
    }

    /// Runs the commands in the order they were pushed, then any that they pushed themselves.
    void apply(Target& target)
    {
        apply(target, 1, [](std::span<const EntityId>) {});
    }

    /// The same, but before each batch of up to `batchSize` commands it calls `prepare` with their subjects.
    template <typename Prepare>
    void apply(Target& target, std::size_t batchSize, Prepare&& prepare)
    {
        for (std::size_t next = 0; next < m_entries.size();) {
            const std::size_t end = std::min(next + batchSize, m_entries.size());
            prepare(std::span<const EntityId>(m_subjects).subspan(next, end - next));
            for (; next < end; ++next) {
                const Entry entry = m_entries[next]; // A command may push another, which moves the entries.
                entry.run(entry.captures.data(), target);
            }
        }
        m_entries.clear();
        m_subjects.clear();
    }

    [[nodiscard]] bool empty() const { return m_entries.empty(); }

private:
    static constexpr std::size_t captureBytes = 72;

    struct Entry {
        void (*run)(const std::byte*, Target&);
        std::array<std::byte, captureBytes> captures;
    };

    std::vector<Entry> m_entries;
    std::vector<EntityId> m_subjects;
};

} // namespace assay
