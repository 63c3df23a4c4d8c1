#pragma once

#include <optional>
#include <string>

/// How input files, scripts and #key parameters name keys: by one character, or a word such as "left" or "space".
namespace footlight::runtime {

/// A word may be in any letter case.
std::optional<char32_t> keyNamed(std::string_view name);
/// In lower case. Empty for zero.
std::string nameOfKey(char32_t key);
/// The number that `the keyCode` gives for a key: its place on a US Macintosh keyboard. -1 if it has none.
int keyCodeOf(char32_t key);

} // namespace footlight::runtime
