#include "model/text/LineBreaks.h"

#include <unictype.h>
#include <unilbrk.h>

namespace footlight::text {

namespace {

/// What a character can be in a number such as "$(1,000.50)".
enum class NumberPart { None, Affix, Opening, Digit, Separator, Closing };

bool isAmong(char32_t character, std::u32string_view some)
{
    return some.find(character) != std::u32string_view::npos;
}

NumberPart numberPartOf(char32_t character)
{
    if (character >= 'a' && character <= 'z')
        return NumberPart::None;
    const auto is = [character](uc_general_category_t category) { return uc_is_general_category(character, category); };
    if (is(UC_DECIMAL_DIGIT_NUMBER))
        return NumberPart::Digit;
    if (is(UC_CURRENCY_SYMBOL) || isAmong(character, U"+\\%°±‰′″№−"))
        return NumberPart::Affix;
    if (is(UC_OPEN_PUNCTUATION) || isAmong(character, U"-¡¿"))
        return NumberPart::Opening;
    if (is(UC_CLOSE_PUNCTUATION) || isAmong(character, U"、。"))
        return NumberPart::Closing;
    return isAmong(character, U",.:;/") || (is(UC_MATH_SYMBOL) && character != '|') ? NumberPart::Separator
                                                                                    : NumberPart::None;
}

bool continuesNumber(NumberPart last, NumberPart next)
{
    using enum NumberPart;
    if (last == Affix || last == Opening)
        return next == Digit || (last == Affix && next == Opening);
    if (last == Digit || last == Separator)
        return next == Digit || next == Separator || next == Closing;
    return last == Closing && next == Affix;
}

/// libunistring breaks after the stop in "e.g." and never in "a,1". Outside a number, the rules say the opposite.
void correctPairs(std::u32string_view text, std::vector<bool>& breaks)
{
    using enum NumberPart;
    for (std::size_t index = 1; index < text.size(); ++index) {
        const NumberPart before = numberPartOf(text[index - 1]);
        if (before == None || before == Digit)
            continue;
        const char32_t next = text[index];
        const bool followsStop = isAmong(text[index - 1], U",.:;");
        const bool isWordLike = (next < 0x1100 && uc_is_alpha(next)) || isAmong(next, U"#&*<=>@^_`~•");
        const NumberPart after = numberPartOf(next);
        if (followsStop && isWordLike)
            breaks[index] = false;
        else if (((followsStop || text[index - 1] == '/') && after == Digit) || (before == Closing && after == Affix)
                 || (before == Affix && after == Opening && next != '-'))
            breaks[index] = true;
    }
}

void keepNumbersWhole(std::u32string_view text, std::vector<bool>& breaks)
{
    using enum NumberPart;
    NumberPart last = None;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        if (index < text.size() && text[index] == ' ')
            continue;
        const NumberPart part = index < text.size() ? numberPartOf(text[index]) : None;
        if (continuesNumber(last, part)) {
            last = part;
        } else if (last >= Digit) {
            for (std::size_t inner = start + 1; inner < index; ++inner)
                breaks[inner] = false;
            last = None;
        } else {
            start = index;
            last = part <= Digit ? part : None;
        }
    }
}

} // namespace

std::vector<bool> lineBreaksIn(std::u32string_view text)
{
    std::vector<char> found(text.size());
    u32_possible_linebreaks(reinterpret_cast<const std::uint32_t*>(text.data()), text.size(), "", found.data());
    std::vector<bool> breaks(text.size());
    for (std::size_t index = 0; index < text.size(); ++index)
        breaks[index] = found[index] == UC_BREAK_POSSIBLE;
    correctPairs(text, breaks);
    keepNumbersWhole(text, breaks);
    for (std::size_t index = 1; index < text.size(); ++index)
        breaks[index] = !hangsAtLineEnd(text[index]) && (breaks[index] || hangsAtLineEnd(text[index - 1]));
    return breaks;
}

bool hangsAtLineEnd(char32_t character)
{
    if (character < 0x80)
        return character == ' ';
    const bool isUnbreakable = character == 0xa0 || character == 0x2007 || character == 0x202f;
    return !isUnbreakable && uc_is_property_white_space(character);
}

} // namespace footlight::text
