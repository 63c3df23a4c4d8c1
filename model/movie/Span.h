#pragma once

#include "model/base/Ink.h"
#include "model/base/Literal.h"
#include "model/movie/Member.h"

namespace footlight::movie {

struct Parameter {
    std::string key;
    Literal value;

    bool operator==(const Parameter&) const = default;
};

/// A behavior on a span, with the values chosen for it there. Values whose property has gone are kept.
struct Attachment {
    MemberId script;
    std::vector<Parameter> parameters;
    UnknownKeys unknownKeys;

    /// Keys ignore case. Null when no value is stored.
    const Literal* parameter(std::string_view key) const;
    void setParameter(std::string_view key, Literal value);
    bool operator==(const Attachment&) const = default;
};

/// What can change from keyframe to keyframe.
struct Pose {
    MemberId member;
    Point loc;
    std::optional<Size> size; ///< None for the member's natural size.
    double rotation = 0; ///< Degrees clockwise.
    double skew = 0;
    int blend = 100; ///< Opacity, in percent.
    Color color = black;
    Color bgColor = white;

    bool operator==(const Pose&) const = default;
};

struct Keyframe {
    int offset = 0; ///< Frames from the span's start.
    Pose pose;
    UnknownKeys unknownKeys;

    bool operator==(const Keyframe&) const = default;
};

/// A run of frames in one channel: a sprite, or in the script channel a frame behavior.
struct Span {
    SpanId id;
    Channel channel = 1;
    Frame start = 1;
    Frame end = 1; ///< The last frame, inclusive.
    std::string name;
    /// In order of offset. There is always one at offset 0.
    std::vector<Keyframe> keyframes = std::vector<Keyframe>(1);
    Ink ink = Ink::Copy;
    bool flipH = false;
    bool flipV = false;
    bool moveable = false;
    bool editable = false;
    /// In firing order.
    std::vector<Attachment> behaviors;
    UnknownKeys unknownKeys;

    int length() const { return end - start + 1; }
    bool covers(Frame frame) const { return frame >= start && frame <= end; }
    MemberId memberAt(Frame frame) const;
    /// Tweened in a straight line between keyframes, and held after the last. `natural` is the size of the member at
    /// that frame, which stands in for a keyframe without a size.
    Pose poseAt(Frame frame, Size natural) const;
    bool operator==(const Span&) const = default;
};

} // namespace footlight::movie
