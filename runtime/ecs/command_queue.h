#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

namespace assay {

/// Changes to a `Target`, such as a World, that wait until a pass is over. A command is a small lambda that captures
/// plain values. It is stored in place, so a queue that has reached its working size allocates nothing.
template <typename Target>
class CommandQueue {
public:
    template <typename Command>
    void push(const Command& command)
    {
        static_assert(std::is_trivially_copyable_v<Command> && sizeof(Command) <= captureBytes &&
                          alignof(Command) <= alignof(Entry),
                      "a command captures a few plain values");
        Entry& entry = m_entries.emplace_back();
        std::construct_at(reinterpret_cast<Command*>(entry.captures.data()), command);
        entry.run = [](const std::byte* captures, Target& target) {
            (*std::launder(reinterpret_cast<const Command*>(captures)))(target);
        };
    }

    /// Runs the commands in the order they were pushed, then any that they pushed themselves.
    void apply(Target& target)
    {
        // NOLINTNEXTLINE(modernize-loop-convert): a command may push another, which moves the entries.
        for (std::size_t next = 0; next < m_entries.size(); ++next) {
            const Entry entry = m_entries[next];
            entry.run(entry.captures.data(), target);
        }
        m_entries.clear();
    }

    [[nodiscard]] bool empty() const { return m_entries.empty(); }

private:
    static constexpr std::size_t captureBytes = 72;

    struct Entry {
        void (*run)(const std::byte*, Target&);
        std::array<std::byte, captureBytes> captures;
    };

    std::vector<Entry> m_entries;
};

} // namespace assay
