#pragma once

#include "model/movie/Movie.h"

/// A movie's translations as a CSV file, for translators and their spreadsheets.
namespace footlight::movie {

inline constexpr int maxSheetBytes = 32 << 20;

struct SheetText {
    std::string source;
    std::string places; ///< Where it is used, for the translator to read.
};

/// A row for each text and a column for each language, in UTF-8 with a byte order mark, which Excel needs. A cell that
/// a spreadsheet would take for a formula, a number or a date begins with an apostrophe, which reading takes off again.
std::string writeLanguageSheet(const Movie& movie, std::span<const SheetText> texts);

struct SheetImport {
    Movie movie;
    int changed = 0; ///< Translations that are new or different.
    std::vector<std::string> notes; ///< What was left out or added, a sentence each.
};

/// Gives one spelling for words whose accents may be characters of their own, as a Mac can leave them.
using Composer = std::string (*)(const std::string&);

/// Rows are matched by their words in the movie's own language, and columns by their headings. An empty cell changes
/// nothing.
Result<SheetImport> readLanguageSheet(const Movie& movie, std::span<const SheetText> texts, std::string_view bytes,
                                      Composer composed = nullptr);

} // namespace footlight::movie
