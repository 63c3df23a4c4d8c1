#pragma once

#include "model/director/MemberRecord.h"
#include "model/director/Report.h"
#include "model/movie/Member.h"

namespace footlight::director {

/// The text member of Director 7 and later. Throws Damage.
movie::Text readStyledText(const MemberRecord& record, const Notebook& notes);
/// That of Director 5 and 6. Throws Damage.
movie::Text readRichText(const MemberRecord& record, const Notebook& notes);
/// Whether such a member has lost its words, and has only a picture of them.
bool isOnlyDrawn(const MemberRecord& record);

} // namespace footlight::director
