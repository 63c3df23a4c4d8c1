#pragma once

#include "views/form/PropertyTable.h"

namespace footlight::views {

/// The easing of a sprite's tween at that frame. Its spec has the kinds for choices.
PropertyRow<SpanId> easingAt(Frame frame);

} // namespace footlight::views
