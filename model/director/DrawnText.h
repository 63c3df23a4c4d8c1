#pragma once

#include "model/director/MemberRecord.h"

namespace footlight::director {

/// A PNG file of a Director 5 or 6 text as Director drew it, which is all that a protected movie may keep of one.
/// Throws Damage.
std::string pictureOfRichText(const MemberRecord& record);

} // namespace footlight::director
