#pragma once

#include <compare>
#include <string_view>

namespace footlight::lingo {

/// The order of a dictionary: punctuation, then digits, then letters. Case does not count, and accents count only
/// between texts that are otherwise the same. It is the same on every machine, so it does not ask the locale.
std::strong_ordering compareText(std::string_view left, std::string_view right);

} // namespace footlight::lingo
