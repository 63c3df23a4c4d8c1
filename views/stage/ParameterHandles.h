#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "views/form/Places.h"

#include <map>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// A place that parameters name, with its value. Attachments that agree on a point or a rect share one handle,
/// and so do those that agree on a sprite when there are many.
struct ParameterHandle {
    Place place;
    Literal value;
    MemberId script;
    std::vector<movie::AttachmentRef> attachments;

    /// The movie with the handle at another value.
    Result<movie::Movie> movedTo(const movie::Movie& movie, const Literal& to) const;
};

/// Finds attachments' handles. It remembers what their scripts described, because asking means running them.
class HandleFinder {
public:
    std::vector<ParameterHandle> find(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                                      runtime::MediaSource& media, const std::vector<movie::AttachmentRef>& attachments,
                                      Frame playhead);
    /// Call it when scripts may answer differently.
    void forget() { m_described.clear(); }

private:
    struct Described {
        std::vector<PropertySpec> specs;
        std::vector<Place> places;
    };

    std::map<std::pair<MemberId, SpanId>, Described> m_described;
};

} // namespace footlight::views
