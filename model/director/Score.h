#pragma once

#include "model/director/Draft.h"
#include "model/director/MemberRecord.h"

namespace footlight::director {

/// Adds the file's markers and spans to the draft, whose members must all be there. Throws Damage.
void importScore(const SourceFile& file, Draft& draft);

/// Gives a film loop its sprites. Throws Damage.
void importFilmLoop(const MemberRecord& record, movie::Member member, Draft& draft);

} // namespace footlight::director
