#pragma once

#include "model/base/Literal.h"
#include "model/base/Result.h"

#include <functional>
#include <span>

/// The values that a designer names, changes with rules and shows in texts.
namespace footlight::movie {

inline constexpr int maxVariables = 500;
inline constexpr int longestVariableName = 40;

struct Variable {
    enum class Kind { Number, Text, YesOrNo };
    /// Only a value of the whole movie can be remembered between runs.
    enum class Owner { Movie, Remembered, EachSprite };

    std::string name; ///< Words, such as "hit points".
    Kind kind = Kind::Number;
    Owner owner = Owner::Movie;
    Literal initial{0}; ///< A number, a string, or 1 or 0.

    /// "hitPoints": its key in a sprite's `variables`.
    std::string key() const;
    /// "gHitPoints".
    std::string globalName() const;
    /// Letter case and spaces do not count.
    bool isNamed(std::string_view other) const;

    bool operator==(const Variable&) const = default;
};

/// The score and the lives, which every movie has.
std::span<const Variable> kitVariables();
/// Null when neither these nor the kit have one of that name.
const Variable* findVariable(std::span<const Variable> variables, std::string_view name);
/// Fails for a name that is no words or is given twice, a value of the wrong kind, or too many.
Result<void> checkVariables(std::span<const Variable> variables);

/// Replaces each `{name}` for which `valueOf` has an answer. What is put in is never looked at again.
std::string withBracesFilled(std::string_view text,
                             const std::function<std::optional<std::string>(std::string_view name)>& valueOf);

} // namespace footlight::movie
