#pragma once

#include "model/text/Fonts.h"

namespace footlight::text {

/// All that decides how one paragraph is set.
struct ParagraphSpec {
    std::string text; ///< Without its line end.
    std::vector<movie::TextRun> styles; ///< The first starts at 0. Colors and underlines are left at their defaults.
    movie::CastFonts cast;
    int charSpacing = 0;
    int lineSpacing = 0;
    std::optional<double> wrapWidth;
    std::vector<movie::TabStop> tabs; ///< From the start of its lines.
    bool isJustified = false;

    std::size_t hash() const { return hashOf(text, styles.front().fontSize, wrapWidth); }
    bool operator==(const ParagraphSpec&) const = default;
};

/// A character of a paragraph. Lengths are pixels, in whole 64ths.
struct Letter {
    char32_t character = 0;
    float advance = 0; ///< Letters that share a glyph share its width.
    float left = 0; ///< From the start of its line, once it has one.
    std::uint16_t font = 0;
    std::uint8_t level = 0; ///< Of the bidirectional algorithm.
    bool takesCaret : 1 = false; ///< It begins what a reader takes for one letter.
    bool beginsGlyphs : 1 = false; ///< It shares no glyph with the one before.
    bool mayBeginLine : 1 = false;

    bool isRightToLeft() const { return level % 2 == 1; }
    float leadingEdge() const { return isRightToLeft() ? left + advance : left; }
    float trailingEdge() const { return isRightToLeft() ? left : left + advance; }
};

struct Glyph {
    std::uint32_t id = 0;
    int letter = 0; ///< The first that it stands for.
    float x = 0; ///< From that letter's leading edge.
    float y = 0; ///< Down from the baseline.
};

/// A paragraph as one endless line.
struct ShapedText {
    std::vector<Letter> letters;
    std::vector<Glyph> glyphs; ///< In the order of their letters.
    std::vector<Font> fonts; ///< The first is that of its first style.
    bool isRightToLeft = false; ///< As its first strong letter is.
};

ShapedText shape(const ParagraphSpec& spec, Fonts& fonts);

} // namespace footlight::text
