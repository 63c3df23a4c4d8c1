#include "model/base/Encoding.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::inline base {

namespace {

// The characters of bytes 128 to 255.
constexpr std::u32string_view macRoman = U"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
                                         U"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
                                         U"¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
                                         U"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
constexpr std::u32string_view windows1252 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ"
                                            U"\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿"
                                            U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                            U"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
static_assert(macRoman.size() == 128 && windows1252.size() == 128);

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        appendCharacter(text, character);
    }
    return text;
}

/// How much the high bytes look like real writing when read through `table`.
int plausibility(std::string_view bytes, std::u32string_view table)
{
    const auto byteAt = [&](std::size_t at) { return at < bytes.size() ? bytes[at] : '\n'; };
    const auto isSmall = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto isAmong = [](std::u32string_view set, char32_t character) { return set.find(character) != set.npos; };
    int score = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const auto byte = static_cast<unsigned char>(bytes[at]);
        if (byte < 128)
            continue;
        const char32_t character = table[byte - 128];
        const bool afterSmall = isSmall(byteAt(at - 1));
        const bool inWord = afterSmall || isSmall(byteAt(at + 1));
        if (character == U'¬')
            score += byteAt(at + 1) == '\r' || byteAt(at + 1) == '\n' || byteAt(at + 1) == ' ' ? 8 : 0;
        else if (isAmong(U"àáâãäåæçèéêëíîïñóôõöøúûüß", character))
            score += inWord ? 3 : 1;
        else if (isAmong(U"ÀÁÄÅÇÉÑÖØÜ", character))
            score += afterSmall ? -2 : 2;
        else if (character == U'’')
            score += afterSmall && (byteAt(at + 1) == 's' || byteAt(at + 1) == 't') ? 4 : 1;
        else if (isAmong(U"\u00a0“”‘–—…©®°€£«»¿¡•", character))
            score += afterSmall && isSmall(byteAt(at + 1)) ? 0 : 2;
        else
            score -= character == 0xfffd ? 20 : 1;
    }
    return score;
}

std::string fromSingleBytes(std::string_view bytes)
{
    // Bare CR line ends come from a classic Mac, which settles a close call.
    const int macHint = bytes.find('\r') != bytes.npos && bytes.find('\n') == bytes.npos ? 2 : 0;
    const bool isMac = plausibility(bytes, macRoman) + macHint > plausibility(bytes, windows1252);
    return decodeText(bytes, isMac ? SingleByteCode::MacRoman : SingleByteCode::Windows1252);
}

} // namespace

std::string decodeText(std::string_view bytes, SingleByteCode code)
{
    const std::u32string_view table = code == SingleByteCode::MacRoman ? macRoman : windows1252;
    std::string text;
    for (const char each : bytes) {
        const auto byte = static_cast<unsigned char>(each);
        appendCharacter(text, byte < 128 ? byte : table[byte - 128]);
    }
    return text;
}

std::string decodeText(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xfe');
    if (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);

    // Unmarked UTF-16 shows itself by the zero half of each ASCII character.
    std::size_t zeros[2] = {};
    for (std::size_t at = 0; at < bytes.size(); ++at)
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    if (bytes.size() % 2 == 0 && std::max(zeros[0], zeros[1]) * 4 > bytes.size())
        return fromUtf16(bytes, zeros[0] > zeros[1]);

    return isValidUtf8(bytes) ? std::string(bytes) : fromSingleBytes(bytes);
}

std::string withLineEnds(std::string_view text, char lineEnd)
{
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) == "\r\n")
            ++at;
        result += text[at] == '\r' || text[at] == '\n' ? lineEnd : text[at];
    }
    return result;
}

} // namespace footlight::inline base
