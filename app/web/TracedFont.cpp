#include "app/web/TracedFont.h"

#include "app/web/Page.h"
#include "model/base/Pixels.h"
#include "model/base/Unicode.h"

#include <hb.h>

#include <set>

namespace footlight::web {

namespace {

/// A unit of the font is a pixel of the drawing.
constexpr int em = 96;
constexpr int ascent = 102;
constexpr Size sheet{2 * em, ascent + 28};

/// Each in two bytes, the high one first.
std::string words(const std::vector<int>& values)
{
    std::string bytes;
    for (const int value : values)
        bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    return bytes;
}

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
    return words({static_cast<int>(ends.size()), 0, ascent - sheet.height, sheet.width, ascent}) + words(ends)
           + words({0}) + std::string(stepsUp.size(), onTheCurve) + words(stepsAcross) + words(stepsUp);
}

/// The first character is glyph 1, which shows them all. Its accents are glyph 2, which is empty.
std::string characterMapOf(std::u32string_view letter)
{
    const std::set<char32_t> characters(letter.begin(), letter.end());
    const int count = static_cast<int>(characters.size());
    std::string table = words({0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count});
    for (const char32_t character : characters) {
        const int code = static_cast<int>(character);
        table += words({code >> 16, code, code >> 16, code, 0, character == letter.front() ? 1 : 2});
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
    const std::pair<const char*, std::string> tables[] = {
        {"cmap", characterMapOf(letter)},
        {"glyf", glyph},
        {"head",
         words({1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, em}) + std::string(24, 0) + words({bold ? 1 : 0, 0, 2, 0, 0})},
        {"hhea", words({1, 0, ascent, ascent - sheet.height}) + std::string(26, 0) + words({3})},
        {"hmtx", words({0, 0, advance, 0, 0, 0})},
        {"loca", words({0, 0, end, end})},
        {"maxp", words({0, 0x5000, 3})},
    };
    const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face(hb_face_builder_create(), hb_face_destroy);
    using Blob = std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)>;
    for (const auto& [tag, bytes] : tables) {
        const Blob blob(hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                        hb_blob_destroy);
        hb_face_builder_add_table(face.get(), hb_tag_from_string(tag, -1), blob.get());
    }
    const Blob file(hb_face_reference_blob(face.get()), hb_blob_destroy);
    unsigned size = 0;
    const char* data = hb_blob_get_data(file.get(), &size);
    return std::make_shared<const std::string>(data, data + size);
}

} // namespace footlight::web
