#pragma once

#include "model/text/Shaping.h"

namespace footlight::text {

struct Line {
    int start = 0;
    int end = 0; ///< After any spaces that end it, which hang outside its width.
    double top = 0; ///< From the paragraph's.
    double width = 0;
    double ascent = 0;
    double height = 0;
    bool endsInHyphen = false; ///< It is broken at a soft hyphen, which then shows.
};

/// Text between two line ends, broken into lines.
struct Paragraph : ShapedText {
    std::vector<Line> lines; ///< Never empty.
    double advance = 0; ///< From its top to the next paragraph's.

    static Paragraph set(const ParagraphSpec& spec, Fonts& fonts);

    /// The one on which a caret before that letter stands.
    const Line& lineOf(int letter) const;
    /// Of a caret before that letter, or after the last, from the start of its line.
    double caretX(int letter) const;
    std::span<const Glyph> glyphsOf(const Line& line) const;
    std::size_t bytes() const;
};

} // namespace footlight::text
