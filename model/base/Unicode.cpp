#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::inline base {

namespace {

constexpr char32_t replacementCharacter = 0xfffd;

bool isScalarValue(char32_t character)
{
    return character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
}

} // namespace

char32_t nextCharacter(std::string_view text, std::size_t& position)
{
    const auto lead = static_cast<unsigned char>(text[position++]);
    if (lead < 0x80)
        return lead;
    const std::size_t trailing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (lead < 0xc2 || lead > 0xf4 || position + trailing > text.size())
        return replacementCharacter;
    char32_t character = lead & (0x3f >> trailing);
    for (const char byte : text.substr(position, trailing)) {
        if (!isContinuationByte(byte))
            return replacementCharacter;
        character = character << 6 | (byte & 0x3f);
    }
    constexpr char32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    if (character < smallest[trailing] || !isScalarValue(character))
        return replacementCharacter;
    position += trailing;
    return character;
}

void appendCharacter(std::string& text, char32_t character)
{
    if (!isScalarValue(character))
        character = replacementCharacter;
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80U >> trailing | character >> 6 * trailing);
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80 | (character >> shift & 0x3f));
}

bool isValidUtf8(std::string_view text)
{
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t start = position;
        if (nextCharacter(text, position) == replacementCharacter && position == start + 1)
            return false;
    }
    return true;
}

std::size_t characterCount(std::string_view text)
{
    return text.size() - std::ranges::count_if(text, isContinuationByte);
}

std::size_t byteOffset(std::string_view text, std::size_t index)
{
    for (std::size_t position = 0; position < text.size(); ++position) {
        if (!isContinuationByte(text[position]) && index-- == 0)
            return position;
    }
    return text.size();
}

char32_t foldCase(char32_t character)
{
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (within('A', 'Z') || (within(0xc0, 0xde) && character != 0xd7) || within(0x391, 0x3ab) || within(0x410, 0x42f))
        return character + 0x20;
    if (within(0x400, 0x40f))
        return character + 0x50;
    if (character == 0x178)
        return 0xff;
    // In the remaining blocks each capital stands just before its small letter.
    if (within(0x100, 0x12f) || within(0x132, 0x137) || within(0x14a, 0x177) || within(0x218, 0x21b)
        || within(0x48a, 0x4bf) || within(0x1e00, 0x1e95) || within(0x1ea0, 0x1eff))
        return character | 1;
    if (within(0x139, 0x148) || within(0x179, 0x17e))
        return character + (character & 1);
    return character;
}

std::string foldCase(std::string_view text)
{
    std::string folded;
    folded.reserve(text.size());
    for (std::size_t position = 0; position < text.size();)
        appendCharacter(folded, foldCase(nextCharacter(text, position)));
    return folded;
}

bool equalFolded(std::string_view first, std::string_view second)
{
    if (first.size() != second.size())
        return false;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (asciiLower(first[index]) != asciiLower(second[index]))
            return (first[index] & second[index] & 0x80) != 0 && foldCase(first) == foldCase(second);
    }
    return true;
}

} // namespace footlight::inline base
