#pragma once

#include "model/base/PropertySpec.h"

#include <span>

/// Behaviors made from menus: rules that are written as Lingo, and read back from it.
namespace footlight::builder {

enum class Role { Event, Condition, Action };

/// A gap in a phrase that the designer fills.
struct Blank {
    enum class Use {
        Value, ///< Written in place, unless it is made a parameter.
        Reference, ///< Always a parameter, because only those follow moves and renames.
        Variable, ///< A global's name, without its g.
        Handler, ///< A handler's name.
        Lingo, ///< Whole statements, as typed.
    };

    Use use = Use::Value;
    PropertySpec spec; ///< Its label is the one that a parameter starts with.
};

/// One event, condition or action. In `sentence` and `lingo`, {0} and {1} stand for its blanks.
struct Phrase {
    std::string_view id;
    std::string_view title; ///< For menus and descriptions. It has no punctuation.
    std::string_view sentence;
    /// An action's statement, a condition's test, or the test that tells an event from others in its handler.
    /// {r} is a symbol that no other rule has.
    std::string_view lingo;
    std::vector<Blank> blanks;
    std::string_view handler; ///< For an event. Empty when its blank names the handler.
    Role role = Role::Action;
    std::string_view group;

    /// Whether it means nothing in a frame's behavior.
    bool needsSprite() const;
    bool jumps() const { return lingo.starts_with("go "); }
};

/// In menu order.
std::span<const Phrase> phrases();
/// Null when there is none.
const Phrase* findPhrase(std::string_view id);

/// The action that holds lines typed by hand.
inline constexpr std::string_view typedLingo = "lingo";

} // namespace footlight::builder
