#pragma once

#include "model/director/MemberRecord.h"
#include "model/movie/Member.h"

namespace footlight::director {

/// The sound that a member holds, as a WAV file, or as the MP3 or other file that Director kept. Empty when it holds
/// none. Throws Damage.
std::string soundFileOf(const MemberRecord& record);

/// In order of time. Throws Damage.
std::vector<movie::CuePoint> cuePointsOf(const MemberRecord& record);

} // namespace footlight::director
