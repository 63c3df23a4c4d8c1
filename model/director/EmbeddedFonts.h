#pragma once

#include "model/director/MemberRecord.h"
#include "model/director/Report.h"

namespace footlight::director {

/// A TrueType file that stands in for a font member. The outlines that Director embedded are in a secret code, but
/// their measures are not, so it has the letters of a font that is at hand in the sizes of the original's. Throws
/// Damage.
std::string fontFileOf(const MemberRecord& record, const Notebook& notes);

} // namespace footlight::director
