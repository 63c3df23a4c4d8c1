#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

#include <functional>

namespace footlight::views {

struct Place;

/// A property's value on each of the items being edited together.
using Values = std::vector<Literal>;

/// One row of a form.
struct Field {
    PropertySpec spec;
    Values values;
    Values defaults; ///< What a reset gives each item. Empty for a property that has no default, such as a name.
    std::shared_ptr<const Place> place; ///< What it is a part of, if that can be picked on the stage.
    bool isShown = true;
    std::string overrider; ///< What leaves it with no effect, if anything.
};

struct Change {
    std::string key;
    Values values;
};

/// Some items of a movie, as a form sees them.
struct Subject {
    std::function<std::vector<Field>(const movie::Movie&)> read;
    std::function<Result<movie::Movie>(const movie::Movie&, const std::vector<Change>&)> write;
};

/// Words for `PropertySpec::format` that vary a kind's control.
inline constexpr char sizeFormat[] = "size"; ///< A Point that is a width and a height.
inline constexpr char proportionalSizeFormat[] = "proportionalSize"; ///< The same, with a lock between the two.
inline constexpr char oneSpriteFormat[] = "oneSprite"; ///< A Sprite that cannot be any sprite of a member.
inline constexpr char playerFormat[] = "player"; ///< A Sprite that is the player's while none is chosen.
inline constexpr char librarySoundFormat[] = "librarySound"; ///< A Member that also takes a Library sound's name.
inline constexpr char controlFormat[] = "control"; ///< A String that names one of the movie's controls.
inline constexpr char animationFormat[] = "animation"; ///< A String that names an animation of a clip.
inline constexpr char curveFormat[] = "curve"; ///< A Rect whose corners are the two handles of an easing curve.
inline constexpr char factFormat[] = "fact"; ///< A String that is only shown.
inline constexpr char paragraphFormat[] = "paragraph"; ///< A String of several lines.

} // namespace footlight::views
