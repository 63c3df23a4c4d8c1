#pragma once

#include "model/lingo/vm/Heap.h"

#include <string>

/// Strings made from others, in time that does not depend on the part that stays. Offsets and sizes are in bytes, and
/// lie between characters.
namespace footlight::lingo {

/// A shorter string is simply copied.
inline constexpr std::size_t longString = 256;

/// `head`, which has `headLength` characters, followed by `tail`.
Value prepended(Heap& heap, std::string_view head, std::size_t headLength, const String& tail);

Value substring(Heap& heap, const String& text, std::size_t begin, std::size_t end);

/// The text with `insertion` in place of the bytes from `begin` to `end`. It is copied only when its size changes
/// away from both ends.
///
/// When the size stays, the bytes are overwritten where they are, and what they were is logged. The old string is
/// usually never read again. If it is, `String::view` undoes the log in a copy.
Value spliced(Heap& heap, const String& text, std::size_t begin, std::size_t end, std::string_view insertion);

/// Unlike `String::view`, it takes nothing from the heap, and so cannot fail at the limit on memory.
std::string copyOfOutdated(const String& text);

} // namespace footlight::lingo
