#pragma once

#include "model/runtime/play/References.h"

/// Rows that are made from their names.
namespace footlight::runtime {

/// A property's name, or other text, as a template argument.
template <std::size_t Size>
struct FixedName {
    consteval FixedName(const char (&name)[Size]) { std::copy_n(name, Size, text); }
    constexpr std::string_view view() const { return {text, Size - 1}; }

    char text[Size] = {};
};

template <FixedName... Parts>
inline constexpr auto joinedLetters = [] {
    std::array<char, (Parts.view().size() + ...)> letters{};
    auto end = letters.begin();
    ((end = std::ranges::copy(Parts.view(), end).out), ...);
    return letters;
}();

template <FixedName... Parts>
inline constexpr std::string_view joinedText{joinedLetters<Parts...>.data(), joinedLetters<Parts...>.size()};

/// A value as the tables write it, which is as Lingo does: a number, a constant, a symbol, a string in quotes, or a
/// list of those. No string may hold a comma or a colon.
Value valueInTable(Vm& vm, std::string_view text);

Value readStored(Vm& vm, Value owner, std::string_view name, std::string_view initial);
void writeStored(Vm& vm, Value owner, std::string_view name, Value value);

/// A property that holds whatever it is given.
template <FixedName Name, FixedName Initial>
constexpr Property storedProperty(std::string_view help = joinedText<"Only stored. It starts as `", Initial, "`.">)
{
    return {Name.view(), help, [](Vm& vm, Value self) { return readStored(vm, self, Name.view(), Initial.view()); },
            [](Vm& vm, Value self, Value to) { writeStored(vm, self, Name.view(), to); }};
}

/// A property that never changes. `Reason` follows its value in the help.
template <FixedName Name, FixedName Answer, FixedName Reason = ".">
constexpr Property fixedProperty()
{
    return {Name.view(), joinedText<"`", Answer, "`", Reason>,
            [](Vm& vm, Value) { return valueInTable(vm, Answer.view()); }};
}

/// The same for a function.
template <FixedName Name, FixedName Parameters, FixedName Answer, FixedName Reason>
consteval Builtin fixedFunction()
{
    return {Name.view(), Parameters.view(), joinedText<"`", Answer, "`", Reason>,
            [](Vm& vm, Arguments) { return valueInTable(vm, Answer.view()); }};
}

} // namespace footlight::runtime
