#pragma once

#include "model/base/Ids.h"

#include <functional>

class QWidget;

namespace footlight::views {

/// Lets a behavior be dragged by this widget, as it can be from the Cast: to a sprite, or to My Library.
void makeBehaviorHandle(QWidget* handle, std::function<MemberId()> behavior);

} // namespace footlight::views
