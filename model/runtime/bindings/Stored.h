#pragma once

#include "model/runtime/bindings/References.h"

namespace footlight::runtime {

/// A property's name as a template argument.
template <std::size_t Size>
struct FixedName {
    consteval FixedName(const char (&name)[Size]) { std::copy_n(name, Size, text); }
    constexpr std::string_view view() const { return {text, Size - 1}; }

    char text[Size] = {};
};

enum class Initially { Void, False, True, EmptyString, EmptyList };

/// A property of `the` that holds whatever it is given, in World::stored.
template <FixedName Name, Initially Initial>
constexpr Property storedProperty(std::string_view help)
{
    return {Name.view(), help,
            [](Vm& vm, Value) {
                const auto [entry, isNew] = World::of(vm).stored.try_emplace(vm.symbols().intern(Name.view()));
                if (isNew && Initial != Initially::Void) {
                    entry->second = Initial == Initially::EmptyString ? vm.string({})
                                    : Initial == Initially::EmptyList ? listOf(vm, {})
                                                                      : Value::boolean(Initial == Initially::True);
                }
                return entry->second;
            },
            [](Vm& vm, Value, Value to) { World::of(vm).stored[vm.symbols().intern(Name.view())] = to; }};
}

} // namespace footlight::runtime
