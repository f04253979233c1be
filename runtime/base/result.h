#pragma once

#include <string>
#include <utility>
#include <variant>

namespace assay {

/// Why something could not be done, in words for the user.
struct Failure {
    std::string message;
};

/// A value, or the reason there is none.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    [[nodiscard]] bool ok() const { return m_state.index() == 0; }
    explicit operator bool() const { return ok(); }

    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    [[nodiscard]] const Failure& failure() const { return std::get<1>(m_state); }
    [[nodiscard]] const std::string& error() const { return failure().message; }

private:
    std::variant<T, Failure> m_state;
};

} // namespace assay
