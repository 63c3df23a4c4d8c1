#pragma once

#include "model/movie/Score.h"

#include <functional>

namespace footlight::movie {

/// How many clips can stand one inside another.
inline constexpr int deepestClip = 8;

/// A score that plays as one picture. Its spans' ids mean something only in it.
struct Clip {
    /// Where a use of it has got to.
    struct Moment {
        Frame frame = 1;
        Frame first = 1; ///< Of the animation that the frame is in,
        Frame last = 1;
        const Marker* marker = nullptr; ///< and its marker, if it has one.
        bool isHeld = false; ///< That animation is over, and stays on its last frame.
    };

    Score score;
    Rect box; ///< Where its parts lie, in their own space. A use's size is that of this box.
    std::optional<Point> origin; ///< Its registration point there. None for the box's center.
    bool loop = true; ///< For one with no markers. Otherwise it stays on its last frame.

    /// Of sprites from back to front, whose locs count from the top left. They need no ids, and one that would overlap
    /// another goes to a later channel. Clips among them keep in step with this one.
    static Clip of(std::vector<Span> sprites, Size size, bool loop = true);

    int length() const { return score.lastFrame(); }
    Point regPoint() const { return origin.value_or(box.topLeft() + Point{box.width() / 2, box.height() / 2}); }
    /// The animation's first frame, or 1 if there is no such animation.
    Frame startOf(std::string_view animation) const;
    Moment momentAfter(Frame start, int elapsed) const;
    /// Calls `change` on a copy of each span, which must keep its place.
    void editSpans(const std::function<void(Span&)>& change);

    bool operator==(const Clip&) const = default;
};

} // namespace footlight::movie
