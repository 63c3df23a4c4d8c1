#include "app/web/TracedFont.h"

#include "app/web/Page.h"
#include "model/base/Pixels.h"
#include "model/base/Unicode.h"
#include "model/text/FontTables.h"

#include <set>

namespace footlight::web {

namespace {

using text::tableWords;

/// A unit of the font is a pixel of the drawing.
constexpr int em = 96;
constexpr int ascent = 102;
constexpr Size sheet{2 * em, ascent + 28};

/// A TrueType glyph with a rectangle for each run of dark pixels.
std::string glyphOf(const Pixels& drawing)
{
    const auto isDark = [&](int x, int y) { return x < sheet.width && Color::fromArgb(drawing.at(x, y)).gray() < 140; };
    std::vector<int> ends;
    std::vector<int> stepsAcross;
    std::vector<int> stepsUp;
    Point pen;
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const int left = x;
            while (isDark(x, y))
                ++x;
            if (x == left)
                continue;
            const int top = ascent - y;
            for (const Point corner : {Point{left, top}, {x, top}, {x, top - 1}, {left, top - 1}}) {
                stepsAcross.push_back(corner.x - pen.x);
                stepsUp.push_back(corner.y - pen.y);
                pen = corner;
            }
            ends.push_back(static_cast<int>(stepsUp.size()) - 1);
        }
    }
    constexpr char onTheCurve = 1;
    return tableWords({static_cast<int>(ends.size()), 0, ascent - sheet.height, sheet.width, ascent}) + tableWords(ends)
           + tableWords({0}) + std::string(stepsUp.size(), onTheCurve) + tableWords(stepsAcross) + tableWords(stepsUp);
}

/// The first character is glyph 1, which shows them all. Its accents are glyph 2, which is empty.
std::string characterMapOf(std::u32string_view letter)
{
    const std::set<char32_t> characters(letter.begin(), letter.end());
    const int count = static_cast<int>(characters.size());
    std::string table = tableWords({0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count});
    for (const char32_t character : characters) {
        const int code = static_cast<int>(character);
        table += tableWords({code >> 16, code, code >> 16, code, 0, character == letter.front() ? 1 : 2});
    }
    return table;
}

} // namespace

text::FontBytes tracedFont(std::u32string_view letter, bool bold)
{
    constexpr std::size_t longestLetter = 32;
    if (letter.empty() || letter.size() > longestLetter)
        return nullptr;
    std::string text;
    for (const char32_t character : letter)
        appendCharacter(text, character);
    Pixels drawing(sheet, ~0U);
    const int advance
        = page::drawLetter(text.data(), text.size(), bold, em, ascent, sheet.width, sheet.height, drawing.argb.data());
    const std::string glyph = glyphOf(drawing);
    const int end = static_cast<int>(glyph.size()) / 2;
    return std::make_shared<const std::string>(text::fileOfTables({
        {"cmap", characterMapOf(letter)},
        {"glyf", glyph},
        {"head", tableWords({1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, em}) + std::string(24, 0)
                     + tableWords({bold ? 1 : 0, 0, 2, 0, 0})},
        {"hhea", tableWords({1, 0, ascent, ascent - sheet.height}) + std::string(26, 0) + tableWords({3})},
        {"hmtx", tableWords({0, 0, advance, 0, 0, 0})},
        {"loca", tableWords({0, 0, end, end})},
        {"maxp", tableWords({0, 0x5000, 3})},
    }));
}

} // namespace footlight::web
