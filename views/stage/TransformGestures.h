#pragma once

#include "views/stage/Handles.h"

namespace footlight::views {

/// Resizes, rotates or skews the selection. A resizing handle that is dragged through the opposite side flips it.
std::unique_ptr<Gesture> transformGesture(const StageScene& scene, const Handle& handle, QPointF position);

} // namespace footlight::views
