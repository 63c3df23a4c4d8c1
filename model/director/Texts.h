#pragma once

#include "model/director/MemberRecord.h"
#include "model/director/Report.h"
#include "model/movie/Member.h"

namespace footlight::director {

struct Font {
    std::string name;
    int codePage = Charset::macRoman;
};

/// The fonts of a cast's fields and buttons, by id.
using FontMap = std::map<int, Font>;

FontMap readFontMap(const SourceFile& file, int castOwner);

/// Bytes of a text from `start` on, and how they look.
struct StoredRun {
    std::size_t start = 0;
    movie::TextRun style;
    int codePage = Charset::macRoman;
    int lineHeight = 0; ///< Of its font on the author's computer. Zero if that is not known.
};

/// Gives the text its words and styles. There must be at least one run. A paragraph with no line spacing gets the
/// height that its runs agree on, so that its lines stay where they were in any font.
void setStoredText(movie::Text& text, std::string_view bytes, std::vector<StoredRun> runs, const Charset& charset);

/// Gives it a scroll bar beside its words, where Director has that.
void addScrollBar(movie::Text& text);

/// Throws Damage.
movie::Text readField(const MemberRecord& record, const FontMap& fonts, const Notebook& notes);

} // namespace footlight::director
