#pragma once

#include "model/movie/Movie.h"
#include "model/runtime/play/Placement.h"

namespace footlight::runtime {

class MediaSource;
class Prober;

/// A sprite that a behavior wants made.
struct WantedSprite {
    Literal shows; ///< The name of a Library picture, or a symbol such as text, line or camera.
    std::string name;
    std::string text;
    std::optional<Color> color;
    int lineSize = 1;
    std::optional<Point> loc;
    std::optional<Size> size;
};

/// What a behavior's getDropHints says that it needs, and where it is at home.
struct DropHints {
    /// For the behavior itself, where it refuses what it was dropped on.
    std::optional<WantedSprite> ownSprite;
    std::vector<movie::Parameter> values; ///< For the behavior on that sprite.
    std::vector<WantedSprite> otherSprites; ///< Each unless the frame has a sprite of its name.
    std::vector<std::string> behaviors; ///< The Library's, to go on the same sprite.
    std::vector<std::string> pictures; ///< The Library's, for the cast.
    bool holds = false; ///< Its scene must wait for the player.
    std::vector<std::string> suits; ///< Words for the sprites that it is likely on: names, types and behaviors.
};

/// `spot` is the place of the drop on the stage. A script that is broken needs nothing.
DropHints dropHintsOf(Prober& prober, MemberId script, Placement placement, Point spot);
DropHints dropHintsOf(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement, Point spot);

} // namespace footlight::runtime
