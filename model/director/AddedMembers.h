#pragma once

#include "model/director/Draft.h"

namespace footlight::director {

/// Adds a member that the file did not have, and gives it its id and slot. It goes in a cast of that name after the
/// file's own, where scripts that count members do not meet it.
Result<MemberId> addMember(Draft& draft, const std::string& castName, movie::Member member);

} // namespace footlight::director
