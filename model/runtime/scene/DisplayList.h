#pragma once

#include "model/movie/Movie.h"
#include "model/runtime/scene/MediaSource.h"

namespace footlight::runtime {

/// Characters of a text, counted from 0. A caret when the two ends are equal.
struct TextSelection {
    int start = 0;
    int end = 0;

    bool operator==(const TextSelection&) const = default;
};

/// A sprite's part in masking, as channels of the score that it is in. Zero for none.
struct Masking {
    Channel own = 0; ///< For a mask.
    Channel by = 0;

    bool operator==(const Masking&) const = default;
};

/// One sprite, ready to be drawn. Equal items draw equal pixels.
///
/// A sprite's *local* space has its registration point at the origin. `transform` leads from there to its parent's
/// space: the clip for a part of one, and otherwise the *world*. In a playing movie's picture it leads on to the
/// *stage*, which differs where there is a camera.
struct DisplayItem {
    Channel channel = 0;
    SpanId span; ///< None for a sprite that a script made.
    std::shared_ptr<const movie::Member> member; ///< Always a visual member.
    /// The picture that goes with it: a map's tile set, a button's face, or for the Mask ink the next member in the
    /// cast.
    std::shared_ptr<const movie::Member> mask;
    Rect rect; ///< In its local space.
    Transform transform; ///< Its flips, skew, rotation and position.
    InkStyle style;
    int blend = 100;
    std::optional<TextSelection> selection; ///< On the editable text that has the keyboard.
    std::vector<DisplayItem> parts; ///< A clip's sprites, in the clip's own space, or an emitter's particles.
    /// While a tween moves or resizes it: `rect` with its fractions. It is then drawn between the screen's pixels.
    std::optional<RectF> glide;
    bool isSizedByScript = false; ///< Its size may then be another in each frame.
    int elapsed = 0; ///< Frames, for a map whose tiles are animated; or the frame that a video shows, from 0.
    movie::ButtonState buttonState = movie::ButtonState::Normal;
    Masking masking;
    double drawn = 100;
    movie::SharedEffects effects;

    /// `transform` with its position rounded. Sprites are measured and hit on whole pixels, as Director's are.
    Transform placement() const
    {
        Transform rounded = transform;
        rounded.dx = toCoordinate(transform.dx);
        rounded.dy = toCoordinate(transform.dy);
        return rounded;
    }
    /// From the space of its parts to its own. None unless it is an emitter, or a clip with some size.
    std::optional<Transform> partsTransform() const;
    /// What Lingo calls the sprite's rect, in its parent's space.
    Rect bounds() const { return placement().bounds(rect); }
    /// All that it may touch there, a thick line's ends and soft edges included.
    Rect paintedBounds() const;
    /// The same in its local space, and without its effects.
    Rect ownPaintedBounds() const;
    /// Whether the point is in the sprite's active area, which leaves out a picture's clear pixels.
    bool isHit(Point point, MediaSource& media) const;
    bool operator==(const DisplayItem&) const = default;
};

struct DisplayList;

/// A transition that is under way.
struct RunningTransition {
    std::shared_ptr<const DisplayList> from; ///< The picture that is being left.
    movie::Transition effect;
    double progress = 0; ///< From 0 to 1.

    bool operator==(const RunningTransition&) const = default;
};

/// A picture of the stage, as instructions.
struct DisplayList {
    Size size;
    Color color = white;
    std::vector<DisplayItem> items; ///< From back to front.
    std::optional<RunningTransition> transition; ///< While the stage is on its way to this picture.

    bool operator==(const DisplayList&) const = default;
};

/// The rectangle that puts the member's registration point on the pose's loc, before any rotation.
Rect placedRect(const movie::Member& member, Size natural, const movie::Pose& pose);

/// The loc that makes `placedRect` give `rect`.
Point locForRect(const movie::Member& member, Size natural, const Rect& rect, Point pivot = {});

/// What an emitter gave off in one frame.
struct Puff {
    int frame = 0; ///< As its look counts them.
    PointF loc;
    bool isBurst = false; ///< Otherwise it is part of the steady flow.
};

/// How a sprite looks apart from its keyframes.
struct Look {
    Ink ink = Ink::Copy;
    bool flipH = false;
    bool flipV = false;
    int elapsed = 0; ///< Frames since a clip was on its frame `start`.
    Frame start = 1;
    std::optional<movie::Glide> glide;
    std::shared_ptr<const movie::Member> standIn; ///< Shown in place of its member: one with its own words or values.
    /// An emitter's puffs that can still be seen. With none given, it has flowed where it is since it began.
    std::shared_ptr<const std::vector<Puff>> wake;

    /// Milliseconds into its video. With none given, that has played ever since it began.
    std::optional<double> videoTime;
    movie::ButtonState buttonState = movie::ButtonState::Normal;
    Masking masking;

    bool operator==(const Look&) const = default;
};

/// The member as a sprite with these values shows it. Null if that is the member itself.
std::shared_ptr<const movie::Member> standInFor(const movie::Member* member, std::span<const movie::Parameter> chosen);

/// The vector shape that is on the way from one keyframe's to the next. Null if the span has none in that frame.
std::shared_ptr<const movie::Member> authoredMorph(const movie::Movie& movie, const movie::Span& span, Frame frame);
Masking maskingOf(const movie::Score& score, const movie::Span& span);
/// Whether the masks among the items leave one of them to be seen at a point.
bool masksLetThrough(std::span<const DisplayItem> items, const DisplayItem& item, Point point, MediaSource& media);
/// Gives a clip's parts its ink and colors.
void handStyleDown(DisplayItem& item);

/// None when the pose's member is missing or not visual.
std::optional<DisplayItem> displayItem(const movie::Movie& movie, MediaSource& media, const movie::Pose& pose,
                                       const Look& look, bool withParts = true);

/// The span's pose in a frame.
movie::Pose authoredPose(const movie::Movie& movie, MediaSource& media, const movie::Span& span, Frame frame);

/// What a tween is doing to it there.
std::optional<movie::Glide> authoredGlide(const movie::Movie& movie, MediaSource& media, const movie::Span& span,
                                          Frame frame);

/// A sprite as the score has it in a frame, whether or not its channel is on.
std::optional<DisplayItem> authoredItem(const movie::Movie& movie, MediaSource& media, const movie::Span& span,
                                        Frame frame);

/// A frame as the score has it, with no script run.
DisplayList authoredPicture(const movie::Movie& movie, MediaSource& media, Frame frame);

} // namespace footlight::runtime
