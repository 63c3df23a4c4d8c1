#pragma once

#include "model/director/Draft.h"
#include <QString>

namespace footlight::director {

/// Converts the video file for that member, and adds its sound track to the draft as a member of its own. Throws
/// Cancellation.
Result<movie::Video> importLinkedVideo(const QString& path, const movie::Member& member, Draft& draft);

} // namespace footlight::director
