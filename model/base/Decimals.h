#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace footlight::inline base {

/// The number that all of the text spells, such as `-1.5e3`. None if it is anything else, or out of range.
std::optional<double> parseDecimal(std::string_view text);

/// With that many digits after the point, and perhaps an exponent, as in `1.50e+03`.
std::string spellDecimal(double number, int places, bool hasExponent = false);
/// The shortest text that reads back as the same number, which must be finite.
std::string shortestDecimal(double number);

} // namespace footlight::inline base
