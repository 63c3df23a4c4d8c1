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
};

/// Gives the text its words and styles. There must be at least one run.
void setStoredText(movie::Text& text, std::string_view bytes, std::vector<StoredRun> runs, const Charset& charset);

/// These throw Damage.
movie::Text readField(const MemberRecord& record, const FontMap& fonts, const Notebook& notes);
/// The text member of Director 5 and 6.
movie::Text readRichText(const MemberRecord& record, const Notebook& notes);

} // namespace footlight::director
