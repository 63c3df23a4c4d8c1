#pragma once

#include "model/base/Ids.h"

#include <vector>

namespace footlight::views {

/// What the stage, score, cast and inspector all agree is selected. With nothing in it, the movie itself is.
struct Selection {
    std::vector<SpanId> spans;
    std::vector<MemberId> members;

    /// Only the playhead's frame of the spans is selected, so a change of pose makes or changes a keyframe there.
    bool isFrameOnly = false;

    bool isEmpty() const { return spans.empty() && members.empty(); }
    bool operator==(const Selection&) const = default;
};

} // namespace footlight::views
