#pragma once

#include "model/runtime/scene/DisplayList.h"

namespace footlight::views {

/// What lies around an open clip, in the clip's own space.
struct Surroundings {
    std::vector<runtime::DisplayItem> items;
    Transform toStage;
};

/// A clip that was opened from the cast stands alone, in the middle of the stage.
Surroundings surroundingsOf(const movie::Movie& movie, runtime::MediaSource& media);

} // namespace footlight::views
