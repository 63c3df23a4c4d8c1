#pragma once

#include "model/base/PropertySpec.h"

#include <span>

/// Behaviors made from menus: rules that are written as Lingo, and read back from it.
namespace footlight::builder {

enum class Role {
    Event,
    Condition,
    Action,
    Flow, ///< Otherwise, a repeat, or the end of a block.
    Value, ///< A formula, which stands in a blank.
};

/// A gap in a phrase that the designer fills.
struct Blank {
    enum class Use {
        Value, ///< Written in place, unless it is made a parameter.
        Reference, ///< Always a parameter, because only those follow moves and renames.
        Variable, ///< A variable's key: a string for one of the movie, and a symbol for one of the sprite.
        SpriteVariable, ///< The same, but only the latter, and written as the bare symbol.
        Handler, ///< A handler's name.
        Lingo, ///< Whole statements, as typed.
    };

    Use use = Use::Value;
    PropertySpec spec; ///< Its label is the one that a parameter starts with.
    std::string_view formula; ///< The id of the phrase that fills it at first, if one does.

    /// A number, a text, or yes or no. What is typed in it is a number.
    bool takesAnything() const { return spec.kind == PropertyKind::Expression; }
    bool takesFormulas() const { return use == Use::Value || use == Use::Reference; }
    bool isVariable() const { return use == Use::Variable || use == Use::SpriteVariable; }
    /// What describes it as a parameter with this value.
    PropertySpec specFor(const Literal& value) const;
};

/// One event, condition, action or formula. In `sentence` and `lingo`, {0} and {1} stand for its blanks.
struct Phrase {
    std::string_view id;
    std::string_view title; ///< For menus and descriptions. It has no punctuation.
    std::string_view sentence;
    /// An action's statement, a condition's test, or the test that tells an event from others in its handler.
    /// {r} is a symbol that no other rule has, and {c} a loop's counter.
    std::string_view lingo;
    std::vector<Blank> blanks;
    std::string_view handler; ///< For an event. Empty when its blank names the handler.
    PropertyKind gives = PropertyKind::Expression; ///< For a formula. A variable may give anything.
    Role role = Role::Action;
    std::string_view group;

    /// Whether it means nothing in a frame's behavior.
    bool needsSprite() const;
    bool jumps() const { return lingo.starts_with("go "); }
    /// Whether it holds up the rest of its rule, while the movie goes on.
    bool sleeps() const { return lingo.starts_with("sleep("); }
    bool isRepeat() const { return lingo.starts_with("repeat "); }
    /// Whether it is a formula that works a value out from its first blank.
    bool worksOut() const { return group == "Work It Out"; }
    /// Whether it is a formula that can stand in the blank.
    bool fits(const Blank& blank) const;
};

/// In menu order.
std::span<const Phrase> phrases();
/// Null when there is none.
const Phrase* findPhrase(std::string_view id);

/// The action that holds lines typed by hand.
inline constexpr std::string_view typedLingo = "lingo";
inline constexpr std::string_view otherwisePhrase = "otherwise";
inline constexpr std::string_view endPhrase = "endBlock";

} // namespace footlight::builder
