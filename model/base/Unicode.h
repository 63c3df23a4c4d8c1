#pragma once

#include <string>
#include <string_view>

/// Text is UTF-8 throughout the model. A character is a code point.
namespace footlight::inline base {

inline bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

inline char asciiLower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
}

/// Reads the character at `position` and moves past it. A malformed sequence reads as U+FFFD.
char32_t nextCharacter(std::string_view text, std::size_t& position);
void appendCharacter(std::string& text, char32_t character);
bool isValidUtf8(std::string_view text);
std::size_t characterCount(std::string_view text);
/// The byte at which the character `index` (from 0) starts; the text's size when there are too few.
std::size_t byteOffset(std::string_view text, std::size_t index);

/// Lower case for the Latin, Greek and Cyrillic alphabets. Accents are kept, and so is the length in bytes.
char32_t foldCase(char32_t character);
std::string foldCase(std::string_view text);
bool equalFolded(std::string_view first, std::string_view second);

} // namespace footlight::inline base
