#pragma once

#include "model/lingo/editing/Pieces.h"

namespace footlight::lingo {

/// The name at a place in a line, and what its neighbors say that it must be.
struct NameSpot {
    enum class Role {
        None, ///< In a comment, a number or an ordinary string, or a name that is being declared.
        Plain,
        AfterThe,
        AfterDot,
        Symbol,
        NewHandler,
        Global,
        Member, ///< This and the next two are in quotes.
        Marker,
        Sprite,
    };

    Role role = Role::None;
    TextRange range; ///< Without quotes or `#`. Empty where a name has yet to be typed.
    /// What is before the dot or after the `of`, if it is plain to see: "me", "_movie" or an ilk such as "sprite".
    std::string owner;

    bool isQuoted() const { return role >= Role::Member; }
};

NameSpot nameSpotAt(std::string_view line, Carry before, std::size_t offset);

} // namespace footlight::lingo
