#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <QRegion>

namespace footlight::media {

/// The part of the stage that must be painted again to turn one picture into the other.
QRegion changedRegion(const runtime::DisplayList& before, const runtime::DisplayList& after);

/// Makes `shown` equal to `latest`, and gives the part of the stage that must be painted again.
QRegion catchUp(runtime::DisplayList& shown, const runtime::DisplayList& latest);

} // namespace footlight::media
