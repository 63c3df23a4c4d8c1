#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"
#include "model/base/Ids.h"
#include "model/base/Ink.h"
#include "model/base/Literal.h"
#include "model/movie/Easing.h"
#include "model/movie/Effects.h"

#include <optional>
#include <span>

namespace footlight::movie {

/// The keys of a JSON object that this version does not know, as the text of an object. They are saved again.
using UnknownKeys = std::string;

struct Parameter {
    std::string key;
    Literal value;

    bool operator==(const Parameter&) const = default;
};

/// Keys ignore case. Null when there is no such value.
const Literal* valueIn(std::span<const Parameter> parameters, std::string_view key);

/// For a sprite parameter: whichever sprites show this member.
Literal anySpriteOf(MemberId member);
/// None for any other value.
MemberId memberMeantBy(const Literal& value);

/// A behavior on a span, with the values chosen for it there. Values whose property has gone are kept.
struct Attachment {
    MemberId script;
    std::vector<Parameter> parameters;
    UnknownKeys unknownKeys;
    /// It is the member's, and so the same on all its sprites. See `Movie::put`.
    bool isMembers = false;
    /// In a clip, the properties that each use can set, with their labels there for values.
    std::vector<Parameter> offers;

    /// Keys ignore case. Null when no value is stored.
    const Literal* parameter(std::string_view key) const;
    void setParameter(std::string_view key, Literal value);
    bool operator==(const Attachment&) const = default;
};

/// What can change from keyframe to keyframe. Each field between `size` and `pivot` has a row in `poseProperties`.
struct Pose {
    MemberId member;
    PointF loc;
    std::optional<Size> size; ///< None for the member's natural size.
    double rotation = 0; ///< Degrees clockwise.
    double skew = 0;
    int blend = 100; ///< Opacity, in percent.
    Color color = black;
    Color bgColor = white;
    double scale = 100; ///< In percent. Unlike a size, it enlarges letters and lines too.
    double drawn = 100; ///< In percent: how much of a vector shape has been drawn so far.
    SharedEffects effects;
    Point pivot; ///< From the member's registration point to the place that stands on the loc, at its natural size.

    bool operator==(const Pose&) const = default;
};

struct Keyframe {
    int offset = 0; ///< Frames from the span's start.
    Pose pose;
    UnknownKeys unknownKeys;
    Easing easing; ///< From here to the next.

    bool operator==(const Keyframe&) const = default;
};

/// Rows of `poseProperties`, as bits.
using PosePropertySet = std::uint32_t;

/// How a sprite gets from keyframe to keyframe. The numbers are percentages.
struct Tweening {
    int curvature = 0; ///< Zero for straight lines between the keyframes' locs; 100 for a smooth curve through them.
    int easeIn = 0; ///< The share of the whole span over which it gathers speed,
    int easeOut = 0; ///< and over which it slows to a stop.
    bool closesLoop = false; ///< A curved path that ends where it began has no corner there.
    bool smoothSpeed = false; ///< The speed changes gradually at keyframes, not at once.
    /// A property that is not tweened jumps at each keyframe.
    bool path = true;
    bool size = true;
    PosePropertySet untweened = 0; ///< Those of the other properties that jump.
    bool shape = true; ///< One vector shape turns into the next.

    bool operator==(const Tweening&) const = default;
};

/// What a span of the tempo channel does.
struct TempoCue {
    enum class Kind { Rate, Delay, WaitForInput, WaitForSound1, WaitForSound2 };

    Kind kind = Kind::Rate;
    int rate = 30; ///< Frames a second, from here until the next rate.
    int delay = 1000; ///< Milliseconds.

    bool operator==(const TempoCue&) const = default;
};

/// How a span of a sound channel, or a video's sprite, plays its member. Times are in milliseconds.
struct SoundCue {
    int skipped = 0; ///< What is trimmed from its beginning. The span's end trims the rest.
    int volume = 100; ///< In percent.
    int fadeIn = 0;
    int fadeOut = 0;

    bool operator==(const SoundCue&) const = default;
};

/// The sizes that a tween is between. A pose has only the whole size that is nearest.
struct Glide {
    Size from;
    Size to;
    PointF progress; ///< Of the width and of the height, each from 0 to 1.

    bool operator==(const Glide&) const = default;
};

/// The sprite that another follows. The follower has its own pose while the parent is as it was when they were joined.
struct Parent {
    SpanId sprite;
    PointF loc;
    double rotation = 0;
    double scale = 100;

    /// What the parent's present pose does to its followers.
    Transform carrying(const Pose& now) const;

    bool operator==(const Parent&) const = default;
};

/// A run of frames in one channel. In a sprite channel it is a sprite, and in the script channel a frame behavior. In
/// a sound channel or the transition channel, its one keyframe names the member that plays.
struct Span {
    SpanId id;
    Channel channel = 1;
    Frame start = 1;
    Frame end = 1; ///< The last frame, inclusive.
    std::string name;
    std::string description; ///< What a screen reader says of it on a web page.
    /// In order of offset. There is always one at offset 0.
    std::vector<Keyframe> keyframes = std::vector<Keyframe>(1);
    Tweening tweening;
    bool locked = false; ///< The stage does not pick or move it. It has no effect on playing.
    Ink ink = Ink::Copy;
    bool flipH = false;
    bool flipV = false;
    bool moveable = false;
    bool editable = false;
    bool trails = false; ///< While playing, its earlier pictures stay on the stage.
    /// Its clip or sound goes on from the span that ends just before it, as after a split. See `originOf`.
    bool continues = false;
    TempoCue tempo; ///< In the tempo channel.
    /// In firing order.
    std::vector<Attachment> behaviors;
    UnknownKeys unknownKeys;
    Parent parent;

    /// For a use of a clip: the animation that it begins with,
    std::string animation;
    /// whether its frame goes by the playhead around it and not by the time,
    bool followsPlayhead = false;
    /// and its own values for what the clip offers, by their labels.
    std::vector<Parameter> chosen;
    /// In a clip, the label under which each use can set its words, or else its member. Empty for none.
    std::string offeredAs;

    SoundCue sound;
    bool isMask = false; ///< It is not seen, and the sprites that it masks show only where it would be.
    SpanId maskedBy; ///< That mask, and any other in its channel.

    bool isSprite() const { return isSpriteChannel(channel); }
    int length() const { return end - start + 1; }
    bool covers(Frame frame) const { return frame >= start && frame <= end; }
    MemberId memberAt(Frame frame) const;
    /// Tweened between keyframes, and held after the last. `natural` is the size of the member at
    /// that frame, which stands in for a keyframe without a size.
    Pose exactPoseAt(Frame frame, Size natural) const;
    /// The same for editing, where a place between keyframes is rounded so that new keyframes lie on whole pixels.
    Pose poseAt(Frame frame, Size natural) const;
    /// The last keyframe up to that frame, or else the first.
    std::size_t keyframeIndexAt(Frame frame) const;
    /// None unless a tween is moving it or resizing it in that frame.
    std::optional<Glide> glideAt(Frame frame, Size natural) const;
    /// The keyframe at a frame of the span, which is added with the pose there if need be.
    Keyframe& ensureKeyframe(Frame frame, Size natural);
    bool operator==(const Span&) const = default;
};

} // namespace footlight::movie
