#pragma once

#include <span>
#include <variant>
#include <vector>

namespace assay {

/// Carries typed events from those who raise them to those who listen. It holds no listeners, only the events, so it
/// can be copied along with the systems that it joins.
template <typename... Events>
class EventBus {
public:
    using Event = std::variant<Events...>;

    void raise(Event event) { m_events.push_back(std::move(event)); }

    /// Gives each undelivered event, in order, to every listener that can be called with its type. Listeners may raise
    /// more events, which are delivered in their turn.
    template <typename... Listeners>
    void deliver(Listeners&&... listeners)
    {
        while (m_deliveredCount < m_events.size()) {
            // A copy, since raising moves the stored events.
            const Event event = m_events[m_deliveredCount++];
            std::visit([&](const auto& one) { (offer(one, listeners), ...); }, event);
        }
    }

    /// Every event since the last `clear`, delivered or not.
    [[nodiscard]] std::span<const Event> all() const { return m_events; }

    /// Calls `visit` with each of those that has the given type.
    template <typename One, typename Visit>
    void forEach(Visit&& visit) const
    {
        for (const Event& event : m_events) {
            if (const One* one = std::get_if<One>(&event))
                visit(*one);
        }
    }

    void clear()
    {
        m_events.clear();
        m_deliveredCount = 0;
    }

private:
    template <typename One, typename Listener>
    static void offer(const One& event, Listener& listener)
    {
        if constexpr (std::is_invocable_v<Listener&, const One&>)
            listener(event);
    }

    std::vector<Event> m_events;
    std::size_t m_deliveredCount = 0;
};

} // namespace assay
