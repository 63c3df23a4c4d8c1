#pragma once

#include <string_view>
#include <vector>

namespace footlight::text {

/// For each character, whether a line may begin there: after any space, and elsewhere by Unicode's rules, with the
/// tailoring for numbers that they suggest.
std::vector<bool> lineBreaksIn(std::u32string_view text);

/// Whether it is a space that a line may end in, and that then takes no room.
bool hangsAtLineEnd(char32_t character);

} // namespace footlight::text
