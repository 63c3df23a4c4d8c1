#pragma once

#include "model/movie/BehaviorEdits.h"
#include "views/form/Subject.h"

namespace footlight::runtime {
class MediaSource;
}

/// The things that forms edit. Each takes the ids of one item or of several, and offers the properties that all have.
namespace footlight::views {

Subject movieSubject();
Subject memberSubject(const std::vector<MemberId>& members);

/// Shows the spans as they are at `frame`, or at their nearer end. A new value goes to every keyframe; a position, a
/// size or an angle changes each by as much, so that the motion is kept. With `isFrameOnly` it makes or changes the
/// keyframe at `frame` instead. `media` must outlive the subject.
Subject spanSubject(const std::vector<SpanId>& spans, Frame frame, runtime::MediaSource& media,
                    bool isFrameOnly = false);

/// Curvature and easing, and `withSwitches` which properties are tweened.
Subject tweeningSubject(const std::vector<SpanId>& sprites, bool withSwitches);

/// An attachment with the parameters that its behavior describes for it. Defaults may differ from sprite to sprite.
struct DescribedAttachment {
    movie::AttachmentRef ref;
    std::shared_ptr<const std::vector<PropertySpec>> specs;
};

/// The rows are the first attachment's. A parameter without a stored value shows its default.
Subject behaviorSubject(const std::vector<DescribedAttachment>& attachments);

/// Rows for the values that an attachment stores, for when its script cannot describe them.
Subject storedValuesSubject(const movie::Movie& movie, const std::vector<movie::AttachmentRef>& attachments);

} // namespace footlight::views
