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

/// Shows the spans as they are at `frame`, or at their nearer end. A new position moves a whole span. Any other value
/// goes to every keyframe, unless it is tweened: then only to the keyframe in force. `media` must outlive the subject.
Subject spanSubject(const std::vector<SpanId>& spans, Frame frame, runtime::MediaSource& media);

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
