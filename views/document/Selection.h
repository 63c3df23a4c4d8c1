#pragma once

#include "model/base/Ids.h"

#include <optional>
#include <vector>

namespace footlight::views {

/// Whole columns of the score.
struct FrameRange {
    Frame first = 1;
    Frame last = 1;

    bool operator==(const FrameRange&) const = default;
};

/// What the stage, score, cast and inspector all agree is selected. With nothing in it, the movie itself is.
struct Selection {
    std::vector<SpanId> spans;
    std::vector<MemberId> members;

    /// Only the playhead's frame of the spans is selected, so a change of pose makes or changes a keyframe there.
    bool isFrameOnly = false;
    /// Frames picked in the ruler. `spans` then holds every span that reaches into them.
    std::optional<FrameRange> frames;

    bool isEmpty() const { return spans.empty() && members.empty() && !frames; }
    bool operator==(const Selection&) const = default;
};

} // namespace footlight::views
