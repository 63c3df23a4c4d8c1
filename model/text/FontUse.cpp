#include "model/text/FontUse.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

#include <unigbrk.h>

#include <set>

namespace footlight::text {

namespace {

/// Calls `visit(style, letters)` for each style, with the different letters that have it. None is laid out.
template <typename Visit>
void visitStyles(const movie::Text& text, const Visit& visit)
{
    const std::vector<movie::TextRun> styles = movie::stylesSplitAt(text, 0, 0);
    std::size_t byte = 0;
    int character = 0;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        std::u32string characters;
        for (; byte < text.text.size() && (index + 1 == styles.size() || character < styles[index + 1].start);
             ++character)
            characters += nextCharacter(text.text, byte);
        std::set<std::u32string_view> letters;
        if (std::ranges::any_of(characters, [](char32_t each) { return each > '~'; })) {
            std::vector<char> breaks(characters.size() + 1, 1);
            u32_grapheme_breaks(reinterpret_cast<const std::uint32_t*>(characters.data()), characters.size(),
                                breaks.data());
            for (std::size_t start = 0, end = 1; end <= characters.size(); ++end) {
                if (breaks[end] != 0 && (end - start > 1 || characters[start] > '~'))
                    letters.insert(std::u32string_view(characters).substr(start, end - start));
                start = breaks[end] != 0 ? end : start;
            }
        }
        visit(styles[index], letters);
    }
}

} // namespace

std::string omissionsOf(const movie::Text& text, Fonts& fonts)
{
    std::string missingFont;
    std::string missingLetter;
    visitStyles(text, [&](const movie::TextRun& style, const std::set<std::u32string_view>& letters) {
        if (missingFont.empty() && !fonts.find(style, text.fonts))
            missingFont = style.font;
        const Font chosen = fonts.choose(style, text.fonts);
        for (const std::u32string_view letter : letters) {
            if (missingLetter.empty() && !fonts.showing(letter, chosen, style, text.fonts))
                appendCharacter(missingLetter, letter.front());
        }
    });
    if (!missingFont.empty())
        return translated("the font “%1”, which is neither in the Cast nor installed", missingFont);
    return missingLetter.empty()
               ? ""
               : translated("the character “%1”, which no font in the Cast or on this computer has", missingLetter);
}

std::vector<BorrowedFace> borrowedFacesOf(const movie::Text& text, Fonts& fonts)
{
    std::vector<BorrowedFace> borrowed;
    const auto note = [&](const Font& font, const std::string& askedFor) {
        const auto isItsFile
            = [&](const movie::CastFonts::Entry& entry) { return entry.file.bytes == font.face->bytes(); };
        const bool isRepeated
            = !borrowed.empty() && borrowed.back().face == font.face && borrowed.back().askedFor == askedFor;
        if (!isRepeated && !fonts.isBuiltIn(*font.face) && std::ranges::none_of(text.fonts.entries(), isItsFile))
            borrowed.push_back({font.face, askedFor});
    };
    visitStyles(text, [&](const movie::TextRun& style, const std::set<std::u32string_view>& letters) {
        const Font chosen = fonts.choose(style, text.fonts);
        note(chosen, style.font);
        for (const std::u32string_view letter : letters) {
            if (const std::optional<Font> font = fonts.showing(letter, chosen, style, text.fonts);
                font && *font != chosen)
                note(*font, {});
        }
    });
    return borrowed;
}

} // namespace footlight::text
