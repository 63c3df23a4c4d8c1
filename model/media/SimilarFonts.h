#pragma once

#include <string_view>
#include <vector>

namespace footlight::media {

/// The families that can stand in for a well-known one, with the nearest in its letters' widths first. Empty for
/// others.
std::vector<std::string_view> familiesLike(std::string_view family);

} // namespace footlight::media
