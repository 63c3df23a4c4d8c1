#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

/// The model's messages are English patterns that a program may translate. The model has no Qt, so this stands in for
/// `tr`.
namespace footlight::inline base {

/// Gives the pattern in the user's language. It may be called from any thread.
using Translator = std::string (*)(std::string_view pattern);

/// Null means English.
void setTranslator(Translator translator);

/// What takes the place of a `%1` in a pattern.
struct Filling {
    template <typename Text>
        requires std::is_convertible_v<const Text&, std::string_view>
    Filling(const Text& words)
        : text(words)
    {
    }
    template <typename Number>
        requires(std::is_integral_v<Number> && sizeof(Number) > 1)
    Filling(Number number)
        : text(std::to_string(number))
    {
    }

    std::string text;
};

std::string translatedAndFilled(std::string_view pattern, std::initializer_list<Filling> fillings);

/// The pattern in the user's language, with `%1` to `%9` filled in. A `%1` inside a filling stays as it is.
template <typename... Fillings>
std::string translated(std::string_view pattern, const Fillings&... fillings)
{
    return translatedAndFilled(pattern, {fillings...});
}

/// Marks a pattern for the translators' tools, where it is not worth translating until something fails.
constexpr std::string_view translatable(std::string_view pattern)
{
    return pattern;
}

} // namespace footlight::inline base
