#pragma once

#include "model/director/MemberRecord.h"
#include "model/director/Report.h"
#include "model/movie/Member.h"

namespace footlight::director {

/// The text member of Director 7 and later. Throws Damage.
movie::Text readStyledText(const MemberRecord& record, const Notebook& notes);

} // namespace footlight::director
