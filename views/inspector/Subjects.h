#pragma once

#include "views/form/Subject.h"

namespace footlight::runtime {
class MediaSource;
}

/// The things that forms edit. Each takes the ids of one item or of several, and offers the properties that all have.
namespace footlight::views {

Subject movieSubject();
/// `castFonts` are the families to offer before those that are installed. Through sprites, which have names
/// of their own, the members' names and comments are left out. `media` must outlive the subject.
Subject memberSubject(const std::vector<MemberId>& members, runtime::MediaSource& media,
                      const std::vector<std::string>& castFonts = {}, bool isThroughSprites = false);

/// Shows the spans as they are at `frame`, or at their nearer end. A new value goes to every keyframe; a position, a
/// size or an angle changes each by as much, so that the motion is kept. With `isFrameOnly` it makes or changes the
/// keyframe at `frame` instead. `media` must outlive the subject.
Subject spanSubject(const movie::Movie& movie, const std::vector<SpanId>& spans, Frame frame,
                    runtime::MediaSource& media, bool isFrameOnly = false);

/// The same for the sprites' shadows, glows and other effects.
Subject effectsSubject(const std::vector<SpanId>& sprites, Frame frame, runtime::MediaSource& media, bool isFrameOnly);

/// Curvature, the easing at `frame`, and `withSwitches` which properties are tweened.
Subject tweeningSubject(const std::vector<SpanId>& sprites, Frame frame, bool withSwitches);

} // namespace footlight::views
