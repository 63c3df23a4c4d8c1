#pragma once

#include <string>
#include <string_view>

namespace footlight::inline base {

/// The bytes of a text file as UTF-8, without a byte order mark. Recognises UTF-8, UTF-16 of either byte order with or
/// without a mark, Mac Roman and Windows-1252. Line ends are left as they are.
std::string decodeText(std::string_view bytes);

enum class SingleByteCode { MacRoman, Windows1252 };

/// The same, for bytes whose encoding is known.
std::string decodeText(std::string_view bytes, SingleByteCode code);

/// The text with each CR, LF or CRLF replaced by `lineEnd`.
std::string withLineEnds(std::string_view text, char lineEnd);

} // namespace footlight::inline base
