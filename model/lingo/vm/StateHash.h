#pragma once

#include "model/lingo/vm/Value.h"

#include <cstddef>
#include <deque>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>
#include <unordered_map>

namespace footlight::lingo {

class Vm;

/// Sums up a state in one number that depends on no address and on no collection. Objects count by what they hold and
/// by the order in which they are first met, and symbols by their names.
class StateHash {
public:
    explicit StateHash(Vm& vm);

    /// Takes values, numbers, text, times and structs of plain integers, and optionals, pairs and ranges of those.
    template <typename... Parts>
    void add(const Parts&... parts)
    {
        (addPart(parts), ...);
    }
    /// The globals, the scripts' own properties, the stack and the language's settings.
    void addVm();
    /// Takes in every object that can be reached from the values added so far.
    std::uint64_t finish();

private:
    template <typename T>
    void addPart(const T& part)
    {
        static_assert(!std::is_pointer_v<T>, "an address differs from run to run");
        if constexpr (std::is_same_v<T, Value>) {
            addValue(part);
        } else if constexpr (std::is_same_v<T, Symbol>) {
            addValue(Value::symbol(part));
        } else if constexpr (std::is_floating_point_v<T>) {
            addWord(std::bit_cast<std::uint64_t>(static_cast<double>(part)));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            addWord(static_cast<std::uint64_t>(part));
        } else if constexpr (requires { part.has_value(); }) {
            addWord(part.has_value() ? 1 : 0);
            if (part.has_value())
                addPart(*part);
        } else if constexpr (std::ranges::sized_range<const T>) {
            addRange(part);
        } else if constexpr (requires { typename T::second_type; }) {
            add(part.first, part.second);
        } else {
            static_assert(std::has_unique_object_representations_v<T>, "add its fields one by one");
            addBytes(std::as_bytes(std::span(&part, 1)));
        }
    }

    template <typename Range>
    void addRange(const Range& range)
    {
        if constexpr (std::ranges::contiguous_range<const Range>
                      && std::is_integral_v<std::ranges::range_value_t<const Range>>) {
            addBytes(std::as_bytes(std::span(range)));
        } else {
            addWord(std::ranges::size(range));
            for (const auto& each : range)
                addPart(each);
        }
    }

    void addWord(std::uint64_t word);
    void addBytes(std::span<const std::byte> bytes);
    void addValue(Value value);
    void addContents(Value object);
    void addStack();

    Vm& m_vm;
    std::uint64_t m_hash = 0;
    std::unordered_map<const Object*, std::size_t> m_numbers;
    std::deque<Value> m_waiting;
};

} // namespace footlight::lingo
