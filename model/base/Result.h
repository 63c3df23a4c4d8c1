#pragma once

#include "model/base/Translation.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace footlight::inline base {

/// Why something failed, in a sentence that a designer can act on.
struct Error {
    /// For code that must treat some failures apart. Nothing is to be learned from the message's words.
    enum class Kind { Other, Cancelled, ScriptFailed };

    std::string message;
    Kind kind = Kind::Other;

    static Error cancellation() { return {translated("it was cancelled"), Kind::Cancelled}; }

    /// What a result that succeeded gives as its error.
    static const Error& none()
    {
        static const Error blank;
        return blank;
    }
};

/// A value, or the reason that there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value)
        : m_state(std::in_place_index<0>, std::move(value))
    {
    }
    Result(Error error)
        : m_state(std::in_place_index<1>, std::move(error))
    {
    }

    explicit operator bool() const { return m_state.index() == 0; }
    const T& operator*() const& { return std::get<0>(m_state); }
    T& operator*() & { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    const T* operator->() const { return &std::get<0>(m_state); }
    T* operator->() { return &std::get<0>(m_state); }
    /// Its message is empty after a success.
    const Error& error() const { return *this ? Error::none() : std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// Success, or the reason for failure.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error)
        : m_error(std::move(error))
    {
    }

    explicit operator bool() const { return !m_error; }
    /// Its message is empty after a success.
    const Error& error() const { return m_error ? *m_error : Error::none(); }

private:
    std::optional<Error> m_error;
};

} // namespace footlight::inline base
