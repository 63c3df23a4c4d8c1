#include "model/lingo/vm/Collation.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

/// A run of Unicode, with the letter that each of its characters sorts beside. A question mark stands for no letter.
struct AccentedRun {
    char32_t first;
    std::u32string_view letters;
};

constexpr AccentedRun accentedRuns[] = {
    {0xdf, U"saaaaaaaceeeeiiiidnooooo?ouuuuyty"},
    {0x100, U"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
            "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"},
    {0x1a0, U"oo"},
    {0x1af, U"uu"},
    {0x218, U"sstt"},
    {0x3ac, U"αεηι"},
    {0x3ca, U"ιυουω"},
    {0x450, U"ее"},
    {0x1ea0, U"aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooo"
             "oooouuuuuuuuuuuuuuyyyyyyyy"},
};

char32_t withoutAccent(char32_t small)
{
    for (const auto& [first, letters] : accentedRuns) {
        if (small >= first && small - first < letters.size() && letters[small - first] != '?')
            return letters[small - first];
    }
    return small;
}

char32_t smallLetter(char32_t character)
{
    return character < 0x80 ? asciiLower(static_cast<char>(character)) : foldCase(character);
}

char32_t collationKey(char32_t small)
{
    if (small >= 0x80)
        return withoutAccent(small) + 0x200;
    if (small >= 'a' && small <= 'z')
        return small + 0x200;
    return small >= '0' && small <= '9' ? small + 0x100 : small;
}

} // namespace

std::strong_ordering compareText(std::string_view left, std::string_view right)
{
    std::size_t leftAt = std::ranges::mismatch(left, right).in1 - left.begin();
    while (leftAt > 0 && leftAt < left.size() && isContinuationByte(left[leftAt]))
        --leftAt;
    std::size_t rightAt = leftAt;
    std::strong_ordering byAccents = std::strong_ordering::equal;
    while (leftAt < left.size() && rightAt < right.size()) {
        const char32_t leftLetter = smallLetter(nextCharacter(left, leftAt));
        const char32_t rightLetter = smallLetter(nextCharacter(right, rightAt));
        if (leftLetter == rightLetter)
            continue;
        if (const auto order = collationKey(leftLetter) <=> collationKey(rightLetter); std::is_neq(order))
            return order;
        if (std::is_eq(byAccents))
            byAccents = leftLetter <=> rightLetter;
    }
    const auto byLength = left.size() - leftAt <=> right.size() - rightAt;
    return std::is_neq(byLength) ? byLength : byAccents;
}

} // namespace footlight::lingo
