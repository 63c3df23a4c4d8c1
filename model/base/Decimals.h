#pragma once

#include <optional>
#include <string_view>

namespace footlight::inline base {

/// The number that all of the text spells, such as `-1.5e3`. None if it is anything else, or out of range.
std::optional<double> parseDecimal(std::string_view text);

} // namespace footlight::inline base
